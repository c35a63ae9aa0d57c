mend:
  name: Mend
  target: ally
  range: touch
  uses: 3
  effects: {heal: 1d8 + wis}

fire_bomb:
  name: Fire bomb
  range: 9 m
  area: sphere 1.5 m
  uses: 1
  renews: never
  save: dex
  dc: 12
  half: yes
  effects: {damage: 2d6 elemental}

flame_fan:
  name: Flame fan
  use: limitée
  area: cone 4.5 m
  uses: 2
  save: dex
  dc: 10 + int
  half: yes
  effects: {damage: 2d6 + int elemental}

shouted_order:
  name: Shouted order
  use: bonus_action
  target: ally
  range: 12 m
  uses: 2
  effects: {modifiers: {attack: +2}, rounds: 2, ends: attacking}

tumble:
  name: Tumble
  use: move_action
  uses: 2
  effects: {move: 4.5 m, provokes: no}

disarming_blow:
  name: Disarming blow
  use: limitée
  target: enemy
  uses: 2
  save: str
  dc: 12 + str
  effects: {special: disarm}
