spy:
  name: Spy
  cr: 1
  type: humanoid
  ac: 12
  hp: 27
  climb: 30 ft
  initiative: 4
  stats: [10, 15, 10, 12, 14, 16]
  skills:
    deception: 5
    insight: 4
    investigation: 5
    perception: 6
    sleight_of_hand: 4
    stealth: 6
  traits: [cunning_action]
  attacks:
    - {name: Shortsword, to_hit: 4, damage: 1d6+2 piercing + 2d6 poison}
    - {name: Hand Crossbow, to_hit: 4, damage: 1d6+2 piercing + 2d6 poison, range: 30/120 ft}
