hezrou:
  name: Hezrou
  cr: 8
  type: fiend
  size: large
  ac: 18
  hp: 157
  initiative: 6
  stats: [19, 17, 20, 5, 12, 13]
  saves: {str: 7, con: 8, wis: 4}
  resistances: [cold, fire, lightning]
  immunities: [poison, poisoned]
  traits: [demon, magic_resistance, proficiency: 3, darkvision: 120 ft]
  attacks:
    - {name: Rend, to_hit: 7, damage: 1d4+4 slashing + 2d8 poison}
  multiattack: 3 x Rend
  powers:
    - name: Leap
      use: bonus_action
      target: self
      tags: {movement: 10 ft}
      effects: {special: leap, distance: 30 ft}
    - name: Stench
      use: automatic
      when: other_starts
      target: anyone
      range: 10 ft
      save: con
      dc: 16
      effects: {inflict: poisoned, until: target_starts}
