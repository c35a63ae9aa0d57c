animate-dead:
  name: Animate Dead
  level: 3
  range: 10 ft
  effects: {summon: zombie, count_per_level: 2, own_initiative: yes}
  tags: [necromancy, beforehand, slow_to_cast]

animate-dead-skeletons:
  from: animate-dead
  name: Animate Dead (skeletons)
  level: 3
  effects: {summon: skeleton, count_per_level: 2, own_initiative: yes}
