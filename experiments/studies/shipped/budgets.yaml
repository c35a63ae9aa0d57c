format: 1
name: Do SRD 5.2's encounter budgets predict danger?
description: Four rested heroes, played at three levels of skill, against an expert game master.
scenarios:
  - {generate: srd52, level: 1, budget: low, count: 120}
  - {generate: srd52, level: 1, budget: moderate, count: 120}
  - {generate: srd52, level: 1, budget: high, count: 120}
  - {generate: srd52, level: 5, budget: low, count: 120}
  - {generate: srd52, level: 5, budget: moderate, count: 120}
  - {generate: srd52, level: 5, budget: high, count: 120}
  - {generate: srd52, level: 11, budget: low, count: 120}
  - {generate: srd52, level: 11, budget: moderate, count: 120}
  - {generate: srd52, level: 11, budget: high, count: 120}
agents:
  - {name: expert, party: tactician+expert, foes: tactician}
  - {name: average, party: tactician+average, foes: tactician}
  - {name: novice, party: tactician+novice, foes: tactician}
seeds: [9]
fights: 4
measures: [loss, deaths, downed, hp_lost]
