# The French of creatures and hazards; of weapons and powers; of titles, descriptions and rulings.
creatures:
  Archmage: Archimage
  Barbarian: Barbare
  Cleric: Prêtre
  Fighter: Guerrier
  Ghast: Blême
  Ghoul: Goule
  Gnoll: Gnoll
  Goblin: Gobelin
  Grave priest: Prêtre des tombes
  Monk: Moine
  Ogre: Ogre
  Ogre mage: Ogre mage
  Orc: Orque
  Owlbear: Ours-hibou
  Rogue: Roublard
  Scything blade: Lame de faux
  Troll: Troll
  Winter wolf: Loup arctique
  Wizard: Magicien
  Worg: Worg
  Zombie: Zombi
  Basilisk: Basilic
  Boar: Sanglier
  Earth elemental: Élémentaire de la Terre
  Hydra: Hydre
  Squall: Bourrasque
  Weasel: Belette
  Wolverine: Glouton
  Lion: Lion
  Viper: Vipère
  Giant constrictor: Serpent constricteur géant
  Elephant: Éléphant
  Crow swarm: Nuée de corbeaux
  Cave spider: Araignée des cavernes
  Minotaur: Minotaure
  Hill giant: Géant des collines
  Remorhaz: Rémorhaz
  Thoqqua: Thoqqua
  Wight: Nécrophage
  Wraith: Âme-en-peine
  Night hawk: Faucon de nuit
  Veteran: Vétéran
  Duellist: Duelliste
  Archer: Archer
  Sorcerer: Ensorceleur
things:
  Chain: Chaîne
  Bonus feats: Dons supplémentaires
  Domains: Domaines
  Dwarven traits: Traits des nains
  Elven traits: Traits des elfes
  Familiar: Familier
  Ghoul fever: Fièvre des goules
  Improved uncanny dodge: Esquive instinctive supérieure
  Paralysis: Paralysie
  Scent: Odorat
  Spell-like abilities: Pouvoirs magiques
  Still mind: Sérénité
  Acid fog: Brume acide
  Aid: Aide
  Bane: Imprécation
  Battleaxe: Hache d'armes
  Bite: Morsure
  Bless: Bénédiction
  Blindness: Cécité
  Breath: Souffle
  Burning hands: Mains brûlantes
  Calm emotions: Apaisement des émotions
  Claw: Griffe
  Cone of cold: Cône de froid
  Cure light wounds: Soins légers
  Dagger: Dague
  Deafness: Surdité
  Deep slumber: Sommeil profond
  Dimension door: Porte dimensionnelle
  Falchion: Cimeterre à deux mains
  Fireball: Boule de feu
  Glaive: Coutille
  Greatclub: Massue
  Greatsword: Épée à deux mains
  Heavy crossbow: Arbalète lourde
  Heavy mace: Masse d'armes lourde
  Hold person: Immobilisation de personne
  Inflict light wounds: Blessure légère
  Invisibility: Invisibilité
  Javelin: Javeline
  Light crossbow: Arbalète légère
  Lightning bolt: Éclair
  Limited wish: Souhait limité
  Longbow: Arc long
  Mage armour: Armure de mage
  Magic missile: Projectile magique
  Morningstar: Morgenstern
  Obscuring mist: Brume de dissimulation
  Oil of magic weapon: Huile d'arme magique
  Potion of cure light wounds: Potion de soins légers
  Quarterstaff: Bâton
  Quickened magic missile: Projectile magique à incantation rapide
  Rage: Rage
  Rapier: Rapière
  Scorching ray: Rayon ardent
  Scroll of lightning bolt: Parchemin d'éclair
  Shocking grasp: Décharge électrique
  Shortbow: Arc court
  Silence: Silence
  Slam: Coup
  Sound burst: Cacophonie
  Stench: Puanteur
  Summon worg: Convocation de worg
  Torch: Torche
  Unarmed strike: Attaque à mains nues
  Wand of magic missile: Baguette de projectile magique
  Waraxe: Hache de guerre
  Water walk: Marche sur l'onde
  Gore: Cornes
  Rake: Pattes arrière
  Constrict: Constriction
  Stamp: Patte
  Trample: Piétinement
  Swarm: Nuée
  Web: Toile
  Greataxe: Grande hache
  Powerful charge: Charge puissante
  Rock: Rocher
  Heat: Chaleur
  Create spawn: Création de rejetons
  Incorporeal touch: Contact intangible
  Incorporeal traits: Traits des intangibles
  Flail: Fléau d'armes
  Daze: Hébétement
  Doom: Anathème
  Fast healing: Guérison accélérée
  Darkness: Ténèbres
  Daylight: Lumière du jour
  See invisibility: Détection de l'invisibilité
  True seeing: Vision lucide
  Divine favor: Faveur divine
  Shield of faith: Bouclier de la foi
  Resistance: Résistance
  Ray of frost: Rayon de givre
  Petrifying gaze: Regard pétrifiant
  Cause fear: Frayeur
  Charm person: Charme-personne
  Ray of enfeeblement: Rayon affaiblissant
  Acid arrow: Flèche acide
  Blur: Flou
  Mirror image: Image miroir
  Bull's strength: Force de taureau
  Cat's grace: Grâce féline
  Cure moderate wounds: Soins modérés
  Cure serious wounds: Soins importants
  Cure critical wounds: Soins intensifs
  Dispel magic: Dissipation de la magie
  Greater dispel magic: Dissipation suprême
  Displacement: Déplacement illusoire
  Heroism: Héroïsme
  Slow: Lenteur
  Stinking cloud: Nuage nauséabond
  Charm monster: Charme-monstre
  Crushing despair: Désespoir foudroyant
  Enervation: Énergie négative (sort)
  Fear: Terreur
  Greater invisibility: Invisibilité suprême
  Ice storm: Tempête de grêle
  Unholy blight: Ténèbres maudites
  Holy smite: Châtiment sacré
  Chaos hammer: Marteau du Chaos
  Hold monster: Immobilisation de monstre
  Finger of death: Doigt de mort
  Greater teleport: Téléportation suprême
  Power word stun: Mot de pouvoir étourdissant
