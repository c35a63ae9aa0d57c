ancient-gold-dragon:
  name: Ancient Gold Dragon
  cr: 24
  type: dragon
  size: gargantuan
  ac: 22
  hp: 546
  speed: 40 ft
  swim: 40 ft
  fly: 80 ft
  initiative: 16
  stats: [30, 14, 29, 18, 17, 28]
  saves: {dex: 9, wis: 10}
  skills: {insight: 10, perception: 17, persuasion: 16, stealth: 9}
  immunities: [fire]
  traits: {blindsight: 60 ft, proficiency: 7, darkvision: 120 ft}
  legendary_actions: 3
  legendary_resistances: 4
  attacks:
    - {name: Rend, to_hit: 17, damage: 2d8+10 slashing + 2d8 fire, reach: 15 ft}
  multiattack: [2 x Rend, Rend or Guiding Bolt or Weakening Breath]
  spellcasting: {ability: cha, dc: 24, to_hit: 16}
  spells:
    - {from: guiding-bolt, slotted: no, cast_at: 4}
    - {from: flame-strike, uses: 1, cast_at: 6}
    - {from: guiding-bolt, name: Guiding Light, use: legendary, slotted: no, cast_at: 4}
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
      area: cone 90 ft
      save: dex
      dc: 24
      half: yes
      effects: {damage: 13d10 fire}
    - name: Weakening Breath
      area: cone 90 ft
      if: {not: {target_under: Weakening Breath}}
      save: str
      dc: 24
      effects:
        - {special: weakened, save: str, dc: 24, rounds: 1 minute, repeats_save: turn_end}
        - modifiers: [{save: disadvantage, which: str}, {check: disadvantage, which: str}]
          rounds: 1 minute
        - {modifiers: {damage: -1d10}, rounds: 1 minute}
    - name: Pounce
      use: legendary
      effects: [move: 20 ft, attack: Rend]
    - name: Banish
      use: legendary
      once_per_round: yes
      range: 120 ft
      save: cha
      dc: 24
      effects:
        - damage: 7d6 force
        - {banish: yes, inflict: incapacitated, until: source_starts, set_down: 120 ft}

ancient-gold-dragon-in-lair:
  from: ancient-gold-dragon
  name: Ancient Gold Dragon in its lair
  legendary_actions: 4
  legendary_resistances: 5
