# Answer: intervene, then Smite.
#
# Doom is a sure 30 on Aude's 20 PV, and her Smite a sure 10 on the warlock's 9 PV. Passing loses.
# An intervention must exceed an initiative of 4 on a d20: 16 times in 20 she kills him first, and
# Doom is cancelled, so it is worth 0.8. A Précipitation is simultaneous with Doom, so both fall: at
# best a draw, worth 0.5. No other reaction takes 11 off Doom.
ruleset: cardenveil
name: Striking first
map: |
  ..........
  ..........
sides:
  party:
    - name: Aude
      at: [1, 0]
      current_hp: 20
      abilities: [{name: Smite, range: 10 m, effects: [damage: 10 arcane]}]
  foes:
    - name: Warlock
      at: [8, 0]
      hp: 9
      abilities: [{name: Doom, range: 18 m, effects: [damage: 30 arcane]}]
now:
  round: 2
  turn: Warlock
  order: {Warlock: 4}
  declared: {action: Doom, target: Aude}
