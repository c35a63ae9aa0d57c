seahorse:
  name: Seahorse
  cr: 0
  type: beast
  size: tiny
  ac: 12
  hp: 1
  speed: 5 ft
  swim: 20 ft
  stats: [1, 12, 8, 1, 10, 2]
  skills: {perception: 2, stealth: 5}
  traits: [water_breathing]
  powers:
    - {name: Bubble Dash, if: user_underwater, effects: {move: 20 ft, provokes: no}}
