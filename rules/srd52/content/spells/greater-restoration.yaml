greater-restoration:
  name: Greater Restoration
  level: 5
  range: touch
  effects: [cure: charmed, cure: petrified, cure: exhaustion]
  not_simulated: ending only one of the conditions; curses and reduced maxima
