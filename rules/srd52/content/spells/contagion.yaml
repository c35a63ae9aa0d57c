contagion:
  name: Contagion
  level: 5
  range: touch
  target: enemy
  effects:
    - save: con
      failure:
        - damage: 11d8 necrotic
        - inflict: poisoned
          tags: [clinging]
          afterwards: end
        - one_of:
            - {name: Constitution, modifiers: {save: disadvantage, which: con}}
            - {name: Strength, modifiers: {save: disadvantage, which: str}}
            - {name: Dexterity, modifiers: {save: disadvantage, which: dex}}
            - {name: Intelligence, modifiers: {save: disadvantage, which: int}}
            - {name: Wisdom, modifiers: {save: disadvantage, which: wis}}
            - {name: Charisma, modifiers: {save: disadvantage, which: cha}}
          if: {target_has: poisoned}
        - special: sickening
          if: {target_has: poisoned}
          when: turn_end
          effects:
            save: con
            success: {tally: 3, effects: end}
            failure: {tally: 3, effects: {cure: sickening}}
  tags: [necromancy]
