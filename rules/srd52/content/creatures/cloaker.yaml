cloaker:
  name: Cloaker
  cr: 8
  type: aberration
  size: large
  ac: 14
  hp: 91
  speed: 10 ft
  fly: 40 ft
  initiative: 5
  stats: [17, 15, 12, 13, 14, 7]
  skills: {stealth: 5}
  immunities: [frightened]
  traits: [light_sensitivity, proficiency: 3, darkvision: 120 ft]
  attacks:
    - {name: Attach, to_hit: 6, damage: 3d6+3 piercing}
    - {name: Tail, to_hit: 6, damage: 1d10+3 slashing, reach: 10 ft}
  multiattack: [Attach, 2 x Tail]
  powers:
    - name: Moan
      use: bonus_action
      area: emanation 60 ft
      effects:
        save: wis
        dc: 13
        tags: [inures]
        failure: {inflict: frightened, until: source_ends}
  not_simulated: [Mirror Image, Light, Attach, Phantasms]
