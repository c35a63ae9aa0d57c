# The phantasm is a creature, which keeps up with its target.
phantasmal-force:
  name: Phantasmal Force
  level: 2
  range: 60 ft
  target: enemy
  concentration: yes
  effects:
    - save: int
      failure:
        - &harm {damage: 2d8 psychic}
        - rounds: 1 minute
          powers:
            - name: Study the Phantasm
              target: self
              effects: {check: int, skill: investigation, success: {end: all}}
        - on_self: yes
          rounds: 1 minute
          later_turns: yes
          powers:
            - name: Phantasmal Force (harm)
              use: free
              once_per_round: yes
              range: 1000 ft
              if: {target_under: Phantasmal Force}
              tags: [unseen_targets]
              effects: *harm
  tags: [illusion]
