constrictor-snake:
  name: Constrictor Snake
  cr: 1/4
  type: beast
  size: large
  ac: 13
  hp: 13
  swim: 30 ft
  stats: [15, 14, 12, 1, 10, 3]
  skills: {perception: 2, stealth: 4}
  traits: {blindsight: 10 ft}
  attacks:
    - {name: Bite, to_hit: 4, damage: 1d8+2 piercing}
  powers:
    - name: Constrict
      if: {target_size_at_most: medium}
      save: str
      dc: 12
      effects: [damage: 3d4 bludgeoning, {inflict: grappled, dc: 12}]
