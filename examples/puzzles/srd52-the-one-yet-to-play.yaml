# Answer: Zap the adept, although the ogre is far more dangerous.
#
# The party wins if Ysolde stands when this round ends. The ogre has played; the adept has not, and
# its sure Hex of 6 fells her, at 5 hit points, anywhere on the map. Zap is a sure 8, and kills
# either. On the adept, the chance of winning is 1; with anything else it is 0.
ruleset: srd52
name: The enemy who has yet to play
map: |
  ..........
  ..........
  ..........
sides:
  party:
    - name: Ysolde
      at: [0, 1]
      hp: 20
      current_hp: 5
      powers: [{name: Zap, range: 60 ft, effects: {damage: 8 force}}]
  foes:
    - name: Ogre
      at: [8, 0]
      hp: 68
      current_hp: 4
      attacks: [{name: Club, to_hit: +8, damage: 4d8+4 bludgeoning}]
    - name: Adept
      at: [9, 2]
      hp: 8
      powers: [{name: Hex, range: 120 ft, effects: {damage: 6 necrotic}}]
objectives: [{survive: 5}]
now: {round: 5, turn: Ysolde, order: [Ogre, Ysolde, Adept]}
