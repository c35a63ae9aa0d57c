adult-silver-dragon:
  name: Adult Silver Dragon
  cr: 16
  type: dragon
  size: huge
  ac: 19
  hp: 216
  speed: 40 ft
  fly: 80 ft
  initiative: 10
  stats: [27, 10, 25, 16, 13, 22]
  saves: {dex: 5, wis: 6}
  skills: {history: 8, perception: 11, stealth: 5}
  immunities: [cold]
  traits: {blindsight: 60 ft, proficiency: 5, darkvision: 120 ft}
  legendary_actions: 3
  legendary_resistances: 3
  attacks:
    - {name: Rend, to_hit: 13, damage: 2d8+8 slashing + 1d8 cold, reach: 10 ft}
  multiattack: [2 x Rend, Rend or Paralyzing Breath or Ice Knife]
  spellcasting: {ability: cha, dc: 19, to_hit: 11}
  spells:
    - {from: hold-monster, slotted: no}
    - {from: ice-knife, slotted: no}
    - {from: ice-storm, uses: 1, cast_at: 5}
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
      area: cone 60 ft
      save: con
      dc: 20
      half: yes
      effects: {damage: 12d8 cold}
    - name: Paralyzing Breath
      area: cone 60 ft
      save: con
      dc: 20
      effects:
        inflict: incapacitated
        until: target_ends
        when: turn_end
        effects:
          save: con
          dc: 20
          failure: {inflict: paralyzed, rounds: 1 minute, repeats_save: turn_end}
    - name: Cold Gale
      use: legendary
      once_per_round: yes
      area: line 60 ft
      tags: {width: 10 ft}
      save: dex
      dc: 19
      half: yes
      effects: [damage: 4d6 cold, push: 30 ft]
    - name: Pounce
      use: legendary
      effects: [move: 20 ft, attack: Rend]

adult-silver-dragon-in-lair:
  from: adult-silver-dragon
  name: Adult Silver Dragon in its lair
  legendary_actions: 4
  legendary_resistances: 4
