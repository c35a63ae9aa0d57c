format: 1
description: Each hit adds 1 to the damage of all later ones, and nothing resets it.
kind: scaling
subject: momentum
scenario: duel
plugins: [momentum.py]
