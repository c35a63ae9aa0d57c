ice-mephit:
  name: Ice Mephit
  cr: 1/2
  type: elemental
  size: small
  ac: 11
  hp: 21
  fly: 30 ft
  stats: [7, 13, 10, 9, 11, 12]
  skills: {perception: 2, stealth: 3}
  vulnerabilities: [fire]
  immunities: [cold, poison, exhaustion, poisoned]
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Claw, to_hit: 3, damage: 1d4+1 slashing + 1d4 cold}
  spellcasting: {ability: cha}
  spells:
    - {from: fog-cloud, uses: 1}
  powers:
    - name: Frost Breath
      recharge: 6
      area: cone 15 ft
      save: con
      dc: 10
      half: yes
      effects: {damage: 3d4 cold}
    - name: Death Burst
      use: automatic
      when: slain
      area: emanation 5 ft
      save: con
      dc: 10
      half: yes
      effects: {damage: 2d4 cold}
