etherealness:
  name: Etherealness
  level: 7
  effects: {banish: yes, at_will: yes, until: source_starts}
  tags: [conjuration]
  not_simulated: companions from a higher slot
