bugbear-warrior:
  name: Bugbear Warrior
  cr: 1
  type: fey
  ac: 14
  hp: 33
  stats: [15, 14, 13, 8, 11, 9]
  skills: {stealth: 6, survival: 2}
  traits: [abduct, armoured, darkvision: 60 ft]
  attacks:
    - name: Grab
      to_hit: 4
      damage: 2d6+2 bludgeoning
      reach: 10 ft
      on_hit: {inflict: grappled, dc: 12, largest: medium}
    - name: Light Hammer
      to_hit: 4
      damage: 3d4+2 bludgeoning
      reach: 10 ft
      range: 20/60 ft
      tags: [advantage_if_held]
