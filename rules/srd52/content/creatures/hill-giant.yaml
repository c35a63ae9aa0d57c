hill-giant:
  name: Hill Giant
  cr: 5
  type: giant
  size: huge
  ac: 13
  hp: 105
  speed: 40 ft
  initiative: 2
  stats: [21, 8, 19, 5, 9, 6]
  skills: {perception: 2}
  traits: {proficiency: 3}
  attacks:
    - name: Tree Club
      to_hit: 8
      damage: 3d8+5 bludgeoning
      reach: 10 ft
      on_hit: {inflict: prone, largest: large}
    - name: Trash Lob
      to_hit: 8
      damage: 2d10+5 bludgeoning
      range: 60/240 ft
      on_hit: {inflict: poisoned, until: target_ends}
  multiattack: 2 x Tree Club or Trash Lob
