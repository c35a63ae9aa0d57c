magmin:
  name: Magmin
  cr: 1/2
  type: elemental
  size: small
  ac: 14
  hp: 13
  stats: [7, 15, 12, 8, 11, 10]
  immunities: [fire]
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Touch, to_hit: 4, damage: 2d4+2 fire, on_hit: {inflict: burning}}
  powers:
    - name: Death Burst
      use: automatic
      when: slain
      area: emanation 10 ft
      save: dex
      dc: 11
      half: yes
      effects: {damage: 2d6 fire}
    - name: Ignited Illumination
      use: bonus_action
      target: self
      if: {not: {user_bears: Ignited Illumination}}
      effects: {modifiers: [illumination: 10 ft, dim_light: 20 ft]}
