format: 1
ruleset: cardenveil
name: The sea cave
description: A leviathan and a siren in a flooding cave, with a blowhole that erupts every other round.
map: |
  ######################
  ###.......~~~~~~~~####
  #555......~~~~~~~~~~##
  #555.......~~~~~~~~~~#
  #432.......~~~~~~~~~~#
  #..1.......~~~~~~~~~~#
  #..........~~~~~~~~~~#
  #....#.....~~~~~~~~~~#
  #....#....~~~~~~~~~~##
  ##........~~~~~~~#####
  ######################
terrain:
  - {from: [11, 1], to: [20, 9], element: water}
sides:
  party:
    - {from: berserker, at: [4, 6]}
    - {from: ranger, at: [2, 2]}
    - {from: elementalist, at: [2, 6]}
    - {from: witch, at: [2, 8]}
  foes:
    - {from: leviathan, hp: 1000, tokens: yes, at: [14, 3]}
    - {from: siren, count: 3, hp: 120, at: [13, 8]}
hazards:
  - name: Blowhole
    from: [7, 4]
    to: [9, 6]
    at_round: 2
    every: 2
    save: athletics
    half: true
    effects: [damage: 2d6 water, inflict: prone]
