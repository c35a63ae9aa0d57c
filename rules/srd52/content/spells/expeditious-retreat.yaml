expeditious-retreat:
  name: Expeditious Retreat
  level: 1
  use: bonus_action
  concentration: yes
  effects: [special: dash, {special: fleet, rounds: 10 minutes}]
  tags: [transmutation]
