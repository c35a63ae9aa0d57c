speak-with-plants:
  name: Speak with Plants
  level: 3
  area: emanation 30 ft
  height: ground
  effects: {zone: yes, difficult: yes, rounds: 10 minutes}
  tags: [transmutation]

speak-with-plants-clear:
  from: speak-with-plants
  name: Speak with Plants (clear)
  level: 3
  effects: {ground: clear, rounds: 10 minutes}
