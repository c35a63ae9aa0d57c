crocodile:
  name: Crocodile
  cr: 1/2
  type: beast
  size: large
  ac: 12
  hp: 13
  speed: 20 ft
  swim: 30 ft
  stats: [15, 10, 13, 2, 10, 5]
  saves: {con: 3}
  skills: {stealth: 2}
  attacks:
    - name: Bite
      to_hit: 4
      damage: 1d8+2 piercing
      on_hit:
        - {inflict: grappled, dc: 12, largest: medium}
        - {inflict: restrained, tags: [while_grappled]}
