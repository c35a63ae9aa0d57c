adult-blue-dragon:
  name: Adult Blue Dragon
  cr: 16
  type: dragon
  size: huge
  ac: 19
  hp: 212
  speed: 40 ft
  burrow: 30 ft
  fly: 80 ft
  initiative: 10
  stats: [25, 10, 23, 16, 15, 20]
  saves: {dex: 5, wis: 7}
  skills: {perception: 12, stealth: 5}
  immunities: [lightning]
  traits: {blindsight: 60 ft, proficiency: 5, darkvision: 120 ft}
  legendary_actions: 3
  legendary_resistances: 3
  attacks:
    - {name: Rend, to_hit: 12, damage: 2d8+7 slashing + 1d10 lightning, reach: 10 ft}
  multiattack: [2 x Rend, Rend or Shatter]
  spellcasting: {ability: cha, dc: 18}
  spells:
    - {from: invisibility, slotted: no}
    - {from: shatter, slotted: no}
    - {from: shatter, name: Sonic Boom, use: legendary, once_per_round: yes, slotted: no}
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
      area: line 90 ft
      save: dex
      dc: 19
      half: yes
      effects: {damage: 11d10 lightning}
    - {name: Tail Swipe, use: legendary, effects: {attack: Rend}}

adult-blue-dragon-in-lair:
  from: adult-blue-dragon
  name: Adult Blue Dragon in its lair
  legendary_actions: 4
  legendary_resistances: 4
