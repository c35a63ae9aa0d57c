blink:
  name: Blink
  level: 3
  effects:
    - modifiers: []
      rounds: 1 minute
      when: turn_end
      effects: {on_d6: 4, effects: {banish: yes, returns: 10 ft, until: source_starts}}
  tags: [transmutation]
