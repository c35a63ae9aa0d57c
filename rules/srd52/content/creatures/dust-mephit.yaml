dust-mephit:
  name: Dust Mephit
  cr: 1/2
  type: elemental
  size: small
  ac: 12
  hp: 17
  fly: 30 ft
  stats: [5, 14, 10, 9, 11, 10]
  skills: {perception: 2, stealth: 4}
  vulnerabilities: [fire]
  immunities: [poison, exhaustion, poisoned]
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Claw, to_hit: 4, damage: 1d4+2 slashing}
  spellcasting: {ability: cha, dc: 10}
  spells:
    - {from: sleep, uses: 1}
  powers:
    - name: Blinding Breath
      recharge: 6
      area: cone 15 ft
      save: dex
      dc: 10
      effects: {inflict: blinded, until: source_ends}
    - name: Death Burst
      use: automatic
      when: slain
      area: emanation 5 ft
      save: dex
      dc: 10
      half: yes
      effects: {damage: 2d4 bludgeoning}
