swarm-of-piranhas:
  name: Swarm of Piranhas
  cr: 1
  type: beast
  ac: 13
  hp: 28
  speed: 5 ft
  swim: 40 ft
  stats: [13, 16, 9, 1, 7, 2]
  resistances: [bludgeoning, piercing, slashing]
  immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits: [swarm, water_breathing, darkvision: 60 ft]
  attacks:
    - {name: Bites, to_hit: 5, damage: 2d4+3 piercing, tags: [advantage_if_hurt, bloodied_dice: 1]}
