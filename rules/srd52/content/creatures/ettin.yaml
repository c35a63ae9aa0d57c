ettin:
  name: Ettin
  cr: 4
  type: giant
  size: large
  ac: 12
  hp: 85
  speed: 40 ft
  stats: [21, 8, 17, 6, 10, 8]
  skills: {perception: 4}
  immunities: [blinded, charmed, deafened, frightened, stunned, unconscious]
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Battleaxe, to_hit: 7, damage: 2d8+5 slashing, on_hit: {inflict: prone, largest: large}}
    - name: Morningstar
      to_hit: 7
      damage: 2d8+5 piercing
      on_hit: {modifiers: {attack: disadvantage}, until: target_ends, ends: attacking}
  multiattack: [Battleaxe, Morningstar]
