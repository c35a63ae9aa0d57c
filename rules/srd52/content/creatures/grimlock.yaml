grimlock:
  name: Grimlock
  description: An eyeless climber that needs no light to find its prey. CR 1/4.
  cr: 1/4
  type: aberration
  ac: 11
  hp: 11
  climb: 30 ft
  stats: [16, 12, 12, 9, 8, 6]
  skills: {athletics: 5, perception: 3, stealth: 5}
  traits: {blindsight: 30 ft}
  attacks:
    - {name: Bone Cudgel, to_hit: 5, damage: 1d6+3 bludgeoning + 1d4 psychic}
