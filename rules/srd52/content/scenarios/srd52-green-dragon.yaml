format: 1
ruleset: srd52
name: The green dragon
description: Five characters of level 7, a young dragon on the wing and its kobolds.
map: 24x16
sides:
  party:
    - {class: paladin, level: 7, at: [5, 7]}
    - {class: druid, level: 7, at: [2, 3]}
    - {class: warlock, level: 7, at: [1, 8]}
    - {class: monk, level: 7, at: [5, 11]}
    - {class: bard, level: 7, at: [2, 13]}
  foes: [{from: young-green-dragon, at: [19, 7]}, {from: kobold-warrior, count: 4, at: [16, 6]}]
