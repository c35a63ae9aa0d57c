guardian-of-faith:
  name: Guardian of Faith
  level: 4
  range: 30 ft
  area: cube 30 ft # the guardian, and 10 feet around it
  target: enemies
  effects:
    - zone: {save: dex, half: yes, failure: {damage: 20 radiant}}
      when: [moving, turn_start]
      spent_after: 60
      rounds: 8 hours
    - {thing: 10 ft, solid: yes, rounds: 8 hours}
  tags: [conjuration, no_somatic]
