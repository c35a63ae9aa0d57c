# Answer: parry, although only the Action is left to pay for it.
#
# The blow is 6 + 0 = 6, and Aude has 5 PV and no armour. Unparried it leaves her Downed, with
# nobody standing on her side: the chance of winning is 0. Her Parade is 8 / 2 + 0 = 4, so she
# takes 2 and stands at 3 PV, facing a bandit that any hit kills: the chance is above 0.
ruleset: cardenveil
name: The parry that saves a life
map: |
  ......
  ......
sides:
  party:
    - {name: Aude, at: [1, 0], current_hp: 5, weapons: [sword], spent: [reaction, bonus action]}
  foes:
    - {name: Bandit, at: [2, 0], hp: 40, current_hp: 1, weapons: [sword]}
weapons:
  sword: {die: d8, type: slashing}
now:
  round: 3
  turn: Bandit
  order: {Bandit: 2}
  declared: {action: attack, target: Aude, dice: [6]}
