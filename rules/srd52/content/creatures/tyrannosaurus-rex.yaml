tyrannosaurus-rex:
  name: Tyrannosaurus Rex
  cr: 8
  type: beast
  size: huge
  ac: 13
  hp: 136
  speed: 50 ft
  initiative: 3
  stats: [25, 10, 19, 2, 12, 9]
  saves: {str: 10, wis: 4}
  skills: {perception: 4}
  traits: {proficiency: 3}
  attacks:
    - name: Bite
      to_hit: 10
      damage: 4d12+7 piercing
      reach: 10 ft
      on_hit:
        - {inflict: grappled, dc: 17, largest: large}
        - {inflict: restrained, tags: [while_grappled]}
    - name: Tail
      to_hit: 10
      damage: 4d8+7 bludgeoning
      reach: 15 ft
      if: {not: {target_has_from_user: grappled}}
      on_hit: {inflict: prone, largest: huge}
  multiattack: [Bite, Tail]
