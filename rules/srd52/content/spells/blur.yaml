blur:
  name: Blur
  level: 2
  concentration: yes
  effects: {modifiers: {attacked: disadvantage}, rounds: 1 minute}
  not_simulated: Blindsight and Truesight seeing through it
