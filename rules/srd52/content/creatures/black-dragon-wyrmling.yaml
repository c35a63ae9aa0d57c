black-dragon-wyrmling:
  name: Black Dragon Wyrmling
  description: A swamp hatchling that flies, swims and spits a line of acid. CR 2.
  cr: 2
  type: dragon
  ac: 17
  hp: 33
  swim: 30 ft
  fly: 60 ft
  initiative: 4
  stats: [15, 14, 13, 10, 11, 13]
  saves: {dex: 4, wis: 2}
  skills: {perception: 4, stealth: 4}
  immunities: [acid]
  traits: {blindsight: 10 ft, darkvision: 60 ft}
  attacks:
    - {name: Rend, to_hit: 4, damage: 1d6+2 slashing + 1d4 acid}
  multiattack: 2
  powers:
    - name: Acid Breath
      recharge: 5-6
      area: line 15 ft
      save: dex
      dc: 11
      half: yes
      effects: {damage: 5d8 acid}
