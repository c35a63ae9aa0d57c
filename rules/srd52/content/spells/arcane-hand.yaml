arcane-hand:
  name: Arcane Hand
  level: 5
  range: 125 ft # to a creature beside the hand
  target: enemy
  concentration: yes
  effects:
    - &gesture
      one_of:
        - name: Clenched Fist
          attack: {damage: 5d8 force, per_level: 2d8, reach: 5 ft, tags: [ignores_cover]}
        - {name: Forceful Hand, largest: huge, save: str, failure: {push: "(5 + 5 * max(0, mod)) ft"}}
        - name: Grasping Hand
          largest: huge
          save: dex
          failure: {inflict: grappled, dc: 8 + proficiency + mod, while_inside: yes}
    - {zone: yes, size: 10 ft, wider: 5 ft, rounds: 1 minute}
    - {thing: 10 ft, ac: 20, hp: user, rounds: 1 minute}
    - on_self: yes
      rounds: 1 minute
      later_turns: yes
      powers:
        - name: Arcane Hand (strike)
          use: bonus_action
          from_zone: yes
          range: 65 ft
          effects: [*gesture, move_zone]
          tags: [ignores_cover]
        - name: Arcane Hand (crush)
          use: bonus_action
          from_zone: yes
          range: 10 ft
          if: {target_has_from_user: grappled}
          effects: {damage: 4d6 + mod bludgeoning, per_level: 2d6}
        - name: Arcane Hand (interpose)
          use: bonus_action
          from_zone: yes
          range: 60 ft
          effects:
            - move_zone
            - {wall: low_cover, size: 10 ft, rounds: 1}
            - {zone: yes, size: 10 ft, difficult: yes, whom: {not: target_is_ally}, rounds: 1}
  tags: [evocation, ignores_cover]
