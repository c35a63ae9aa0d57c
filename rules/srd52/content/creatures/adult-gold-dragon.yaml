adult-gold-dragon:
  name: Adult Gold Dragon
  cr: 17
  type: dragon
  size: huge
  ac: 19
  hp: 243
  speed: 40 ft
  swim: 40 ft
  fly: 80 ft
  initiative: 14
  stats: [27, 14, 25, 16, 15, 24]
  saves: {dex: 8, wis: 8}
  skills: {insight: 8, perception: 14, persuasion: 13, stealth: 8}
  immunities: [fire]
  traits: {blindsight: 60 ft, proficiency: 6, darkvision: 120 ft}
  legendary_actions: 3
  legendary_resistances: 3
  attacks:
    - {name: Rend, to_hit: 14, damage: 2d8+8 slashing + 1d8 fire, reach: 10 ft}
  multiattack: [2 x Rend, Rend or Guiding Bolt or Weakening Breath]
  spellcasting: {ability: cha, dc: 21, to_hit: 13}
  spells:
    - {from: guiding-bolt, slotted: no, cast_at: 2}
    - {from: flame-strike, uses: 1}
    - {from: guiding-bolt, name: Guiding Light, use: legendary, slotted: no, cast_at: 2}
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
      area: cone 60 ft
      save: dex
      dc: 21
      half: yes
      effects: {damage: 12d10 fire}
    - name: Weakening Breath
      area: cone 60 ft
      if: {not: {target_under: Weakening Breath}}
      save: str
      dc: 21
      effects:
        - {special: weakened, save: str, dc: 21, rounds: 1 minute, repeats_save: turn_end}
        - modifiers: [{save: disadvantage, which: str}, {check: disadvantage, which: str}]
          rounds: 1 minute
        - {modifiers: {damage: -1d6}, rounds: 1 minute}
    - name: Pounce
      use: legendary
      effects: [move: 20 ft, attack: Rend]
    - name: Banish
      use: legendary
      once_per_round: yes
      range: 120 ft
      save: cha
      dc: 21
      effects:
        - damage: 3d6 force
        - {banish: yes, inflict: incapacitated, until: source_starts, set_down: 120 ft}

adult-gold-dragon-in-lair:
  from: adult-gold-dragon
  name: Adult Gold Dragon in its lair
  legendary_actions: 4
  legendary_resistances: 4
