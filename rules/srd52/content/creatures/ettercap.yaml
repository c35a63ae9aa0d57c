ettercap:
  name: Ettercap
  cr: 2
  type: monstrosity
  ac: 13
  hp: 44
  climb: 30 ft
  stats: [14, 15, 13, 7, 12, 8]
  skills: {perception: 3, stealth: 4, survival: 3}
  traits: [spider_climb, darkvision: 60 ft]
  attacks:
    - name: Bite
      to_hit: 4
      damage: 1d6+2 piercing + 1d4 poison
      on_hit: {inflict: poisoned, until: source_starts}
    - {name: Claw, to_hit: 4, damage: 2d4+2 slashing}
  multiattack: [Bite, Claw]
  powers:
    - name: Web Strand
      recharge: 5-6
      range: 30 ft
      if: {target_size_at_most: large}
      save: dex
      dc: 12
      effects: {inflict: restrained, dc: 12, tags: [escapable]}
    - name: Reel
      use: bonus_action
      target: enemy
      range: 30 ft
      effects: {pull: 25 ft, if: {target_has_from_user: restrained}}
  not_simulated: [Web Walker, Web Strand]
