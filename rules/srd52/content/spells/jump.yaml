jump:
  name: Jump
  level: 1
  use: bonus_action
  range: touch
  count_per_level: 1
  effects:
    - rounds: 1 minute
      powers:
        - name: Great Leap
          use: free
          spell: no
          once_per_round: yes
          tags: {movement: 10 ft}
          effects: {special: leap, distance: 30 ft}
  tags: [transmutation]
