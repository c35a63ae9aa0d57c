# Answer: a Fireball that covers both goblins and not the child.
#
# The goblins win when this round ends, or if the child falls. A Fireball deals at least 8, or 4 on
# a save, which is all that any of the three has. So one that covers the two goblins alone wins for
# certain, as it does from [15, 1]; one that covers the child, or misses a goblin, loses. The mage
# has nothing else that could kill two.
ruleset: srd52
name: Placing a fireball
map: |
  ....................
  ....................
  ....................
sides:
  party:
    - name: Ysolde
      at: [0, 1]
      level: 5
      hp: 27
      stats: {int: 16}
      spellcasting: {ability: int, slots: {3: 1}}
      spells: [fireball, fire bolt]
    - {name: Child, at: [10, 1], hp: 4}
  foes:
    - {name: Goblin 1, at: [12, 0], hp: 4}
    - {name: Goblin 2, at: [12, 2], hp: 4}
objectives: [{protect: Child}, {side: foes, survive: 2}]
now: {round: 2, turn: Ysolde, played: [Goblin 1, Goblin 2, Child]}
