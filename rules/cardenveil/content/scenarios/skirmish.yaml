# The benchmark: changing this file makes every earlier measurement incomparable.
format: 1
ruleset: cardenveil
name: Skirmish
description: Four against four with weapons alone, among ruined walls, brambles and two knolls.
rulings: {coordination_grants: declaration}
map: |
  ####################
  #..................#
  #.122.......~~.....#
  #.122....#..~~.....#
  #........#.........#
  #..................#
  #.....~~......##...#
  #...##......~~.....#
  #..................#
  #.........#........#
  #.....~~..#....221.#
  #.....~~.......221.#
  #..................#
  ####################
sides:
  party:
    - name: Maud
      at: [4, 5]
      tokens: no
      stats: {strength: 16, agility: 12, spirit: 12, social: 12}
      skills: [athletics, resilience, intimidation, perception]
      weapons: [longsword, shield]
      gear: [breastplate, helmet]
    - name: Torvald
      at: [3, 8]
      tokens: no
      stats: {strength: 18, agility: 12, spirit: 10, social: 12}
      skills: [athletics, resilience, intimidation, survival]
      weapons: [greataxe]
      gear: [breastplate]
    - name: Nessa
      at: [2, 6]
      tokens: no
      stats: {strength: 10, agility: 18, spirit: 12, social: 12}
      skills: [acrobatics, stealth, sleight_of_hand, deception]
      weapons: [scimitar, dagger]
      gear: [boots]
    - name: Ilan
      at: [3, 3]
      tokens: no
      stats: {strength: 12, agility: 16, spirit: 14, social: 10}
      skills: [perception, survival, stealth, acrobatics]
      weapons: [longbow, shortsword]
  foes:
    - name: Captain
      at: [15, 8]
      stats: {strength: 16, agility: 12, spirit: 12, social: 12}
      skills: [athletics, intimidation]
      weapons: [warhammer, shield]
      gear: [breastplate, helmet]
    - name: Halberdier
      at: [16, 5]
      stats: {strength: 18, agility: 12, spirit: 10, social: 10}
      skills: [athletics]
      weapons: [halberd]
      gear: [breastplate]
    - name: Cutthroat
      at: [17, 7]
      stats: {strength: 10, agility: 18, spirit: 10, social: 10}
      skills: [acrobatics, stealth]
      weapons: [scimitar, sickle]
      bonus_action: true
    - name: Crossbowman
      at: [16, 10]
      stats: {strength: 12, agility: 16, spirit: 12, social: 10}
      skills: [perception]
      weapons: [crossbow, shortsword]
