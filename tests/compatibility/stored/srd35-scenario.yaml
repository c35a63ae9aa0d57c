format: 1
ruleset: srd35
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
      hp: 30
      ac: 16
      fixed_initiative: 20
      attacks: [{name: Sword, to_hit: 5, damage: 1d8+3 slashing}]
      powers: [{name: Second breath, target: self, uses: 1, effects: {heal: 1d8}}]
  foes:
    - name: Prowler
      count: 2
      at: [4, 2]
      hp: 18
      ac: 12
      fixed_initiative: 10
      attacks: [{name: Knife, to_hit: 3, damage: 1d4+1 piercing}]
