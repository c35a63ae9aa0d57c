# Answer: Shield, with the last slot.
#
# The club's 9 + 6 = 15 hits armour class 12 for at least 2 + 4 = 6, and Ysolde has 5 hit points:
# without Shield the chance of winning is 0. With it her armour class is 17 and the club misses. She
# plays next, and a Fire Bolt that hits kills the ogre: the chance is above 0.
ruleset: srd52
name: The last slot
map: |
  ......
  ......
sides:
  party:
    - name: Ysolde
      at: [1, 0]
      level: 3
      hp: 20
      current_hp: 5
      ac: 12
      stats: {int: 16}
      spellcasting: {ability: int, slots: [4]}
      spells: [shield, fire bolt]
      spent: {slots: {1: 3}}
  foes:
    - name: Ogre
      at: [2, 0]
      hp: 68
      current_hp: 1
      ac: 8
      attacks: [{name: Club, to_hit: +6, damage: 2d8+4 bludgeoning}]
now:
  round: 4
  turn: Ogre
  declared: {action: club, target: Ysolde, dice: [9]}
