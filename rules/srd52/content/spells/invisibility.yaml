invisibility:
  name: Invisibility
  level: 2
  range: touch
  target: ally
  count_per_level: 1
  concentration: yes
  effects: {inflict: invisible, rounds: 1 hour, ends: [attacking, casting]}
  not_simulated: ending on damage dealt without an attack or a new spell
