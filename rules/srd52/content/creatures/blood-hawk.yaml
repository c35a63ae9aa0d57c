blood-hawk:
  name: Blood Hawk
  cr: 1/8
  type: beast
  size: small
  ac: 12
  hp: 7
  speed: 10 ft
  fly: 60 ft
  stats: [6, 14, 10, 3, 14, 5]
  skills: {perception: 6}
  traits: [pack_tactics]
  attacks:
    - name: Beak
      to_hit: 4
      damage: 1d4+2 piercing
      on_hit: {damage: 1d8+2 piercing, if: target_bloodied, tags: [instead]}
