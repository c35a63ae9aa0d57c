# Answer: attack with both weapons.
#
# The shaman has 7 PV, and wins when this round ends. Each blade deals from 4 to 6, so one attack
# never kills him and two hits always do. The first, at +10, hits CA 12 on 19 faces of a d20, and
# the second on 11 faces of a d12: the chance of winning is 19 / 20 x 11 / 12 = 0.87.
ruleset: chroniques
name: Two blades
map: |
  .....
  .....
sides:
  party:
    - name: Maëlle
      at: [1, 0]
      profession: rôdeur
      hp: 20
      attacks:
        - {name: Sword, to_hit: +10, damage: 1d3+3 slashing}
        - {name: Knife, to_hit: +10, damage: 1d3+3 piercing}
  foes:
    - {name: Shaman, at: [2, 0], hp: 14, current_hp: 7, ac: 12}
objectives: [{side: foes, survive: 3}]
now: {round: 3, turn: Maëlle, played: Shaman}
