swarm-of-rats:
  name: Swarm of Rats
  cr: 1/4
  type: beast
  ac: 10
  hp: 14
  climb: 30 ft
  stats: [9, 11, 9, 2, 10, 3]
  saves: {dex: 2}
  resistances: [bludgeoning, piercing, slashing]
  immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits: [swarm, darkvision: 30 ft]
  attacks:
    - {name: Bites, to_hit: 2, damage: 2d4 piercing, tags: {bloodied_dice: 1}}
