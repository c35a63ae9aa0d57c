pirate:
  name: Pirate
  description: A knife-fighter who can trade a stab for a disarming grin. CR 1.
  cr: 1
  type: humanoid
  ac: 14
  hp: 33
  initiative: 5
  stats: [10, 16, 12, 8, 12, 14]
  saves: {dex: 5, cha: 4}
  traits: [armoured]
  attacks:
    - {name: Dagger, to_hit: 5, damage: 1d4+3 piercing, reach: 5 ft, range: 20/60 ft}
  multiattack: [Dagger, Dagger or Enthralling Panache]
  powers:
    - name: Enthralling Panache
      range: 30 ft
      save: wis
      dc: 12
      effects: {inflict: charmed, until: source_starts}
