roper:
  name: Roper
  cr: 5
  type: aberration
  size: large
  ac: 20
  hp: 93
  speed: 10 ft
  climb: 20 ft
  initiative: 5
  stats: [18, 8, 17, 7, 16, 6]
  skills: {perception: 6, stealth: 5}
  traits: [spider_climb, proficiency: 3, darkvision: 60 ft]
  attacks:
    - {name: Bite, to_hit: 7, damage: 3d8+4 piercing}
    - name: Tentacle
      to_hit: 7
      reach: 60 ft
      on_hit:
        - {inflict: grappled, dc: 14, tags: {holds: 6, bond_ac: 20, bond_hp: 10}}
        - {inflict: poisoned, tags: [while_grappled]}
  multiattack: [2 x Tentacle, Reel, 2 x Bite]
  powers:
    - name: Reel
      area: emanation 60 ft
      effects: {pull: 30 ft, if: {target_has_from_user: grappled}}
