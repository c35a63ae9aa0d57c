haste:
  name: Haste
  level: 3
  range: 30 ft
  concentration: yes
  effects:
    - special: hasted
      modifiers: [ac: 2, {save: advantage, which: dex}]
      rounds: 1 minute
      afterwards:
        - {inflict: incapacitated, until: target_ends}
        - {special: no_speed, until: target_ends}
  tags: [transmutation]
