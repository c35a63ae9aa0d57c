magma-mephit:
  name: Magma Mephit
  cr: 1/2
  type: elemental
  size: small
  ac: 11
  hp: 18
  fly: 30 ft
  stats: [8, 12, 12, 7, 10, 10]
  skills: {stealth: 3}
  vulnerabilities: [cold]
  immunities: [fire, poison, exhaustion, poisoned]
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Claw, to_hit: 3, damage: 1d4+1 slashing + 1d6 fire}
  powers:
    - name: Fire Breath
      recharge: 6
      area: cone 15 ft
      save: dex
      dc: 11
      half: yes
      effects: {damage: 2d6 fire}
    - name: Death Burst
      use: automatic
      when: slain
      area: emanation 5 ft
      save: dex
      dc: 11
      half: yes
      effects: {damage: 2d6 fire}
