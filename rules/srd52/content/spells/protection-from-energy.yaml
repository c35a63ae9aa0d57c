protection-from-energy:
  name: Protection from Energy
  level: 3
  range: touch
  concentration: yes
  effects:
    - one_of:
        - {name: Fire, modifiers: {resistance: fire}, rounds: 1 hour}
        - {name: Acid, modifiers: {resistance: acid}, rounds: 1 hour}
        - {name: Cold, modifiers: {resistance: cold}, rounds: 1 hour}
        - {name: Lightning, modifiers: {resistance: lightning}, rounds: 1 hour}
        - {name: Thunder, modifiers: {resistance: thunder}, rounds: 1 hour}
  tags: [abjuration, beforehand]
