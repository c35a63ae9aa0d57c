silence:
  name: Silence
  level: 2
  range: 120 ft
  area: sphere 20 ft
  concentration: yes
  effects:
    zone: yes
    entirely: yes
    inside: [special: silenced, inflict: deafened, modifiers: {immunity: thunder}]
    rounds: 10 minutes
  tags: [illusion]
