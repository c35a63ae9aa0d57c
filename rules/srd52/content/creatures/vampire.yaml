vampire:
  name: Vampire
  cr: 13
  type: undead
  ac: 16
  hp: 195
  speed: 40 ft
  climb: 40 ft
  initiative: 14
  stats: [18, 18, 18, 17, 15, 18]
  saves: {dex: 9, con: 9, wis: 7, cha: 9}
  skills: {perception: 7, stealth: 9}
  resistances: [necrotic]
  traits: [spider_climb, proficiency: 5, darkvision: 120 ft]
  legendary_actions: 3
  legendary_resistances: 3
  attacks:
    - name: Grave Strike
      to_hit: 9
      damage: 1d8+4 bludgeoning + 2d6 necrotic
      on_hit: {inflict: grappled, dc: 14, largest: large, tags: {holds: 2}}
  multiattack: [2 x Grave Strike, Bite]
  spellcasting: {ability: cha, dc: 17}
  spells:
    - from: command
      name: Beguile
      variants: yes
      use: legendary
      once_per_round: yes
      group: 1
      slotted: no
  powers:
    - name: Bite
      if: {target_has: [grappled, incapacitated, restrained]}
      save: con
      dc: 17
      effects:
        - damage: 1d4+4 piercing + 3d8 necrotic
        - {special: reduce_maximum, tags: [last_part]}
        - {special: feed, tags: [last_part]}
    - name: Deathless Strike
      use: legendary
      effects: [move: 20 ft, attack: Grave Strike]
  not_simulated: [Misty Escape, Vampire Weakness, Shape-Shift, Charm]

vampire-in-lair:
  from: vampire
  name: Vampire in its lair
  legendary_actions: 4
  legendary_resistances: 4
