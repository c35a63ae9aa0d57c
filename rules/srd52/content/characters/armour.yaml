# `cost` is in gold pieces. `noisy` armour gives disadvantage on Stealth.
No armour: {category: none, ac: 10, cost: 0, names: [Sans armure, No armor, Unarmored, Unarmoured]}
Padded Armor:
  category: light
  ac: 11
  cost: 5
  noisy: true
  names: [Armure matelassée, Padded, Padded Armour]
Leather Armor:
  category: light
  ac: 11
  cost: 10
  names: [Armure de cuir, Leather, Leather Armour]
Studded Leather Armor:
  category: light
  ac: 12
  cost: 45
  names: [Armure de cuir clouté, Studded Leather, Studded Leather Armour]
Hide Armor:
  category: medium
  ac: 12
  cost: 10
  names: [Armure de peaux, Hide, Hide Armour]
Chain Shirt:
  category: medium
  ac: 13
  cost: 50
  names: [Chemise de mailles]
Scale Mail:
  category: medium
  ac: 14
  cost: 50
  noisy: true
  names: [Armure d'écailles]
Breastplate:
  category: medium
  ac: 14
  cost: 400
  names: [Cuirasse]
Half Plate Armor:
  category: medium
  ac: 15
  cost: 750
  noisy: true
  names: [Demi-plate, Half Plate, Half Plate Armour]
Ring Mail:
  category: heavy
  ac: 14
  cost: 30
  noisy: true
  names: [Broigne]
Chain Mail:
  category: heavy
  ac: 16
  cost: 75
  strength: 13
  noisy: true
  names: [Cotte de mailles]
Splint Armor:
  category: heavy
  ac: 17
  cost: 200
  strength: 15
  noisy: true
  names: [Clibanion, Splint, Splint Armour]
Plate Armor:
  category: heavy
  ac: 18
  cost: 1500
  strength: 15
  noisy: true
  names: [Harnois, Plate, Plate Armour, Full plate, Plate mail]
