hell-hound:
  name: Hell Hound
  cr: 3
  type: fiend
  ac: 15
  hp: 58
  speed: 50 ft
  stats: [17, 12, 14, 6, 13, 6]
  skills: {perception: 5}
  immunities: [fire]
  traits: [pack_tactics, darkvision: 60 ft]
  attacks:
    - {name: Bite, to_hit: 5, damage: 1d8+3 piercing + 1d6 fire}
  multiattack: 2 x Bite
  powers:
    - name: Fire Breath
      recharge: 5-6
      area: cone 15 ft
      save: dex
      dc: 12
      half: yes
      effects: {damage: 5d6 fire}
