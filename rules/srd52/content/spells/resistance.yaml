resistance:
  name: Resistance
  level: 0
  range: touch
  concentration: yes
  effects:
    - one_of:
        - {name: Acid, special: braced, modifiers: {damage_taken: -1d4, types: acid}, rounds: 10}
        - {name: Bludgeoning, special: braced, modifiers: {damage_taken: -1d4, types: bludgeoning}, rounds: 10}
        - {name: Cold, special: braced, modifiers: {damage_taken: -1d4, types: cold}, rounds: 10}
        - {name: Fire, special: braced, modifiers: {damage_taken: -1d4, types: fire}, rounds: 10}
        - {name: Lightning, special: braced, modifiers: {damage_taken: -1d4, types: lightning}, rounds: 10}
        - {name: Necrotic, special: braced, modifiers: {damage_taken: -1d4, types: necrotic}, rounds: 10}
        - {name: Piercing, special: braced, modifiers: {damage_taken: -1d4, types: piercing}, rounds: 10}
        - {name: Poison, special: braced, modifiers: {damage_taken: -1d4, types: poison}, rounds: 10}
        - {name: Radiant, special: braced, modifiers: {damage_taken: -1d4, types: radiant}, rounds: 10}
        - {name: Slashing, special: braced, modifiers: {damage_taken: -1d4, types: slashing}, rounds: 10}
        - {name: Thunder, special: braced, modifiers: {damage_taken: -1d4, types: thunder}, rounds: 10}
  tags: [abjuration]
