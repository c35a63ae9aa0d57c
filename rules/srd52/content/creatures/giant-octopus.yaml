giant-octopus:
  name: Giant Octopus
  cr: 1
  type: beast
  size: large
  ac: 11
  hp: 45
  speed: 10 ft
  swim: 60 ft
  stats: [17, 13, 13, 5, 10, 4]
  skills: {perception: 4, stealth: 5}
  traits: {darkvision: 60 ft}
  attacks:
    - name: Tentacles
      to_hit: 5
      damage: 2d6+3 bludgeoning
      reach: 10 ft
      on_hit:
        - {inflict: grappled, dc: 13, largest: medium}
        - {inflict: restrained, tags: [while_grappled]}
  powers:
    - name: Ink Cloud
      when: damaged
      uses: 1
      area: emanation 5 ft
      if: user_underwater
      effects: [{zone: yes, obscured: yes, rounds: 1 minute}, move: speed]
