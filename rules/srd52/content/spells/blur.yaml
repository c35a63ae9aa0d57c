blur:
  name: Blur
  level: 2
  concentration: yes
  effects:
    modifiers: {attacked: disadvantage, if: {target_sees_through_illusions: no}}
    rounds: 1 minute
  tags: [illusion, no_somatic]
