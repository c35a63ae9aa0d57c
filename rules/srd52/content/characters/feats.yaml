# Within a category, the first that a character lacks is its default.
Alert:
  names: [Vigilant]
  category: origin feats
  bonus: {initiative: proficiency}
  powers:
    - name: Alert
      when: joining
      use: free
      target: ally
      range: 1000 ft
      effects: {special: swap_initiative}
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
Grappler:
  names: [Empoigneur]
  category: general feats
  level: 4
  bonus: {str or dex: 1}
  traits: [grappler]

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
Two-Weapon Fighting:
  names: [Combat à deux armes]
  category: fighting styles
  traits: [two_weapon_fighting]

Boon of Combat Prowess:
  names: [Faveur de prouesse martiale]
  category: epic boons
  level: 19
  bonus: {any: 1, most: 30}
  powers:
    - name: Peerless Aim
      when: failing
      cost: once_per_round
      effects: {overturn: yes, rolls: attack}
Boon of Fate:
  names: [Faveur du destin]
  category: epic boons
  level: 19
  bonus: {any: 1, most: 30}
  pools: {fate: 1}
  powers:
    - {name: Improve Fate, when: ally_fails, range: 60 ft, cost: {fate: 1}, effects: {sway: 2d4}}
    - name: Improve Fate (against an enemy)
      when: enemy_succeeds
      range: 60 ft
      cost: {fate: 1}
      effects: {sway: 2d4}
Boon of Dimensional Travel:
  names: [Faveur de déplacement dimensionnel]
  category: epic boons
  level: 19
  bonus: {any: 1, most: 30}
  powers:
    - {name: Blink Steps, cost: [free, once_per_turn], tags: after_an_action, effects: {teleport: 30 ft}}
Boon of Irresistible Offense:
  names: [Faveur d'attaque irrésistible, Boon of Irresistible Offence]
  category: epic boons
  level: 19
  bonus: {str or dex: 1, most: 30}
  traits: [irresistible_offense]
Boon of Spell Recall:
  names: [Faveur de mémoire magique]
  category: epic boons
  level: 19
  bonus: {int or wis or cha: 1, most: 30}
  traits: [spell_recall]
Boon of the Night Spirit:
  names: [Faveur de l'esprit nocturne]
  category: epic boons
  level: 19
  bonus: {any: 1, most: 30}
  modifiers:
    resistance:
      [acid, bludgeoning, cold, fire, force, lightning, necrotic, piercing, poison, slashing, thunder]
    if: {user_in_light: [dim, dark]}
  powers:
    - name: Merge with Shadows
      use: bonus_action
      target: self
      if: {user_in_light: [dim, dark]}
      effects: {inflict: invisible, ends: [attacking, casting], tags: until_it_acts}
Boon of Truesight:
  names: [Faveur de vision lucide]
  category: epic boons
  level: 19
  bonus: {any: 1, most: 30}
  traits: {truesight: 60 ft}
