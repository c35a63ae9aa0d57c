dragons-breath:
  name: Dragon's Breath
  level: 2
  use: bonus_action
  range: touch
  target: ally
  concentration: yes
  effects:
    one_of:
      - name: Fire
        rounds: 1 minute
        powers: &cone {name: Fire breath (spell), area: cone 15 ft, save: dex, half: yes, effects: {damage: 3d6 fire, per_level: 1d6}}
      - name: Acid
        rounds: 1 minute
        powers: {<<: *cone, name: Acid breath (spell), effects: {damage: 3d6 acid, per_level: 1d6}}
      - name: Cold
        rounds: 1 minute
        powers: {<<: *cone, name: Cold breath (spell), effects: {damage: 3d6 cold, per_level: 1d6}}
      - name: Lightning
        rounds: 1 minute
        powers: {<<: *cone, name: Lightning breath (spell), effects: {damage: 3d6 lightning, per_level: 1d6}}
      - name: Poison
        rounds: 1 minute
        powers: {<<: *cone, name: Poison breath (spell), effects: {damage: 3d6 poison, per_level: 1d6}}
  tags: [transmutation]
