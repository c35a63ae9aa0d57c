conjure-minor-elementals:
  name: Conjure Minor Elementals
  level: 4
  area: emanation 15 ft
  target: enemies
  concentration: yes
  effects:
    - {zone: yes, difficult: yes, whom: {not: target_is_ally}, follows: yes, rounds: 10 minutes}
    - on_self: yes
      rounds: 10 minutes
      powers:
        name: Minor Elementals
        use: automatic
        when: hitting
        if: {within: 15 ft}
        range: 15 ft
        effects:
          one_of:
            - {name: Fire, damage: 2d8 fire, per_level: 1d8}
            - {name: Acid, damage: 2d8 acid, per_level: 1d8}
            - {name: Cold, damage: 2d8 cold, per_level: 1d8}
            - {name: Lightning, damage: 2d8 lightning, per_level: 1d8}
  tags: [conjuration]
