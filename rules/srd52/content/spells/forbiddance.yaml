forbiddance:
  name: Forbiddance
  level: 6
  area: emanation 95 ft
  height: 30 ft
  target: enemies
  effects:
    - zone: {damage: 5d10 radiant or necrotic}
      whom: {target_is: [aberration, celestial, elemental, fey, fiend, undead], not: target_is_ally}
      when: [entering, turn_end]
    - {zone: yes, tags: [seals_entry]}
  tags: [abjuration, beforehand, slow_to_cast]
