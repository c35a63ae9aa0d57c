goblin-warrior:
  name: Goblin Warrior
  description: A skirmisher that slips away or hides as a bonus action. CR 1/4.
  cr: 1/4
  type: fey
  size: small
  ac: 15
  hp: 10
  stats: [8, 15, 10, 10, 8, 8]
  skills: {stealth: 6}
  traits: [nimble_escape, armoured, darkvision: 60 ft, advantage_damage: 4]
  attacks:
    - {name: Scimitar, to_hit: 4, damage: 1d6+2 slashing}
    - {name: Shortbow, to_hit: 4, damage: 1d6+2 piercing, range: 80/320 ft, tags: [two_handed]}
