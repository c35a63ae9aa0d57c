adult-copper-dragon:
  name: Adult Copper Dragon
  cr: 14
  type: dragon
  size: huge
  ac: 18
  hp: 184
  speed: 40 ft
  climb: 40 ft
  fly: 80 ft
  initiative: 11
  stats: [23, 12, 21, 18, 15, 18]
  saves: {dex: 6, wis: 7}
  skills: {deception: 9, perception: 12, stealth: 6}
  immunities: [acid]
  traits: {blindsight: 60 ft, proficiency: 5, darkvision: 120 ft}
  legendary_actions: 3
  legendary_resistances: 3
  attacks:
    - {name: Rend, to_hit: 11, damage: 2d10+6 slashing + 1d8 acid, reach: 10 ft}
  multiattack: [2 x Rend, Rend or Slowing Breath or Mind Spike]
  spellcasting: {ability: cha, dc: 17}
  spells:
    - {from: mind-spike, slotted: no, cast_at: 4}
    - from: minor-illusion
    - {from: greater-restoration, uses: 1}
    - {from: major-image, uses: 1}
    - from: mind-spike
      name: Mind Jolt
      use: legendary
      once_per_round: yes
      slotted: no
      cast_at: 4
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
      area: line 60 ft
      save: dex
      dc: 18
      half: yes
      effects: {damage: 12d8 acid}
    - name: Slowing Breath
      area: cone 60 ft
      save: con
      dc: 18
      effects:
        - {special: no_reactions, until: target_ends}
        - {special: half_speed, until: target_ends}
        - {special: action_or_bonus, until: target_ends}
    - name: Giggling Magic
      use: legendary
      once_per_round: yes
      range: 90 ft
      save: cha
      dc: 17
      effects: [damage: 7d6 psychic, {modifiers: {attack: -1d6, check: -1d6}, until: target_ends}]
    - name: Pounce
      use: legendary
      effects: [move: 20 ft, attack: Rend]

adult-copper-dragon-in-lair:
  from: adult-copper-dragon
  name: Adult Copper Dragon in its lair
  legendary_actions: 4
  legendary_resistances: 4
