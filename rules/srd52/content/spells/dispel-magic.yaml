dispel-magic:
  name: Dispel Magic
  level: 3
  range: 120 ft
  target: anyone
  effects: {dispel: 3, or_check: yes}
  tags: [abjuration, unseen_targets]

dispel-magic-area:
  name: Dispel Magic (area)
  level: 3
  range: 120 ft
  effects: {dispel_ground: 3, or_check: yes}
  tags: [abjuration]
