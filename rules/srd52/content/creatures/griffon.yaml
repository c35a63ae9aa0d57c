griffon:
  name: Griffon
  cr: 2
  type: monstrosity
  size: large
  ac: 12
  hp: 59
  fly: 80 ft
  stats: [18, 15, 16, 2, 13, 8]
  skills: {perception: 5}
  traits: [mount, darkvision: 60 ft]
  attacks:
    - name: Rend
      to_hit: 6
      damage: 1d8+4 piercing
      on_hit: {inflict: grappled, dc: 14, largest: medium}
  multiattack: 2 x Rend
