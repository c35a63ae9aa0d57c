chimera:
  name: Chimera
  cr: 6
  type: monstrosity
  size: large
  ac: 14
  hp: 114
  fly: 60 ft
  stats: [19, 11, 19, 3, 14, 10]
  skills: {perception: 8}
  traits: {proficiency: 3, darkvision: 60 ft}
  attacks:
    - name: Bite
      to_hit: 7
      damage: 2d6+4 piercing
      on_hit: {damage: 2d6 piercing, if: advantage, tags: [with_the_hit]}
    - {name: Claw, to_hit: 7, damage: 1d6+4 slashing}
    - {name: Ram, to_hit: 7, damage: 1d12+4 bludgeoning, on_hit: {inflict: prone, largest: medium}}
  multiattack: [Ram, Bite, Claw or Fire Breath]
  powers:
    - name: Fire Breath
      recharge: 5-6
      area: cone 15 ft
      save: dex
      dc: 15
      half: yes
      effects: {damage: 7d8 fire}
