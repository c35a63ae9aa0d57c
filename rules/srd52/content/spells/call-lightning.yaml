call-lightning:
  name: Call Lightning
  level: 3
  range: 60 ft # the cloud's radius
  area: sphere 5 ft
  concentration: yes
  effects:
    - &bolt {save: dex, half: yes, failure: {damage: 3d10 lightning, per_level: 1d10}}
    - {thing: 5 ft, at_user: yes, rounds: 10 minutes}
    - on_self: yes
      rounds: 10 minutes
      powers: {name: Call Lightning (bolt), from_zone: yes, range: 60 ft, area: sphere 5 ft, effects: *bolt}
  tags: [conjuration]
