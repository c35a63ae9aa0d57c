spirit-naga:
  name: Spirit Naga
  cr: 8
  type: fiend
  size: large
  ac: 17
  hp: 135
  speed: 40 ft
  stats: [18, 17, 14, 16, 15, 16]
  saves: {dex: 6, con: 5, wis: 5, cha: 6}
  immunities: [poison, charmed, poisoned]
  traits: {proficiency: 3, darkvision: 60 ft}
  attacks:
    - {name: Bite, to_hit: 7, damage: 1d6+4 piercing + 4d6 poison, reach: 10 ft}
    - {name: Necrotic Ray, to_hit: 6, damage: 6d6 necrotic, range: 60 ft}
  multiattack: 3 x Bite or Necrotic Ray
  spellcasting: {ability: int, dc: 14}
  spells:
    - from: minor-illusion
    - {from: dimension-door, uses: 2}
    - {from: hold-person, uses: 2, cast_at: 3}
    - {from: lightning-bolt, uses: 2, cast_at: 4}
