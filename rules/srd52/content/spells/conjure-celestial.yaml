conjure-celestial:
  name: Conjure Celestial
  level: 7
  range: 90 ft
  area: cylinder 10 ft
  height: 40 ft
  target: enemies
  concentration: yes
  effects:
    - zone: {save: dex, half: yes, if: user_sees_target, failure: {damage: 6d12 radiant, per_level: 1d12}}
      when: &bathed [appearing, entering, turn_end]
      light: bright
      rounds: 10 minutes
    - zone: {heal: 4d12 + mod, per_level: 1d12, if: user_sees_target}
      whom: target_is_ally
      when: *bathed
      rounds: 10 minutes
    - on_self: yes
      rounds: 10 minutes
      powers:
        name: Conjure Celestial (move)
        cost: [free_action, once_per_turn]
        from_zone: yes
        range: 30 ft
        area: cylinder 10 ft
        target: enemies
        effects: move_zone
  tags: [conjuration]
