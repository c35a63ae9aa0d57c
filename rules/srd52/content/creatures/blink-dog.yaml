blink-dog:
  name: Blink Dog
  cr: 1/4
  type: fey
  ac: 13
  hp: 22
  speed: 40 ft
  stats: [12, 17, 12, 10, 13, 11]
  skills: {perception: 5, stealth: 5}
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Bite, to_hit: 5, damage: 1d4+3 piercing}
  powers:
    - {name: Teleport, use: bonus_action, recharge: 4-6, effects: {teleport: 40 ft}}
