stoneskin:
  name: Stoneskin
  level: 4
  range: touch
  concentration: yes
  effects: {modifiers: {resistance: [bludgeoning, piercing, slashing]}, rounds: 1 hour}
  tags: [transmutation, costly]
