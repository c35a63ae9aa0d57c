swarm-of-insects:
  name: Swarm of Insects
  cr: 1/2
  type: beast
  ac: 11
  hp: 19
  speed: 20 ft
  climb: 20 ft
  stats: [3, 13, 14, 1, 7, 1]
  resistances: [bludgeoning, piercing, slashing]
  immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits: [spider_climb, swarm, blindsight: 30 ft]
  attacks:
    - {name: Bites, to_hit: 3, damage: 2d4+1 poison, tags: {bloodied_dice: 1}}

swarm-of-insects-flying:
  from: swarm-of-insects
  name: Flying Swarm of Insects
  climb: 0 ft
  fly: 20 ft
