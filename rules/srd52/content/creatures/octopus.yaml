octopus:
  name: Octopus
  cr: 0
  type: beast
  size: small
  ac: 12
  hp: 3
  speed: 5 ft
  swim: 30 ft
  stats: [4, 15, 11, 3, 10, 4]
  skills: {perception: 2, stealth: 6}
  traits: [water_breathing, darkvision: 30 ft]
  attacks:
    - {name: Tentacles, to_hit: 4, damage: 1 bludgeoning}
  powers:
    - name: Ink Cloud
      when: any_turn_end
      uses: 1
      range: 0 ft
      area: cube 5 ft
      if: [user_underwater, within: 5 ft, not: target_is_user]
      effects: [{zone: yes, obscured: yes, rounds: 1 minute}, move: speed]
