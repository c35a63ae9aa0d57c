stinking-cloud:
  name: Stinking Cloud
  level: 3
  range: 90 ft
  area: sphere 20 ft
  concentration: yes
  effects:
    zone:
      save: con
      if: {not: {target_immune_to: poisoned}}
      failure:
        - {inflict: poisoned, rounds: 0}
        - {special: no_actions, rounds: 0, tags: [while_poisoned]}
    when: turn_start
    obscured: yes
    rounds: 1 minute
    tags: [gas]
  tags: [conjuration]
