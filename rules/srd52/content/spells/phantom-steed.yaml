phantom-steed:
  name: Phantom Steed
  level: 3
  range: 30 ft
  effects:
    rounds: 1 hour
    summon:
      from: riding-horse
      name: Phantom Steed
      speed: 100 ft
      powers:
        - name: Fading
          use: automatic
          when: damaged
          uses: 1
          target: self
          effects: {modifiers: [], rounds: 1 minute, afterwards: {special: dismiss}}
  tags: [illusion, beforehand, slow_to_cast]
