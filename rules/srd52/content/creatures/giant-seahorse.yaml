giant-seahorse:
  name: Giant Seahorse
  cr: 1/2
  type: beast
  size: large
  ac: 14
  hp: 16
  speed: 5 ft
  swim: 40 ft
  stats: [15, 12, 11, 2, 12, 5]
  traits: [water_breathing, mount]
  attacks:
    - name: Ram
      to_hit: 4
      damage: 2d6+2 bludgeoning
      on_hit: {damage: 2d8+2 bludgeoning, if: {charged: 20 ft}, tags: [instead]}
  powers:
    - name: Bubble Dash
      use: bonus_action
      if: user_underwater
      effects: {move: 20 ft, provokes: no}
