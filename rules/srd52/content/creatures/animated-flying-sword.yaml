animated-flying-sword:
  name: Animated Flying Sword
  cr: 1/4
  type: construct
  size: small
  ac: 17
  hp: 14
  speed: 5 ft
  fly: 50 ft
  initiative: 4
  stats: [12, 15, 11, 1, 5, 1]
  saves: {dex: 4}
  immunities: [poison, psychic]
  condition_immunities: [charmed, deafened, exhaustion, frightened, paralyzed, petrified, poisoned]
  traits: [hover, blindsight: 60 ft]
  attacks:
    - {name: Slash, to_hit: 4, damage: 1d8+2 slashing}
