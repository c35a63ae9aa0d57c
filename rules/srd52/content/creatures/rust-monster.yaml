rust-monster:
  name: Rust Monster
  cr: 1/2
  type: monstrosity
  ac: 14
  hp: 33
  speed: 40 ft
  stats: [13, 12, 13, 2, 13, 6]
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Bite, to_hit: 3, damage: 1d8+1 piercing}
  multiattack: [Bite, 2 x Antennae]
  powers:
    - {name: Antennae, save: dex, dc: 11, effects: {special: rust}}
    - {name: Reflexive Antennae, when: hit, save: dex, dc: 11, effects: {special: rust}}
