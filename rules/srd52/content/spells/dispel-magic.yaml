dispel-magic:
  name: Dispel Magic
  level: 3
  range: 120 ft
  target: anyone
  effects: {dispel: 3}
  not_simulated: the check against a spell above the slot; aiming at an area
