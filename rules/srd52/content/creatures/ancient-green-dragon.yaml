ancient-green-dragon:
  name: Ancient Green Dragon
  cr: 22
  type: dragon
  size: gargantuan
  ac: 21
  hp: 402
  speed: 40 ft
  swim: 40 ft
  fly: 80 ft
  initiative: 15
  stats: [27, 12, 25, 20, 17, 22]
  saves: {dex: 8, wis: 10}
  skills: {deception: 13, perception: 17, persuasion: 13, stealth: 8}
  immunities: [poison, poisoned]
  traits: {blindsight: 60 ft, proficiency: 7, darkvision: 120 ft}
  legendary_actions: 3
  legendary_resistances: 4
  attacks:
    - {name: Rend, to_hit: 15, damage: 2d8+8 slashing + 3d6 poison, reach: 15 ft}
  multiattack: [2 x Rend, Rend or Mind Spike]
  spellcasting: {ability: cha, dc: 21}
  spells:
    - {from: mind-spike, slotted: no, cast_at: 5}
    - {from: modify-memory, uses: 1}
    - {from: mind-spike, name: Mind Invasion, use: legendary, slotted: no, cast_at: 5}
  powers:
    - name: Poison Breath
      recharge: 5-6
      area: cone 90 ft
      save: con
      dc: 22
      half: yes
      effects: {damage: 22d6 poison}
    - name: Noxious Miasma
      use: legendary
      once_per_round: yes
      range: 90 ft
      area: sphere 30 ft
      save: con
      dc: 21
      effects: [damage: 5d6 poison, {modifiers: {ac: -2}, until: target_ends}]
    - name: Pounce
      use: legendary
      effects: [move: 20 ft, attack: Rend]

ancient-green-dragon-in-lair:
  from: ancient-green-dragon
  name: Ancient Green Dragon in its lair
  legendary_actions: 4
  legendary_resistances: 5
