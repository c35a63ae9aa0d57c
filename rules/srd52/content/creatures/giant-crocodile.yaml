giant-crocodile:
  name: Giant Crocodile
  cr: 5
  type: beast
  size: huge
  ac: 14
  hp: 85
  swim: 50 ft
  stats: [21, 9, 17, 2, 10, 7]
  skills: {stealth: 5}
  traits: {proficiency: 3}
  attacks:
    - name: Bite
      to_hit: 8
      damage: 3d10+5 piercing
      on_hit:
        - {inflict: grappled, dc: 15, largest: large}
        - {inflict: restrained, tags: [while_grappled]}
    - name: Tail
      to_hit: 8
      damage: 3d8+5 bludgeoning
      reach: 10 ft
      if: {not: {target_has_from_user: grappled}}
      on_hit: {inflict: prone, largest: large}
  multiattack: [Bite, Tail]
