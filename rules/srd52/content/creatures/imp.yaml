imp:
  name: Imp
  cr: 1
  type: fiend
  size: tiny
  ac: 13
  hp: 21
  speed: 20 ft
  fly: 40 ft
  stats: [6, 17, 13, 11, 12, 14]
  skills: {deception: 4, insight: 3, stealth: 5}
  resistances: [cold]
  immunities: [fire, poison, poisoned]
  traits: [magic_resistance, devils_sight: 120 ft]
  attacks:
    - {name: Sting, to_hit: 5, damage: 1d6+3 piercing + 2d6 poison}
  spellcasting: {ability: cha}
  spells:
    - {from: invisibility, slotted: no, target: self}
  powers:
    - name: Shape-Shift
      target: self
      effects:
        become:
          - {name: Rat, fly: 0 ft}
          - {name: Raven, fly: 60 ft}
          - {name: Spider, fly: 0 ft, climb: 20 ft}
        keeps: all
    - {name: "Shape-Shift: True Form", target: self, effects: revert}
