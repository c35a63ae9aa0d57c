adult-red-dragon:
  name: Adult Red Dragon
  description: A legendary flier with a 60-foot cone of fire. CR 17.
  cr: 17
  type: dragon
  size: huge
  ac: 19
  hp: 256
  speed: 40 ft
  climb: 40 ft
  fly: 80 ft
  initiative: 12
  stats: [27, 10, 25, 16, 13, 23]
  saves: {dex: 6, wis: 7}
  skills: {perception: 13, stealth: 6}
  immunities: [fire]
  traits: {blindsight: 60 ft, proficiency: 6, darkvision: 120 ft}
  legendary_actions: 3
  legendary_resistances: 3
  attacks:
    - {name: Rend, to_hit: 14, damage: 1d10+8 slashing + 2d4 fire, reach: 10 ft}
  multiattack: [2 x Rend, Rend or Scorching Ray]
  spellcasting: {ability: cha, dc: 20, to_hit: 12}
  spells:
    - {from: command, variants: yes, slotted: no, cast_at: 2}
    - {from: scorching-ray, slotted: no}
    - {from: fireball, uses: 1}
    - from: command
      name: Commanding Presence
      variants: yes
      use: legendary
      once_per_round: yes
      group: 1
      slotted: no
      cast_at: 2
    - {from: scorching-ray, name: Fiery Rays, use: legendary, once_per_round: yes, slotted: no}
  powers:
    - name: Fire Breath
      recharge: 5-6
      area: cone 60 ft
      save: dex
      dc: 21
      half: yes
      effects: {damage: 17d6 fire}
    - name: Pounce
      use: legendary
      effects: [move: 20 ft, attack: Rend]

# The lair actions are Estoc's own: the book has none.
adult-red-dragon-in-lair:
  from: adult-red-dragon
  name: Adult Red Dragon in its lair
  description: The same dragon at home, where the mountain fights beside it.
  legendary_actions: 4
  legendary_resistances: 4
  feats:
    - name: Rockfall
      use: lair
      range: 120 ft
      area: cube 10 ft
      save: dex
      dc: 15
      effects: [damage: 2d6 bludgeoning, inflict: prone, {zone: yes, difficult: yes, rounds: 2}]
    - name: Ash Cloud
      use: lair
      range: 120 ft
      area: sphere 10 ft
      effects:
        - zone: {save: con, dc: 13, failure: {inflict: poisoned, until: target_ends}}
          when: turn_start
          obscured: yes
          rounds: 2
    - {name: Boiling Spring, use: lair, uses: 2, range: 60 ft, effects: {summon: steam-mephit}}
