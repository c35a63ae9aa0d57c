sphinx-of-wonder:
  name: Sphinx of Wonder
  cr: 1
  type: celestial
  size: tiny
  ac: 13
  hp: 24
  speed: 20 ft
  fly: 40 ft
  stats: [6, 17, 13, 15, 12, 11]
  skills: {arcana: 4, religion: 4, stealth: 5}
  resistances: [necrotic, psychic, radiant]
  traits: [magic_resistance, darkvision: 60 ft]
  attacks:
    - {name: Rend, to_hit: 5, damage: 1d4+3 slashing + 2d6 radiant}
  powers:
    - name: Burst of Ingenuity
      when: ally_fails
      uses: 2
      range: 30 ft
      effects: {sway: 2, rolls: [save, check]}
