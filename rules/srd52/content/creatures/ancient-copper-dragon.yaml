ancient-copper-dragon:
  name: Ancient Copper Dragon
  cr: 21
  type: dragon
  size: gargantuan
  ac: 21
  hp: 367
  speed: 40 ft
  climb: 40 ft
  fly: 80 ft
  initiative: 15
  stats: [27, 12, 25, 20, 17, 22]
  saves: {dex: 8, wis: 10}
  skills: {deception: 13, perception: 17, stealth: 8}
  immunities: [acid]
  traits: {blindsight: 60 ft, proficiency: 7, darkvision: 120 ft}
  legendary_actions: 3
  legendary_resistances: 4
  attacks:
    - {name: Rend, to_hit: 15, damage: 2d10+8 slashing + 2d8 acid, reach: 15 ft}
  multiattack: [2 x Rend, Rend or Slowing Breath or Mind Spike]
  spellcasting: {ability: cha, dc: 21}
  spells:
    - {from: mind-spike, slotted: no, cast_at: 5}
    - from: minor-illusion
    - {from: greater-restoration, uses: 1}
    - {from: major-image, uses: 1}
    - from: mind-spike
      name: Mind Jolt
      use: legendary
      once_per_round: yes
      slotted: no
      cast_at: 5
    - from: shapechange
      slotted: no
      concentration: no
      effects:
        become: [giant-ape, tyrannosaurus-rex, gladiator]
        keeps: [type, mind, proficiencies, spells]
        rounds: 1 hour
  powers:
    - name: Acid Breath
      recharge: 5-6
      area: line 90 ft
      tags: {width: 10 ft}
      save: dex
      dc: 22
      half: yes
      effects: {damage: 14d8 acid}
    - name: Slowing Breath
      area: cone 90 ft
      save: con
      dc: 22
      effects:
        - {special: no_reactions, until: target_ends}
        - {special: half_speed, until: target_ends}
        - {special: action_or_bonus, until: target_ends}
    - name: Giggling Magic
      use: legendary
      once_per_round: yes
      range: 120 ft
      save: cha
      dc: 21
      effects: [damage: 9d6 psychic, {modifiers: {attack: -1d8, check: -1d8}, until: target_ends}]
    - name: Pounce
      use: legendary
      effects: [move: 20 ft, attack: Rend]

ancient-copper-dragon-in-lair:
  from: ancient-copper-dragon
  name: Ancient Copper Dragon in its lair
  legendary_actions: 4
  legendary_resistances: 5
