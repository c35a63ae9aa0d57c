time-stop:
  name: Time Stop
  level: 9
  effects: {special: time_stopped}
  tags: [transmutation, no_somatic]
