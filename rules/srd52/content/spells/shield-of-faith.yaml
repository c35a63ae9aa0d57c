shield-of-faith:
  name: Shield of Faith
  level: 1
  use: bonus_action
  range: 60 ft
  concentration: yes
  effects: {modifiers: {ac: 2}, rounds: 10 minutes}
  tags: [abjuration]
