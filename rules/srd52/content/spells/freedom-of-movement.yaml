freedom-of-movement:
  name: Freedom of Movement
  level: 4
  range: touch
  target: ally
  count_per_level: 1
  effects:
    - special: unhindered
      modifiers:
        - swim: speed
        - {condition_immunity: [paralyzed, restrained, half_speed, no_speed], needs: magical}
      rounds: 1 hour
    - powers: [{name: Slip Free, use: free, spell: no, effects: {special: slip_free}}]
      rounds: 1 hour
  tags: [abjuration, beforehand]
