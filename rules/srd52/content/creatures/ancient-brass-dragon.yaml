ancient-brass-dragon:
  name: Ancient Brass Dragon
  cr: 20
  type: dragon
  size: gargantuan
  ac: 20
  hp: 332
  speed: 40 ft
  burrow: 40 ft
  fly: 80 ft
  initiative: 12
  stats: [27, 10, 25, 16, 15, 22]
  saves: {dex: 6, wis: 8}
  skills: {history: 9, perception: 14, persuasion: 12, stealth: 6}
  immunities: [fire]
  traits: {blindsight: 60 ft, proficiency: 6, darkvision: 120 ft}
  legendary_actions: 3
  legendary_resistances: 4
  attacks:
    - {name: Rend, to_hit: 14, damage: 2d10+8 slashing + 2d6 fire, reach: 15 ft}
  multiattack: [2 x Rend, Rend or Sleep Breath or Scorching Ray]
  spellcasting: {ability: cha, dc: 20}
  spells:
    - from: minor-illusion
    - {from: scorching-ray, slotted: no, cast_at: 3}
    - {from: scorching-ray, name: Blazing Light, use: legendary, slotted: no, cast_at: 3}
    - from: shapechange
      slotted: no
      concentration: no
      effects:
        become: [giant-ape, tyrannosaurus-rex, gladiator]
        keeps: [type, mind, proficiencies, spells]
        rounds: 1 hour
  powers:
    - name: Fire Breath
      recharge: 5-6
      area: line 90 ft
      save: dex
      dc: 21
      half: yes
      effects: {damage: 13d8 fire}
    - name: Sleep Breath
      area: cone 90 ft
      save: con
      dc: 21
      effects:
        inflict: incapacitated
        until: target_ends
        when: turn_end
        effects:
          save: con
          dc: 21
          failure: {inflict: unconscious, tags: [helped_off], rounds: 10 minutes, ends: damage}
    - name: Scorching Sands
      use: legendary
      once_per_round: yes
      range: 120 ft
      save: dex
      dc: 20
      effects: [damage: 8d8 fire, {special: half_speed, until: target_ends}]
    - name: Pounce
      use: legendary
      effects: [move: 20 ft, attack: Rend]

ancient-brass-dragon-in-lair:
  from: ancient-brass-dragon
  name: Ancient Brass Dragon in its lair
  legendary_actions: 4
  legendary_resistances: 5
