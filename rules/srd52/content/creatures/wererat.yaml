wererat:
  name: Wererat
  cr: 2
  type: monstrosity
  ac: 13
  hp: 60
  climb: 30 ft
  stats: [10, 16, 12, 11, 10, 8]
  skills: {perception: 4, stealth: 5}
  traits: {darkvision: 60 ft}
  attacks:
    - name: Bite
      to_hit: 5
      damage: 2d4+3 piercing
      if: {not: {user_form: Humanoid}}
      on_hit:
        save: con
        dc: 11
        if: {target_is: humanoid}
        tags: [inures]
        failure: {special: lycanthropy, tags: [curse], summon: wererat-newly-turned, pool: 4}
    - {name: Scratch, to_hit: 5, damage: 1d6+3 slashing}
    - name: Hand Crossbow
      to_hit: 5
      damage: 1d6+3 piercing
      range: 30/120 ft
      if: {not: {user_form: Rat}}
  multiattack: [Scratch or Hand Crossbow, Scratch or Hand Crossbow or Bite]
  powers:
    - name: Shape-Shift
      use: bonus_action
      target: self
      effects:
        become: [{name: Humanoid, size: medium}, {name: Rat, size: small, speed: 30 ft}]
        keeps: all
    - {name: "Shape-Shift: Hybrid", use: bonus_action, target: self, effects: revert}

wererat-newly-turned:
  from: wererat
  name: Newly Turned Wererat
  current_hp: 10
  attacks:
    - name: Bite
      to_hit: 5
      damage: 2d4+3 piercing
      if: {not: {user_form: Humanoid}}
      on_hit:
        save: con
        dc: 11
        if: {target_is: humanoid}
        tags: [inures]
        failure: {special: lycanthropy, tags: [curse]}
    - {name: Scratch, to_hit: 5, damage: 1d6+3 slashing}
    - name: Hand Crossbow
      to_hit: 5
      damage: 1d6+3 piercing
      range: 30/120 ft
      if: {not: {user_form: Rat}}
