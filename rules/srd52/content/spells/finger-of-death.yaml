finger-of-death:
  name: Finger of Death
  level: 7
  range: 60 ft
  effects:
    - {save: con, half: yes, failure: {damage: 7d8+30 necrotic}}
    - {special: reanimate, summon: zombie, if: {target_is: humanoid}}
  tags: [necromancy]
