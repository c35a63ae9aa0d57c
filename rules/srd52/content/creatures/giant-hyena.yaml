giant-hyena:
  name: Giant Hyena
  cr: 1
  type: beast
  size: large
  ac: 12
  hp: 45
  speed: 50 ft
  stats: [16, 14, 14, 2, 12, 7]
  skills: {perception: 3}
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Bite, to_hit: 5, damage: 2d6+3 piercing}
  not_simulated: [Rampage]
