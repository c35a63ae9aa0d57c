slow:
  name: Slow
  level: 3
  range: 120 ft
  area: cube 40 ft
  target: enemies
  at_most: 6
  concentration: yes
  save: wis
  effects:
    - {modifiers: [ac: -2, {save: -2, which: dex}], rounds: 1 minute, repeats_save: turn_end}
    - {special: half_speed, rounds: 1 minute}
    - {special: no_reactions, rounds: 1 minute}
    - {special: action_or_bonus, rounds: 1 minute}
    - {special: one_attack, rounds: 1 minute}
    - {special: fumbling, rounds: 1 minute}
  tags: [transmutation]
