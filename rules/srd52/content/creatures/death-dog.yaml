death-dog:
  name: Death Dog
  cr: 1
  type: monstrosity
  ac: 12
  hp: 39
  speed: 40 ft
  stats: [15, 14, 14, 3, 13, 6]
  skills: {perception: 5, stealth: 4}
  immunities: [blinded, charmed, deafened, frightened, stunned, unconscious]
  traits: {darkvision: 120 ft}
  attacks:
    - name: Bite
      to_hit: 4
      damage: 1d4+2 piercing
      on_hit: {save: con, dc: 12, failure: {inflict: poisoned}}
  multiattack: 2 x Bite
