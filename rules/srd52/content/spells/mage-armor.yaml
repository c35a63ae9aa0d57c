mage-armor:
  name: Mage Armor
  level: 1
  range: touch
  effects: {special: mage_armour, rounds: 8 hours}
  tags: [abjuration, beforehand]
