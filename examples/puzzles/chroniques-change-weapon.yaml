# Answer: change to the dagger, then strike.
#
# The brigand has 3 PV, and wins when this round ends. The dagger's +11 cannot miss CA 12, and deals
# at least 1 + 2 = 3: the chance of winning is 1. The great axe in hand averages far more, but its
# +0 hits on 9 faces of 20: the chance is 0.45.
ruleset: chroniques
name: The smaller blade
map: |
  .....
  .....
sides:
  party:
    - name: Korg
      at: [1, 0]
      hp: 30
      held: [Great axe]
      attacks:
        - {name: Great axe, to_hit: +0, damage: 3d12 slashing, tags: [two_handed]}
        - {name: Dagger, to_hit: +11, damage: 1d4+2 piercing}
  foes:
    - {name: Brigand, at: [2, 0], hp: 14, current_hp: 3, ac: 12}
objectives: [{side: foes, survive: 2}]
now: {round: 2, turn: Korg, played: Brigand}
