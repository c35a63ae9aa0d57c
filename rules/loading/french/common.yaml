# The French of what the engine spells out in English, in options and events.
creatures:
  Rioter: Émeutier
  Steed: Monture
  Trap: Piège
things:
  Ace: As
  Jack: Valet
  Queen: Dame
  King: Roi
  Gaze: Regard
  Intimidate: Intimidation
  Trap: Piège
  Line not understood: Ligne non comprise
  Other armour class: Autre classe d'armure
  Other fields: Autres champs
  Other forms: Autres formes
  Spells for outside a fight: Sorts hors combat
  Text beside the stat block: Texte à côté du profil
  Ward: Protection
  Rockfall: Éboulement
  Strength: Force
  Dexterity: Dextérité
  Constitution: Constitution
  Intelligence: Intelligence
  Wisdom: Sagesse
  Charisma: Charisme
  Remarks: Remarques
  Other text: Autre texte
  looking away: en détournant les yeux
  looking at it: en regardant
  a move: un déplacement
  absorbed: dégâts absorbés
  accentuate: accentuer
  action: action
  an attack: une attaque
  on the ground: au sol
  underground: sous terre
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
  plays no card: ne joue aucune carte
  potion: potion
  scroll: parchemin
  shield: bouclier
  thrown: lancer
  two-handed: à deux mains
  unaltered: sans altération
  weapon: arme
  when an enemy attacks or casts: quand un ennemi attaque ou lance un sort
  when an enemy moves: quand un ennemi se déplace
# Agents, the origins of rulings and the kinds of rule, for `estoc list`.
prose:
  aberration: aberration
  beast: bête
  celestial: céleste
  construct: artificiel
  dragon: dragon
  elemental: élémentaire
  fey: fée
  fiend: fiélon
  giant: géant
  humanoid: humanoïde
  monstrosity: monstruosité
  ooze: vase
  plant: plante
  undead: mort-vivant
  animal: animal
  fanatic: fanatique
  magical_beast: créature magique
  monstrous_humanoid: humanoïde monstrueux
  outsider: extérieur
  vermin: vermine
  Takes any legal option, each as likely as the next: Prend au hasard n'importe quelle option permise
  Closes in, hits the nearest enemy as hard as it can and always parries: Fonce, frappe l'ennemi le plus proche de toutes ses forces et pare toujours
  'Weighs every option: focuses fire, places areas, raises allies, saves resources': 'Pèse chaque option : concentre ses coups, place ses zones, relève ses alliés, ménage ses ressources'
  Tries the tactician's best ideas in rollouts, and keeps the one that does best: Simule les meilleures idées du tacticien, et garde celle qui réussit le mieux
  Plays a neural network that imitated the tactician, then trained against it: Joue un réseau de neurones qui a imité le tacticien, puis s'est entraîné contre lui
  author: auteur
  project: projet
  ability: capacité
  action: action
  area: zone d'effet
  armour: armure
  attack: attaque
  bonus_action: action bonus
  budget: budget d'actions
  combination: combinaison
  condition: état
  damage: dégâts
  campaign: campagne
  damage_type: type de dégâts
  defence: défense
  dying: agonie
  effect: effet
  element: élément
  encounter: rencontre
  feature: aptitude
  flaw: malus
  free_action: action libre
  full_round_action: action complexe
  injury: blessure
  interaction: interaction
  magic: magie
  manoeuvre: manœuvre
  token: jeton
  mastery: botte d'arme
  morale: moral
  move_action: action de mouvement
  movement: déplacement
  npc_action: action de PNJ
  objective: objectif
  power: pouvoir
  property: propriété
  race: race
  reaction: réaction
  rest: repos
  roll: jet
  round: round
  rupture: rupture
  save: sauvegarde
  totem: totem
  trait: trait
  weapon: arme
