ettercap:
  name: Ettercap
  cr: 2
  type: monstrosity
  ac: 13
  hp: 44
  climb: 30 ft
  stats: [14, 15, 13, 7, 12, 8]
  skills: {perception: 3, stealth: 4, survival: 3}
  traits: [spider_climb, web_walker, darkvision: 60 ft]
  attacks:
    - name: Bite
      to_hit: 4
      damage: 1d6+2 piercing + 1d4 poison
      on_hit: {inflict: poisoned, until: source_starts}
    - {name: Claw, to_hit: 4, damage: 2d4+2 slashing}
  multiattack: [Bite, Claw]
  powers:
    - name: Reel
      use: bonus_action
      target: enemy
      range: 30 ft
      effects: {pull: 25 ft, if: {target_has_from_user: restrained}}
    - name: Web Strand
      recharge: 5-6
      range: 30 ft
      if: {target_size_at_most: large, not: {target_is: web_walker}}
      save: dex
      dc: 12
      effects: {inflict: restrained, tags: [bond_burns, bond_cushions, bond_ac: 10, bond_hp: 5]}
