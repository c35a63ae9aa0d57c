shapechange:
  name: Shapechange
  level: 9
  concentration: yes
  effects:
    - become: &forms [balor, dragon-turtle, marilith, purple-worm, fire-giant]
      <<: &rules {keeps: [type, mind, proficiencies, spells], up_to: target, count: 3}
      form_hp: yes
      rounds: 1 hour
    - rounds: 1 hour
      powers: [{name: Shapechange (again), effects: {become: *forms, again: yes, <<: *rules}}]
  tags: [transmutation, costly]
