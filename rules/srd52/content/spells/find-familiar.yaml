# An owl. Adapt `summon` for another Beast of challenge 0.
find-familiar:
  name: Find Familiar
  level: 1
  range: 10 ft
  effects:
    - summon:
        from: owl
        name: Familiar
        type: fey
        traits: [familiar, flyby, darkvision: 120 ft]
      own_initiative: yes
    - on_self: yes
      powers:
        - name: Familiar's senses
          use: bonus_action
          if: user_has_familiar
          effects: {modifiers: {darkvision: 120 ft}, until: source_starts}
        - name: Send the familiar away
          target: ally
          range: 1000 ft
          if: {target_is: familiar}
          effects: {special: dismiss}
        - {name: Call the familiar back, range: 30 ft, effects: {special: recall}}
  tags: [conjuration, beforehand, slow_to_cast]
