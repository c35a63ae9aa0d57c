# Answer: Hailstorm on a cell that covers both cultists and not the captive.
#
# The cultists win when this round ends, or if the captive falls. Hailstorm is a sure 10 within 2
# cells of its centre, enough for the cultists (9 PV) and the captive (5 PV) alike. To cover [8, 2]
# and [8, 4], the centre has x from 6 to 10 and y from 2 to 4. To miss [7, 3] as well, it needs
# x = 10. Those three cells win for certain. Any other kills the captive or leaves a cultist, whom
# nothing else can reach: Aude cannot move, and the captive has played.
ruleset: cardenveil
name: Not catching an ally
map: |
  .............
  .............
  .............
  .............
  .............
  .............
  .............
sides:
  party:
    - name: Aude
      at: [0, 3]
      abilities: [{name: Hailstorm, area: circle, range: 18 m, effects: [damage: 10 arcane]}]
      spent: [movement, bonus action, reaction]
    - {name: Captive, at: [7, 3], current_hp: 5, spent: [action, bonus action, reaction]}
  foes:
    - {name: Cultist 1, at: [8, 2], hp: 9}
    - {name: Cultist 2, at: [8, 4], hp: 9}
objectives: [{protect: Captive}, {side: foes, survive: 2}]
now: {round: 2, turn: Aude, played: Captive, order: {Cultist 1: 9, Cultist 2: 8}}
