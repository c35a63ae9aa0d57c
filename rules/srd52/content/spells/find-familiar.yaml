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
    - {powers: [familiars-senses, dismiss-familiar, recall-familiar], on_self: yes}
  tags: [conjuration, beforehand, slow_to_cast]
