werewolf:
  name: Werewolf
  cr: 3
  type: monstrosity
  size: large
  ac: 15
  hp: 71
  initiative: 4
  stats: [16, 14, 14, 10, 11, 10]
  skills: {perception: 4, stealth: 4}
  traits: [pack_tactics, darkvision: 60 ft]
  attacks:
    - name: Bite
      to_hit: 5
      damage: 2d8+3 piercing
      if: {not: {user_form: Humanoid}}
      on_hit:
        save: con
        dc: 12
        if: {target_is: humanoid}
        tags: [inures]
        failure: {special: lycanthropy, tags: [curse], summon: werewolf-newly-turned, pool: 4}
    - {name: Scratch, to_hit: 5, damage: 2d6+3 slashing}
    - name: Longbow
      to_hit: 4
      damage: 2d8+2 piercing
      range: 150/600 ft
      if: {not: {user_form: Wolf}}
      tags: [two_handed]
  multiattack: [Scratch or Longbow, Scratch or Longbow or Bite]
  powers:
    - name: Shape-Shift
      use: bonus_action
      target: self
      effects:
        become: [{name: Humanoid, size: medium}, {name: Wolf, size: medium, speed: 40 ft}]
        keeps: all
    - {name: "Shape-Shift: Hybrid", use: bonus_action, target: self, effects: revert}

werewolf-newly-turned:
  from: werewolf
  name: Newly Turned Werewolf
  current_hp: 10
  attacks:
    - name: Bite
      to_hit: 5
      damage: 2d8+3 piercing
      if: {not: {user_form: Humanoid}}
      on_hit:
        save: con
        dc: 12
        if: {target_is: humanoid}
        tags: [inures]
        failure: {special: lycanthropy, tags: [curse]}
    - {name: Scratch, to_hit: 5, damage: 2d6+3 slashing}
    - name: Longbow
      to_hit: 4
      damage: 2d8+2 piercing
      range: 150/600 ft
      if: {not: {user_form: Wolf}}
      tags: [two_handed]
