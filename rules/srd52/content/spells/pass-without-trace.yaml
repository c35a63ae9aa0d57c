pass-without-trace:
  name: Pass without Trace
  level: 2
  area: emanation 30 ft
  target: allies
  concentration: yes
  effects: {zone: yes, inside: {special: traceless}, follows: yes, rounds: 1 hour}
  tags: [abjuration]
