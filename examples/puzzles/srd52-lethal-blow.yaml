# Answer: Magic Missile, although Ruin deals more on average.
#
# The ogre has 6 hit points. Three darts deal at least 3 x (1 + 1) = 6 and cannot miss: the chance
# of winning is 1. Ruin averages 0.5 x 27 = 13.5 and more, but +5 hits armour class 16 only on an
# 11 or better. After a miss, the ogre's sure Stomp of 12 fells the mage, wherever she has run to:
# the chance is 0.5.
ruleset: srd52
name: The lethal blow
map: |
  ........
  ........
sides:
  party:
    - name: Ysolde
      at: [0, 0]
      level: 3
      hp: 20
      current_hp: 10
      stats: {int: 16}
      spellcasting: {ability: int, slots: [4]}
      spells:
        - magic missile
        - {name: Ruin, level: 1, range: 60 ft, effects: {attack: {damage: 6d8 necrotic}}}
      spent: {slots: {1: 3}}
  foes:
    - name: Ogre
      at: [7, 0]
      hp: 68
      current_hp: 6
      ac: 16
      powers: [{name: Stomp, range: 60 ft, effects: {damage: 12 thunder}}]
now: {round: 3, turn: Ysolde}
