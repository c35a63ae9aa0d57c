# `tier` is 1, then 2 from level 5, 3 from level 11 and 4 from level 17.

acid-splash:
  name: Acid Splash
  level: 0
  range: 60 ft
  area: sphere 5 ft
  save: dex
  effects: {damage: (tier)d6 acid}
  tags: [evocation]

fire-bolt:
  name: Fire Bolt
  level: 0
  range: 120 ft
  effects: {attack: {damage: (tier)d10 fire}}
  tags: [evocation]

poison-spray:
  name: Poison Spray
  level: 0
  range: 30 ft
  effects: {attack: {damage: (tier)d12 poison}}

ray-of-frost:
  name: Ray of Frost
  level: 0
  range: 60 ft
  effects:
    - attack:
        damage: (tier)d8 cold
        on_hit: {modifiers: {speed: -10 ft}, until: source_starts}
  tags: [evocation]

sacred-flame:
  name: Sacred Flame
  level: 0
  range: 60 ft
  save: dex
  effects: {damage: (tier)d8 radiant}
  tags: [evocation, ignores_cover]

shocking-grasp:
  name: Shocking Grasp
  level: 0
  range: touch
  effects:
    - attack:
        damage: (tier)d8 lightning
        on_hit: {special: no_opportunity_attacks, until: target_starts}
  tags: [evocation]

spare-the-dying:
  name: Spare the Dying
  level: 0
  range: (max(15, 30 * (tier - 1), 120 * (tier - 3))) ft # 15 feet, doubled at each tier
  target: ally
  effects: {special: stabilise}
