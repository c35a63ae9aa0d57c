spirit-guardians:
  name: Spirit Guardians
  level: 3
  area: emanation 15 ft
  target: enemies
  concentration: yes
  effects: &spirits
    zone: {save: wis, half: yes, failure: {damage: 3d8 radiant, per_level: 1d8}}
    when: [entering, turn_end]
    inside: {special: half_speed}
    follows: yes
    rounds: 10 minutes
  tags: [conjuration]

# That of an evil caster.
spirit-guardians-necrotic:
  from: spirit-guardians
  name: Spirit Guardians (necrotic)
  level: 3
  effects:
    <<: *spirits
    zone: {save: wis, half: yes, failure: {damage: 3d8 necrotic, per_level: 1d8}}
