heat-metal:
  name: Heat Metal
  level: 2
  range: 60 ft
  concentration: yes
  if: {target_is: metal_armour}
  effects:
    - &sear {damage: 2d8 fire, per_level: 1d8}
    - &wince {modifiers: {attack: disadvantage, check: disadvantage}, until: source_starts}
    - &hot {modifiers: [], rounds: 1 minute}
    - <<: &again {on_self: yes, rounds: 1 minute, later_turns: yes}
      powers:
        - name: Heat Metal (again)
          use: bonus_action
          range: 60 ft
          if: {target_under: Heat Metal}
          tags: [unseen_targets]
          effects: [*sear, *wince]
  tags: [transmutation]

heat-metal-weapon:
  name: Heat Metal (weapon)
  level: 2
  range: 60 ft
  concentration: yes
  if: target_wields_metal
  effects:
    - *sear
    - &grip {save: con, success: *wince, failure: {special: weaponless}}
    - *hot
    - <<: *again
      afterwards: {end: all}
      powers:
        - name: Heat Metal (weapon, again)
          use: bonus_action
          range: 60 ft
          if: {target_under: Heat Metal, not: {target_has: weaponless}}
          tags: [unseen_targets]
          effects: [*sear, *grip]
  tags: [transmutation]
