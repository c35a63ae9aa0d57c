magic-circle:
  name: Magic Circle
  level: 3
  range: 10 ft
  area: cylinder 10 ft
  height: 20 ft
  effects:
    - zone: yes
      bars: entry
      whom: &barred {target_is: [celestial, elemental, fey, fiend, undead], not: target_is_ally}
      save: cha
      rounds: 1 hour
      tags: [seals_entry]
    - zone: yes
      inside:
        modifiers:
          - {attacked: disadvantage, if: *barred}
          - {condition_immunity: [charmed, frightened, possessed], if: *barred}
      rounds: 1 hour
  tags: [abjuration, beforehand, slow_to_cast]

magic-circle-reversed:
  from: magic-circle
  name: Magic Circle (reversed)
  level: 3
  effects:
    zone: yes
    bars: exit
    whom: *barred
    inside: {modifiers: {attack: disadvantage}}
    save: cha
    rounds: 1 hour
    tags: [seals_exit]
