werebear:
  name: Werebear
  cr: 5
  type: monstrosity
  size: large
  ac: 15
  hp: 135
  initiative: 3
  stats: [19, 10, 17, 11, 12, 12]
  skills: {perception: 7}
  traits: {proficiency: 3, darkvision: 60 ft}
  attacks:
    - {name: Bite, to_hit: 7, damage: 2d12+4 piercing, if: {not: {user_form: Humanoid}}}
    - name: Handaxe
      to_hit: 7
      damage: 3d6+4 slashing
      reach: 5 ft
      range: 20/60 ft
      if: {not: {user_form: Bear}}
    - {name: Rend, to_hit: 7, damage: 2d8+4 slashing, if: {not: {user_form: Humanoid}}}
  multiattack: [Handaxe or Rend, Handaxe or Rend or Bite]
  powers:
    - name: Shape-Shift
      use: bonus_action
      target: self
      effects:
        become:
          - {name: Humanoid, size: medium}
          - {name: Bear, size: large, speed: 40 ft, climb: 30 ft}
        keeps: all
    - {name: "Shape-Shift: Hybrid", use: bonus_action, target: self, effects: revert}
  not_simulated: [Bite]
