ancient-blue-dragon:
  name: Ancient Blue Dragon
  cr: 23
  type: dragon
  size: gargantuan
  ac: 22
  hp: 481
  speed: 40 ft
  burrow: 40 ft
  fly: 80 ft
  initiative: 14
  stats: [29, 10, 27, 18, 17, 25]
  saves: {dex: 7, wis: 10}
  skills: {perception: 17, stealth: 7}
  immunities: [lightning]
  traits: {blindsight: 60 ft, proficiency: 7, darkvision: 120 ft}
  legendary_actions: 3
  legendary_resistances: 4
  attacks:
    - {name: Rend, to_hit: 16, damage: 2d8+9 slashing + 2d10 lightning, reach: 15 ft}
  multiattack: [2 x Rend, Rend or Shatter]
  spellcasting: {ability: cha, dc: 22}
  spells:
    - {from: invisibility, slotted: no}
    - {from: shatter, slotted: no, cast_at: 3}
    - from: shatter
      name: Sonic Boom
      use: legendary
      once_per_round: yes
      slotted: no
      cast_at: 3
    - from: invisibility
      name: Cloaked Flight
      use: legendary
      once_per_round: yes
      slotted: no
      target: self
      effects: [{inflict: invisible, rounds: 1 hour, ends: [attacking, casting]}, move: 40 ft]
  powers:
    - name: Lightning Breath
      recharge: 5-6
      area: line 120 ft
      tags: {width: 10 ft}
      save: dex
      dc: 23
      half: yes
      effects: {damage: 16d10 lightning}
    - {name: Tail Swipe, use: legendary, effects: {attack: Rend}}

ancient-blue-dragon-in-lair:
  from: ancient-blue-dragon
  name: Ancient Blue Dragon in its lair
  legendary_actions: 4
  legendary_resistances: 5
