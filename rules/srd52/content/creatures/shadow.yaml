shadow:
  name: Shadow
  cr: 1/2
  type: undead
  ac: 12
  hp: 27
  speed: 40 ft
  stats: [6, 14, 13, 6, 10, 8]
  skills: {stealth: 6}
  resistances: [acid, cold, fire, lightning, thunder]
  vulnerabilities: [radiant]
  immunities: [necrotic, poison]
  condition_immunities:
    - exhaustion
    - frightened
    - grappled
    - paralyzed
    - petrified
    - poisoned
    - prone
    - restrained
    - unconscious
  traits: [sunlight_weakness, darkvision: 60 ft]
  attacks:
    - {name: Draining Swipe, to_hit: 4, damage: 1d6+2 necrotic, on_hit: {special: drained_strength}}
  powers:
    - name: Shadow Stealth
      use: bonus_action
      target: self
      if: {user_in_light: [dim, dark]}
      effects: {special: hide}
