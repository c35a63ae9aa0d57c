treant:
  name: Treant
  cr: 9
  type: plant
  size: huge
  ac: 16
  hp: 138
  initiative: 3
  stats: [23, 8, 21, 12, 16, 12]
  resistances: [bludgeoning, piercing]
  vulnerabilities: [fire]
  traits: [siege_monster, proficiency: 4]
  attacks:
    - {name: Slam, to_hit: 10, damage: 3d6+6 bludgeoning}
    - {name: Hail of Bark, to_hit: 10, damage: 4d10+6 piercing, range: 180 ft}
  multiattack: 2 x Slam
  powers:
    - name: Animate Trees
      uses: 1
      range: 60 ft
      effects:
        special: animate_trees
        distance: 60 ft
        summon: treant-tree
        tags: [while_user_lives, tether: 120 ft]

treant-tree:
  from: treant
  name: Animated Tree
  stats: [23, 8, 21, 1, 16, 1]
  powers:
    []
