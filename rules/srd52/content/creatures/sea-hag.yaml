sea-hag:
  name: Sea Hag
  cr: 2
  type: fey
  ac: 14
  hp: 52
  swim: 40 ft
  stats: [16, 13, 16, 12, 12, 13]
  traits: {darkvision: 60 ft}
  attacks:
    - {name: Claw, to_hit: 5, damage: 2d6+3 slashing}
  powers:
    - name: Death Glare
      recharge: 5-6
      range: 30 ft
      if: {target_has: frightened}
      save: wis
      dc: 11
      effects:
        - {special: drop_to_zero, most_hp: 20}
        - {damage: 3d8 psychic, if: {not: {target_hp_at_most: 20}}}
    - name: Vile Appearance
      use: automatic
      when: other_starts
      target: anyone
      range: 30 ft
      if: [target_is: [beast, humanoid], target_sees_user]
      effects:
        save: wis
        dc: 11
        tags: [inures]
        failure: {inflict: frightened, until: target_starts}
