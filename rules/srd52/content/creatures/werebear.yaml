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
    - name: Bite
      to_hit: 7
      damage: 2d12+4 piercing
      if: {not: {user_form: Humanoid}}
      on_hit:
        save: con
        dc: 14
        if: {target_is: humanoid}
        tags: [inures]
        failure: {special: lycanthropy, tags: [curse], summon: werebear-newly-turned, pool: 4}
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

werebear-newly-turned:
  from: werebear
  name: Newly Turned Werebear
  current_hp: 10
  attacks:
    - name: Bite
      to_hit: 7
      damage: 2d12+4 piercing
      if: {not: {user_form: Humanoid}}
      on_hit:
        save: con
        dc: 14
        if: {target_is: humanoid}
        tags: [inures]
        failure: {special: lycanthropy, tags: [curse]}
    - name: Handaxe
      to_hit: 7
      damage: 3d6+4 slashing
      reach: 5 ft
      range: 20/60 ft
      if: {not: {user_form: Bear}}
    - {name: Rend, to_hit: 7, damage: 2d8+4 slashing, if: {not: {user_form: Humanoid}}}
