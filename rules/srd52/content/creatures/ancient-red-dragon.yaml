ancient-red-dragon:
  name: Ancient Red Dragon
  cr: 24
  type: dragon
  size: gargantuan
  ac: 22
  hp: 507
  speed: 40 ft
  climb: 40 ft
  fly: 80 ft
  initiative: 14
  stats: [30, 10, 29, 18, 15, 27]
  saves: {dex: 7, wis: 9}
  skills: {perception: 16, stealth: 7}
  immunities: [fire]
  traits: {blindsight: 60 ft, proficiency: 7, darkvision: 120 ft}
  legendary_actions: 3
  legendary_resistances: 4
  attacks:
    - {name: Rend, to_hit: 17, damage: 2d8+10 slashing + 3d6 fire, reach: 15 ft}
  multiattack: [2 x Rend, Rend or Scorching Ray]
  spellcasting: {ability: cha, dc: 23, to_hit: 15}
  spells:
    - {from: command, variants: yes, slotted: no, cast_at: 2}
    - {from: scorching-ray, slotted: no, cast_at: 3}
    - {from: fireball, uses: 1, cast_at: 6}
    - from: command
      name: Commanding Presence
      variants: yes
      use: legendary
      once_per_round: yes
      group: 1
      slotted: no
      cast_at: 2
    - from: scorching-ray
      name: Fiery Rays
      use: legendary
      once_per_round: yes
      slotted: no
      cast_at: 3
  powers:
    - name: Fire Breath
      recharge: 5-6
      area: cone 90 ft
      save: dex
      dc: 24
      half: yes
      effects: {damage: 26d6 fire}
    - name: Pounce
      use: legendary
      effects: [move: 20 ft, attack: Rend]

ancient-red-dragon-in-lair:
  from: ancient-red-dragon
  name: Ancient Red Dragon in its lair
  legendary_actions: 4
  legendary_resistances: 5
