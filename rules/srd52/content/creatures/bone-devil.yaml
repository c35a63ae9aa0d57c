bone-devil:
  name: Bone Devil
  cr: 9
  type: fiend
  size: large
  ac: 16
  hp: 161
  speed: 40 ft
  fly: 40 ft
  initiative: 7
  stats: [18, 16, 18, 13, 14, 16]
  saves: {str: 8, int: 5, wis: 6, cha: 7}
  skills: {deception: 7, insight: 6}
  resistances: [cold]
  immunities: [fire, poison, poisoned]
  traits: [magic_resistance, proficiency: 4, devils_sight: 120 ft]
  attacks:
    - {name: Claw, to_hit: 8, damage: 2d8+4 slashing, reach: 10 ft}
    - name: Infernal Sting
      to_hit: 8
      damage: 2d10+4 piercing + 4d8 poison
      reach: 10 ft
      on_hit:
        - {inflict: poisoned, until: source_starts}
        - {special: no_healing, tags: [while_poisoned]}
  multiattack: [2 x Claw, Infernal Sting]
