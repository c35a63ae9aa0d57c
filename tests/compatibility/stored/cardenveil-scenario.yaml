format: 1
ruleset: cardenveil
map: |
  ##########
  #...~....#
  #.#......#
  #........#
  ##########
sides:
  party:
    - name: Maud
      at: [3, 2]
      hp: 60
      stats: {force: 16, agilité: 12, esprit: 12, social: 12}
      weapons: [épée longue, bouclier]
  foes:
    - {name: Rôdeur, at: [4, 2], hp: 45, initiative: 1, weapons: [dague], resistances: [feu]}
    - {name: Archère, at: [8, 1], hp: 30, initiative: 0, weapons: [arc long]}
