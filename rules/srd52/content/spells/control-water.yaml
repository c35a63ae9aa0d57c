# Control Water is one spell with a choice of effects. This opens with the whirlpool.
control-water:
  name: Control Water
  level: 4
  range: 300 ft
  area: sphere 25 ft
  if: target_in_water
  concentration: yes
  effects:
    - &whirl
      zone: {save: str, half: yes, failure: {damage: 2d8 bludgeoning}}
      when: [entering, turn_end]
      whom: target_in_water
      rounds: 10 minutes
    - &pull
      zone: {pull: 10 ft}
      when: turn_start
      wider: 25 ft
      whom: target_in_water
      rounds: 10 minutes
    - &hold
      zone: yes
      bars: exit
      whom: {target_in_water: yes, not: {target_has: pulling_away}}
      dc: 8 + proficiency + mod
      rounds: 10 minutes
      tags: [undertow]
    - &change
      on_self: yes
      rounds: 10 minutes
      later_turns: yes
      powers:
        - name: Control Water (to a whirlpool)
          range: 300 ft
          area: sphere 25 ft
          if: target_in_water
          effects: [&undo {end_zone: yes, on_self: yes}, *whirl, *pull, *hold]
        - name: Control Water (to a trench)
          range: 300 ft
          area: wall 100 ft
          effects: [*undo, &part {ground: dry, rounds: 10 minutes}]
          tags: {width: 10 ft}
        - name: Control Water (to a flood)
          range: 300 ft
          area: cube 100 ft
          effects: [*undo, &flood {flood: 20 ft, rounds: 10 minutes}]
  tags: [transmutation]

control-water-part:
  name: Control Water (part)
  level: 4
  range: 300 ft
  area: wall 100 ft
  concentration: yes
  effects: [*part, *change]
  tags: [transmutation, width: 10 ft]

control-water-flood:
  name: Control Water (flood)
  level: 4
  range: 300 ft
  area: cube 100 ft
  concentration: yes
  effects: [*flood, *change]
  tags: [transmutation]
