reverse-gravity:
  name: Reverse Gravity
  level: 7
  range: 100 ft
  area: cylinder 50 ft
  height: 100 ft
  concentration: yes
  effects:
    - &upward {save: dex, failure: {special: reversed_gravity, distance: 100 ft, rounds: 1 minute}}
    - {zone: *upward, when: entering, rounds: 1 minute}
  tags: [transmutation]
