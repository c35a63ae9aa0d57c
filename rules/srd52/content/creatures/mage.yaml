mage:
  name: Mage
  description: An enemy caster with Fireball, Shield and Counterspell. CR 6.
  cr: 6
  type: humanoid
  ac: 15
  hp: 81
  stats: [9, 14, 11, 17, 12, 11]
  saves: {int: 6, wis: 4}
  skills: {arcana: 6, history: 6, perception: 4}
  traits: {proficiency: 3}
  attacks:
    - {name: Arcane Burst, to_hit: 6, damage: 3d8+3 force, reach: 5 ft, range: 120 ft}
  multiattack: 3
  spellcasting: {ability: int, dc: 14}
  pools: {protective magic: 3}
  spells:
    - {from: light, variants: yes}
    - {from: fireball, uses: 2, cast_at: 4}
    - {from: invisibility, uses: 2}
    - {from: cone-of-cold, uses: 1}
    - {from: fly, uses: 1}
    - {from: misty-step, uses: 3}
    - {from: counterspell, pool: protective magic}
    - {from: shield, pool: protective magic}
