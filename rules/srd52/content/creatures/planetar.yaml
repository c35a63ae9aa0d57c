planetar:
  name: Planetar
  cr: 16
  type: celestial
  size: large
  ac: 19
  hp: 262
  speed: 40 ft
  fly: 120 ft
  initiative: 10
  stats: [24, 20, 24, 19, 22, 25]
  saves: {str: 12, con: 12, wis: 11, cha: 12}
  skills: {perception: 11}
  resistances: [radiant]
  immunities: [charmed, exhaustion, frightened]
  traits: [hover, magic_resistance, truesight: 120 ft, proficiency: 5]
  attacks:
    - {name: Radiant Sword, to_hit: 12, damage: 2d6+7 slashing + 4d8 radiant, reach: 10 ft}
  multiattack: 3 x Radiant Sword
  routines: [[2 x Holy Burst]]
  spellcasting: {ability: cha, dc: 20}
  pools: {divine aid: 2}
  spells:
    - {from: dispel-evil-and-good, uses: 1}
    - {from: cure-wounds, use: bonus_action, pool: divine aid}
    - {from: invisibility, use: bonus_action, pool: divine aid}
    - {from: lesser-restoration, pool: divine aid}
    - {from: remove-curse, use: bonus_action, pool: divine aid}
  powers:
    - name: Holy Burst
      target: enemies
      range: 120 ft
      area: sphere 20 ft
      save: dex
      dc: 20
      half: yes
      effects: {damage: 7d6 radiant}
