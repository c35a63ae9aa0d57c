# The French of what the engine spells out in English, in options and events.
creatures:
  Trap: Piège
things:
  Ace: As
  Jack: Valet
  Queen: Dame
  King: Roi
  Intimidate: Intimidation
  Trap: Piège
  a move: un déplacement
  absorbed: dégâts absorbés
  accentuate: accentuer
  an attack: une attaque
  attenuate: atténuer
  automatic failure: échec automatique
  component pouch: sacoche à composantes
  defensively: sur la défensive
  door: porte
  first aid: premiers secours
  holy symbol: symbole sacré
  lethal: létal
  magic item: objet magique
  no card: aucune carte
  non-lethal: non létal
  nothing more to learn: rien de plus à apprendre
  potion: potion
  scroll: parchemin
  shield: bouclier
  thrown: lancer
  two-handed: à deux mains
  unaltered: sans altération
  weapon: arme
  when an enemy attacks or casts: quand un ennemi attaque ou lance un sort
  when an enemy moves: quand un ennemi se déplace
# What stands for each {} is translated in its turn. The first that fits is used.
templates:
  draws {}: pioche {}
  discards {}: défausse {}
  plays no card: ne joue aucune carte
  plays {}: joue {}
  "{} + {}": "{} + {}"
  "{}, {}": "{}, {}"
  "{} of spades": "{} de pique"
  "{} of hearts": "{} de cœur"
  "{} of diamonds": "{} de carreau"
  "{} of clubs": "{} de trèfle"
  "{} is not back": "{} ne se recharge pas"
  "{} is back": "{} se recharge"
  immune to {}: immunité ({})
  resistant to {}: résistance ({})
  vulnerable to {}: vulnérabilité ({})
  instead of {}: au lieu de {}
  level {} slot: emplacement de niveau {}
  following for {} ft: en suivant sur {} pieds
  weapon {}: arme {}
  "{} and {}": "{} et {}"
