lion:
  name: Lion
  cr: 1
  type: beast
  size: large
  ac: 12
  hp: 22
  speed: 50 ft
  stats: [17, 15, 11, 3, 12, 8]
  skills: {perception: 3, stealth: 4}
  traits: [pack_tactics, darkvision: 60 ft, running_leap: 25 ft]
  attacks:
    - {name: Rend, to_hit: 5, damage: 1d8+3 slashing}
  multiattack: [Rend, Rend or Roar]
  powers:
    - name: Roar
      range: 15 ft
      save: wis
      dc: 11
      effects: {inflict: frightened, until: source_starts}
