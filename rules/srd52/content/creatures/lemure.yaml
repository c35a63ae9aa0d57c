lemure:
  name: Lemure
  cr: 0
  type: fiend
  ac: 9
  hp: 9
  speed: 20 ft
  stats: [10, 5, 11, 1, 11, 3]
  resistances: [cold]
  immunities: [fire, poison, charmed, frightened, poisoned]
  traits: {devils_sight: 120 ft}
  attacks:
    - {name: Vile Slime, to_hit: 2, damage: 1d4 poison}
