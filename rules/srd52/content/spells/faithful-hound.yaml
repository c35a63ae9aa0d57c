faithful-hound:
  name: Faithful Hound
  level: 4
  range: 30 ft
  area: sphere 5 ft
  target: enemies
  effects:
    - {zone: {save: dex, failure: {damage: 4d8 force}}, when: user_turn_start, at_most: 1, rounds: 8 hours}
    - {thing: 5 ft, rounds: 8 hours}
    - on_self: yes
      rounds: 8 hours
      later_turns: yes
      powers:
        name: Faithful Hound (move)
        from_zone: yes
        range: 30 ft
        area: sphere 5 ft
        target: enemies
        effects: move_zone
  tags: [conjuration]
