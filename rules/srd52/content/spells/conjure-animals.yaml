conjure-animals:
  name: Conjure Animals
  level: 3
  range: 60 ft
  area: cube 30 ft # the pack, and 10 feet around it
  target: enemies
  concentration: yes
  effects:
    - zone: {save: dex, if: user_sees_target, failure: {damage: 3d10 slashing, per_level: 1d10}}
      when: [entering, turn_end]
      rounds: 10 minutes
    - zone: yes
      size: 20 ft
      whom: target_is_user
      inside: {modifiers: {save: advantage, which: str}}
      rounds: 10 minutes
    - {thing: 10 ft, rounds: 10 minutes}
    - on_self: yes
      rounds: 10 minutes
      powers:
        name: Conjure Animals (move)
        cost: [free_action, once_per_turn]
        from_zone: yes
        range: 30 ft
        area: cube 30 ft
        target: enemies
        effects: move_zone
  tags: [conjuration]
