lamia:
  name: Lamia
  cr: 4
  type: fiend
  size: large
  ac: 13
  hp: 97
  speed: 40 ft
  stats: [16, 13, 15, 14, 15, 16]
  skills: {deception: 7, insight: 4, stealth: 5}
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Claw, to_hit: 5, damage: 1d8+3 slashing + 2d6 psychic}
  multiattack: [Claw, Claw or Corrupting Touch]
  spellcasting: {ability: cha, dc: 13}
  spells:
    - from: minor-illusion
    - {from: major-image, uses: 1}
  powers:
    - name: Corrupting Touch
      save: wis
      dc: 13
      effects:
        - damage: 3d8 psychic
        - {inflict: charmed, rounds: 1 hour, tags: [curse]}
        - {inflict: poisoned, rounds: 1 hour, tags: [curse]}
    - name: Leap
      use: bonus_action
      target: self
      tags: {movement: 10 ft}
      effects: {special: leap, distance: 30 ft}
