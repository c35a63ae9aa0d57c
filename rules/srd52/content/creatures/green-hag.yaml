green-hag:
  name: Green Hag
  cr: 3
  type: fey
  ac: 17
  hp: 82
  swim: 30 ft
  stats: [18, 12, 16, 13, 14, 14]
  skills: {arcana: 5, deception: 4, perception: 4, stealth: 3}
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Claw, to_hit: 6, damage: 1d8+4 slashing + 1d6 poison}
  multiattack: 2 x Claw
  spellcasting: {ability: wis, dc: 12, to_hit: 4}
  spells:
    - from: dancing-lights
    - {from: invisibility, slotted: no, target: self}
    - from: minor-illusion
    - {from: ray-of-sickness, slotted: no, cast_at: 3}
