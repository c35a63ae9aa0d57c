specter:
  name: Specter
  cr: 1
  type: undead
  ac: 12
  hp: 22
  fly: 50 ft
  stats: [1, 14, 11, 10, 10, 11]
  resistances: [acid, bludgeoning, cold, fire, lightning, piercing, slashing, thunder]
  immunities: [necrotic, poison]
  condition_immunities:
    [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  traits: [hover, incorporeal_movement, sunlight_sensitivity, darkvision: 60 ft]
  attacks:
    - {name: Life Drain, to_hit: 4, damage: 2d6 necrotic, on_hit: {special: reduce_maximum}}
