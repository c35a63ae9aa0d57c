storm-of-vengeance:
  name: Storm of Vengeance
  level: 9
  range: 1000 ft # as far as any map goes
  area: sphere 300 ft
  concentration: yes
  effects:
    - save: con
      failure: [damage: 2d6 thunder, {inflict: deafened, rounds: 1 minute}]
    - zone: yes
      rounds: 1
      then:
        zone: {damage: 4d6 acid}
        when: appearing
        rounds: 1
        then:
          zone: {save: dex, half: yes, failure: {damage: 10d6 lightning}}
          when: appearing
          whom: {not: target_is_ally}
          at_most: 6
          rounds: 1
          then:
            zone: {damage: 2d6 bludgeoning}
            when: appearing
            rounds: 1
            then:
              zone: {damage: 1d6 cold}
              when: user_turn_start
              difficult: yes
              obscured: yes
              rounds: 6
              tags: [spoils_missiles, wind]
  tags: [conjuration, ignores_cover]
