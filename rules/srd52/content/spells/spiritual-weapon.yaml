spiritual-weapon:
  name: Spiritual Weapon
  level: 2
  use: bonus_action
  range: 65 ft # to a creature beside the weapon
  concentration: yes
  effects:
    - &blow {attack: {damage: 1d8 + mod force, per_level: 1d8, reach: 5 ft, tags: [ignores_cover]}}
    - {thing: 5 ft, rounds: 1 minute}
    - on_self: yes
      rounds: 1 minute
      later_turns: yes
      powers:
        - {name: Spiritual Weapon (strike), use: bonus_action, from_zone: yes, range: 25 ft, effects: [*blow, move_zone]}
        - {name: Spiritual Weapon (move), use: bonus_action, from_zone: yes, range: 20 ft, effects: move_zone}
  tags: [evocation]
