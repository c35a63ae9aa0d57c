guidance:
  name: Guidance
  level: 0
  range: touch
  concentration: yes
  effects:
    - one_of:
        - {name: Athletics, modifiers: {check: 1d4, skill: athletics}, rounds: 1 minute}
        - {name: Acrobatics, modifiers: {check: 1d4, skill: acrobatics}, rounds: 1 minute}
        - {name: Stealth, modifiers: {check: 1d4, skill: stealth}, rounds: 1 minute}
        - {name: Perception, modifiers: {check: 1d4, skill: perception}, rounds: 1 minute}
        - {name: Medicine, modifiers: {check: 1d4, skill: medicine}, rounds: 1 minute}
        - {name: Investigation, modifiers: {check: 1d4, skill: investigation}, rounds: 1 minute}
        - {name: Intimidation, modifiers: {check: 1d4, skill: intimidation}, rounds: 1 minute}
        - {name: Persuasion, modifiers: {check: 1d4, skill: persuasion}, rounds: 1 minute}
  tags: [divination]
