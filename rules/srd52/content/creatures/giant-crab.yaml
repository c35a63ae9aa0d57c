giant-crab:
  name: Giant Crab
  cr: 1/8
  type: beast
  ac: 15
  hp: 13
  swim: 30 ft
  stats: [13, 13, 11, 1, 9, 3]
  skills: {stealth: 3}
  traits: {blindsight: 30 ft}
  attacks:
    - name: Claw
      to_hit: 3
      damage: 1d6+1 bludgeoning
      on_hit: {inflict: grappled, dc: 11, largest: medium, tags: {holds: 2}}
