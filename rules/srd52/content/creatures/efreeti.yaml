efreeti:
  name: Efreeti
  cr: 11
  type: elemental
  size: large
  ac: 17
  hp: 212
  speed: 40 ft
  fly: 60 ft
  stats: [22, 12, 24, 16, 15, 19]
  saves: {wis: 6, cha: 8}
  immunities: [fire]
  traits: [hover, magic_resistance, proficiency: 4, darkvision: 120 ft]
  attacks:
    - {name: Heated Blade, to_hit: 10, damage: 2d6+6 slashing + 2d12 fire}
    - {name: Hurl Flame, to_hit: 8, damage: 7d6 fire, range: 120 ft}
  multiattack: 3 x Heated Blade or Hurl Flame
  spellcasting: {ability: cha, dc: 16}
  spells:
    - {from: gaseous-form, uses: 1}
    - {from: invisibility, uses: 1}
    - {from: major-image, uses: 1}
    - {from: wall-of-fire, variants: yes, uses: 1, group: 1, cast_at: 7}
