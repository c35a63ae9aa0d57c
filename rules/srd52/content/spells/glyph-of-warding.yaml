# The explosive rune, which any enemy sets off.
glyph-of-warding:
  name: Glyph of Warding
  level: 3
  range: touch
  area: cube 10 ft
  effects:
    zone: end_zone
    when: entering
    whom: {not: target_is_ally}
    then:
      zone: {save: dex, half: yes, failure: {damage: 5d8 thunder or acid or cold or fire or lightning, per_level: 1d8}}
      when: appearing
      size: 5 ft
      wider: 20 ft
      rounds: 0
  if: {round_at_most: 0} # it takes too long to cast in a fight
  tags: [abjuration, beforehand]
  not_simulated: the spell glyph
