vampiric-touch:
  name: Vampiric Touch
  level: 3
  range: touch
  concentration: yes
  effects:
    - &drain
      attack: {damage: 3d6 necrotic, per_level: 1d6, on_hit: {special: feed, tags: [halved]}}
    - on_self: yes
      rounds: 1 minute
      later_turns: yes
      powers: [{name: Vampiric Touch (again), range: touch, effects: *drain}]
  tags: [necromancy]
