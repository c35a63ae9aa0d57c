prismatic-wall:
  name: Prismatic Wall
  level: 9
  range: 60 ft
  area: wall 90 ft
  height: 30 ft
  target: enemies
  effects:
    - zone:
        - {save: dex, half: yes, failure: {damage: 12d6 fire}}
        - {save: dex, half: yes, failure: {damage: 12d6 acid}}
        - {save: dex, half: yes, failure: {damage: 12d6 lightning}}
        - {save: dex, half: yes, failure: {damage: 12d6 poison}}
        - {save: dex, half: yes, failure: {damage: 12d6 cold}}
        - save: dex
          failure:
            inflict: restrained
            when: turn_end
            effects:
              save: con
              failure: {tally: 3, effects: [cure: restrained, inflict: petrified]}
              success: {tally: 3, effects: {cure: restrained}}
        - save: dex
          failure: {inflict: blinded, until: source_starts, afterwards: {save: wis, failure: depart}}
      when: entering
      rounds: 10 minutes
      tags: {stops_missiles: yes, stops_blows: yes, stops_spells: 9}
    - zone: {save: con, if: {not: {target_has: blinded}}, failure: {inflict: blinded, rounds: 1 minute}}
      wider: 20 ft
      rounds: 10 minutes
    - {wall: opaque, light: {bright: 100 ft}, rounds: 10 minutes}
  tags: [abjuration, beyond_antimagic, ignores_cover, needs_vacancy]
  not_simulated: destroying its layers; reaching into it, which only misses

prismatic-wall-globe:
  from: prismatic-wall
  name: Prismatic Wall (globe)
  level: 9
  area: ring 30 ft
