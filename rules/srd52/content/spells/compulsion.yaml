compulsion:
  name: Compulsion
  level: 4
  range: 30 ft
  count: 20
  concentration: yes
  effects:
    - {save: wis, failure: {inflict: charmed, rounds: 1 minute}}
    - on_self: yes
      rounds: 1 minute
      powers:
        - name: Compulsion (away)
          <<: &order
            use: bonus_action
            area: emanation 300 ft
            target: enemies
            if: {target_under: Compulsion}
          effects:
            - modifiers: []
              until: target_ends
              effects: [special: driven, &shake {save: wis, success: end}]
        - name: Compulsion (nearer)
          <<: *order
          effects:
            - modifiers: []
              until: target_ends
              effects: [{special: driven, tags: [nearer]}, *shake]
  tags: [enchantment]
  not_simulated: directions other than away from the caster and towards it
