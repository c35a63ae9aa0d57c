telekinesis:
  name: Telekinesis
  level: 5
  range: 60 ft
  target: enemy
  concentration: yes
  effects:
    - &grip
      one_of:
        - name: Push
          if: &small {target_size_at_most: huge}
          save: str
          failure: [push: 30 ft, &held {inflict: restrained, until: source_ends}]
        - {name: Pull, if: *small, save: str, failure: [pull: 30 ft, *held]}
        - {name: Hold, if: *small, save: str, failure: *held}
        - name: Lift
          if: *small
          save: str
          failure: [{special: hoisted, distance: 30 ft, until: source_ends}, *held]
        - name: Disarm
          if: target_armed
          save: str
          failure: {special: weaponless, until: source_ends}
    - on_self: yes
      rounds: 10 minutes
      later_turns: yes
      powers:
        - name: Telekinesis (again)
          range: 60 ft
          target: enemy
          effects: [end: others, *grip]
  tags: [transmutation]
