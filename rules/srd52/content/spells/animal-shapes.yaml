animal-shapes:
  name: Animal Shapes
  level: 8
  range: 30 ft
  target: ally
  count: 20
  effects:
    - become: &beasts [hippopotamus, giant-scorpion, polar-bear, giant-eagle]
      keeps: [type, mind]
      form_hp: yes
      rounds: 24 hours
    - powers: [{name: Animal Shapes (end), use: bonus_action, spell: no, effects: revert}]
      rounds: 24 hours
    - on_self: yes
      rounds: 24 hours
      later_turns: yes
      powers:
        - name: Animal Shapes (again)
          range: 30 ft
          target: ally
          count: 20
          effects: {become: *beasts, keeps: [type, mind], again: yes}
  tags: [transmutation]
