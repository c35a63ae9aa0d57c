shillelagh:
  name: Shillelagh
  level: 0
  use: bonus_action
  # A d8, a d10, a d12, then 2d6.
  effects: {shillelagh: (1 + tier / 4)d(6 + 2 * tier - tier / 4 * 8) + mod, rounds: 1 minute}
  tags: [transmutation]
