dimension-door:
  name: Dimension Door
  level: 4
  effects: {teleport: 500 ft}
  not_simulated: "a passenger, and a place out of sight"
