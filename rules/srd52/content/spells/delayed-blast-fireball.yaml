delayed-blast-fireball:
  name: Delayed Blast Fireball
  level: 7
  range: 150 ft
  area: sphere 20 ft
  concentration: yes
  effects:
    - zone: {save: dex, half: yes, failure: {damage: 12d6 fire, per_level: 1d6}}
      when: ending
      grows: yes
      rounds: 1 minute
    - zone: yes
      size: 15 ft # within reach of the bead
      rounds: 1 minute
      inside:
        powers:
          name: Throw the bead
          from_zone: yes
          range: 40 ft
          area: sphere 20 ft
          effects:
            - {save: dex, on_self: yes, failure: end_zone}
            - move_zone
            - {end_zone: yes, on_self: yes}
  tags: [evocation]
