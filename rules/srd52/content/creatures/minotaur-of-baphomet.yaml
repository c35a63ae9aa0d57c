minotaur-of-baphomet:
  name: Minotaur of Baphomet
  cr: 3
  type: monstrosity
  size: large
  ac: 14
  hp: 85
  speed: 40 ft
  stats: [18, 11, 16, 6, 16, 9]
  skills: {perception: 7, survival: 7}
  traits: {darkvision: 60 ft}
  attacks:
    - name: Abyssal Glaive
      to_hit: 6
      damage: 1d12+4 slashing + 3d6 necrotic
      reach: 10 ft
      tags: [two_handed]
    - name: Gore
      to_hit: 6
      damage: 4d6+4 piercing
      tags: [by_power]
      on_hit:
        - damage: 3d6 piercing
          if: {target_size_at_most: large, charged: 10 ft}
          tags: [with_the_hit]
        - {inflict: prone, if: {target_size_at_most: large, charged: 10 ft}}
  powers:
    - {name: "Gore: Charge", recharge: 5-6, effects: {attack: Gore}}
