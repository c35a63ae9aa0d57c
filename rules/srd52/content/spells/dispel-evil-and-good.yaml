dispel-evil-and-good:
  name: Dispel Evil and Good
  level: 5
  concentration: yes
  effects:
    - modifiers:
        attacked: disadvantage
        if: &outsider {target_is: [celestial, elemental, fey, fiend, undead]}
      rounds: 1 minute
    - rounds: 1 minute
      powers:
        - name: Break Enchantment
          range: touch
          target: ally
          effects:
            - {cure: charmed, from_one_that: *outsider}
            - {cure: frightened, from_one_that: *outsider}
            - {cure: dominated, from_one_that: *outsider}
            - {cure: possessed, from_one_that: *outsider}
            - {end: yes, on_self: yes}
        - name: Dismissal
          range: 5 ft
          if: *outsider
          effects: [{save: cha, failure: depart}, {end: yes, on_self: yes}]
  tags: [abjuration]
