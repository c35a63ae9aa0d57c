format: 1
name: What masks are worth
description: One network learns the duel from scratch, against an opponent that plays at random.
scenarios: [duel]
agents:
  - name: MaskablePPO, 82k steps
    party: {train: MaskablePPO, steps: 81920}
    foes: random
  - name: MaskablePPO, 20k steps
    party: {train: MaskablePPO, steps: 20480}
    foes: random
  - name: PPO, penalty 0.0002, 82k steps
    party: {train: PPO, steps: 81920, penalty: 0.0002}
    foes: random
  - name: PPO, penalty 0.002, 82k steps
    party: {train: PPO, steps: 81920, penalty: 0.002}
    foes: random
  - name: PPO, penalty 0.02, 82k steps
    party: {train: PPO, steps: 81920, penalty: 0.02}
    foes: random
  - name: PPO, penalty 0.002, 328k steps
    party: {train: PPO, steps: 327680, penalty: 0.002}
    foes: random
  - {name: Untrained, party: random, foes: random}
seeds: [1, 2, 3, 4]
fights: 200
measures: [win, loss, illegal]
