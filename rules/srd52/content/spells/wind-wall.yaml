wind-wall:
  name: Wind Wall
  level: 3
  range: 120 ft
  area: wall 50 ft
  height: 15 ft
  concentration: yes
  effects:
    - {save: str, half: yes, failure: {damage: 4d8 bludgeoning}}
    - {zone: yes, rounds: 1 minute, tags: [stops_missiles, windbreak]}
    - {zone: yes, bars: entry, whom: {target_size_at_most: small, target_flying: yes}, rounds: 1 minute}
  tags: [evocation]
