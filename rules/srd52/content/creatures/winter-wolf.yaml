winter-wolf:
  name: Winter Wolf
  description: A pack hunter that trips its prey and breathes frost. CR 3.
  cr: 3
  type: monstrosity
  size: large
  ac: 13
  hp: 75
  speed: 50 ft
  stats: [18, 13, 14, 7, 12, 8]
  skills: {perception: 5, stealth: 5}
  immunities: [cold]
  traits: [pack_tactics]
  attacks:
    - name: Bite
      to_hit: 6
      damage: 2d6+4 piercing
      on_hit: {inflict: prone, if: {target_size_at_most: large}}
  powers:
    - name: Cold Breath
      recharge: 5-6
      area: cone 15 ft
      save: con
      dc: 12
      half: yes
      effects: {damage: 4d8 cold}
