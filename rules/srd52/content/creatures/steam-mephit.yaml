steam-mephit:
  name: Steam Mephit
  description: A hazy imp that scalds, and bursts when it dies. CR 1/4.
  cr: 1/4
  type: elemental
  size: small
  ac: 10
  hp: 17
  fly: 30 ft
  stats: [5, 11, 10, 11, 10, 12]
  skills: {stealth: 2}
  immunities: [fire, poison, exhaustion, poisoned]
  traits: [scalding, darkvision: 60 ft]
  modifiers: {attacked: disadvantage, if: {not: {user_has: incapacitated}}}
  attacks:
    - {name: Claw, to_hit: 2, damage: 1d4 slashing + 1d4 fire}
  powers:
    - name: Steam Breath
      recharge: 6
      area: cone 15 ft
      save: con
      dc: 10
      half: yes
      effects: [damage: 2d4 fire, {modifiers: {speed: -10 ft}, until: source_ends}]
    - name: Death Burst
      use: automatic
      when: slain
      area: emanation 5 ft
      save: dex
      dc: 10
      half: yes
      effects: {damage: 2d4 fire}
