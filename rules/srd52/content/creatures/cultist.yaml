cultist:
  name: Cultist
  cr: 1/8
  type: humanoid
  ac: 12
  hp: 9
  stats: [11, 12, 10, 10, 11, 10]
  saves: {wis: 2}
  skills: {deception: 2, religion: 2}
  traits: [armoured]
  attacks:
    - {name: Ritual Sickle, to_hit: 3, damage: 1d4+1 slashing + 1 necrotic}
