ochre-jelly:
  name: Ochre Jelly
  cr: 2
  type: ooze
  size: large
  ac: 8
  hp: 52
  speed: 20 ft
  climb: 20 ft
  stats: [15, 6, 14, 2, 6, 1]
  resistances: [acid]
  immunities: [lightning, slashing]
  condition_immunities: [charmed, deafened, exhaustion, frightened, grappled, prone, restrained]
  traits: [spider_climb, blindsight: 60 ft]
  attacks:
    - {name: Pseudopod, to_hit: 4, damage: 3d6+2 acid}
  not_simulated: [Amorphous, Split]
