drider:
  name: Drider
  cr: 6
  type: monstrosity
  size: large
  ac: 19
  hp: 123
  climb: 30 ft
  stats: [16, 19, 18, 13, 16, 12]
  skills: {perception: 6, stealth: 10}
  traits: [spider_climb, sunlight_sensitivity, web_walker, proficiency: 3, darkvision: 120 ft]
  attacks:
    - {name: Foreleg, to_hit: 7, damage: 2d8+4 piercing, reach: 10 ft}
    - {name: Poison Burst, to_hit: 6, damage: 3d6+3 poison, range: 120 ft}
  multiattack: 3 x Foreleg or Poison Burst
  spellcasting: {ability: wis, dc: 14}
  spells:
    - from: darkness
      name: Magic of the Spider Queen
      variants: yes
      use: bonus_action
      recharge: 5-6
      group: 1
    - from: faerie-fire
      name: "Magic of the Spider Queen: Faerie Fire"
      use: bonus_action
      recharge: 5-6
      group: 1
    - from: web
      name: "Magic of the Spider Queen: Web"
      use: bonus_action
      recharge: 5-6
      group: 1
