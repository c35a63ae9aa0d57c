grick:
  name: Grick
  description: A climbing worm that holds its prey in its tentacles. CR 2.
  cr: 2
  type: aberration
  ac: 14
  hp: 54
  climb: 30 ft
  stats: [14, 14, 11, 3, 14, 5]
  skills: {stealth: 4}
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Beak, to_hit: 4, damage: 2d6+2 piercing}
    - name: Tentacles
      to_hit: 4
      damage: 1d10+2 slashing
      on_hit: {inflict: grappled, dc: 12, if: {target_size_at_most: medium}}
  multiattack: [Beak, Tentacles]
