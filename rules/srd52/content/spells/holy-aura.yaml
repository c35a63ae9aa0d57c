holy-aura:
  name: Holy Aura
  level: 8
  area: emanation 30 ft
  target: allies
  concentration: yes
  effects:
    zone: yes
    follows: yes
    rounds: 1 minute
    inside:
      - modifiers: [save: advantage, attacked: disadvantage]
      - powers:
          name: Holy Aura (flash)
          use: automatic
          when: hit
          if: {melee: yes, target_is: [fiend, undead]}
          range: 30 ft
          save: con
          effects: {inflict: blinded, until: target_ends}
  tags: [abjuration]
