wereboar:
  name: Wereboar
  cr: 4
  type: monstrosity
  ac: 15
  hp: 97
  initiative: 2
  stats: [17, 10, 15, 10, 11, 8]
  skills: {perception: 2}
  attacks:
    - name: Gore
      to_hit: 5
      damage: 2d8+3 piercing
      if: {not: {user_form: Humanoid}}
      on_hit:
        save: con
        dc: 12
        if: {target_is: humanoid}
        tags: [inures]
        failure: {special: lycanthropy, tags: [curse], summon: wereboar-newly-turned, pool: 4}
    - name: Javelin
      to_hit: 5
      damage: 3d6+3 piercing
      reach: 5 ft
      range: 30/120 ft
      if: {not: {user_form: Boar}}
    - name: Tusk
      to_hit: 5
      damage: 2d6+3 piercing
      if: {not: {user_form: Humanoid}}
      on_hit:
        - damage: 2d6 piercing
          if: {target_size_at_most: medium, charged: 20 ft}
          tags: [with_the_hit]
        - {inflict: prone, if: {target_size_at_most: medium, charged: 20 ft}}
  multiattack: [Javelin or Tusk, Javelin or Tusk or Gore]
  powers:
    - name: Shape-Shift
      use: bonus_action
      target: self
      effects:
        become: [{name: Humanoid, size: medium}, {name: Boar, size: small, speed: 40 ft}]
        keeps: all
    - {name: "Shape-Shift: Hybrid", use: bonus_action, target: self, effects: revert}

wereboar-newly-turned:
  from: wereboar
  name: Newly Turned Wereboar
  current_hp: 10
  attacks:
    - name: Gore
      to_hit: 5
      damage: 2d8+3 piercing
      if: {not: {user_form: Humanoid}}
      on_hit:
        save: con
        dc: 12
        if: {target_is: humanoid}
        tags: [inures]
        failure: {special: lycanthropy, tags: [curse]}
    - name: Javelin
      to_hit: 5
      damage: 3d6+3 piercing
      reach: 5 ft
      range: 30/120 ft
      if: {not: {user_form: Boar}}
    - name: Tusk
      to_hit: 5
      damage: 2d6+3 piercing
      if: {not: {user_form: Humanoid}}
      on_hit:
        - damage: 2d6 piercing
          if: {target_size_at_most: medium, charged: 20 ft}
          tags: [with_the_hit]
        - {inflict: prone, if: {target_size_at_most: medium, charged: 20 ft}}