prose:
  The hungry crypt: La crypte affamée
  Ghouls spring on the party among the pillars, over a trap that can be smashed.: Des goules fondent sur le groupe entre les piliers, près d'un piège que l'on peut briser.
  Raiders at the ford: Les pillards du gué
  Two ogres and their war band hold a river crossing, with archers on the bank.: Deux ogres et leur bande tiennent un gué, avec des archers sur la rive.
  The ogre mage's hall: La salle de l'ogre mage
  Spell resistance, regeneration and a cone of cold. Bring fire.: Résistance à la magie, régénération et cône de froid. Prévoyez du feu.
  A level 6 dwarf with axe and shield, a heavy crossbow and a torch.: Un nain de niveau 6, avec hache et bouclier, une arbalète lourde et une torche.
  A level 5 half-orc with a reach weapon, and a greatsword on her back.: Une demi-orque de niveau 5, avec une arme à allonge et une épée à deux mains dans le dos.
  A level 5 elf with rapier, shortbow and a dagger up the sleeve.: Un elfe de niveau 5, avec rapière, arc court et une dague dans la manche.
  A level 5 human whose full attack is a flurry of blows.: Un humain de niveau 5 dont l'attaque à outrance est un déluge de coups.
  A level 5 human healer who turns undead.: Un guérisseur humain de niveau 5 qui repousse les morts-vivants.
  A level 5 human cleric who channels negative energy, and rebukes undead.: Un prêtre humain de niveau 5 qui canalise l'énergie négative et intimide les morts-vivants.
  A level 5 human with a wand, a scroll and a light crossbow.: Un humain de niveau 5, avec une baguette, un parchemin et une arbalète légère.
  A small warrior with a morningstar and javelins.: Un petit combattant, avec une morgenstern et des javelines.
  A warrior whose falchion threatens on 18 to 20.: Un combattant dont le cimeterre à deux mains menace un critique de 18 à 20.
  A raider with battleaxe, steel shield and shortbow.: Un pillard, avec hache d'armes, écu en acier et arc court.
  A cunning wolf whose bite trips.: Un loup rusé dont la morsure fait tomber.
  Breathes frost.: Souffle le givre.
  Grapples whatever its claws hit.: Agrippe tout ce que ses griffes touchent.
  A giant with 10 feet of reach.: Un géant doté de 3 m d'allonge.
  Regenerates and resists spells.: Se régénère et résiste aux sorts.
  Only fire and acid wound it for good.: Seuls le feu et l'acide le blessent pour de bon.
  A dead commoner that takes one action a round, and shrugs off all but blades.: Un roturier mort qui n'a qu'une action par round et ne craint que les lames.
  Its bite and claws paralyse.: Sa morsure et ses griffes paralysent.
  A greater ghoul.: Une goule supérieure.
  A level 13 wizard of this project's own, with experience to burn.: Un magicien de niveau 13 propre à ce projet, avec de l'expérience à revendre.
  Its gaze turns flesh to stone.: Son regard change la chair en pierre.
  A medium one, strongest against those who stand on the ground.: De taille moyenne, plus fort contre ceux qui touchent le sol.
  An elemental of this project's own, made of wind and rain.: Un élémentaire propre à ce projet, fait de vent et de pluie.
  Five heads, and two more for each one cut off.: Cinq têtes, et deux de plus pour chacune que l'on tranche.
  Fights on until it is dead.: Se bat jusqu'à la mort.
  Bites, and does not let go.: Mord, et ne lâche pas prise.
  A wound sends it into a rage.: Une blessure le met en rage.
  Pounces, grabs and rakes.: Bondit, agrippe et lacère.
  A large snake whose venom saps Constitution.: Un grand serpent dont le venin ronge la Constitution.
  A huge snake that grabs and crushes.: Un très grand serpent qui agrippe et broie.
  Tramples whatever is smaller.: Piétine tout ce qui est plus petit.
  A flock of this project's own, whose pecks go on bleeding.: Une volée propre à ce projet, dont les coups de bec continuent de saigner.
  A web-throwing spider of this project's own, with eyes all around.: Une araignée lanceuse de toiles propre à ce projet, avec des yeux tout autour.
  Opens with a charge, horns first.: Commence par une charge, cornes en avant.
  Throws rocks, catches them, and trades accuracy for force.: Lance des rochers, les attrape, et sacrifie la précision à la force.
  Swallows its prey into a furnace.: Engloutit ses proies dans une fournaise.
  A molten worm that sets its victims alight.: Un ver en fusion qui enflamme ses victimes.
  Each blow takes a level.: Chaque coup ôte un niveau.
  Only magic harms it, and its touch drains Constitution.: Seule la magie la blesse, et son contact absorbe la Constitution.
  A fiend of this project's own, which strikes in passing and has dark spells.: Un fiélon propre à ce projet, qui frappe au passage et connaît de noirs sortilèges.
  A level 6 human fighter who hews through a crowd with a greataxe.: Un guerrier humain de niveau 6 qui taille dans la foule à la grande hache.
  A level 6 human fighter who darts in and out, and trips with a flail.: Un guerrier humain de niveau 6 qui frappe et s'esquive, et fait tomber au fléau.
  A level 6 gnome fighter who shoots on the run.: Un guerrier gnome de niveau 6 qui tire en courant.
  A level 6 human who wards friends and weakens foes.: Un humain de niveau 6 qui protège ses amis et affaiblit ses ennemis.
  A bull rush provokes, as in the English SRD. The French table says that it does not.: Une bousculade provoque une attaque d'opportunité, comme dans le SRD anglais. La table française dit que non.
  An overrun provokes its defender, as in the SRD's prose. Both tables say that it does not.: Un renversement provoque une attaque du défenseur, comme dans le texte du SRD. Les deux tables disent que non.
