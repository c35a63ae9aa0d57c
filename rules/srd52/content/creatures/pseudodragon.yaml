pseudodragon:
  name: Pseudodragon
  cr: 1/4
  type: dragon
  size: tiny
  ac: 14
  hp: 10
  speed: 15 ft
  fly: 60 ft
  stats: [6, 15, 13, 10, 12, 10]
  skills: {perception: 5, stealth: 4}
  traits: [magic_resistance, blindsight: 10 ft, darkvision: 60 ft]
  attacks:
    - {name: Bite, to_hit: 4, damage: 1d4+2 piercing}
  multiattack: 2 x Bite
  powers:
    - name: Sting
      save: con
      dc: 12
      effects:
        - damage: 2d4 poison
        - {inflict: poisoned, rounds: 1 hour}
        - inflict: unconscious
          if: {failed_by: 5}
          tags: [while_poisoned, helped_off]
          ends: damage
