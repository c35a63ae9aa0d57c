shield-guardian:
  name: Shield Guardian
  cr: 7
  type: construct
  size: large
  ac: 17
  hp: 142
  stats: [18, 8, 18, 7, 10, 3]
  immunities: [poison, charmed, exhaustion, frightened, paralyzed, petrified, poisoned]
  traits:
    - regeneration_needs_hp
    - bound
    - blindsight: 10 ft
    - proficiency: 3
    - regeneration: 10
    - darkvision: 60 ft
  attacks:
    - {name: Fist, to_hit: 7, damage: 2d6+4 bludgeoning + 2d6 force, reach: 10 ft}
  multiattack: 2 x Fist
  powers:
    - name: Protection
      when: ally_hit
      range: 5 ft
      effects: {modifiers: {ac: 5}, until: source_starts, if: {target_is: guardian_amulet}}
