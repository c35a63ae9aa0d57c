barbed-devil:
  name: Barbed Devil
  cr: 5
  type: fiend
  ac: 15
  hp: 110
  climb: 30 ft
  stats: [16, 17, 18, 12, 14, 14]
  saves: {str: 6, con: 7, wis: 5, cha: 5}
  skills: {deception: 5, insight: 5, perception: 8}
  resistances: [cold]
  immunities: [fire, poison, poisoned]
  traits: [magic_resistance, proficiency: 3, devils_sight: 120 ft]
  attacks:
    - name: Claws
      to_hit: 6
      damage: 2d6+3 piercing
      on_hit: {inflict: grappled, dc: 13, largest: large}
    - {name: Tail, to_hit: 6, damage: 2d10+3 slashing, reach: 10 ft}
    - {name: Hurl Flame, to_hit: 5, damage: 5d6 fire, range: 150 ft}
  multiattack: [Claws, Tail]
  routines: [[2 x Hurl Flame]]
  powers:
    - name: Barbed Hide
      use: automatic
      when: turn_start
      area: emanation 10 ft
      effects:
        damage: 1d10 piercing
        if: {any: [target_has_from_user: grappled, target_holds_user]}
