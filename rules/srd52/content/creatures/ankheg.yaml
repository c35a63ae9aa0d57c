ankheg:
  name: Ankheg
  cr: 2
  type: monstrosity
  size: large
  ac: 14
  hp: 45
  burrow: 10 ft
  stats: [17, 11, 14, 1, 13, 6]
  traits: [tunneler, darkvision: 60 ft, tremorsense: 60 ft]
  attacks:
    - name: Bite
      to_hit: 5
      damage: 2d6+3 slashing + 1d6 acid
      tags: [advantage_if_held]
      on_hit: {inflict: grappled, dc: 13, largest: large}
  powers:
    - name: Acid Spray
      recharge: 6
      area: line 30 ft
      save: dex
      dc: 12
      half: yes
      effects: {damage: 4d6 acid}
  not_simulated: [the tunnel that it leaves]
