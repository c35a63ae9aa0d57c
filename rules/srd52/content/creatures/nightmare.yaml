nightmare:
  name: Nightmare
  cr: 3
  type: fiend
  size: large
  ac: 13
  hp: 68
  speed: 60 ft
  fly: 90 ft
  stats: [18, 15, 16, 10, 13, 15]
  immunities: [fire]
  traits: [hover, confer_fire_resistance, independent_mount, illumination: 10 ft, dim_light: 20 ft]
  attacks:
    - {name: Hooves, to_hit: 6, damage: 2d8+4 bludgeoning + 3d6 fire}
  powers:
    - name: Ethereal Stride
      target: self
      effects:
        banish: yes
        at_will: yes
        until: source_starts
        afterwards: {special: no_actions, rounds: 0}
  not_simulated: [Ethereal Stride with companions]
