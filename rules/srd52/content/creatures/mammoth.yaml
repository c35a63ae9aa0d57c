mammoth:
  name: Mammoth
  cr: 6
  type: beast
  size: huge
  ac: 13
  hp: 126
  speed: 50 ft
  initiative: 2
  stats: [24, 9, 21, 3, 11, 6]
  saves: {str: 10, con: 8}
  traits: {proficiency: 3}
  attacks:
    - name: Gore
      to_hit: 10
      damage: 2d10+7 piercing
      reach: 10 ft
      on_hit: {inflict: prone, if: {target_size_at_most: huge, charged: 20 ft}}
  multiattack: 2 x Gore
  powers:
    - name: Trample
      use: bonus_action
      if: {target_has: prone}
      save: dex
      dc: 18
      half: yes
      effects: {damage: 4d10+7 bludgeoning}
