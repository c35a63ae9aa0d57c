sphinx-of-valor:
  name: Sphinx of Valor
  cr: 17
  type: celestial
  size: large
  ac: 17
  hp: 199
  speed: 40 ft
  fly: 60 ft
  initiative: 12
  stats: [22, 10, 20, 16, 23, 18]
  saves: {dex: 6, con: 11, int: 9, wis: 12}
  skills: {arcana: 9, perception: 12, religion: 15}
  resistances: [necrotic, radiant]
  immunities: [psychic, charmed, frightened]
  traits: {truesight: 120 ft, proficiency: 6}
  legendary_actions: 3
  legendary_resistances: 3
  attacks:
    - {name: Claw, to_hit: 12, damage: 4d6+6 slashing}
  multiattack: [2 x Claw, "Roar: First or Roar: Second or Roar: Third"]
  spellcasting: {ability: wis, dc: 20}
  spells:
    - {from: dispel-magic, variants: yes, uses: 1, group: 1}
    - {from: greater-restoration, uses: 1}
    - {from: heroes-feast, uses: 1}
  powers:
    - name: Weight of Years
      use: legendary
      once_per_round: yes
      range: 120 ft
      save: con
      dc: 16
      effects: {inflict: exhaustion}
    - name: Arcane Prowl
      use: legendary
      effects: [teleport: 30 ft, attack: Claw]
    - name: "Roar: First"
      uses: 1
      target: enemies
      area: emanation 300 ft
      tags: [magical]
      save: wis
      dc: 20
      effects: {inflict: frightened, rounds: 1 minute}
    - name: "Roar: Second"
      uses: 1
      target: enemies
      area: emanation 300 ft
      if: {user_has_used: "Roar: First"}
      tags: [magical]
      save: wis
      dc: 20
      effects: {inflict: paralyzed, rounds: 1 minute, repeats_save: turn_end}
    - name: "Roar: Third"
      uses: 1
      target: enemies
      area: emanation 300 ft
      if: {user_has_used: "Roar: Second"}
      tags: [magical]
      save: con
      dc: 20
      half: yes
      effects: [damage: 8d10 thunder, inflict: prone]

sphinx-of-valor-in-lair:
  from: sphinx-of-valor
  name: Sphinx of Valor in its lair
  legendary_actions: 4
  legendary_resistances: 4
