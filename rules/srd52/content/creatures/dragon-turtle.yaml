dragon-turtle:
  name: Dragon Turtle
  cr: 17
  type: dragon
  size: gargantuan
  ac: 20
  hp: 356
  speed: 20 ft
  swim: 50 ft
  initiative: 6
  stats: [25, 10, 20, 10, 12, 12]
  saves: {con: 11, wis: 7}
  resistances: [fire]
  traits: [scalding, proficiency: 6, darkvision: 120 ft]
  attacks:
    - {name: Bite, to_hit: 13, damage: 3d10+7 piercing + 2d6 fire, reach: 15 ft}
    - name: Tail
      to_hit: 13
      damage: 2d10+7 bludgeoning
      reach: 15 ft
      on_hit: {inflict: prone, largest: huge}
  multiattack: [2 x Bite, Bite or Tail]
  powers:
    - name: Steam Breath
      recharge: 5-6
      area: cone 60 ft
      save: con
      dc: 19
      half: yes
      effects: {damage: 16d6 fire}
