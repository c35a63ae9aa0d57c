wraith:
  name: Wraith
  cr: 5
  type: undead
  ac: 13
  hp: 67
  speed: 5 ft
  fly: 60 ft
  stats: [6, 16, 16, 12, 14, 15]
  resistances: [acid, bludgeoning, cold, fire, piercing, slashing]
  immunities: [necrotic, poison]
  condition_immunities:
    [charmed, exhaustion, grappled, paralyzed, petrified, poisoned, prone, restrained, unconscious]
  traits: [hover, incorporeal_movement, sunlight_sensitivity, proficiency: 3, darkvision: 60 ft]
  attacks:
    - {name: Life Drain, to_hit: 6, damage: 4d8+3 necrotic, on_hit: {special: reduce_maximum}}
  powers:
    - name: Create Specter
      target: self
      effects: {special: raise_corpse, distance: 10 ft, summon: specter, pool: 7}
