sphinx-of-lore:
  name: Sphinx of Lore
  description: A legendary guardian whose roar empties minds and whose stare exhausts. CR 11.
  cr: 11
  type: celestial
  size: large
  ac: 17
  hp: 170
  speed: 40 ft
  fly: 60 ft
  initiative: 10
  stats: [18, 15, 16, 18, 18, 18]
  skills: {arcana: 12, history: 12, perception: 8, religion: 12}
  resistances: [necrotic, radiant]
  immunities: [psychic, charmed, frightened]
  traits: {truesight: 120 ft, proficiency: 4}
  legendary_actions: 3
  legendary_resistances: 3
  attacks:
    - {name: Claw, to_hit: 8, damage: 3d6+4 slashing}
  multiattack: 3
  spellcasting: {ability: int, dc: 16}
  spells:
    - from: minor-illusion
    - {from: dispel-magic, variants: yes, uses: 1, group: 1}
    - {from: remove-curse, uses: 1}
  powers:
    - name: Mind-Rending Roar
      recharge: 5-6
      target: enemies
      area: emanation 300 ft
      save: wis
      effects: [damage: 10d6 psychic, {inflict: incapacitated, until: source_starts}]
    - name: Weight of Years
      use: legendary
      once_per_round: yes
      range: 120 ft
      save: con
      effects: {inflict: exhaustion}
    - name: Arcane Prowl
      use: legendary
      effects: [teleport: 30 ft, attack: Claw]

sphinx-of-lore-in-lair:
  from: sphinx-of-lore
  name: Sphinx of Lore in its lair
  legendary_actions: 4
  legendary_resistances: 4
