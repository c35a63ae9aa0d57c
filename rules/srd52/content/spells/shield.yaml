shield:
  name: Shield
  level: 1
  when: hit
  effects: {modifiers: {ac: 5}, until: source_starts}
  tags: [abjuration, stops_darts]
