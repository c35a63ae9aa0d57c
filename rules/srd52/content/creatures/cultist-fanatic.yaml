cultist-fanatic:
  name: Cultist Fanatic
  cr: 2
  type: humanoid
  ac: 13
  hp: 44
  stats: [11, 14, 12, 10, 14, 13]
  saves: {wis: 4}
  skills: {deception: 3, persuasion: 3, religion: 2}
  traits: [armoured]
  attacks:
    - {name: Pact Blade, to_hit: 4, damage: 1d8+2 slashing + 2d6 necrotic}
  spellcasting: {ability: wis, dc: 12, to_hit: 4}
  pools: {command: 2}
  spells:
    - {from: light, variants: yes}
    - {from: hold-person, uses: 1}
    - {from: command, variants: yes, pool: command}
    - {from: spiritual-weapon, uses: 2}
