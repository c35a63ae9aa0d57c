flaming-sphere:
  name: Flaming Sphere
  level: 2
  range: 60 ft
  area: sphere 5 ft
  concentration: yes
  effects:
    - zone: &heat {save: dex, half: yes, failure: {damage: 2d6 fire, per_level: 1d6}}
      when: turn_end
      rounds: 1 minute
    - {thing: 5 ft, light: {bright: 20 ft}, rounds: 1 minute}
    - on_self: yes
      rounds: 1 minute
      powers:
        - name: Flaming Sphere (ram)
          use: bonus_action
          from_zone: yes
          range: 30 ft
          if: {not: target_flying}
          effects: [*heat, move_zone]
          tags: [ignores_cover]
        - {name: Flaming Sphere (move), use: bonus_action, from_zone: yes, range: 30 ft, effects: move_zone}
  tags: [conjuration]
