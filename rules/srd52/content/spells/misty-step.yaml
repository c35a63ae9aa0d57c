misty-step:
  name: Misty Step
  level: 2
  use: bonus_action
  effects: {teleport: 30 ft}
  tags: [conjuration, no_somatic]
