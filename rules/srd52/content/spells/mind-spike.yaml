mind-spike:
  name: Mind Spike
  level: 2
  range: 120 ft
  concentration: yes
  save: wis
  half: yes
  effects: {damage: 3d8 psychic, per_level: 1d8}
  not_simulated: foiling later invisibility and hiding
