adult-brass-dragon:
  name: Adult Brass Dragon
  cr: 13
  type: dragon
  size: huge
  ac: 18
  hp: 172
  speed: 40 ft
  burrow: 30 ft
  fly: 80 ft
  initiative: 10
  stats: [23, 10, 21, 14, 13, 17]
  saves: {dex: 5, wis: 6}
  skills: {history: 7, perception: 11, persuasion: 8, stealth: 5}
  immunities: [fire]
  traits: {blindsight: 60 ft, proficiency: 5, darkvision: 120 ft}
  legendary_actions: 3
  legendary_resistances: 3
  attacks:
    - {name: Rend, to_hit: 11, damage: 2d10+6 slashing + 1d8 fire, reach: 10 ft}
  multiattack: [2 x Rend, Rend or Sleep Breath or Scorching Ray]
  spellcasting: {ability: cha, dc: 16}
  spells:
    - from: minor-illusion
    - {from: scorching-ray, slotted: no}
    - {from: scorching-ray, name: Blazing Light, use: legendary, slotted: no}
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
      area: line 60 ft
      save: dex
      dc: 18
      half: yes
      effects: {damage: 10d8 fire}
    - name: Sleep Breath
      area: cone 60 ft
      save: con
      dc: 18
      effects:
        inflict: incapacitated
        until: target_ends
        when: turn_end
        effects:
          save: con
          dc: 18
          failure: {inflict: unconscious, tags: [helped_off], rounds: 10 minutes, ends: damage}
    - name: Scorching Sands
      use: legendary
      once_per_round: yes
      range: 120 ft
      save: dex
      dc: 16
      effects: [damage: 6d8 fire, {special: half_speed, until: target_ends}]
    - name: Pounce
      use: legendary
      effects: [move: 20 ft, attack: Rend]

adult-brass-dragon-in-lair:
  from: adult-brass-dragon
  name: Adult Brass Dragon in its lair
  legendary_actions: 4
  legendary_resistances: 4
