spirit-guardians:
  name: Spirit Guardians
  level: 3
  area: emanation 15 ft
  target: enemies
  concentration: yes
  effects:
    - zone: {save: wis, half: yes, failure: {damage: 3d8 radiant, per_level: 1d8}}
      when: [entering, turn_end]
      follows: yes
      rounds: 10 minutes
    - zone: {special: half_speed, until: target_ends}
      when: turn_start
      follows: yes
      rounds: 10 minutes
  not_simulated: "halving speed only while inside, not for the whole turn; the necrotic form"
