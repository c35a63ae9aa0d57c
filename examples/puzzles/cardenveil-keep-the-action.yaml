# Answer: take the blow, and keep the Action.
#
# The cultist wins when this round ends. The blow is 8 and Aude has 12 PV, so she survives it. Her
# Smite then deals a sure 10 to the cultist's 9 PV: the chance of winning is 1. Only her Action can
# pay for a Parade, and without it she has nothing to hurt him with: the chance is 0.
ruleset: cardenveil
name: The parry that loses the fight
map: |
  ......
  ......
sides:
  party:
    - name: Aude
      at: [1, 0]
      current_hp: 12
      weapons: [sword]
      abilities: [{name: Smite, range: 10 m, effects: [damage: 10 arcane]}]
      spent: [reaction, bonus action]
  foes:
    - {name: Cultist, at: [2, 0], hp: 40, current_hp: 9, weapons: [sword], speed: 0}
weapons:
  sword: {die: d10, type: slashing}
objectives: [{side: foes, survive: 3}]
now:
  round: 3
  turn: Cultist
  order: {Cultist: 12}
  declared: {action: attack, target: Aude, dice: [8]}
