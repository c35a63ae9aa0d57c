flame-blade:
  name: Flame Blade
  level: 2
  use: bonus_action
  concentration: yes
  effects:
    - rounds: 10 minutes
      modifiers: {illumination: 10 ft}
      powers:
        - name: Flame Blade (strike)
          range: touch
          effects: {attack: {damage: 3d6 + mod fire, per_level: 1d6}}
  tags: [evocation]
