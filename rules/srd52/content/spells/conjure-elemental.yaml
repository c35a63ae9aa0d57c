conjure-elemental:
  name: Conjure Elemental
  level: 5
  range: 60 ft
  area: cube 20 ft # the spirit, and 5 feet around it
  target: enemies
  concentration: yes
  effects:
    - zone: &seize
        save: dex
        if: {all: [user_sees_target, not: {user_inflicts: restrained}]}
        failure:
          - {damage: 8d8 thunder or lightning or fire or cold, per_level: 1d8}
          - inflict: restrained
            rounds: 10 minutes
            effects:
              save: dex
              failure: {damage: 4d8 thunder or lightning or fire or cold, per_level: 1d8}
              success: {cure: restrained}
      when: turn_start
      rounds: 10 minutes
    - {zone: *seize, when: entering, size: 10 ft, rounds: 10 minutes}
    - {thing: 10 ft, rounds: 10 minutes}
  tags: [conjuration]
