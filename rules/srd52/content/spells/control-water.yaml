# Control Water is one spell with a choice of effects. This is the whirlpool.
control-water:
  name: Control Water
  level: 4
  range: 300 ft
  area: sphere 25 ft
  if: target_in_water
  concentration: yes
  effects:
    - zone: {save: str, half: yes, failure: {damage: 2d8 bludgeoning}}
      when: [entering, turn_end]
      whom: target_in_water
      rounds: 10 minutes
    - {zone: {pull: 10 ft}, when: turn_start, wider: 25 ft, whom: target_in_water, rounds: 10 minutes}
  tags: [transmutation]
  not_simulated: the flood, the current and the change of effect; the check to swim out of the whirlpool

control-water-part:
  name: Control Water (part)
  level: 4
  range: 300 ft
  area: wall 100 ft
  concentration: yes
  effects: {ground: dry, rounds: 10 minutes}
  tags: [transmutation, width: 10 ft]
