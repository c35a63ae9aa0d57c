mummy:
  name: Mummy
  cr: 3
  type: undead
  ac: 11
  hp: 58
  speed: 20 ft
  stats: [16, 8, 15, 6, 12, 12]
  saves: {wis: 3}
  vulnerabilities: [fire]
  immunities: [necrotic, poison, charmed, exhaustion, frightened, paralyzed, poisoned]
  traits: {darkvision: 60 ft}
  attacks:
    - name: Rotting Fist
      to_hit: 5
      damage: 1d10+3 bludgeoning + 3d6 necrotic
      on_hit: [{special: no_healing, tags: [curse]}, {special: slay, if: target_felled}]
  multiattack: [2 x Rotting Fist, Dreadful Glare]
  powers:
    - name: Dreadful Glare
      range: 60 ft
      effects:
        save: wis
        dc: 11
        tags: [inures]
        failure: {inflict: frightened, until: source_ends}
