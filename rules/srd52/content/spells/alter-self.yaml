alter-self:
  name: Alter Self
  level: 2
  concentration: yes
  effects:
    - &change
      one_of:
        - {name: Claws, all_of: [cure: aquatic, {special: natural_weapons, tags: [claws]}]}
        - {name: Fangs, all_of: [cure: aquatic, {special: natural_weapons, tags: [fangs]}]}
        - {name: Hooves, all_of: [cure: aquatic, special: natural_weapons]}
        - name: Gills
          all_of: [cure: natural_weapons, {special: aquatic, modifiers: {swim: speed}}]
    - powers: [{name: Alter Self (change), effects: *change}]
      rounds: 1 hour
  tags: [transmutation, beforehand]
