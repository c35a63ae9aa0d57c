gibbering-mouther:
  name: Gibbering Mouther
  cr: 2
  type: aberration
  ac: 9
  hp: 52
  speed: 20 ft
  swim: 20 ft
  stats: [10, 8, 16, 3, 10, 6]
  immunities: [prone]
  traits: {darkvision: 60 ft}
  attacks:
    - name: Bite
      to_hit: 2
      damage: 2d6 piercing
      on_hit: [{inflict: prone, largest: medium}, {special: slay, if: target_felled}]
  powers:
    - name: Blinding Spittle
      recharge: 5-6
      range: 30 ft
      area: sphere 10 ft
      save: dex
      dc: 10
      effects: [damage: 2d6 radiant, {inflict: blinded, until: source_ends}]
    - name: Aberrant Ground
      use: automatic
      when: joining
      area: emanation 10 ft
      effects: {zone: yes, difficult: yes, follows: yes, tags: [while_user_lives]}
    - name: Gibbering
      use: automatic
      when: other_starts
      target: anyone
      range: 20 ft
      if: {not: {user_has: incapacitated}}
      save: wis
      dc: 10
      effects: {special: babble}
