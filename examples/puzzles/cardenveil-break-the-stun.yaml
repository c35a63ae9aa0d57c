# Answer: a deferred Rupture paid with the Bonus Action, then Breath.
#
# Aude wins when this round ends, and has nothing left to react with. Stunned, the wyrm can only
# pass or use its Rupture. Paid with the Bonus Action, that leaves the Action for Breath, a sure 20
# on Aude's 18 PV: the chance of winning is 1. Paid with the Action, or not used, it leaves nothing
# that deals damage: the chance is 0.
ruleset: cardenveil
name: Breaking a stun
map: |
  ..........
  ..........
sides:
  party:
    - name: Aude
      at: [1, 0]
      current_hp: 18
      spent: [action, bonus action, reaction, movement]
  foes:
    - name: Wyrm
      at: [8, 0]
      hp: 90
      ruptures: 1
      bonus_action: yes
      abilities: [{name: Breath, range: 12 m, effects: [damage: 20 arcane]}]
      conditions: [{condition: stunned, source: Aude, turns: 2}]
objectives: [{survive: 4}]
now: {round: 4, turn: Wyrm, order: {Wyrm: 15}}
