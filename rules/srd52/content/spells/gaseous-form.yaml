gaseous-form:
  name: Gaseous Form
  level: 3
  range: touch
  target: ally
  count_per_level: 1
  concentration: yes
  effects:
    - special: gaseous
      rounds: 1 hour
      modifiers:
        - {fly: 10 ft, hover: yes, condition_immunity: prone, resistance: [bludgeoning, piercing, slashing]}
        - {save: advantage, which: [str, dex, con]}
    - {powers: {name: Gaseous Form (end), effects: {end: yes}}, rounds: 1 hour}
  tags: [transmutation]
