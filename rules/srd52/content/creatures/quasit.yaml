quasit:
  name: Quasit
  cr: 1
  type: fiend
  size: tiny
  ac: 13
  hp: 25
  speed: 40 ft
  stats: [5, 17, 10, 7, 10, 10]
  skills: {stealth: 5}
  resistances: [cold, fire, lightning]
  immunities: [poison, poisoned]
  traits: [demon, magic_resistance, darkvision: 120 ft]
  attacks:
    - name: Rend
      to_hit: 5
      damage: 1d4+3 slashing
      on_hit: {inflict: poisoned, until: source_starts}
  spellcasting: {ability: cha}
  spells:
    - {from: invisibility, slotted: no, target: self}
  powers:
    - name: Scare
      uses: 1
      range: 20 ft
      save: wis
      dc: 10
      effects: {inflict: frightened, rounds: 1 minute, repeats_save: turn_end}
    - name: Shape-Shift
      target: self
      effects:
        become:
          - {name: Bat, speed: 10 ft, fly: 40 ft}
          - {name: Centipede, climb: 40 ft}
          - {name: Toad, swim: 40 ft}
        keeps: all
    - {name: "Shape-Shift: True Form", target: self, effects: revert}
