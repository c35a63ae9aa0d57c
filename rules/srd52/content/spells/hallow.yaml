# With Courage as its extra effect. Adapt `inside` for another.
hallow:
  name: Hallow
  level: 5
  area: emanation 60 ft
  effects:
    - zone: yes
      bars: entry
      whom: &barred {target_is: [aberration, celestial, elemental, fey, fiend, undead], not: target_is_ally}
    - {zone: yes, inside: {modifiers: {condition_immunity: [charmed, frightened, possessed], if: *barred}}}
    - {zone: yes, whom: target_is_ally, inside: {modifiers: {condition_immunity: frightened}}}
  tags: [abjuration, beforehand, slow_to_cast]
