stone-golem:
  name: Stone Golem
  cr: 10
  type: construct
  size: large
  ac: 18
  hp: 220
  initiative: 3
  stats: [22, 9, 20, 3, 11, 1]
  immunities: [poison, psychic, charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  traits: [magic_resistance, immutable_form, proficiency: 4, darkvision: 120 ft]
  attacks:
    - {name: Slam, to_hit: 10, damage: 2d8+6 bludgeoning + 2d8 force}
    - {name: Force Bolt, to_hit: 9, damage: 4d10 force, range: 120 ft}
  multiattack: 2 x Slam or Force Bolt
  spellcasting: {ability: con, dc: 17}
  spells:
    - {from: slow, use: bonus_action, recharge: 5-6}
