animated-armor:
  name: Animated Armor
  cr: 1
  type: construct
  ac: 18
  hp: 33
  speed: 25 ft
  initiative: 2
  stats: [14, 11, 13, 1, 3, 1]
  immunities: [poison, psychic]
  condition_immunities: [charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
  traits: {blindsight: 60 ft}
  attacks:
    - {name: Slam, to_hit: 4, damage: 1d6+2 bludgeoning}
  multiattack: 2 x Slam
