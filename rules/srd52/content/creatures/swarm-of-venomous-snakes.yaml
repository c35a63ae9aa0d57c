swarm-of-venomous-snakes:
  name: Swarm of Venomous Snakes
  cr: 2
  type: beast
  ac: 14
  hp: 36
  swim: 30 ft
  stats: [8, 18, 11, 1, 10, 3]
  resistances: [bludgeoning, piercing, slashing]
  immunities: [charmed, frightened, grappled, paralyzed, petrified, prone, restrained, stunned]
  traits: [swarm, blindsight: 10 ft]
  attacks:
    - name: Bites
      to_hit: 6
      damage: 1d8+4 piercing + 3d6 poison
      on_hit: {damage: 1d4+4 piercing, if: user_bloodied, tags: [instead]}
