# What each save showed when it was written: status, hit points, cell and effects.
cardenveil:
  round: 2
  actor: Torvald
  events: 131
  creatures:
    Maud:
    - standing
    - 133
    - [15, 5]
    - [burning]
    Torvald:
    - standing
    - 150
    - [15, 4]
    - [burning]
    Ilan:
    - standing
    - 120
    - [2, 5]
    - []
    Oriane:
    - standing
    - 120
    - [1, 9]
    - [channelling]
    Dragon:
    - standing
    - 383
    - [16, 5]
    - [marked, irradiated, blinded]
srd52:
  round: 4
  actor: Rogue
  events: 224
  creatures:
    Fighter:
    - standing
    - 12
    - [10, 3]
    - []
    Rogue:
    - standing
    - 10
    - [13, 6]
    - []
    Cleric:
    - standing
    - 10
    - [13, 7]
    - []
    Wizard:
    - down
    - 0
    - [14, 6]
    - [unconscious, prone]
    Zombie 1:
    - dead
    - 0
    - [9, 4]
    - []
    Zombie 2:
    - dead
    - 0
    - [9, 4]
    - []
    Skeleton 1:
    - dead
    - 0
    - [8, 4]
    - []
    Skeleton 2:
    - dead
    - 0
    - [9, 5]
    - []
    Ghoul:
    - standing
    - 1
    - [14, 7]
    - [vex]
srd35:
  round: 2
  actor: Ghast 2
  events: 97
  creatures:
    Fighter:
    - standing
    - 55
    - [3, 4]
    - [flat_footed]
    Monk:
    - standing
    - 31
    - [3, 3]
    - [flat_footed]
    Cleric:
    - standing
    - 36
    - [2, 5]
    - [flat_footed]
    Rogue:
    - standing
    - 25
    - [1, 3]
    - [flat_footed]
    Ghast 1:
    - standing
    - 29
    - [7, 3]
    - []
    Ghast 2:
    - standing
    - 29
    - [8, 3]
    - []
    Ghoul 1:
    - standing
    - 13
    - [5, 3]
    - []
    Ghoul 2:
    - standing
    - 13
    - [6, 2]
    - []
    Ghoul 3:
    - standing
    - 13
    - [5, 4]
    - []
    Ghoul 4:
    - standing
    - 13
    - [4, 3]
    - []
    Zombie 1:
    - standing
    - 16
    - [4, 4]
    - []
    Zombie 2:
    - standing
    - 16
    - [4, 5]
    - []
    Zombie 3:
    - standing
    - 16
    - [5, 5]
    - []
    Zombie 4:
    - standing
    - 16
    - [3, 5]
    - [charging]
chroniques:
  round: 2
  actor: Rogue
  events: 122
  creatures:
    Warrior:
    - standing
    - 22
    - [7, 5]
    - []
    Rogue:
    - standing
    - 18
    - [1, 2]
    - [boon]
    Priest:
    - standing
    - 22
    - [7, 3]
    - [bane]
    Mage:
    - standing
    - 15
    - [1, 4]
    - []
    Skeleton 1:
    - dead
    - 0
    - [8, 3]
    - []
    Skeleton 2:
    - standing
    - 6
    - [11, 3]
    - []
    Skeleton 3:
    - standing
    - 1
    - [10, 1]
    - []
    Skeleton 4:
    - standing
    - 6
    - [8, 4]
    - []
    Skeleton 5:
    - standing
    - 6
    - [8, 3]
    - []
    Zealot 1:
    - standing
    - 14
    - [8, 6]
    - []
    Zealot 2:
    - standing
    - 14
    - [7, 6]
    - []
    Zealot 3:
    - standing
    - 14
    - [9, 3]
    - []
    Wraith:
    - standing
    - 22
    - [12, 1]
    - []
