wyvern:
  name: Wyvern
  cr: 6
  type: dragon
  size: large
  ac: 14
  hp: 127
  fly: 80 ft
  stats: [19, 10, 16, 5, 12, 6]
  skills: {perception: 4}
  traits: {proficiency: 3, darkvision: 120 ft}
  attacks:
    - {name: Bite, to_hit: 7, damage: 2d8+4 piercing}
    - name: Sting
      to_hit: 7
      damage: 2d6+4 piercing + 7d6 poison
      reach: 10 ft
      on_hit: {inflict: poisoned, until: source_starts}
  multiattack: [Bite, Sting]
