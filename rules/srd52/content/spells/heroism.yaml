heroism:
  name: Heroism
  level: 1
  range: touch
  count_per_level: 1
  concentration: yes
  effects:
    - cure: frightened
    - modifiers: {condition_immunity: frightened}
      rounds: 1 minute
      effects: {temporary_hp: "(max(0, mod))"}
  tags: [enchantment]
