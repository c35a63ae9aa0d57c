# Answer: a 5-foot step out of reach, then the spell.
#
# Mialis has 1 hit point, and the orc's axe misses only on a 1. Her Dart is a sure 5 on its 4 hit
# points. Cast after a step, which provokes nothing, it wins for certain. Cast in place or after a
# move, it provokes the axe: 0.05. Cast defensively, it needs 16 on a d20: 0.25, and after a failure
# she needs the axe to miss.
ruleset: srd35
name: The five-foot step
map: |
  ......
  ......
  ......
sides:
  party:
    - name: Mialis
      at: [2, 1]
      hp: 6
      current_hp: 1
      stats: {int: 16}
      spellcasting: {ability: int, slots: [1]}
      spells: [{name: Dart, level: 1, range: 100 ft, effects: {damage: 5 force}}]
  foes:
    - name: Orc
      at: [3, 1]
      hp: 4
      ac: 25
      attacks: [{name: Axe, to_hit: +10, damage: 1d12+4 slashing}]
now: {round: 2, turn: Mialis}
