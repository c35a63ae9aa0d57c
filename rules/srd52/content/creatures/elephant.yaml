elephant:
  name: Elephant
  cr: 4
  type: beast
  size: huge
  ac: 12
  hp: 76
  speed: 40 ft
  stats: [22, 9, 17, 3, 11, 6]
  traits: [mount]
  attacks:
    - name: Gore
      to_hit: 8
      damage: 2d8+6 piercing
      on_hit: {inflict: prone, if: {target_size_at_most: huge, charged: 20 ft}}
  multiattack: 2 x Gore
  powers:
    - name: Trample
      use: bonus_action
      if: {target_has: prone}
      save: dex
      dc: 16
      half: yes
      effects: {damage: 2d10+6 bludgeoning}
