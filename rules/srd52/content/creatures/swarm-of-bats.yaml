swarm-of-bats:
  name: Swarm of Bats
  cr: 1/4
  type: beast
  size: large
  ac: 12
  hp: 11
  speed: 5 ft
  fly: 30 ft
  stats: [5, 15, 10, 2, 12, 4]
  resistances: [bludgeoning, piercing, slashing]
  immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits: [swarm, blindsight: 60 ft]
  attacks:
    - {name: Bites, to_hit: 4, damage: 2d4 piercing, tags: {bloodied_dice: 1}}
