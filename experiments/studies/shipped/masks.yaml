format: 1
name: What masks are worth
description: One network learns the duel from scratch, against an opponent that plays at random.
scenarios: [duel]
agents:
  - name: MaskablePPO
    party: {train: MaskablePPO, steps: 102400}
    foes: random
  - name: MaskablePPO, a fifth of the steps
    party: {train: MaskablePPO, steps: 20480}
    foes: random
  - name: PPO, penalty 0.002
    party: {train: PPO, steps: 102400, penalty: 0.002}
    foes: random
  - name: PPO, penalty 0.02
    party: {train: PPO, steps: 102400, penalty: 0.02}
    foes: random
seeds: [1, 2, 3, 4]
fights: 200
measures: [win, loss, illegal]
