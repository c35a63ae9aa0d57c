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
  traits:
    - misty_escape
    - spider_climb
    - proficiency: 5
    - darkvision: 120 ft
    - sunlight_hypersensitivity: 20
    - running_water: 20
  legendary_actions: 3
  legendary_resistances: 3
  attacks:
    - name: Grave Strike
      to_hit: 9
      damage: 1d8+4 bludgeoning + 2d6 necrotic
      if: {user_shifted: no}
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
    - from: charm-person
      name: Charm
      use: bonus_action
      recharge: 5-6
      if: {not: {user_form: Mist}}
  powers:
    - name: Bite
      if:
        any: [target_has: [grappled, incapacitated, restrained], target_has_from_user: charmed]
      save: con
      dc: 17
      effects:
        special: unfelt
        effects:
          - damage: 1d4+4 piercing + 3d8 necrotic
          - {special: reduce_maximum, tags: [last_part]}
          - {special: feed, tags: [last_part]}
    - name: Deathless Strike
      use: legendary
      effects: [move: 20 ft, attack: Grave Strike]
    - name: Shape-Shift
      use: bonus_action
      target: self
      if:
        not: {any: [user_in_light: sunlight, user_underwater]}
      effects:
        become:
          - {name: Bat, size: tiny, speed: 5 ft, climb: 0 ft, fly: 30 ft}
          - name: Mist
            speed: 5 ft
            climb: 0 ft
            fly: 20 ft
            traits:
              - mist_form
              - misty_escape
              - hover
              - sunlight_hypersensitivity: 40
              - running_water: 20
              - darkvision: 120 ft
            modifiers: [resistance: all]
        keeps: all
    - name: "Shape-Shift: True Form"
      use: bonus_action
      target: self
      if:
        not: {any: [user_in_light: sunlight, user_underwater]}
      effects: revert

vampire-in-lair:
  from: vampire
  name: Vampire in its lair
  legendary_actions: 4
  legendary_resistances: 4
