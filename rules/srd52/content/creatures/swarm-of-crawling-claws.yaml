swarm-of-crawling-claws:
  name: Swarm of Crawling Claws
  cr: 3
  type: undead
  ac: 12
  hp: 49
  climb: 30 ft
  stats: [14, 14, 11, 5, 10, 4]
  resistances: [bludgeoning, piercing, slashing]
  immunities: [necrotic, poison]
  condition_immunities:
    - charmed
    - exhaustion
    - frightened
    - grappled
    - incapacitated
    - paralyzed
    - petrified
    - poisoned
    - prone
    - restrained
    - stunned
  traits: [swarm, blindsight: 30 ft]
  attacks:
    - name: Swarm of Grasping Hands
      to_hit: 4
      damage: 4d8+2 necrotic
      tags: {bloodied_dice: 2}
      on_hit: {inflict: prone, largest: medium}
