conjure-woodland-beings:
  name: Conjure Woodland Beings
  level: 4
  area: emanation 10 ft
  target: enemies
  concentration: yes
  effects:
    - zone: {save: wis, half: yes, if: user_sees_target, failure: {damage: 5d8 force, per_level: 1d8}}
      when: [entering, turn_end]
      follows: yes
      rounds: 10 minutes
    - on_self: yes
      rounds: 10 minutes
      powers: {name: Woodland Beings (Disengage), use: bonus_action, target: self, effects: {special: disengage}}
  tags: [conjuration]
