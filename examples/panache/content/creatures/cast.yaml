musketeer:
  name: Musketeer
  description: Hard to hit, and all the more dangerous for it.
  hp: 22
  ac: 16
  stats: {dex: 16}
  traits: {bravado: 1}
  attacks: [{name: Rapier, to_hit: 5, damage: 1d8+2 slashing}]

wit:
  name: Wit
  description: Steals the scene with a well-placed remark.
  hp: 18
  ac: 14
  stats: {dex: 14, cha: 16}
  attacks: [{name: Cane, to_hit: 4, damage: 1d6+2 bruising}]
  powers:
    - {name: Quip, use: bonus action, target: enemy, range: 9 m, effects: {upstage: 2}}

guard:
  name: Guard
  description: Paid by the day.
  hp: 12
  ac: 13
  attacks: [{name: Sword, to_hit: 3, damage: 1d6+1 slashing}]

captain:
  name: Captain
  description: Never enters a room unnoticed.
  hp: 28
  ac: 15
  stats: {dex: 14}
  traits: {bravado: 2}
  attacks: [{name: Rapier, to_hit: 5, damage: 1d8+2 slashing}]
