sorcerous-burst:
  name: Sorcerous Burst
  level: 0
  range: 120 ft
  effects:
    attack: {damage: (tier)d8 thunder or psychic or acid or cold or fire or lightning or poison}
  tags: [evocation, bursting_dice: "max(0, mod)"]
