sunbeam:
  name: Sunbeam
  level: 6
  area: line 60 ft
  concentration: yes
  effects:
    - &beam
      save: con
      half: yes
      failure: [damage: 6d8 radiant, {inflict: blinded, until: source_starts}]
    - on_self: yes
      rounds: 1 minute
      modifiers: {sunlight: 30 ft}
      powers: {name: Sunbeam (again), area: line 60 ft, effects: *beam}
  tags: [evocation]
