troll:
  name: Troll
  description: A long-armed giant that heals each turn unless burnt by fire or acid. CR 5.
  type: giant
  size: large
  ac: 15
  hp: 94
  stats: [18, 13, 20, 7, 9, 7]
  skills: {perception: 5}
  traits:
    - {proficiency: 3, regeneration: 15}
    - regeneration_stopped_by_acid
    - regeneration_stopped_by_fire
  attacks:
    - {name: Rend, to_hit: 7, damage: 2d6+4 slashing, reach: 10 ft}
  multiattack: 3
  not_simulated:
    - {name: Loathsome Limbs}
    - {name: Charge}
