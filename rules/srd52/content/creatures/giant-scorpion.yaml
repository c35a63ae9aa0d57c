giant-scorpion:
  name: Giant Scorpion
  cr: 3
  type: beast
  size: large
  ac: 15
  hp: 52
  speed: 40 ft
  stats: [16, 13, 15, 1, 9, 3]
  traits: {blindsight: 60 ft}
  attacks:
    - name: Claw
      to_hit: 5
      damage: 1d6+3 bludgeoning
      on_hit: {inflict: grappled, dc: 13, largest: large, tags: {holds: 2}}
    - {name: Sting, to_hit: 5, damage: 1d8+3 piercing + 2d10 poison}
  multiattack: [2 x Claw, Sting]
