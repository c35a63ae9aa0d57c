format: 1
description: A sword that is the long sword with a larger die.
kind: dominated
subject: Elven sword
scenario: better-sword.yaml
