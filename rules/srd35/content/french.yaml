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
things:
  Bonus feats: Dons supplémentaires
  Combat Expertise: Expertise du combat
  Domains: Domaines
  Dwarven traits: Traits des nains
  Elven traits: Traits des elfes
  Familiar: Familier
  Ghoul fever: Fièvre des goules
  Improved uncanny dodge: Esquive instinctive supérieure
  Light sensitivity: Sensibilité à la lumière
  Paralysis: Paralysie
  Power Attack: Attaque en puissance
  Rend: Éventration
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
  A bull rush provokes, as in the English SRD. The French table says that it does not.: Une bousculade provoque une attaque d'opportunité, comme dans le SRD anglais. La table française dit que non.
  An overrun provokes its defender, as in the SRD's prose. Both tables say that it does not.: Un renversement provoque une attaque du défenseur, comme dans le texte du SRD. Les deux tables disent que non.
