moonbeam:
  name: Moonbeam
  level: 2
  range: 120 ft
  area: cylinder 5 ft
  height: 40 ft
  concentration: yes
  effects:
    - &pale
      save: con
      half: yes
      failure:
        - {damage: 2d10 radiant, per_level: 1d10}
        - {special: unshifting, if: target_shifted, while_inside: yes}
    - {zone: *pale, when: [entering, turn_end], light: dim, rounds: 1 minute}
    - on_self: yes
      rounds: 1 minute
      later_turns: yes
      powers: {name: Moonbeam (move), from_zone: yes, range: 60 ft, area: cylinder 5 ft, effects: move_zone}
  tags: [evocation]
