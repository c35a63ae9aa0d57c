ancient-white-dragon:
  name: Ancient White Dragon
  cr: 20
  type: dragon
  size: gargantuan
  ac: 20
  hp: 333
  speed: 40 ft
  burrow: 40 ft
  swim: 40 ft
  fly: 80 ft
  initiative: 12
  stats: [26, 10, 26, 10, 13, 18]
  saves: {dex: 6, wis: 7}
  skills: {perception: 13, stealth: 6}
  immunities: [cold]
  traits: {blindsight: 60 ft, proficiency: 6, darkvision: 120 ft}
  legendary_actions: 3
  legendary_resistances: 4
  attacks:
    - {name: Rend, to_hit: 14, damage: 2d8+8 slashing + 2d6 cold, reach: 15 ft}
  multiattack: 3 x Rend
  spellcasting: {ability: cha, dc: 18}
  spells:
    - {from: fear, name: Frightful Presence, use: legendary, once_per_round: yes, slotted: no}
  powers:
    - name: Cold Breath
      recharge: 5-6
      area: cone 90 ft
      save: con
      dc: 22
      half: yes
      effects: {damage: 14d8 cold}
    - name: Freezing Burst
      use: legendary
      once_per_round: yes
      range: 120 ft
      area: sphere 30 ft
      save: con
      dc: 20
      effects: [damage: 4d6 cold, {special: no_speed, until: target_ends}]
    - name: Pounce
      use: legendary
      effects: [move: 20 ft, attack: Rend]

ancient-white-dragon-in-lair:
  from: ancient-white-dragon
  name: Ancient White Dragon in its lair
  legendary_actions: 4
  legendary_resistances: 5
