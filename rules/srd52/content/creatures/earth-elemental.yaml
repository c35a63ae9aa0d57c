earth-elemental:
  name: Earth Elemental
  cr: 5
  type: elemental
  size: large
  ac: 17
  hp: 147
  burrow: 30 ft
  stats: [20, 8, 20, 5, 10, 5]
  vulnerabilities: [thunder]
  immunities: [poison, exhaustion, paralyzed, petrified, poisoned, unconscious]
  traits: [earth_glide, siege_monster, proficiency: 3, darkvision: 60 ft, tremorsense: 60 ft]
  attacks:
    - {name: Slam, to_hit: 8, damage: 2d8+5 bludgeoning, reach: 10 ft}
    - name: Rock Launch
      to_hit: 8
      damage: 1d6+5 bludgeoning
      range: 60 ft
      on_hit: {inflict: prone, largest: large}
  multiattack: 2 x Slam or Rock Launch
