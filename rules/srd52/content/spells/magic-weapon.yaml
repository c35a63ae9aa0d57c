magic-weapon:
  name: Magic Weapon
  level: 2
  use: bonus_action
  range: touch
  effects: {special: magic_weapon, modifiers: {counts_as: magical, needs: weapon}, rounds: 1 hour}
  tags: [transmutation, beforehand]
