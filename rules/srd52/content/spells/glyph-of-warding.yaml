# The explosive rune, which any enemy sets off.
glyph-of-warding:
  name: Glyph of Warding
  level: 3
  range: touch
  area: cube 10 ft
  effects: &glyph
    zone: end_zone
    when: entering
    whom: {not: target_is_ally}
    then:
      zone:
        save: dex
        half: yes
        failure: {damage: 5d8 thunder or acid or cold or fire or lightning, per_level: 1d8}
      when: appearing
      size: 5 ft
      wider: 20 ft
      rounds: 0
  tags: [abjuration, beforehand, slow_to_cast]

# A spell glyph. For another spell, put its effects in the second `zone`.
glyph-of-warding-hold-person:
  from: glyph-of-warding
  name: Glyph of Warding (Hold Person)
  level: 3
  effects:
    <<: *glyph
    then:
      zone:
        save: wis
        if: {target_is: humanoid}
        failure: {inflict: paralyzed, rounds: 1 minute, repeats_save: turn_end}
      when: appearing
      whom: {not: target_is_ally}
      at_most: 1
      rounds: 0
