# Answer: attack with both weapons.
#
# The shaman wins when this round ends, and any hit kills him. One attack at +0 hits CA 9 on 12
# faces of a d20: 0.6. With two weapons, a miss is followed by a d12, which hits on 4 faces of 12:
# 0.6 + 0.4 x 4 / 12 = 0.733.
ruleset: chroniques
name: Two chances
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
        - {name: Sword, to_hit: +0, damage: 1d8 slashing}
        - {name: Knife, to_hit: +0, damage: 1d4 piercing}
  foes:
    - {name: Shaman, at: [2, 0], hp: 14, current_hp: 1, ac: 9}
objectives: [{side: foes, survive: 3}]
now: {round: 3, turn: Maëlle, played: Shaman}
