weretiger:
  name: Weretiger
  cr: 4
  type: monstrosity
  size: large
  ac: 12
  hp: 120
  stats: [17, 15, 16, 10, 13, 11]
  skills: {perception: 5, stealth: 4}
  traits: {darkvision: 60 ft}
  attacks:
    - name: Bite
      to_hit: 5
      damage: 2d8+3 piercing
      if: {not: {user_form: Humanoid}}
      on_hit:
        save: con
        dc: 13
        if: {target_is: humanoid}
        tags: [inures]
        failure: {special: lycanthropy, tags: [curse], summon: weretiger-newly-turned, pool: 4}
    - {name: Scratch, to_hit: 5, damage: 2d6+3 slashing}
    - name: Longbow
      to_hit: 4
      damage: 2d8+2 piercing
      range: 150/600 ft
      if: {not: {user_form: Tiger}}
      tags: [two_handed]
  multiattack: [Scratch or Longbow, Scratch or Longbow or Bite]
  powers:
    - name: Prowl
      use: bonus_action
      target: self
      if: {not: {user_form: Humanoid}}
      effects:
        - {move: speed, provokes: no}
        - rounds: 0
          powers:
            - name: "Prowl: Hide"
              use: free_action
              once_per_turn: yes
              target: self
              effects: {special: hide}
    - name: Shape-Shift
      use: bonus_action
      target: self
      effects:
        become: [{name: Humanoid, size: medium}, {name: Tiger, size: large, speed: 40 ft}]
        keeps: all
    - {name: "Shape-Shift: Hybrid", use: bonus_action, target: self, effects: revert}

weretiger-newly-turned:
  from: weretiger
  name: Newly Turned Weretiger
  current_hp: 10
  attacks:
    - name: Bite
      to_hit: 5
      damage: 2d8+3 piercing
      if: {not: {user_form: Humanoid}}
      on_hit:
        save: con
        dc: 13
        if: {target_is: humanoid}
        tags: [inures]
        failure: {special: lycanthropy, tags: [curse]}
    - {name: Scratch, to_hit: 5, damage: 2d6+3 slashing}
    - name: Longbow
      to_hit: 4
      damage: 2d8+2 piercing
      range: 150/600 ft
      if: {not: {user_form: Tiger}}
      tags: [two_handed]
