acid-arrow:
  name: Acid Arrow
  level: 2
  range: 90 ft
  effects:
    - half: yes
      attack:
        damage: 4d4 acid
        per_level: 1d4
        on_hit:
          - modifiers: []
            until: target_ends
            when: turn_end
            effects: {damage: 2d4 acid, per_level: 1d4}
  tags: [evocation]
