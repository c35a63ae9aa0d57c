otyugh:
  name: Otyugh
  cr: 5
  type: aberration
  size: large
  ac: 14
  hp: 104
  stats: [16, 11, 19, 6, 13, 6]
  saves: {con: 7}
  traits: {proficiency: 3, darkvision: 120 ft}
  attacks:
    - {name: Bite, to_hit: 6, damage: 2d8+3 piercing, on_hit: {inflict: poisoned}}
    - name: Tentacle
      to_hit: 6
      damage: 2d8+3 piercing
      reach: 10 ft
      on_hit: {inflict: grappled, dc: 13, largest: medium, tags: {holds: 2}}
  multiattack: [Bite, 2 x Tentacle]
  powers:
    - name: Tentacle Slam
      area: emanation 60 ft
      if: {target_has_from_user: grappled}
      save: con
      dc: 14
      half: yes
      effects: [damage: 3d8+3 bludgeoning, {inflict: stunned, until: source_starts}]
