arcane-sword:
  name: Arcane Sword
  level: 7
  range: 95 ft # to a creature beside the sword
  concentration: yes
  effects:
    - &cut {attack: {damage: 4d12 + mod force, reach: 5 ft, tags: [ignores_cover]}}
    - {thing: 5 ft, rounds: 1 minute}
    - on_self: yes
      rounds: 1 minute
      later_turns: yes
      powers:
        - {name: Arcane Sword (strike), use: bonus_action, from_zone: yes, range: 35 ft, effects: [*cut, move_zone]}
        - {name: Arcane Sword (move), use: bonus_action, from_zone: yes, range: 30 ft, effects: move_zone}
  tags: [evocation]
