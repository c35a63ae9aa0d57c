adult-green-dragon:
  name: Adult Green Dragon
  cr: 15
  type: dragon
  size: huge
  ac: 19
  hp: 207
  speed: 40 ft
  swim: 40 ft
  fly: 80 ft
  initiative: 11
  stats: [23, 12, 21, 18, 15, 18]
  saves: {dex: 6, wis: 7}
  skills: {deception: 9, perception: 12, persuasion: 9, stealth: 6}
  immunities: [poison, poisoned]
  traits: {blindsight: 60 ft, proficiency: 5, darkvision: 120 ft}
  legendary_actions: 3
  legendary_resistances: 3
  attacks:
    - {name: Rend, to_hit: 11, damage: 2d8+6 slashing + 2d6 poison, reach: 10 ft}
  multiattack: [2 x Rend, Rend or Mind Spike]
  spellcasting: {ability: cha, dc: 17}
  spells:
    - {from: mind-spike, slotted: no, cast_at: 3}
    - {from: mind-spike, name: Mind Invasion, use: legendary, slotted: no, cast_at: 3}
  powers:
    - name: Poison Breath
      recharge: 5-6
      area: cone 60 ft
      save: con
      dc: 18
      half: yes
      effects: {damage: 16d6 poison}
    - name: Noxious Miasma
      use: legendary
      once_per_round: yes
      range: 90 ft
      area: sphere 20 ft
      save: con
      dc: 17
      effects: [damage: 2d6 poison, {modifiers: {ac: -2}, until: target_ends}]
    - name: Pounce
      use: legendary
      effects: [move: 20 ft, attack: Rend]

adult-green-dragon-in-lair:
  from: adult-green-dragon
  name: Adult Green Dragon in its lair
  legendary_actions: 4
  legendary_resistances: 4
