rakshasa:
  name: Rakshasa
  cr: 13
  type: fiend
  ac: 17
  hp: 221
  speed: 40 ft
  initiative: 8
  stats: [14, 17, 18, 13, 16, 20]
  skills: {deception: 10, insight: 8, perception: 8}
  immunities: [charmed, frightened]
  traits: [greater_magic_resistance, blessed_bane, truesight: 60 ft, proficiency: 5]
  attacks:
    - {name: Cursed Touch, to_hit: 10, damage: 2d6+5 slashing + 3d12 necrotic}
  multiattack: 3 x Cursed Touch
  spellcasting: {ability: cha, dc: 18}
  spells:
    - from: minor-illusion
    - {from: fly, uses: 1}
    - {from: invisibility, uses: 1}
    - {from: major-image, uses: 1}
  powers:
    - name: Baleful Command
      recharge: 5-6
      target: enemies
      area: emanation 30 ft
      save: wis
      dc: 18
      effects:
        - damage: 8d6 psychic
        - {inflict: frightened, until: source_starts}
        - {inflict: incapacitated, until: source_starts}
