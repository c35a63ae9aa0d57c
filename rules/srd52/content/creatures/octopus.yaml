octopus:
  name: Octopus
  cr: 0
  type: beast
  size: small
  ac: 12
  hp: 3
  speed: 5 ft
  swim: 30 ft
  stats: [4, 15, 11, 3, 10, 4]
  skills: {perception: 2, stealth: 6}
  traits: {darkvision: 30 ft}
  attacks:
    - {name: Tentacles, to_hit: 4, damage: 1 bludgeoning}
  not_simulated: [Water Breathing, Ink Cloud]
