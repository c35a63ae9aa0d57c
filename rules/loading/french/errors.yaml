# The French of the messages about bad input. {} stands for what varies; {0}, {1} reorder it.
# Of the templates that fit, the longest is used. A message that fits none stays in English.
endings:
  ; did you mean {}?: ' ; vouliez-vous dire {} ?'
  ; choose from {}: ' ; choisissez parmi {}'
  ; the nearest is {}: ' ; le plus proche est {}'
  ; put a space after the colon: ' ; mettez une espace après les deux-points'
  '; between { }, quote a number that has a decimal comma: "1,5 m"': ' ; entre {{ }}, mettez entre guillemets un nombre à virgule : "1,5 m"'
  ' (see the bundled {})': ' (voir le fichier fourni {})'
messages:
  'the map has no rows; indent them under `map: |`': 'la carte n''a aucune rangée ; indentez-les sous `map: |`'
  the map is {} by {}, over the limit of {}×{} cells: la carte fait {} sur {}, au-delà de la limite de {}×{} cases
  the file is cut short: le fichier est tronqué
  'not valid JSON: {}': 'JSON invalide : {}'
  a comma follows the last item: une virgule suit le dernier élément
  more follows the JSON's end: du texte suit la fin du JSON
  this is in no format that Estoc imports ({}): ce n'est aucun des formats qu'Estoc importe ({})
  this is one of Estoc's own files, which needs no importing: c'est un fichier d'Estoc, qui n'a pas besoin d'être importé
  this is not plain text, but {}: ce n'est pas du texte, mais {}
  a picture: une image
  a PDF; copy the text out of it into a file: un PDF ; copiez-en le texte dans un fichier
  the archive is cut short or damaged: l'archive est tronquée ou abîmée
  the archive is over the limit of {} files: l'archive dépasse la limite de {} fichiers
  unpacked, the archive is over the limit of {} MB: décompressée, l'archive dépasse la limite de {} Mo
  the archive is encrypted; unpack it first: l'archive est chiffrée ; décompressez-la d'abord
  there is no creature and no map in it: il ne contient ni créature ni carte
  '{} cannot be imported: {}': 'impossible d''importer {} : {}'
  '{} can be imported for {}, not for {}': '{} s''importe pour {}, et non pour {}'
  a Cardenveil sheet: une fiche Cardenveil
  over the limit of {} stat blocks: au-delà de la limite de {} profils
  the text is over the limit of {} characters: le texte dépasse la limite de {} caractères
  fifth-edition stat blocks: un profil de cinquième édition
  5e-bits monsters: un monstre de 5e-bits
  Foundry VTT actors: un acteur de Foundry VTT
  'it is a {}, not a monster or a character': c'est un {}, et non un monstre ou un personnage
  SRD 3.5 stat blocks: un profil du SRD 3.5
  '{} holds no creature named {}': '{} ne contient aucune créature nommée {}'
  '{} holds {} creatures; pick one, as in {}': '{} contient {} créatures ; choisissez-en une, comme dans {}'
  '{} holds no creature to reuse': '{} ne contient aucune créature à reprendre'
  '{} was not uploaded with this scenario': '{} n''a pas été envoyé avec ce scénario'
  '{} could be any of these: {}; keep each in its folder, and name it by its path': '{} peut désigner plusieurs fichiers : {} ; gardez chacun dans son dossier, et citez-le par son chemin'
  '{} could be any of {} files of that name; add it again alone, or give their folder or a zip': '{} peut désigner {} fichiers de ce nom ; ajoutez-le de nouveau, seul, ou donnez leur dossier ou un zip'
  this is a zip within a zip; give it by itself: c'est un zip dans un zip ; donnez-le à part
  '{} and {} are two files, and only one of that name came with this scenario': '{} et {} sont deux fichiers, et un seul de ce nom accompagne ce scénario'
  there are several scenarios here ({}); open one at a time: il y a ici plusieurs scénarios ({}) ; ouvrez-en un à la fois
  there are several scenarios here ({}); open one at a time, as in {}: il y a ici plusieurs scénarios ({}) ; ouvrez-en un à la fois, comme dans {}
  '{} is not among these scenarios: {}': '{} n''est pas l''un de ces scénarios : {}'
  'none of these files is a scenario: add one that names them': 'aucun de ces fichiers n''est un scénario : ajoutez-en un qui les cite'
  this is over the limit of {} scenarios at once: cela dépasse la limite de {} scénarios à la fois
  unpacked, these archives are over the limit of {} MB or {} files: décompressées, ces archives dépassent la limite de {} Mo ou de {} fichiers
  these files refer to each other without end, or to too many: ces fichiers se renvoient l'un à l'autre sans fin, ou sont trop nombreux
  this file is for {}, not for {}: ce fichier est pour {}, et non pour {}
  '{} looks like a file; only a scenario that is a file itself can name one, under `sides`, `creatures` or `map`': '{} ressemble à un fichier ; seul un scénario lui-même dans un fichier peut en nommer un, sous `sides`, `creatures` ou `map`'
  in {}, this map would be {} by {} cells; the limit is from 1 to {} each way: pour {}, cette carte ferait {} cases sur {} ; la limite va de 1 à {} par côté
  '{} has no room for a fight': '{} n''a pas assez de place pour un combat'
  the sheet is in version {}; Estoc reads {}: la fiche est en version {} ; Estoc lit la version {}
  the sheet has no `stats`: la fiche n'a pas de `stats`
  'all of it: {}': 'en entier : {}'
  it is not prepared: elle n'est pas préparée
  no effect on a fight is understood in it: aucun effet en combat n'y est reconnu
  what it reacts to is not understood: son déclencheur n'est pas reconnu
  its description is too long to be understood: sa description est trop longue pour être comprise
  « {} » is not understood: « {} » n'est pas compris
  nothing says whom it affects: rien ne dit sur qui elle agit
  it names several ranges or kinds of target: elle cite plusieurs portées ou plusieurs sortes de cibles
  it names several areas: elle cite plusieurs zones
  it names both one target and an area: elle cite à la fois une cible et une zone
  it has several targets, and no area: elle a plusieurs cibles, et pas de zone
  it has a range, and an area that starts from its user: elle a une portée, et une zone qui part du lanceur
  whom it harms and whom it helps is not understood: on ne sait pas qui elle blesse et qui elle aide
  it heals its user, who is not in its area: elle soigne son lanceur, qui n'est pas dans sa zone
  it is aimed, and a reaction falls on whoever set it off: elle vise, or une réaction porte sur qui l'a déclenchée
  how far its attack carries is not understood: la portée de son attaque n'est pas comprise
  how far it carries is not understood: sa portée n'est pas comprise
  whether its radius is an area or a range is not understood: son rayon peut être une zone ou une portée
  whether its circle is given by its radius is not understood: son cercle peut être donné par son rayon ou son diamètre
  'its cost is not understood: {}': 'son coût n''est pas compris : {}'
  its cost is not filled in: son coût n'est pas rempli
  'it is free, and its cost can fall to 0: nothing limits it': 'elle est gratuite, et son coût peut tomber à 0 : rien ne la limite'
  what its concentration keeps up is not understood: on ne sait pas ce que sa concentration maintient
  its push and its pull cannot share their uses: attirer et repousser ne peuvent pas partager leurs utilisations
  its incantation, {}, is not understood: son incantation, {}, n'est pas comprise
  it has no value: elle n'a pas de valeur
  its value is not the one in its description: sa valeur n'est pas celle de sa description
  its description gives several values: sa description donne plusieurs valeurs
  the value of each of its attacks is not understood: la valeur de chacune de ses attaques n'est pas comprise
  whether its value adds to the weapon's is not understood: on ne sait pas si sa valeur s'ajoute à celle de l'arme
  what its value measures is not understood: on ne sait pas ce que mesure sa valeur
  it names several types of damage, and has one value: elle cite plusieurs types de dégâts, pour une seule valeur
  its use, {}, is not understood: son usage, {}, n'est pas compris
  its use, {}, is not what its description says: son usage, {}, n'est pas celui de sa description
  its save, in its description, is not understood: la sauvegarde de sa description n'est pas comprise
  its save, {}, is not understood: sa sauvegarde, {}, n'est pas comprise
  its save halves damage, and it has none: sa sauvegarde réduit des dégâts qu'elle n'a pas
  what its save stops cannot be simulated: ce que sa sauvegarde empêche ne peut pas être simulé
  its use as bonus action: son usage en action bonus
  its use as free action: son usage en action gratuite
  its use as reaction: son usage en réaction
  its use as action: son usage en action
  its bonus, {}: son bonus, {}
  its totem's upgrade, {}: son amélioration de totem, {}
  its push, to {} from its user: sa poussée, jusqu'à {} du lanceur
  « {} », taken as colour: « {} », pris pour du décor
  what is quoted: ce qui est cité
  'what is quoted: it rolls {}': 'ce qui est cité : le jet se fait à {}'
  'part of its bonus: scores go from 0 to {}': 'une part de son bonus : les valeurs vont de 0 à {}'
  'its death: it fights at level {}': 'sa mort : il combat au niveau {}'
  its weapons cannot give this value: ses armes ne peuvent pas donner cette valeur
  it is not in the book, and has no single die: elle n'est pas dans le livre, et n'a pas un dé unique
  '{}: its range is {} m': '{} : sa portée est de {} m'
  '{}: its range is melee reach': '{} : sa portée est celle de la mêlée'
  '{}: its area is around its user': '{} : sa zone entoure son lanceur'
  '{}: its {} has the book''s size': '{} : sa zone ({}) a la taille du livre'
  '{}: it affects its user': '{} : elle agit sur son lanceur'
  '{}: it takes an Action': '{} : elle prend une Action'
  '{}: cast with {}': '{} : lancée avec {}'
  '{}: its damage, which has no type, is arcane': '{} : ses dégâts, sans type, sont arcaniques'
  '{}: its damage, which has no type, is {}': '{} : ses dégâts, sans type, sont de type `{}`'
  '{}: its damage, too, spares allies': '{} : ses dégâts aussi épargnent les alliés'
  '{}: its pull is of {}': '{} : elle attire de {}'
  '{}: its push is of {}': '{} : elle repousse de {}'
  '{}: its save does not stop its attack': '{} : sa sauvegarde n''empêche pas son attaque'
  '{}: it lasts « 1 tour », or as long as concentration does': '{} : elle dure « 1 tour », ou autant que la concentration'
  '{}: it is taken as « {} »': '{} : jouée comme « {} »'
  '{}: it is not in the book, and its damage is bludgeoning': '{} : absente du livre, elle fait des dégâts contondants'
  '{}: it is a melee weapon, with no property': '{} : c''est une arme de mêlée, sans propriété'
  '{}: its colour is spades': '{} : sa couleur est pique'
  « {} » only says where a defence comes from: « {} » dit seulement d'où vient une défense
  its {} PV include the bonus of {}: ses {} PV comprennent le bonus de {}
  it has a new sheet's {} PV; its Force gives {}: il a les {} PV d'une fiche neuve ; sa Force en donne {}
  its Mouvement of {} includes the bonus of {}: son Mouvement de {} comprend le bonus de {}
  its Initiative of {} includes the bonus of {}: son Initiative de {} comprend le bonus de {}
  an NPC, since a player's scores stop at {}: un PNJ, car les valeurs d'un joueur s'arrêtent à {}
  everything is lit: tout est éclairé
  a square of the map is 1.5 m, so it is {} by {} cells of 1 m: 'un carré de la carte fait 1,5 m : elle compte donc {} cases de 1 m sur {}'
  the map is over the limit of {} doors: la carte dépasse la limite de {} portes
  '[{}, {}] is outside the map, which runs from [0, 0] to [{}, {}]': '[{}, {}] est hors de la carte, qui va de [0, 0] à [{}, {}]'
  '{} needs `at`, `cells`, or `from` and `to`': '{} demande `at`, `cells`, ou bien `from` et `to`'
  over the limit of {} cells in all places together: la limite de {} cases, tous lieux confondus, est dépassée
  '{} lies wholly inside a wall': '{} se trouve entièrement dans un mur'
  a piece of terrain needs {} or {}: un élément de terrain demande {} ou {}
  unknown map sign {} at [{}, {}]; use {}: signe de carte inconnu {} en [{}, {}] ; utilisez {}
  '''#'' wall, ''.'' floor, ''~'' difficult, ''*'' obscured, {}''+'' closed door, ''/'' open door, ''>'' exit or a digit for a height': '''#'' mur, ''.'' sol, ''~'' difficile, ''*'' obscurci, {}''+'' porte fermée, ''/'' porte ouverte, ''>'' sortie, ou un chiffre pour une hauteur'
  this row of the map has {} cells; the first has {}: cette rangée de la carte a {} cases ; la première en a {}
  expected rows of the map in quotes, not {}: il faut des rangées de la carte entre guillemets, et non {}
  a rectangle needs both its corners, `from` and `to`: un rectangle demande ses deux coins, `from` et `to`
  'stuck: there is no door here; draw one with ''+''': 'stuck : il n''y a pas de porte ici ; dessinez-en une avec ''+'''
  the map is over the limit of {}×{} cells: la carte dépasse la limite de {}×{} cases
  'spent: {} has no uses or recharge of its own to spend': 'spent : {} n''a ni utilisations ni recharge à dépenser'
  'spent: {} has {} of {}, not {}': 'spent : {} a {} de {}, et non {}'
  'spent: {} is listed twice; give it a number': 'spent : {} figure deux fois ; donnez-lui un nombre'
  does not apply to a scripted action or a consumable: ne s'applique ni à une action scriptée ni à un consommable
  'does not apply: a scripted action fires once': 'ne s''applique pas : une action scriptée ne se déclenche qu''une fois'
  only applies to a legendary action or reaction: ne s'applique qu'à une action ou une réaction légendaire
  'does not go with `recharge`: give one or the other': 'ne va pas avec `recharge` : donnez l''un ou l''autre'
  only applies to a consumable: ne s'applique qu'à un consommable
  only applies to a reaction: ne s'applique qu'à une réaction
  only applies to a scripted action: ne s'applique qu'à une action scriptée
  does not apply to a reaction: ne s'applique pas à une réaction
  only a reaction to attacked, ally_attacked or enemy_casts can `negate`: seule une réaction à attacked, ally_attacked ou enemy_casts peut annuler (`negate`)
  the limit is {} {}: la limite est de {} {}
  variants: variantes
  weapons: armes
  abilities: capacités
  conditions: états
  hazards: dangers
  attacks in all the routines: attaques, tous enchaînements confondus
  pools: réserves
  attacks: attaques
  powers and spells: pouvoirs et sorts
  declared actions: actions déclarées
  objectives: objectifs
  parts: parties
  does not apply to an area that starts from the user; resize that: ne s'applique pas à une zone qui part de l'utilisateur ; changez plutôt sa taille
  does not apply when the target is self: ne s'applique pas quand la cible est self
  with an `area`, the target is enemy, ally or anyone: avec une `area`, la cible est enemy, ally ou anyone
  a zone needs the ability to have an `area`: une zone demande que la capacité ait une `area`
  a leap is aimed at the ground or at an enemy: un bond vise le sol ou un ennemi
  an attack cannot be aimed at self: une attaque ne peut pas viser self
  'a reaction needs `when`: attacked, ally_attacked, enemy_casts, damaged or enemy_leaves': 'une réaction demande `when` : attacked, ally_attacked, enemy_casts, damaged ou enemy_leaves'
  does not apply to a scripted action: ne s'applique pas à une action scriptée
  only applies to a reaction or a scripted action: ne s'applique qu'à une réaction ou à une action scriptée
  a variant needs another `range` or `area`: une variante demande une autre `range` ou une autre `area`
  a variant can only reshape an ability that has an `area`: une variante ne peut remodeler qu'une capacité qui a une `area`
  there are two variants named {}: deux variantes s'appellent {}
  'range: must be at least 1 m to choose a cell': 'range : il faut au moins 1 m pour choisir une case'
  a leap's area is an aura, centred on where it lands: la zone d'un bond est une aura, centrée sur son point d'arrivée
  'the ground cannot be affected: add an `area`, or `on_self` to the effects': 'le sol ne peut rien subir : ajoutez une `area`, ou `on_self` aux effets'
  only a leap or a summons is aimed at the ground: seuls un bond et une invocation visent le sol
  'a reaction is not aimed: its area can only be an aura': 'une réaction ne se vise pas : sa zone ne peut être qu''une aura'
  a reaction's target is enemy, ally or self: la cible d'une réaction est enemy, ally ou self
  only a reaction to ally_attacked has an ally as target: seule une réaction à ally_attacked a un allié pour cible
  'a scripted action needs one of `at_hp`, `at_round`, `when: ally_falls` and `when: slain`': 'une action scriptée demande `at_hp`, `at_round`, `when: ally_falls` ou `when: slain`'
  'for 0 hit points, write `when: slain`': 'pour 0 point de vie, écrivez `when: slain`'
  'spent: {} has {} m of movement, in two moves': 'spent : {} a {} m de mouvement, en deux fois'
  'current_hp: hit points stop at 0 in {}': 'current_hp : les points de vie s''arrêtent à 0 dans {}'
  'order: in Cardenveil it gives each NPC''s initiative, as in {Bandit: 14}; list under `played` the players who have played': 'order : dans Cardenveil, il donne l''initiative de chaque PNJ, comme {{Bandit: 14}} ; citez sous `played` les joueurs qui ont joué'
  '{} cannot have played: its turn comes after {}''s': '{} ne peut pas avoir joué : son tour vient après celui de {}'
  '{} is paid in cards: give the `cards` that {} held as it declared it': '{} se paie en cartes : donnez les `cards` que {} avait en main à la déclaration'
  a creature carries at most {} weapons: une créature porte au plus {} armes
  is a fixed total, and {} or see initiative_bonus: est un total fixe, et {} ou voyez initiative_bonus
  a summoned creature is an NPC: une créature invoquée est un PNJ
  a hand starts with at most {} cards: une main de départ compte au plus {} cartes
  '{} is over at once: nobody starts a fight with it': 'l''état {} prend fin aussitôt : personne ne commence un combat avec'
  '{} needs another creature as its `source`': '{} demande une autre créature pour `source`'
  '{}: a player''s score is at most 20, not {}': '{} : la caractéristique d''un joueur vaut au plus 20, et non {}'
  '{} has {} twice; for more, set its `uses`': '{} a deux fois {} ; pour en avoir plusieurs, réglez ses `uses`'
  '{} needs {} to have `legendary_actions: {}`': '{} demande que {} ait `legendary_actions: {}`'
  '{} already holds {}; there is one deck': '{} a déjà {} en main ; il n''y a qu''un paquet'
  nothing resists arcane damage [19]: rien ne résiste aux dégâts arcaniques [19]
  '{} is no consumable: list it under `abilities`': '{} n''est pas un consommable : sa place est sous `abilities`'
  over the limit of {} effects: la limite de {} effets est dépassée
  '`half` needs damage to halve': '`half` demande des dégâts à diviser'
  'has nothing to resist: an attack needs `half`, a zone its own `save`': 'n''a rien à quoi résister : une attaque demande `half`, une zone son propre `save`'
  only goes with the hexed condition: ne va qu'avec l'état Hexé
  only goes with {}: ne va qu'avec {}
  needs the zone to have `effects`: demande que la zone ait des `effects`
  is already given inside the zone: est déjà donné dans la zone
  a multiplier goes by halves, from 0.5 to {}: un multiplicateur va par demis, de 0,5 à {}
  expected such as {}, not {}: il faut par exemple {}, et non {}
  is already given after the amount: est déjà donné après le montant
  'this effect has both `{}` and `{}`: start each with its own dash': 'cet effet a à la fois `{}` et `{}` : commencez chacun par son propre tiret'
  an effect needs one of {}: 'un effet demande l''une de ces clés : {}'
  '{} cannot `{}`; it can {}': '{} n''admet pas `{}`, seulement {}'
  does not apply in {}: ne s'applique pas dans {}
  hexed needs the characteristic that it hinders, as `stat`: l'état Hexé demande, dans `stat`, la caractéristique qu'il gêne
  a zone needs `effects`, `difficult` or `obscured`: une zone demande `effects`, `difficult` ou `obscured`
  healing has no damage type: un soin n'a pas de type de dégâts
  '`{}` does not go with `{}`{}': '`{}` ne va pas avec `{}`{}'
  '{}: the amount needs a damage type after it, as in `2d6 fire`': '{} : le montant doit être suivi d''un type de dégâts, comme `2d6 feu`'
  does not apply to {}, which is over at once: ne s'applique pas à l'état {}, qui prend fin aussitôt
  '{} is over at once: there is nothing to cure': 'l''état {} prend fin aussitôt : il n''y a rien à guérir'
  a mark needs the effects that it pays out: une marque demande les effets qu'elle déclenche
  'pool: must be at least the `count`, {}': 'pool : doit valoir au moins `count`, soit {}'
  'this `{}` does nothing: leave it out': 'ce `{}` ne fait rien : retirez-le'
  needs the versatile property: demande la propriété Polyvalente
  only applies to a catalyst: ne s'applique qu'à un catalyseur
  only applies to a shield: ne s'applique qu'à un bouclier
  does not apply to a ranged weapon; see `range`: ne s'applique pas à une arme à distance ; voyez `range`
  needs the ranged or thrown property; see `reach`: demande la propriété Distance ou Lancer ; voyez `reach`
  a natural weapon cannot be thrown: une arme naturelle ne se lance pas
  does not apply to the {}, which gives `{}`: ne s'applique pas à cette pièce ({}), qui donne `{}`
  '{} needs Force {}, and {} has {}': '{} demande {} en Force, et {} a {}'
  a ranged or thrown weapon needs a `range` of at least 1 m: une arme à distance ou de lancer demande une `range` d'au moins 1 m
  a weapon needs `from`, or its own `name` and `die`{}: une arme demande `from`, ou ses propres `name` et `die`{}
  a weapon rolls one die, such as d8, not {}; see `bonus`: une arme lance un seul dé, comme d8, et non {} ; voyez `bonus`
  expected a number; pieces of armour go under `gear`: il faut un nombre ; les pièces d'armure vont sous `gear`
  '{} affects anyone in its area': '{} touche quiconque se trouve dans sa zone'
  only a creature can inflict {}: seule une créature peut infliger {}
  a combination cannot inflict {} [22]: une combinaison ne peut pas infliger {} [22]
  expected a value and a suit, such as {}, not {}: il faut une valeur et une couleur, comme {}, et non {}
  does not apply to a summoned creature: ne s'applique pas à une créature invoquée
  a scenario has exactly two sides, not {}: un scénario a exactement deux camps, et non {}
  both sides are named {}: les deux camps s'appellent {}
  '{}: name one creature, such as {}': '{} : nommez une seule créature, comme {}'
  the name {} is already taken; rename one, or use `count`: le nom {} est déjà pris ; changez-en un, ou utilisez `count`
  'current_hp: must be from 0 to {}''s {} hp': 'current_hp : doit aller de 0 aux {1} PV de {0}'
  '{} cannot flee: the map has no exit; mark one with {}': '{} ne peut pas fuir : la carte n''a pas de sortie ; marquez-en une avec {}'
  the side {} has no creature: le camp {} n'a aucune créature
  '{} needs a place on the map: `at: [x, y]`': '{} doit avoir une place sur la carte : `at: [x, y]`'
  '{} at [{}, {}] is inside a wall': '{} en [{}, {}] est dans un mur'
  '{} at [{}, {}] is inside a closed door': '{} en [{}, {}] est dans une porte fermée'
  '{} at [{}, {}] has no room for size {}': '{} en [{}, {}] manque de place pour une taille de {}'
  there is no room for {} on the map: il n'y a pas de place pour {} sur la carte
  '{} at [{}, {}] overlaps {}': '{} en [{}, {}] empiète sur {}'
  '{}: a power used out of turn {}': '{} : un pouvoir utilisé hors de son tour {}'
  '{} takes two hands, and a shield takes one': '{} occupe deux mains, et un bouclier en occupe une'
  'held: {} has too few hands for these': 'held : {} n''a pas assez de mains pour tout cela'
  'held: a weapon cannot be both held and dropped': 'held : une arme ne peut pas être à la fois tenue et lâchée'
  'spent: {} moves {} cells, not {}': 'spent : {} se déplace de {} cases, et non de {}'
  'spent: `attacks` lists the attacks made, as in [bite, claw]': 'spent : `attacks` cite les attaques portées, comme [bite, claw]'
  'spent: `slots` says how many of each level, as in {1: 2, 3: 1}': 'spent : `slots` en donne le nombre par niveau, comme {{1: 2, 3: 1}}'
  is for a creature at 0 hit points or fewer: concerne une créature à 0 point de vie ou moins
  is no rule of {}: n'est pas une règle de {}
  'spent: no multiattack of {} leaves it {}': 'spent : aucune attaque multiple de {} ne lui laisse {}'
  start again from none once a creature is stable: repartent de zéro dès qu'une créature est stabilisée
  'order: {} is missing': 'order : il manque {}'
  this save needs a `dc`, or its creature a `spellcasting`: ce jet de sauvegarde demande un `dc`, ou sa créature un `spellcasting`
  here only goes with `repeats_save`; put this in a save's `failure`: ne va ici qu'avec `repeats_save` ; placez-le dans le `failure` d'un jet de sauvegarde
  a save needs the effects of its `failure`: un jet de sauvegarde demande les effets de son `failure`
  a zone needs effects, `difficult` or `obscured`: une zone demande des effets, `difficult` ou `obscured`
  'least_reach: must be within the `reach`': 'least_reach : ne doit pas dépasser `reach`'
  '`teleport`, `move`, `zone` and `summon` go in a power''s own `effects`': '`teleport`, `move`, `zone` et `summon` vont dans les `effects` du pouvoir lui-même'
  '`repeats_save` needs a `save`, here or around it': '`repeats_save` demande un `save`, ici ou autour'
  needs effects to apply: demande des effets à appliquer
  grant an action, bonus_action, reaction or move_action: accordez action, bonus_action, reaction ou move_action
  only a creature's power can summon: seul le pouvoir d'une créature peut invoquer
  'count: must be at least 1, and at most the `pool`': 'count : doit valoir au moins 1, et au plus `pool`'
  is already given after the slash: est déjà donné après la barre oblique
  '`{}` needs an amount': '`{}` demande un montant'
  '`{}` has no damage type': '`{}` n''a pas de type de dégâts'
  '{} comes to more than {}': '{} donne plus de {}'
  expected a whole number or a formula, not {}: il faut un entier ou une formule, et non {}
  '{} divides by zero': '{} divise par zéro'
  a sum has at most {} kinds of dice: une somme compte au plus {} sortes de dés
  expected one kind of dice, such as 2d6+3, not {}: il faut une seule sorte de dés, comme 2d6+3, et non {}
  a rolled duration is in rounds, not {}: une durée tirée aux dés se compte en rounds, et non {}
  a critical starts from 2 to 20 and multiplies by 2 to {}, unlike {}: un critique commence entre 2 et 20 et multiplie par 2 à {}, contrairement à {}
  'a number alone is in feet, by fives; give {} a unit: ft, m or cells': 'un nombre seul est en pieds, de cinq en cinq ; donnez à {} une unité : ft, m ou cases'
  must be from {} to {} cells of 5 ft or 1.5 m, not {}: doit aller de {} à {} cases de 5 ft ou 1,5 m, et non {}
  expected dice such as 2d6+3, not {}: il faut des dés, comme 2d6+3, et non {}
  a modifier needs one of {}: 'un modificateur demande l''une de ces clés : {}'
  over the limit of {} modifiers: la limite de {} modificateurs est dépassée
  '`which` goes with `save` or `check`, not `{}`': '`which` va avec `save` ou `check`, et non avec `{}`'
  '`per_level` has more dice than there are parts to add them to': '`per_level` a plus de dés qu''il n''y a de parties auxquelles les ajouter'
  only the first part of an attack's damage has a choice of types: seule la première partie des dégâts d'une attaque a le choix du type
  '{} needs a value, as in `{}: 2`': '{} demande une valeur, comme `{}: 2`'
  a hazard cannot move, summon or react: un danger ne peut ni se déplacer, ni invoquer, ni réagir
  needs a {}: demande {}
  '{} needs a slot of level {} or above in `spellcasting`, or `uses`, or `slotted: no` to be cast at will': '{} demande un emplacement de niveau {} ou plus dans `spellcasting`, ou `uses`, ou `slotted: no` pour être lancé à volonté'
  'an automatic power needs `when`: turn_start, turn_end, damaged or slain': 'un pouvoir automatique demande `when` : turn_start, turn_end, damaged ou slain'
  only a power with `when` has something to `negate`: seul un pouvoir avec `when` a quelque chose à annuler (`negate`)
  expected a shape and its size, such as `cone 15 ft`, not {}: il faut une forme et sa taille, comme `cone 15 ft`, et non {}
  '`save` has nothing to resist; a zone holds its own': '`save` n''a rien à quoi résister ; une zone porte le sien'
  needs a `pool`, or a legendary action: demande un `pool`, ou une action légendaire
  a reaction needs `when`, such as attacked, hit or damaged: une réaction demande `when`, par exemple attacked, hit ou damaged
  a zone needs the power to have an `area`: une zone demande que le pouvoir ait une `area`
  on a hit, `per_level` adds dice of the same kind: quand l'attaque touche, `per_level` ajoute des dés de la même sorte
  effects nest at most {} deep: les effets s'imbriquent sur {} niveaux au plus
  '{} is both a power and a spell': '{} est à la fois un pouvoir et un sort'
  a routine is paid for with an action of its own turn: un enchaînement se paie avec une action de son propre tour
  this creature has no `attacks` to make: cette créature n'a pas d'`attacks` à porter
  expected a condition; other effects go under `opening`: il faut un état ; les autres effets vont sous `opening`
  'stats: a list holds the six scores, from Strength to Charisma': 'stats : une liste contient les six valeurs, de la Force au Charisme'
  '{} has {} twice; give one another `name`': '{} a deux fois {} ; donnez un autre `name` à l''un des deux'
  'declared: as things stand, {} cannot take {}{} (its cost must not be in `spent`, and its target must be in range)': 'declared : en l''état, {} ne peut pas déclarer {}{} (son coût ne doit pas figurer dans `spent`, et sa cible doit être à portée)'
  'declared: before this, {} rolls a d{} ({}) that no `dice` gives': 'declared : auparavant, {} lance un d{} ({}) qu''aucun `dice` ne donne'
  'dice: the action is over after {} of these {}': 'dice : l''action est terminée après {} de ces {} dés'
  'dice: {} is no face of {}''s d{} ({}); give each die as it fell, not the total': 'dice : {0} n''est pas une face du d{2} de {1} ({3}) ; donnez chaque dé tel qu''il est tombé, et non le total'
  over the limit of {} {} definitions: la limite de {} définitions ({}) est dépassée
  the {} {} is defined twice: '{1} ({0}) a deux définitions'
  unknown key {} in {}: clé inconnue {} dans {}
  the key {} repeats `{}` in {}: la clé {} répète `{}` dans {}
  '{} needs {}': '{} demande {}'
  '{} needs a {}': '{} demande {}'
  '{}` or `{}': '{}` ou `{}'
  power or spell: pouvoir ou sort
  Input should be greater than or equal to {}: il faut au moins {}
  Input should be less than or equal to {}: il faut au plus {}
  Input should be a valid integer{}: il faut un entier
  Input should be a valid number{}: il faut un nombre
  Input should be {}: il faut {}
  "{}' or '{}": "{}' ou '{}"
  '{}: the file is over the limit of {} MB': '{} : le fichier dépasse la limite de {} Mo'
  unknown {} {}: 'nom inconnu ({}) : {}'
  unknown attack tag {}: 'nom inconnu (mot-clé d''attaque) : {}'
  unknown damage type {}: 'nom inconnu (type de dégâts) : {}'
  unknown power or spell {}: 'nom inconnu (pouvoir ou sort) : {}'
  expected the name of one {}, not {}: il faut un seul nom ({}), et non {}
  '{} comes about in play, and cannot be given as a {}': '{} survient en cours de jeu, et ne peut pas être donné ici ({})'
  unknown {} '{}': 'nom inconnu ({}) : ''{}'''
  '{}: expected plain data, not a {}': '{} : il faut des données simples, et non un {}'
  '{} must be written as `key: value`, not as {}': '{} doit s''écrire `clé: valeur`, et non comme {}'
  the number is too large: le nombre est trop grand
  an objective has exactly one of {}: 'un objectif a exactement une de ces clés : {}'
  'the fight stops after {} rounds: raise round_limit': 'le combat s''arrête après {} rounds : augmentez round_limit'
  the map has no exit; mark one with {}: la carte n'a pas de sortie ; marquez-en une avec {}
  '{} is not of {}; check the objective''s `side`': '{} n''est pas du camp {} ; vérifiez le `side` de l''objectif'
  this objective names no creature: cet objectif ne nomme aucune créature
  'not valid YAML or JSON: {}': 'ce n''est ni du YAML ni du JSON valide : {}'
  this line is indented with a tab; use spaces: cette ligne est indentée par une tabulation ; utilisez des espaces
  mapping values are not allowed {} (check the indentation, and quote any text that holds a colon): deux-points inattendus (vérifiez l'indentation, et mettez entre guillemets tout texte qui en contient)
  '{} (while {} that starts on line {})': '{0} (dans ce qui commence ligne {2})'
  did not find expected {}: il manque {}
  could not find expected {}: il manque {}
  found unexpected end of stream: le fichier s'arrête trop tôt
  the file is empty: le fichier est vide
  'the tag {} is not allowed: a file holds plain data': 'l''étiquette {} est interdite : un fichier ne contient que des données simples'
  the key {} is already given on line {}: la clé {} est déjà donnée ligne {}
  a second document starts here; a file holds only one: un second document commence ici ; un fichier n'en contient qu'un
  a key must be a word, not {}: une clé doit être un mot, et non {}
  the alias *{} names no finished anchor above it: l'alias *{} ne désigne aucune ancre achevée plus haut
  nested deeper than the limit of {} levels: l'imbrication dépasse la limite de {} niveaux
  over the limit of {} values, once aliases and references are expanded: la limite de {} valeurs est dépassée, une fois les alias et les références développés
  over the limit of {} characters in one value (a map has at most 200×200 cells): la limite de {} caractères par valeur est dépassée (une carte a au plus 200×200 cases)
  must be a number from 0 to {}: doit être un nombre de 0 à {}
  a plug-in is a .py file, a module or a function, not {}: une extension est un fichier .py, un module ou une fonction, et non {}
  '{}: a plug-in needs a function `register(extension)`': '{} : une extension doit avoir une fonction `register(extension)`'
  '{}: there is no such plug-in file': '{} : ce fichier d''extension n''existe pas'
  '{}: the plug-in failed: {}: {}': '{} : l''extension a échoué : {} : {}'
  '{}: no such plug-in; give a .py file or a module': '{} : extension introuvable ; donnez un fichier .py ou un module'
  a summoned creature cannot summon: une créature invoquée ne peut pas invoquer
  must be one of {}, not {}: doit valoir l'un de {}, et non {}
  the ruling {} is given twice: l'arbitrage {} est donné deux fois
  '{}: the save would be over the limit of {} MB': '{} : la sauvegarde dépasserait la limite de {} Mo'
  '{}: this battle was played with plug-ins, which must be given again: {}': '{} : ce combat a été joué avec des extensions, qu''il faut donner à nouveau : {}'
  not a saved battle: ce n'est pas un combat enregistré
  '{}: this save is in format {}, and this Estoc reads format {}; a later format needs a later Estoc': '{} : cette sauvegarde est au format {}, et cet Estoc lit le format {} ; un format plus récent demande un Estoc plus récent'
  '{}: the save is damaged: it has changed since it was written': '{} : la sauvegarde est abîmée : elle a changé depuis son écriture'
  '{}: cannot be written: {}': '{} : écriture impossible : {}'
  '{}: the saved state does not fit these rules and plug-ins ({}: {})': '{} : l''état enregistré ne correspond pas à ces règles et à ces extensions ({} : {})'
  'not a saved battle, or a damaged one: {}': 'ce n''est pas un combat enregistré, ou il est abîmé : {}'
  '{}: not a saved battle: it is past the limits of one': '{} : ce n''est pas un combat enregistré : il en dépasse les limites'
  '{}: the save is damaged: it has no valid `{}`': '{} : la sauvegarde est abîmée : `{}` est absent ou invalide'
  a scenario is a name, a path or a dict, not {}: un scénario est un nom, un chemin ou un dict, et non {}
  this is a saved battle, not a scenario: ceci est un combat enregistré, pas un scénario
  '{} is neither a file nor a bundled scenario': '{} n''est ni un fichier ni un scénario fourni'
  this file is in format {}, and this Estoc reads format {}; upgrade Estoc: ce fichier est au format {}, et cet Estoc lit le format {} ; mettez Estoc à jour
  'halves damage, which SRD 3.5 never does: use a `damage_taken` modifier': 'divise les dégâts par deux, ce que le SRD 3.5 ne fait jamais : utilisez un modificateur `damage_taken`'
  expected the Hit Point Dice to spend, such as 2d10, with no bonus: il faut les dés de vie à dépenser, comme 2d10, sans bonus
  'rides: {} must be an ally larger than {}, with the trait `mount` or `independent_mount`': 'rides : {} doit être un allié plus grand que {}, avec le trait `mount` ou `independent_mount`'
  'rides: {} already has a rider': 'rides : {} a déjà un cavalier'
  'rides: a mount cannot itself be a rider': 'rides : une monture ne peut pas être elle-même en selle'
  'current_hp: a creature knocked out has 1': 'current_hp : une créature assommée en a 1'
  '{} cannot join the fight knocked out': '{} ne peut pas rejoindre le combat sans connaissance'
  'hours_waited: is for a creature that is `stable` or `knocked_out`': 'hours_waited : concerne une créature `stable` ou `knocked_out`'
  this is not plain text (it holds the control character U+{}): ce n'est pas du texte brut (il contient le caractère de contrôle U+{})
  '{}: there is no such file': '{} : ce fichier n''existe pas'
  '{}: cannot be read: {}': '{} : lecture impossible : {}'
  it is a folder: c'est un dossier
  Permission denied: accès refusé
  No such file or directory: fichier ou dossier introuvable
  '{}: this is not plain text, or the file is cut short': '{} : ce n''est pas du texte brut, ou le fichier est tronqué'
  'round: the fight ends with round {}': 'round : le combat se termine au round {}'
  'is for a turn that has yet to start: give it or `turn`': 'concerne un tour qui n''a pas commencé : donnez cette clé ou `turn`'
  '{} waits for its summons: list it under `sides` instead': '{} attend son invocation : sa place est plutôt sous `sides`'
  '{} only arrives in round {}': '{} n''arrive qu''au round {}'
  'this fight is already over: {}': 'ce combat est déjà terminé : {}'
  '`declared` needs the `turn` of a creature that stands': '`declared` demande le `turn` d''une créature debout'
  '{} cannot join the fight already down': '{} ne peut pas rejoindre le combat en étant déjà à terre'
  'it cannot be {}''s turn: it is dead': ce ne peut pas être le tour de {}, qui est sans vie
  'spent: this takes {}''s action twice': 'spent : l''action de {} serait dépensée deux fois'
  'played: it is still {}''s turn': 'played : c''est encore le tour de {}'
  'order: {} is there twice': 'order : {} y figure deux fois'
  expected a number, not {}: il faut un nombre, et non {}
  '{} is ambiguous: write {}{} for thousands, or fewer decimals after the {}': '{} est ambigu : écrivez {}{} pour des milliers, ou moins de décimales après {}'
  must be from {} to {}, not {}: doit aller de {} à {}, et non {}
  expected yes or no, not {}: il faut oui ou non, et non {}
  expected text, not {}; put it in quotes: il faut du texte, et non {} ; mettez-le entre guillemets
  '{} holds a control character': '{} contient un caractère de contrôle'
  a name cannot be empty: un nom ne peut pas être vide
  a name has at most {} characters, not {}: un nom compte au plus {} caractères, et non {}
  a roll has from 1 to {} dice, not {}: un jet compte de 1 à {} dés, et non {}
  a die has from 2 to {} faces, not {}: un dé a de 2 à {} faces, et non {}
  expected a cell as two numbers, [x, y]: il faut une case en deux nombres, [x, y]
  expected a whole number, not {}: il faut un entier, et non {}
  '{} is no agent and makes none: an agent has a choose(battle) method': '{} n''est pas un agent et n''en crée pas : un agent a une méthode choose(battle)'
  the agent {} is not of the form module:attribute: l'agent {} n'est pas de la forme module:attribut
  it has no settings, such as {}: il n'a aucun réglage, tel que {}
  'the agent {}: {}': 'l''agent {} : {}'
  'the agent {} cannot be imported: {}': 'l''agent {} ne peut pas être importé : {}'
  '{} has no attribute {}': '{} n''a pas d''attribut {}'
  '{} must need no argument but `seed`: {}': '{} ne doit exiger aucun argument autre que `seed` : {}'
  unknown setting {}; give a skill from 0 to 1, or one of {}: réglage inconnu {} ; donnez un niveau de 0 à 1, ou un mot parmi {}
  it takes one skill and one personality at most: il prend au plus un niveau et une personnalité
  '{} is not one of {}': '{} n''est pas l''un de {}'
  '{} is not of the form {}': '{} n''est pas de la forme {}'
  the odds in {} need --damage, such as --damage 1d8+3: les probabilités de {} demandent --damage, comme --damage 1d8+3
  '--{} has no meaning in {}: {}': '--{} n''a pas de sens dans {} : {}'
  describe the attack with --to-hit, --damage and --ac: décrivez l'attaque avec --to-hit, --damage et --ac
  name a --weapon, or another --ruleset: nommez une arme (--weapon), ou un autre --ruleset
  '{} is not above 0 and at most {}': '{} n''est pas compris entre 0 (exclu) et {}'
  there is no side {}, only {}: il n'y a pas de camp {}, seulement {}
  '''{}'' and ''{}''': '''{}'' et ''{}'''
  'srd52 has no critical multiplier: a critical rolls the dice twice': 'srd52 n''a pas de multiplicateur de critique : un critique lance les dés deux fois'
  'too many dice for exact odds: a critical may roll {}, whose totals span up to {}': 'trop de dés pour des probabilités exactes : un critique peut en lancer {}, dont les totaux s''étalent jusqu''à {}'
  '{} cannot be held in two hands: it is not versatile (Polyvalente)': '{} ne se tient pas à deux mains : l''arme n''est pas Polyvalente'
  '{} has no Double Frappe: only the twinblade does': '{} n''a pas de Double Frappe : seule la twinblade en a une'
  '{} is Brute: it has no critical to hold an advantage back for': '{} est Brute : l''arme n''a pas de critique pour lequel réserver un avantage'
  cannot hold back {} with a net advantage of {}: impossible d'en réserver {} avec un avantage net de {}
  'Invalid value for {}: {}': 'valeur invalide pour {} : {}'
  'Invalid value: {}': 'valeur invalide : {}'
  '{} is not in the range {}.': '{} n''est pas dans l''intervalle {}.'
  '{} is not a valid {}.': '{} n''est pas une valeur valide ({}).'
  'No such option: {}': 'option inconnue : {}'
  'No such option: {} (Possible options: {})': 'option inconnue : {} (options possibles : {})'
  No such command {}: 'commande inconnue : {}'
  No such command {}. Did you mean {}?: 'commande inconnue : {}. Vouliez-vous dire {} ?'
  Missing argument {}: il manque l'argument {}
  Missing option {}: il manque l'option {}
  Option {} requires an argument.: l'option {} demande une valeur.
  Got unexpected extra argument{} ({}): 'argument en trop : {1}'
  'a map: `map: |`, then its rows, indented': 'une carte : `map: |`, puis ses rangées, indentées'
  '`sides`, such as `party` and `foes`': '`sides`, par exemple `party` et `foes`'
  its `action`, such as attack, move or the name of a spell: son `action`, par exemple attack, move ou le nom d'un sort
  a mapping: une table
  a list: une liste
  nothing: rien
  a combination: une combinaison
  a condition: un état
  a creature: une créature
  a declared action: une action déclarée
  a hazard: un danger
  a personality: une personnalité
  a piece of armour: une pièce d'armure
  a piece of terrain: un élément de terrain
  a place: un lieu
  a power: un pouvoir
  a routine: un enchaînement
  a scenario: un scénario
  a variant: une variante
  a weapon: une arme
  a zone: une zone
  an ability: une capacité
  an attack of a routine: une attaque d'un enchaînement
  an attack: une attaque
  an effect: un effet
  an objective: un objectif
  something not simulated: un élément non simulé
  ability: capacité
  answer: réponse
  area: zone d'effet
  attack: attaque
  attack tag: mot-clé d'attaque
  attribute: attribut
  carried weapon: arme portée
  circumstance: circonstance
  combination: combinaison
  condition: état
  cover: abri
  creature: créature
  damage type: type de dégâts
  edge: avantage
  element: élément
  key: clé
  modifier key: clé de modificateur
  name: nom
  personality: personnalité
  pool: réserve
  rank: valeur de carte
  reaction: réaction
  resource: ressource
  ruleset: système de règles
  ruling: arbitrage
  save: jet de sauvegarde
  scenario: scénario
  side: camp
  size: taille
  skill level: niveau de jeu
  skill: compétence
  target: cible
  trigger: déclencheur
  unit of time: unité de temps
  unit: unité
  use: usage
  weapon property: propriété d'arme
  weapon: arme
  power: pouvoir
  spell: sort
  characteristic: caractéristique
  suit: couleur
  effect: effet
  int: entier
  int range: entier
  integer: entier
  float: nombre
  it has over {} traits and actions: elle a plus de {} traits et actions
  it has over {} items and effects: elle a plus de {} objets et effets
  it has no hit points: elle n'a pas de points de vie
  it has no armour class: elle n'a pas de classe d'armure
  it has {} ability scores instead of six: elle a {} caractéristiques au lieu de six
  no stat block has both its armour class and its hit points: aucun profil n'a à la fois sa classe d'armure et ses points de vie
  '{}: its {} creatures are over the limit of {} in one file; pick some with --only NAME, or `from: FILE#NAME`': '{} : ses {} créatures dépassent la limite de {} par fichier ; choisissez-en avec --only NOM, ou `from: FICHIER#NOM`'
  the walls are over the limit of {} cells in all: les murs dépassent la limite de {} cases au total
  '{}: this is not an ordinary file': '{} : ce n''est pas un fichier ordinaire'
  '{} holds {} creatures; pick one, as in `{}#{}`': '{} contient {} créatures ; choisissez-en une, comme `{}#{}`'
  '{} holds no map': '{} ne contient pas de carte'
  a map is its rows, or the name of a file: une carte est faite de rangées, ou est le nom d'un fichier
  '{} holds {} maps, not one': '{} contient {} cartes, et non une seule'
  '{}: `#{}` picks from a file to import, unlike this': '{} : `#{}` sert à choisir dans un fichier à importer, ce que celui-ci n''est pas'
  the file is over the limit of {} sheets: le fichier dépasse la limite de {} fiches
  '{}: over the limit of {} entries': '{} : la limite de {} entrées est dépassée'
  the file is over the limit of {}; split it: le fichier dépasse la limite de {} ; scindez-le
  its table has no Attack row: sa table n'a pas de ligne Attack
  'its Hit Dice row gives no hit points, as in 2d8+2 (11 hp): {}': 'sa ligne Hit Dice ne donne pas de points de vie, comme 2d8+2 (11 hp) : {}'
  'its Armor Class is not a number: {}': 'son Armor Class n''est pas un nombre : {}'
  'the file is cut short: its <{}> is never closed': 'le fichier est tronqué : son <{}> n''est jamais fermé'
  its table has no {} row; is it cut short?: sa table n'a pas de ligne {} ; est-elle tronquée ?
  the columns of its table have run together; part them with tabs: les colonnes de sa table sont collées ; séparez-les par des tabulations
  its row {} has {} cells for {} creatures: sa ligne {} a {} cellules pour {} créatures
  the walls are over the limit of {} points: les murs dépassent la limite de {} points
  expected a list, not {}: il faut une liste, et non {}
  '{}: the point ({}, {}) is far off any map': '{} : le point ({}, {}) est loin hors de toute carte'
  'portals: each needs `bounds`, which are two points': 'portals : chacun demande `bounds`, soit deux points'
  '{}: expected numbers `x` and `y`, not {}': '{} : il faut des nombres `x` et `y`, et non {}'
  '{}: the archive is over the limit of {} files': '{} : l''archive dépasse la limite de {} fichiers'
  '{}: unpacked, the archive is over the limit of {} MB': '{} : une fois décompressée, l''archive dépasse la limite de {} Mo'
  '{}: this is not plain text, but {}': '{} : ce n''est pas du texte brut, mais {}'
  '{}: the archive is cut short or damaged': '{} : l''archive est tronquée ou abîmée'
  '{}: the archive is encrypted; unpack it first': '{} : l''archive est chiffrée ; décompressez-la d''abord'
  '{}: the archive is not compressed by Deflate; unpack it first': '{} : l''archive n''est pas compressée par Deflate ; décompressez-la d''abord'
  a number is too long: un nombre est trop long
  '{}: {} cannot be imported: {}': '{} : impossible d''importer {} : {}'
  '{}: there is no creature and no map in it': '{} : il ne contient ni créature ni carte'
  Value error, {} is not one of {}: '{} n''est pas l''un de {}'
