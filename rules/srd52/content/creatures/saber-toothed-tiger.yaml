saber-toothed-tiger:
  name: Saber-Toothed Tiger
  cr: 2
  type: beast
  size: large
  ac: 13
  hp: 52
  speed: 40 ft
  stats: [18, 17, 15, 3, 12, 8]
  saves: {str: 6, dex: 5}
  skills: {perception: 5, stealth: 7}
  traits: [nimble_escape, darkvision: 60 ft, running_leap: 25 ft]
  attacks:
    - {name: Rend, to_hit: 6, damage: 2d6+4 slashing}
  multiattack: 2 x Rend
