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
    - name: Attach
      to_hit: 6
      damage: 3d6+3 piercing
      tags: [only_its_host]
      on_hit:
        - {special: attached, dc: 14, largest: large, tags: [shares_damage]}
        - {inflict: blinded, tags: [while_attached]}
    - {name: Tail, to_hit: 6, damage: 1d10+3 slashing, reach: 10 ft}
  multiattack: [Attach, 2 x Tail]
  spellcasting: {ability: wis}
  spells:
    - {from: mirror-image, name: Phantasms, use: bonus_action, uses: 1}
  powers:
    - name: Moan
      use: bonus_action
      area: emanation 60 ft
      effects:
        save: wis
        dc: 13
        tags: [inures]
        failure: {inflict: frightened, until: source_ends}
    - name: "Phantasms: Bright Light"
      use: automatic
      when: turn_start
      target: self
      if: {user_in_light: [bright, sunlight], user_bears: Phantasms}
      effects: {end: Phantasms}
    - name: "Phantasms: Bright Light Again"
      use: automatic
      when: turn_end
      target: self
      if: {user_in_light: [bright, sunlight], user_bears: Phantasms}
      effects: {end: Phantasms}
