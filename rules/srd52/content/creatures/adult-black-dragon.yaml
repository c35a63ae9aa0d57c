adult-black-dragon:
  name: Adult Black Dragon
  cr: 14
  type: dragon
  size: huge
  ac: 19
  hp: 195
  speed: 40 ft
  swim: 40 ft
  fly: 80 ft
  initiative: 12
  stats: [23, 14, 21, 14, 13, 19]
  saves: {dex: 7, wis: 6}
  skills: {perception: 11, stealth: 7}
  immunities: [acid]
  traits: {blindsight: 60 ft, proficiency: 5, darkvision: 120 ft}
  legendary_actions: 3
  legendary_resistances: 3
  attacks:
    - {name: Rend, to_hit: 11, damage: 2d6+6 slashing + 1d8 acid, reach: 10 ft}
  multiattack: [2 x Rend, Rend or Acid Arrow]
  spellcasting: {ability: cha, dc: 17, to_hit: 9}
  spells:
    - {from: fear, slotted: no}
    - {from: acid-arrow, slotted: no, cast_at: 3}
    - {from: vitriolic-sphere, uses: 1}
    - {from: fear, name: Frightful Presence, use: legendary, once_per_round: yes, slotted: no}
  powers:
    - name: Acid Breath
      recharge: 5-6
      area: line 60 ft
      save: dex
      dc: 18
      half: yes
      effects: {damage: 12d8 acid}
    - name: Cloud of Insects
      use: legendary
      once_per_round: yes
      range: 120 ft
      save: dex
      dc: 17
      effects: [damage: 4d10 poison, {special: rattled, until: target_ends}]
    - name: Pounce
      use: legendary
      effects: [move: 20 ft, attack: Rend]

adult-black-dragon-in-lair:
  from: adult-black-dragon
  name: Adult Black Dragon in its lair
  legendary_actions: 4
  legendary_resistances: 4
