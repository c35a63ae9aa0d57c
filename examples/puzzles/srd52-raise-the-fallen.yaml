# Answer: Healing Word on Brand.
#
# The priest wins when this round ends. The cleric cannot reach or hurt him. Brand plays next, and
# his Thunderclap is a sure 10 on the priest's 9 hit points. Healed, he wins for certain. Left to his
# death save, he gets up only on a 20: the chance is 0.05. Healing Pia, who has played, is no better.
ruleset: srd52
name: Raising the fallen
map: |
  ....................
  ....................
sides:
  party:
    - name: Oswin
      at: [0, 0]
      level: 3
      hp: 24
      stats: {wis: 16}
      spellcasting: {ability: wis, slots: [4]}
      spells: [healing word]
      spent: {slots: {1: 3}}
    - name: Pia
      at: [1, 1]
      hp: 30
      current_hp: 0
      attacks: [{name: Maul, to_hit: +8, damage: 4d6+5 bludgeoning}]
    - name: Brand
      at: [10, 0]
      hp: 30
      current_hp: 0
      powers: [{name: Thunderclap, range: 60 ft, effects: {damage: 10 thunder}}]
  foes:
    - {name: Priest, at: [19, 1], hp: 38, current_hp: 9}
objectives: [{side: foes, survive: 4}]
now: {round: 4, turn: Oswin, order: [Priest, Pia, Oswin, Brand]}
