# Within a category, the first that a character lacks is its default.
Alert:
  names: [Vigilant]
  category: origin feats
  bonus: {initiative: proficiency}
Skilled:
  names: [Doué]
  category: origin feats
  proficient: {skills: [perception, athletics, acrobatics]}
Savage Attacker:
  names: [Sauvagerie martiale]
  category: origin feats
  traits: [savage_attacker]
Magic Initiate (Wizard):
  names: [Magic Initiate, Initié à la magie, Initié à la magie (magicien)]
  category: origin feats
  ability: best
  spells: [fire-bolt, ray-of-frost]
  free_spells: {shield: 1}
Magic Initiate (Cleric):
  names: [Initié à la magie (clerc)]
  category: origin feats
  ability: best
  spells: [sacred-flame, spare-the-dying]
  free_spells: {bless: 1}
Magic Initiate (Druid):
  names: [Initié à la magie (druide)]
  category: origin feats
  ability: best
  spells: [poison-spray, spare-the-dying]
  free_spells: {healing-word: 1}

Ability Score Improvement:
  names: [Amélioration de caractéristique, ASI]
  category: general feats
  level: 4

Defense:
  names: [Defence]
  category: fighting styles
  wearing: armour
  bonus: {ac: 1}
Archery:
  names: [Archerie]
  category: fighting styles
  arms: {which: ranged, attack_bonus: 2}
Great Weapon Fighting:
  names: [Armes à deux mains]
  category: fighting styles
  traits: [great_weapon_fighting]

Boon of Truesight:
  names: [Faveur de vision lucide]
  category: epic boons
  level: 19
  bonus: {any: 1, most: 30}
  traits: {truesight: 60 ft}
