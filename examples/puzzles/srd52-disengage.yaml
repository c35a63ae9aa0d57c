# Answer: Disengage, then walk to the door.
#
# Pia wins on reaching [7, 0], five cells away, and has 1 hit point. Disengaged, she gets there for
# certain. Otherwise the ogre's opportunity attack misses only on a 1 (or on one of two dice, if she
# dodges): at most 1 - 0.95 x 0.95, under 0.1. She can neither kill its 68 hit points nor shove it,
# as it is two sizes larger.
ruleset: srd52
name: Leaving safely
map: |
  ..........
  ..........
sides:
  party:
    - name: Pia
      at: [2, 0]
      size: small
      hp: 20
      current_hp: 1
      attacks: [{name: Dagger, to_hit: +7, damage: 1d4+4 piercing}]
  foes:
    - name: Ogre
      at: [0, 0]
      size: large
      hp: 68
      attacks: [{name: Club, to_hit: +9, damage: 2d8+4 bludgeoning}]
objectives: [{reach: [7, 0], by: Pia}]
now: {round: 2, turn: Pia}
