# Answer: step to [4, 1], opposite Tor, then stab.
#
# The cultist wins when this round ends, unless he is below 0 hit points; he has 3. Flanking, Lida
# hits armour class 12 on anything but a 1, for 1 + 3d6, at least 4: the chance of winning is 0.95.
# From any other cell there is no sneak attack. Her dagger then deals 1, or 2 on a critical, and her
# fist (1d3) passes 3 only on a critical: the chance is under 0.05.
ruleset: srd35
name: Flanking for a sneak attack
map: |
  .......
  .......
  .......
sides:
  party:
    - name: Lida
      at: [4, 0]
      level: 5
      hp: 24
      traits: {sneak_attack: 3}
      attacks: [{name: Dagger, to_hit: +8, damage: 1 piercing}]
    - name: Tor
      at: [2, 1]
      hp: 40
      attacks: [{name: Axe, to_hit: +6, damage: 1d10+3 slashing}]
      spent: [reaction]
  foes:
    - name: Cultist
      at: [3, 1]
      hp: 12
      current_hp: 3
      ac: 12
      attacks: [{name: Knife, to_hit: +1, damage: 1d4 piercing}]
objectives: [{side: foes, survive: 3}]
now: {round: 3, turn: Lida, order: [Cultist, Tor, Lida]}
