levitate:
  name: Levitate
  level: 2
  range: 60 ft
  target: enemy
  if: {target_size_at_most: medium} # for 500 pounds
  concentration: yes
  effects:
    - {save: con, failure: &aloft {special: levitating, distance: 20 ft, rounds: 10 minutes}}
    - &steering
      on_self: yes
      rounds: 10 minutes
      powers:
        - {name: Levitate (up), target: anyone, range: 60 ft, effects: {special: raise, distance: 20 ft}}
        - {name: Levitate (down), target: anyone, range: 60 ft, effects: {special: lower, distance: 20 ft}}
  tags: [transmutation]

levitate-willing:
  from: levitate
  name: Levitate (willing)
  level: 2
  target: ally
  effects: [*aloft, *steering]
