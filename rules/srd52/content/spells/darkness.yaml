darkness:
  name: Darkness
  level: 2
  range: 60 ft
  area: sphere 15 ft
  concentration: yes
  effects: {zone: yes, light: magical_darkness, rounds: 10 minutes}
  tags: [evocation, no_somatic]
darkness-carried:
  name: Darkness (carried)
  level: 2
  area: emanation 15 ft
  concentration: yes
  effects: {zone: yes, light: magical_darkness, follows: yes, rounds: 10 minutes}
  tags: [evocation, no_somatic]
