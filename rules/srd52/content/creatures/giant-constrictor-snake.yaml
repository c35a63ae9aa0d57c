giant-constrictor-snake:
  name: Giant Constrictor Snake
  cr: 2
  type: beast
  size: huge
  ac: 12
  hp: 60
  swim: 30 ft
  stats: [19, 14, 12, 1, 10, 3]
  skills: {perception: 2}
  traits: {blindsight: 10 ft}
  attacks:
    - {name: Bite, to_hit: 6, damage: 2d6+4 piercing, reach: 10 ft}
  multiattack: [Bite, Constrict]
  powers:
    - name: Constrict
      range: 10 ft
      if: {target_size_at_most: large}
      save: str
      dc: 14
      effects: [damage: 2d8+4 bludgeoning, {inflict: grappled, dc: 14}]
