stone-giant:
  name: Stone Giant
  cr: 7
  type: giant
  size: huge
  ac: 17
  hp: 126
  speed: 40 ft
  initiative: 5
  stats: [23, 15, 20, 10, 12, 9]
  saves: {dex: 5, con: 8, wis: 4}
  skills: {athletics: 12, perception: 4, stealth: 5}
  traits: {proficiency: 3, darkvision: 60 ft}
  attacks:
    - {name: Stone Club, to_hit: 9, damage: 3d10+6 bludgeoning, reach: 15 ft}
    - name: Boulder
      to_hit: 9
      damage: 2d8+6 bludgeoning
      range: 60/240 ft
      on_hit: {inflict: prone, largest: large}
  multiattack: 2 x Stone Club or Boulder
  powers:
    - name: Deflect Missile
      when: hit
      needs: ranged
      recharge: 5-6
      once_per_turn: yes
      if: {damage_type: [bludgeoning, piercing, slashing]}
      effects: {reduce: 1d10+6}
    - name: "Deflect Missile: Throw Back"
      use: free_action
      when: deflected
      range: 60 ft
      save: dex
      dc: 17
      effects: {damage: 1d10+6 force}
