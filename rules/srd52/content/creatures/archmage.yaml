archmage:
  name: Archmage
  cr: 12
  type: humanoid
  ac: 17
  hp: 170
  initiative: 7
  stats: [10, 14, 12, 20, 15, 16]
  saves: {int: 9, wis: 6}
  skills: {arcana: 13, history: 9, perception: 6}
  immunities: [psychic, charmed]
  traits: [magic_resistance, proficiency: 4]
  attacks:
    - {name: Arcane Burst, to_hit: 9, damage: 4d10+5 force, reach: 5 ft, range: 150 ft}
  multiattack: 4 x Arcane Burst
  spellcasting: {ability: int, dc: 17}
  pools: {protective magic: 3}
  spells:
    - {from: invisibility, slotted: no}
    - {from: light, variants: yes}
    - {from: fly, uses: 2}
    - {from: lightning-bolt, uses: 2, cast_at: 7}
    - {from: cone-of-cold, uses: 1, cast_at: 9}
    - {from: misty-step, uses: 3}
    - {from: counterspell, pool: protective magic}
    - {from: shield, pool: protective magic}
