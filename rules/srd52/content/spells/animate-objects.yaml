animate-objects:
  name: Animate Objects
  level: 5
  range: 120 ft
  concentration: yes
  effects:
    summon: &object
      name: Animated Object
      type: construct
      hp: 10
      ac: 15
      stats: [16, 10, 10, 3, 3, 1]
      traits: {blindsight: 30 ft}
      immunities: [poison, psychic, charmed, exhaustion, frightened, paralyzed, poisoned]
      attacks: [{name: Slam, to_hit: $to_hit, damage: 1d4 + 3 force, per_level: 1d4, natural: yes}]
    count: max(1, mod)
    rounds: 1 minute
    returns: yes
  tags: [transmutation]

animate-objects-large:
  from: animate-objects
  name: Animate Objects (Large)
  level: 5
  effects:
    summon:
      <<: *object
      name: Large Animated Object
      size: large
      hp: 20
      attacks:
        - {name: Slam, to_hit: $to_hit, damage: 2d6 + 3 + $mod force, per_level: 1d6, natural: yes}
    count: max(1, mod / 2)
    rounds: 1 minute
    returns: yes

animate-objects-huge:
  from: animate-objects
  name: Animate Objects (Huge)
  level: 5
  effects:
    summon:
      <<: *object
      name: Huge Animated Object
      size: huge
      hp: 40
      attacks:
        - {name: Slam, to_hit: $to_hit, damage: 2d12 + 3 + $mod force, per_level: 1d12, natural: yes}
    count: max(1, mod / 3)
    rounds: 1 minute
    returns: yes
