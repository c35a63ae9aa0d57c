vampire-spawn:
  name: Vampire Spawn
  cr: 5
  type: undead
  ac: 16
  hp: 90
  stats: [16, 16, 16, 11, 10, 12]
  saves: {dex: 6, wis: 3}
  skills: {perception: 3, stealth: 6}
  resistances: [necrotic]
  traits:
    - spider_climb
    - proficiency: 3
    - darkvision: 60 ft
    - sunlight_hypersensitivity: 20
    - running_water: 20
  attacks:
    - name: Claw
      to_hit: 6
      damage: 2d4+3 slashing
      on_hit: {inflict: grappled, dc: 13, largest: medium, tags: {holds: 2}}
  multiattack: [2 x Claw, Bite]
  powers:
    - name: Bite
      if: {target_has: [grappled, incapacitated, restrained]}
      save: con
      dc: 14
      effects:
        - damage: 1d4+3 piercing + 3d6 necrotic
        - {special: reduce_maximum, tags: [last_part]}
        - {special: feed, tags: [last_part]}
    - {name: "Deathless Agility: Dash", use: bonus_action, target: self, effects: {special: dash}}
    - name: "Deathless Agility: Disengage"
      use: bonus_action
      target: self
      effects: {special: disengage}
    - name: "Vampire Weakness: Stake to the Heart"
      use: automatic
      when: damaged
      target: self
      if: [melee, damage_type: piercing, user_has: incapacitated]
      effects: {special: slay}
