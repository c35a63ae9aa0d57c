conjure-fey:
  name: Conjure Fey
  level: 6
  range: 65 ft # to a creature beside the spirit
  concentration: yes
  effects:
    - &dread
      attack:
        damage: 3d12 + mod psychic
        per_level: 1d12
        reach: 5 ft
        on_hit: {inflict: frightened, until: source_starts}
        tags: [ignores_cover]
    - {thing: 5 ft, rounds: 10 minutes}
    - on_self: yes
      rounds: 10 minutes
      later_turns: yes
      powers:
        - {name: Conjure Fey (strike), use: bonus_action, from_zone: yes, range: 35 ft, effects: [*dread, move_zone]}
        - {name: Conjure Fey (move), use: bonus_action, from_zone: yes, range: 30 ft, effects: move_zone}
  tags: [conjuration]
