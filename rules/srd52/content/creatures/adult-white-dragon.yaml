adult-white-dragon:
  name: Adult White Dragon
  cr: 13
  type: dragon
  size: huge
  ac: 18
  hp: 200
  speed: 40 ft
  burrow: 30 ft
  swim: 40 ft
  fly: 80 ft
  initiative: 10
  stats: [22, 10, 22, 8, 12, 12]
  saves: {dex: 5, wis: 6}
  skills: {perception: 11, stealth: 5}
  immunities: [cold]
  traits: {blindsight: 60 ft, proficiency: 5, darkvision: 120 ft}
  legendary_actions: 3
  legendary_resistances: 3
  attacks:
    - {name: Rend, to_hit: 11, damage: 2d6+6 slashing + 1d8 cold, reach: 10 ft}
  multiattack: 3 x Rend
  spellcasting: {ability: cha, dc: 14}
  spells:
    - {from: fear, name: Frightful Presence, use: legendary, once_per_round: yes, slotted: no}
  powers:
    - name: Cold Breath
      recharge: 5-6
      area: cone 60 ft
      save: con
      dc: 19
      half: yes
      effects: {damage: 12d8 cold}
    - name: Freezing Burst
      use: legendary
      once_per_round: yes
      range: 120 ft
      area: sphere 30 ft
      save: con
      dc: 14
      effects: [damage: 2d6 cold, {special: no_speed, until: target_ends}]
    - name: Pounce
      use: legendary
      effects: [move: 20 ft, attack: Rend]

adult-white-dragon-in-lair:
  from: adult-white-dragon
  name: Adult White Dragon in its lair
  legendary_actions: 4
  legendary_resistances: 4
