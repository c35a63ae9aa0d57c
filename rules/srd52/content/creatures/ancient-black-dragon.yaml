ancient-black-dragon:
  name: Ancient Black Dragon
  cr: 21
  type: dragon
  size: gargantuan
  ac: 22
  hp: 367
  speed: 40 ft
  swim: 40 ft
  fly: 80 ft
  initiative: 16
  stats: [27, 14, 25, 16, 15, 22]
  saves: {dex: 9, wis: 9}
  skills: {perception: 16, stealth: 9}
  immunities: [acid]
  traits: {blindsight: 60 ft, proficiency: 7, darkvision: 120 ft}
  legendary_actions: 3
  legendary_resistances: 4
  attacks:
    - {name: Rend, to_hit: 15, damage: 2d8+8 slashing + 2d8 acid, reach: 15 ft}
  multiattack: [2 x Rend, Rend or Acid Arrow]
  spellcasting: {ability: cha, dc: 21, to_hit: 13}
  spells:
    - {from: fear, slotted: no}
    - {from: acid-arrow, slotted: no, cast_at: 4}
    - {from: create-undead, uses: 1}
    - {from: vitriolic-sphere, uses: 1, cast_at: 5}
    - {from: fear, name: Frightful Presence, use: legendary, once_per_round: yes, slotted: no}
  powers:
    - name: Acid Breath
      recharge: 5-6
      area: line 90 ft
      tags: {width: 10 ft}
      save: dex
      dc: 22
      half: yes
      effects: {damage: 15d8 acid}
    - name: Cloud of Insects
      use: legendary
      once_per_round: yes
      range: 120 ft
      save: dex
      dc: 21
      effects: [damage: 6d10 poison, {special: rattled, until: target_ends}]
    - name: Pounce
      use: legendary
      effects: [move: 20 ft, attack: Rend]

ancient-black-dragon-in-lair:
  from: ancient-black-dragon
  name: Ancient Black Dragon in its lair
  legendary_actions: 4
  legendary_resistances: 5
