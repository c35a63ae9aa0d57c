enhance-ability:
  name: Enhance Ability
  level: 2
  range: touch
  count_per_level: 1
  concentration: yes
  effects:
    - one_of:
        - {name: Dexterity, modifiers: {check: advantage, which: dex}, rounds: 1 hour}
        - {name: Strength, modifiers: {check: advantage, which: str}, rounds: 1 hour}
        - {name: Intelligence, modifiers: {check: advantage, which: int}, rounds: 1 hour}
        - {name: Wisdom, modifiers: {check: advantage, which: wis}, rounds: 1 hour}
        - {name: Charisma, modifiers: {check: advantage, which: cha}, rounds: 1 hour}
  tags: [transmutation, beforehand]
