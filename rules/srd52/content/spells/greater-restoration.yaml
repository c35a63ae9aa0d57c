greater-restoration:
  name: Greater Restoration
  level: 5
  range: touch
  effects:
    - one_of:
        - {name: Petrified, cure: petrified}
        - {name: Charmed, cure: charmed}
        - {name: Exhaustion, cure: exhaustion, once: yes}
        - {name: Curse, end: curses}
        - {name: Befuddlement, cure: befuddled}
        - {name: Strength, cure: drained_strength}
        - {name: Hit point maximum, special: restore_maximum}
  tags: [abjuration, costly]
