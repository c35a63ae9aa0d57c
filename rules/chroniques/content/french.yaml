# The French of creatures and hazards; of weapons and powers; of titles, descriptions and rulings.
creatures:
  Barbarian: Barbare
  Brigand: Brigand
  Brigand chief: Chef brigand
  Ember sprite: Follet de braise
  Goblin: Gobelin
  Mage: Mage
  Ogre: Ogre
  Priest: Prêtre
  Ranger: Rôdeur
  Rogue: Voleur
  Skeleton: Squelette
  Warrior: Guerrier
  Wolf: Loup
  Wraith: Spectre
  Zealot: Fanatique
things:
  Bite: Morsure
  Cold touch: Toucher glacial
  Cudgel: Gourdin
  Curse: Malédiction
  Dagger: Dague
  Disarming blow: Coup désarmant
  False lights: Lueurs trompeuses
  Fire bomb: Bombe incendiaire
  Fists: Poings
  Flame fan: Éventail de flammes
  Great axe: Hache à deux mains
  Hand axe: Hachette
  Long bow: Arc long
  Long sword: Épée longue
  Mace: Masse
  Mend: Guérison
  Second axe: Seconde hache
  Short bow: Arc court
  Short sword: Épée courte
  Shouted order: Ordre crié
  Sling: Fronde
  Spark: Étincelle
  Spear: Lance
  Staff: Bâton
  Sweep: Balayage
  Tree trunk: Tronc d'arbre
  Tumble: Roulade
  Wail: Lamentation
  Wand: Baguette
prose:
  The percentage of its missing PV that a short rest gives back.: Le pourcentage de ses PV manquants que rend un repos court.
  Ambush at the ford: Embuscade au gué
  Brigands catch the party with its weapons sheathed. They run if their chief's nerve fails.: Des brigands surprennent le groupe, armes au fourreau. Ils fuient si leur chef perd son sang-froid.
  The zealots' crypt: La crypte des fanatiques
  Nothing here runs away, and little fears a blade. The choice of weapon decides it.: Ici rien ne fuit, et peu de choses craignent une lame. Le choix de l'arme décide de tout.
  The ogre's den: La tanière de l'ogre
  Two hunters and one ogre, which tests its morale at half its hit points.: Deux chasseurs et un ogre, qui teste son moral à la moitié de ses points de vie.
  Holds the line behind a shield, and knocks blades out of hands.: Tient la ligne derrière son bouclier et fait sauter les lames des mains.
  Two axes, or one great one.: Deux haches, ou une seule grande.
  Shoots first, then changes to two blades.: Tire d'abord, puis passe à ses deux lames.
  Slips out of control zones, and carries a bomb.: Se glisse hors des aires de contrôle, et porte une bombe.
  Heals, and breaks bones with a mace.: Soigne, et brise les os à la masse.
  Harms what steel cannot.: Blesse ce que l'acier n'atteint pas.
  Brave in numbers only.: Brave seulement en nombre.
  Fast, and drags its prey to the ground.: Rapide, il jette sa proie à terre.
  Would rather ransom you than kill you.: Préfère vous rançonner que vous tuer.
  Fights with two blades, and keeps the band from running.: Se bat à deux lames et empêche sa bande de fuir.
  Blades and points find little to cut.: Lames et pointes y trouvent peu à entamer.
  Never runs, and curses as it comes.: Ne fuit jamais, et maudit en avançant.
  Steel half passes through it, and its touch chills to the bone.: L'acier le traverse à moitié, et son toucher glace jusqu'aux os.
  A darting flame that no element harms.: Une flamme vive qu'aucun élément ne blesse.
  Alone, it may lose heart at half its hit points.: Seul, il peut perdre courage à la moitié de ses points de vie.
  All the players play, then all their enemies; initiative only orders each team.: Tous les joueurs jouent, puis tous leurs ennemis ; l'initiative n'ordonne que chaque équipe.
  The die that the second weapon's attack rolls instead of the d20.: Le dé que lance l'attaque de la seconde arme, à la place du d20.
  Standing, drawing and picking up provoke in a control zone. Off, only walking does.: Se relever, dégainer et ramasser provoquent une attaque dans une aire de contrôle. Sinon, seul le déplacement le fait.
  Rounds in each of the 1d6 minutes that a creature stays unconscious.: Rounds dans chacune des 1d6 minutes pendant lesquelles une créature reste inconsciente.
