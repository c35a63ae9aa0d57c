ancient-silver-dragon:
  name: Ancient Silver Dragon
  cr: 23
  type: dragon
  size: gargantuan
  ac: 22
  hp: 468
  speed: 40 ft
  fly: 80 ft
  initiative: 14
  stats: [30, 10, 29, 18, 15, 26]
  saves: {dex: 7, wis: 9}
  skills: {history: 11, perception: 16, stealth: 7}
  immunities: [cold]
  traits: {blindsight: 60 ft, proficiency: 7, darkvision: 120 ft}
  legendary_actions: 3
  legendary_resistances: 4
  attacks:
    - {name: Rend, to_hit: 17, damage: 2d8+10 slashing + 2d8 cold, reach: 15 ft}
  multiattack: [2 x Rend, Rend or Paralyzing Breath or Ice Knife]
  spellcasting: {ability: cha, dc: 23, to_hit: 15}
  spells:
    - {from: hold-monster, slotted: no}
    - {from: ice-knife, slotted: no, cast_at: 2}
    - {from: ice-storm, uses: 1, cast_at: 7}
    - {from: hold-monster, name: Chill, use: legendary, once_per_round: yes, slotted: no}
    - from: shapechange
      slotted: no
      concentration: no
      effects:
        become: [giant-ape, tyrannosaurus-rex, gladiator]
        keeps: [type, mind, proficiencies, spells]
        rounds: 1 hour
  powers:
    - name: Cold Breath
      recharge: 5-6
      area: cone 90 ft
      save: con
      dc: 24
      half: yes
      effects: {damage: 15d8 cold}
    - name: Paralyzing Breath
      area: cone 90 ft
      save: con
      dc: 24
      effects:
        inflict: incapacitated
        until: target_ends
        when: turn_end
        effects:
          save: con
          dc: 24
          failure: {inflict: paralyzed, rounds: 1 minute, repeats_save: turn_end}
    - name: Cold Gale
      use: legendary
      once_per_round: yes
      area: line 60 ft
      tags: {width: 10 ft}
      save: dex
      dc: 23
      half: yes
      effects: [damage: 4d6 cold, push: 30 ft]
    - name: Pounce
      use: legendary
      effects: [move: 20 ft, attack: Rend]

ancient-silver-dragon-in-lair:
  from: ancient-silver-dragon
  name: Ancient Silver Dragon in its lair
  legendary_actions: 4
  legendary_resistances: 5
