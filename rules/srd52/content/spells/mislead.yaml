mislead:
  name: Mislead
  level: 5
  concentration: yes
  effects: {inflict: invisible, rounds: 1 hour, ends: [attacking, casting, harming]}
  tags: [illusion, no_verbal]
  not_simulated: the double, and the attacks that it might draw
