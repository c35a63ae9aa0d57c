# The French of creatures and hazards; of weapons and powers; of titles, descriptions and rulings.
creatures:
  Brannoc: Brannoc
  Ysolde: Ysolde
  Pim: Pim
  Vesna: Vesna
  # The other monsters and animals.
  Aboleth: Aboleth
  Aboleth in its lair: Aboleth dans son antre
  Adult Black Dragon: Dragon noir adulte
  Adult Black Dragon in its lair: Dragon noir adulte dans son antre
  Adult Blue Dragon: Dragon bleu adulte
  Adult Blue Dragon in its lair: Dragon bleu adulte dans son antre
  Adult Brass Dragon: Dragon d'airain adulte
  Adult Brass Dragon in its lair: Dragon d'airain adulte dans son antre
  Adult Bronze Dragon: Dragon de bronze adulte
  Adult Bronze Dragon in its lair: Dragon de bronze adulte dans son antre
  Adult Copper Dragon: Dragon de cuivre adulte
  Adult Copper Dragon in its lair: Dragon de cuivre adulte dans son antre
  Adult Gold Dragon: Dragon d'or adulte
  Adult Gold Dragon in its lair: Dragon d'or adulte dans son antre
  Adult Green Dragon: Dragon vert adulte
  Adult Green Dragon in its lair: Dragon vert adulte dans son antre
  Adult Silver Dragon: Dragon d'argent adulte
  Adult Silver Dragon in its lair: Dragon d'argent adulte dans son antre
  Adult White Dragon: Dragon blanc adulte
  Adult White Dragon in its lair: Dragon blanc adulte dans son antre
  Allosaurus: Allosaure
  Ancient Black Dragon: Dragon noir ancien
  Ancient Black Dragon in its lair: Dragon noir ancien dans son antre
  Ancient Blue Dragon: Dragon bleu ancien
  Ancient Blue Dragon in its lair: Dragon bleu ancien dans son antre
  Ancient Brass Dragon: Dragon d'airain ancien
  Ancient Brass Dragon in its lair: Dragon d'airain ancien dans son antre
  Ancient Bronze Dragon: Dragon de bronze ancien
  Ancient Bronze Dragon in its lair: Dragon de bronze ancien dans son antre
  Ancient Copper Dragon: Dragon de cuivre ancien
  Ancient Copper Dragon in its lair: Dragon de cuivre ancien dans son antre
  Ancient Gold Dragon: Dragon d'or ancien
  Ancient Gold Dragon in its lair: Dragon d'or ancien dans son antre
  Ancient Green Dragon: Dragon vert ancien
  Ancient Green Dragon in its lair: Dragon vert ancien dans son antre
  Ancient Red Dragon: Dragon rouge ancien
  Ancient Red Dragon in its lair: Dragon rouge ancien dans son antre
  Ancient Silver Dragon: Dragon d'argent ancien
  Ancient Silver Dragon in its lair: Dragon d'argent ancien dans son antre
  Ancient White Dragon: Dragon blanc ancien
  Ancient White Dragon in its lair: Dragon blanc ancien dans son antre
  Animated Armor: Armure animée
  Animated Flying Sword: Épée volante
  Animated Object: Objet animé
  Animated Rug of Smothering: Tapis étrangleur
  Animated Tree: Arbre animé
  Ankheg: Ankheg
  Ankylosaurus: Ankylosaure
  Ape: Grand singe
  Archelon: Archélon
  Archmage: Archimage
  Assassin: Assassin
  Awakened Shrub: Arbuste éveillé
  Awakened Tree: Arbre éveillé
  Axe Beak: Bec de hache
  Baboon: Babouin
  Badger: Blaireau
  Balor: Balor
  Bandit Captain: Capitaine bandit
  Barbed Devil: Diable barbelé
  Bat: Chauve-souris
  Bearded Devil: Diable barbu
  Behir: Béhir
  Black Bear: Ours noir
  Black Pudding: Pouding noir
  Blink Dog: Chien esquiveur
  Blood Hawk: Faucon de sang
  Blue Dragon Wyrmling: Dragonnet bleu
  Boar: Sanglier
  Bone Devil: Diable osseux
  Brass Dragon Wyrmling: Dragonnet d'airain
  Bronze Dragon Wyrmling: Dragonnet de bronze
  Brown Bear: Ours brun
  Bugbear Stalker: Traqueur gobelours
  Bugbear Warrior: Combattant gobelours
  Bulette: Bulette
  Camel: Chameau
  Cat: Chat
  Celestial Steed: Destrier céleste
  Centaur Trooper: Soldat centaure
  Chain Devil: Diable des chaînes
  Chimera: Chimère
  Chuul: Chuul
  Clay Golem: Golem d'argile
  Cloaker: Manteleur
  Cloud Giant: Géant des nuages
  Cockatrice: Cockatrice
  Constrictor Snake: Serpent constricteur
  Copper Dragon Wyrmling: Dragonnet de cuivre
  Couatl: Couatl
  Crab: Crabe
  Crocodile: Crocodile
  Cultist: Sectateur
  Cultist Fanatic: Sectateur fanatique
  Darkmantle: Mante obscure
  Death Dog: Chien du trépas
  Deer: Cerf
  Deva: Déva
  Dire Wolf: Loup sanguinaire
  Djinni: Djinn
  Doppelganger: Doppelganger
  Draconic Spirit: Esprit draconique
  Draft Horse: Cheval de trait
  Dragon Turtle: Dragon-tortue
  Dretch: Dretch
  Drider: Drider
  Dryad: Dryade
  Dust Mephit: Méphite de poussière
  Eagle: Aigle
  Earth Elemental: Élémentaire de la terre
  Efreeti: Éfrit
  Elephant: Éléphant
  Elk: Élan
  Erinyes: Érinye
  Ettercap: Ettercap
  Ettin: Ettin
  Familiar: Familier
  Fey Steed: Destrier féerique
  Fiendish Steed: Destrier fiélon
  Fire Elemental: Élémentaire du feu
  Fire Giant: Géant du feu
  Flesh Golem: Golem de chair
  Flying Snake: Serpent volant
  Flying Swarm of Insects: Nuée d'insectes volants
  Frog: Grenouille
  Frost Giant: Géant du givre
  Gargoyle: Gargouille
  Gelatinous Cube: Cube gélatineux
  Ghast: Blême
  Ghost: Fantôme
  Giant Ape: Singe géant
  Giant Badger: Blaireau géant
  Giant Bat: Chauve-souris géante
  Giant Boar: Sanglier géant
  Giant Centipede: Mille-pattes géant
  Giant Constrictor Snake: Serpent constricteur géant
  Giant Crab: Crabe géant
  Giant Crocodile: Crocodile géant
  Giant Eagle: Aigle géant
  Giant Elk: Élan géant
  Giant Fire Beetle: Scarabée de feu géant
  Giant Frog: Grenouille géante
  Giant Goat: Chèvre géante
  Giant Hyena: Hyène géante
  Giant Lizard: Lézard géant
  Giant Octopus: Pieuvre géante
  Giant Owl: Chouette géante
  Giant Rat: Rat géant
  Giant Scorpion: Scorpion géant
  Giant Seahorse: Hippocampe géant
  Giant Shark: Requin géant
  Giant Spider: Araignée géante
  Giant Toad: Crapaud géant
  Giant Venomous Snake: Serpent venimeux géant
  Giant Vulture: Vautour géant
  Giant Wasp: Guêpe géante
  Giant Weasel: Belette géante
  Giant Wolf Spider: Araignée-loup géante
  Gibbering Mouther: Babélien
  Glabrezu: Glabrezu
  Gladiator: Gladiateur
  Gnoll Warrior: Combattant gnoll
  Goat: Chèvre
  Goblin Boss: Chef gobelin
  Goblin Minion: Sbire gobelin
  Gold Dragon Wyrmling: Dragonnet d'or
  Gorgon: Gorgone
  Gray Ooze: Vase grise
  Green Dragon Wyrmling: Dragonnet vert
  Green Hag: Guenaude verte
  Griffon: Griffon
  Guard: Garde
  Guard Captain: Capitaine de la garde
  Guardian Naga: Naga gardien
  Half-Dragon: Demi-dragon
  Half-Dragon (acid): Demi-dragon (acide)
  Half-Dragon (cold): Demi-dragon (froid)
  Half-Dragon (lightning): Demi-dragon (foudre)
  Half-Dragon (poison): Demi-dragon (poison)
  Harpy: Harpie
  Hawk: Faucon
  Hell Hound: Molosse infernal
  Hezrou: Hezrou
  Hill Giant: Géant des collines
  Hippopotamus: Hippopotame
  Hobgoblin Captain: Capitaine hobgobelin
  Hobgoblin Warrior: Combattant hobgobelin
  Homunculus: Homoncule
  Horned Devil: Diable cornu
  Huge Animated Object: Très grand objet animé
  Hunter Shark: Requin-chasseur
  Hydra: Hydre
  Hyena: Hyène
  Ice Devil: Diable gelé
  Ice Mephit: Méphite de glace
  Imp: Diablotin
  Incubus: Incube
  Invisible Stalker: Traqueur invisible
  Iron Golem: Golem de fer
  Jackal: Chacal
  Killer Whale: Épaulard
  Knight: Chevalier
  Kraken: Kraken
  Kraken in its lair: Kraken dans son antre
  Lamia: Lamie
  Large Animated Object: Grand objet animé
  Lemure: Lémure
  Lich: Liche
  Lich in its lair: Liche dans son antre
  Lion: Lion
  Lizard: Lézard
  Magma Mephit: Méphite de magma
  Magmin: Magmatique
  Mammoth: Mammouth
  Manticore: Manticore
  Marilith: Marilith
  Mastiff: Molosse
  Medium Black Pudding: Pouding noir moyen
  Medium Ochre Jelly: Gelée ocre moyenne
  Medusa: Méduse
  Mimic: Mimique
  Minotaur Skeleton: Squelette de minotaure
  Minotaur of Baphomet: Minotaure de Baphomet
  Mule: Mule
  Mummy: Momie
  Mummy Lord: Seigneur momie
  Mummy Lord in its lair: Seigneur momie dans son antre
  Nalfeshnee: Nalfeshnie
  Newly Turned Werebear: Nouvel ours-garou
  Newly Turned Wereboar: Nouveau sanglier-garou
  Newly Turned Wererat: Nouveau rat-garou
  Newly Turned Weretiger: Nouveau tigre-garou
  Newly Turned Werewolf: Nouveau loup-garou
  Night Hag: Guenaude nocturne
  Nightmare: Destrier noir
  Noble: Noble
  Ochre Jelly: Gelée ocre
  Octopus: Pieuvre
  Ogre Zombie: Zombi ogre
  Oni: Oni
  Otyugh: Otyugh
  Owl: Chouette
  Panther: Panthère
  Pegasus: Pégase
  Phantom Steed: Monture fantôme
  Phase Spider: Araignée de phase
  Piranha: Piranha
  Pirate Captain: Capitaine pirate
  Pit Fiend: Diantrefosse
  Planetar: Planétar
  Plesiosaurus: Plésiosaure
  Polar Bear: Ours polaire
  Pony: Poney
  Priest: Prêtre
  Priest Acolyte: Acolyte
  Pseudodragon: Pseudodragon
  Pteranodon: Ptéranodon
  Purple Worm: Ver pourpre
  Quasit: Quasit
  Rakshasa: Rakshasa
  Rat: Rat
  Raven: Corbeau
  Red Dragon Wyrmling: Dragonnet rouge
  Reef Shark: Requin de récif
  Remorhaz: Rémorhaz
  Rhinoceros: Rhinocéros
  Riding Horse: Cheval de selle
  Roc: Rukh
  Roper: Enlaceur
  Rust Monster: Oxydeur
  Saber-Toothed Tiger: Tigre à dents de sabre
  Sahuagin Warrior: Combattant sahuagin
  Salamander: Salamandre
  Satyr: Satyre
  Scorpion: Scorpion
  Scout: Éclaireur
  Sea Hag: Guenaude marine
  Seahorse: Hippocampe
  Shadow: Ombre
  Shambling Mound: Tertre errant
  Shield Guardian: Gardien animé
  Shrieker Fungus: Criard
  Silver Dragon Wyrmling: Dragonnet d'argent
  Small Black Pudding: Petit pouding noir
  Small Ochre Jelly: Petite gelée ocre
  Solar: Solar
  Specter: Spectre
  Sphinx of Lore in its lair: Sphinx érudit dans son antre
  Sphinx of Valor: Sphinx valeureux
  Sphinx of Valor in its lair: Sphinx valeureux dans son antre
  Sphinx of Wonder: Sphinx merveilleux
  Spider: Araignée
  Spirit Naga: Naga corrupteur
  Spy: Espion
  Stirge: Strige
  Stone Giant: Géant des pierres
  Stone Golem: Golem de pierre
  Storm Giant: Géant des tempêtes
  Succubus: Succube
  Summoned Centipede: Mille-pattes invoqué
  Summoned Spider: Araignée invoquée
  Summoned Wasp: Guêpe invoquée
  Swarm of Bats: Nuée de chauves-souris
  Swarm of Crawling Claws: Nuée de mains rampantes
  Swarm of Insects: Nuée d'insectes
  Swarm of Piranhas: Nuée de piranhas
  Swarm of Rats: Nuée de rats
  Swarm of Ravens: Nuée de corbeaux
  Swarm of Venomous Snakes: Nuée de serpents venimeux
  Tarrasque: Tarasque
  Tiger: Tigre
  Tough: Gros bras
  Treant: Sylvanien
  Triceratops: Tricératops
  Troll Limb: Membre de troll
  Tyrannosaurus Rex: Tyrannosaure
  Unicorn: Licorne
  Vampire: Vampire
  Vampire Familiar: Familier de vampire
  Vampire Spawn: Vampirien
  Vampire in its lair: Vampire dans son antre
  Venomous Snake: Serpent venimeux
  Violet Fungus: Thallophyte violette
  Vulture: Vautour
  Warhorse: Cheval de guerre
  Warhorse Skeleton: Squelette de cheval de guerre
  Warrior Infantry: Fantassin
  Warrior Veteran: Vétéran
  Water Elemental: Élémentaire de l'eau
  Weasel: Belette
  Werebear: Ours-garou
  Wereboar: Sanglier-garou
  Wererat: Rat-garou
  Weretiger: Tigre-garou
  Werewolf: Loup-garou
  White Dragon Wyrmling: Dragonnet blanc
  Will-o'-Wisp: Feu follet
  Wolf: Loup
  Wraith: Âme-en-peine
  Wyvern: Wiverne
  Xorn: Xorn
  Young Black Dragon: Jeune dragon noir
  Young Blue Dragon: Jeune dragon bleu
  Young Brass Dragon: Jeune dragon d'airain
  Young Bronze Dragon: Jeune dragon de bronze
  Young Copper Dragon: Jeune dragon de cuivre
  Young Gold Dragon: Jeune dragon d'or
  Young Green Dragon: Jeune dragon vert
  Young Red Dragon: Jeune dragon rouge
  Young Silver Dragon: Jeune dragon d'argent
  Young White Dragon: Jeune dragon blanc
  # The rest.
  Adult Red Dragon: Dragon rouge adulte
  Adult Red Dragon in its lair: Dragon rouge adulte dans son antre
  Air Elemental: Élémentaire de l'air
  Azer Sentinel: Sentinelle azer
  Bandit: Bandit
  Barbarian: Barbare
  Bard: Barde
  Basilisk: Basilic
  Berserker: Berserker
  Black Dragon Wyrmling: Dragonnet noir
  Cleric: Clerc
  Commoner: Roturier
  Dragon: Dragon
  Druid: Druide
  Fighter: Guerrier
  Ghoul: Goule
  Goblin: Gobelin
  Goblin Warrior: Combattant gobelin
  Grick: Grick
  Grimlock: Torve
  Hippogriff: Hippogriffe
  Kobold Warrior: Combattant kobold
  Mage: Mage
  Merfolk Skirmisher: Tirailleur thalasséen
  Merrow: Merrow
  Monk: Moine
  Ogre: Ogre
  Owlbear: Ours-hibou
  Paladin: Paladin
  Pirate: Pirate
  Ranger: Rôdeur
  Rogue: Roublard
  Skeleton: Squelette
  Sorcerer: Ensorceleur
  Sphinx: Sphinx
  Sphinx of Lore: Sphinx érudit
  Sprite: Esprit follet
  Steam Mephit: Méphite de vapeur
  Tough Boss: Chef des gros bras
  Troll: Troll
  Vrock: Vrock
  Warlock: Occultiste
  Wight: Nécrophage
  Winter Wolf: Loup arctique
  Wizard: Magicien
  Worg: Worg
  Zombie: Zombi
things:
  # Of stat blocks.
  Aberrant Ground: Sol aberrant
  Abyssal Glaive: Coutille abyssale
  Acid Spray: Jet d'acide
  Acid breath (spell): Souffle d'acide (sort)
  Adhesive: Adhésif
  Animate Dead (skeletons): Animation des morts (squelettes)
  Animate Dead: Animation des morts
  Animate Objects (Huge): Animation des objets (taille TG)
  Animate Objects (Large): Animation des objets (taille G)
  Animate Objects: Animation des objets
  Animate Trees: Animation des arbres
  Antennae: Antennes
  Antilife Shell: Coquille antivie
  Antimagic Field: Champ antimagie
  Antipathy-Sympathy (sympathy): Aversion/attirance (attirance)
  Antipathy-Sympathy: Aversion/attirance
  Aquatic Charge: Charge aquatique
  Arcane Hand (crush): Main arcanique (broyage)
  Arcane Hand (interpose): Main arcanique (interposition)
  Arcane Hand (strike): Main arcanique (frappe)
  Arcane Hand: Main arcanique
  Arcane Sword (move): Épée arcanique (déplacement)
  Arcane Sword (strike): Épée arcanique (frappe)
  Arcane Sword: Épée arcanique
  Attach: Fixation
  Aura of Life: Aura de vie
  Aversion to Fire: Aversion pour le feu
  Baleful Command: Ordre funeste
  Banish: Bannir
  Barbed Hide: Peau barbelée
  Bat: Chauve-souris
  Beaks: Becs
  Bear: Ours
  Beard: Barbe
  Beguile: Envoûtement
  Bites: Morsures
  Blade Barrier (ring): Barrière de lames (anneau)
  Blade Barrier: Barrière de lames
  Bladed Arm: Bras-lame
  Blazing Light: Lumière ardente
  Blinding Breath: Souffle aveuglant
  Blinding Gaze: Regard aveuglant
  Blinding Spittle: Crachat aveuglant
  Boar: Sanglier
  Bone Bow: Arc en os
  Boulder: Rocher
  Boulder Toss: Jet de rocher
  Bright Light: Lumière vive
  Bright Light Again: Lumière vive, de nouveau
  Bubble Dash: Fuite dans les bulles
  Burn: Brûlure
  Burst of Ingenuity: Éclair de génie
  Cacophony: Cacophonie
  Call Lightning (bolt): Appel de la foudre (éclair)
  Call Lightning: Appel de la foudre
  Call the familiar back: Rappeler le familier
  Calm Emotions (allies): Apaisement des émotions (alliés)
  Calm Emotions: Apaisement des émotions
  Captain's Charm: Charme du capitaine
  Centipede: Mille-pattes
  Chain: Chaîne
  Channel Negative Energy: Conduit d'énergie négative
  Charged Tendril: Vrille électrique
  Charging Horn: Charge à la corne
  Charm: Charme
  Chill: Frisson
  Claws: Griffes
  Clenched Fist: Poing serré
  Cloaked Flight: Vol furtif
  Cloud of Insects: Nuage d'insectes
  Cloudkill: Brume mortelle
  Cold Gale: Bourrasque glaciale
  Cold breath (spell): Souffle de froid (sort)
  Cold: Froid
  Confusion: Confusion
  Conjure Animals (move): Invocation d'animaux (déplacement)
  Conjure Animals: Invocation d'animaux
  Conjure Celestial (move): Invocation de céleste (déplacement)
  Conjure Celestial: Invocation de céleste
  Conjure Elemental: Invocation d'élémentaire
  Conjure Fey (move): Invocation de fée (déplacement)
  Conjure Fey (strike): Invocation de fée (frappe)
  Conjure Fey: Invocation de fée
  Conjure Infernal Chain: Chaîne infernale
  Conjure Minor Elementals: Invocation d'élémentaires mineurs
  Conjure Woodland Beings: Invocation d'êtres sylvestres
  Constrict: Constriction
  Consume Life: Dévorer la vie
  Consume Memories: Dévorer les souvenirs
  Control Water (flood): Contrôle de l'eau (crue)
  Control Water (part): Contrôle de l'eau (tranchée)
  Control Water (to a flood): Contrôle de l'eau (changer en crue)
  Control Water (to a trench): Contrôle de l'eau (changer en tranchée)
  Control Water (to a whirlpool): Contrôle de l'eau (changer en tourbillon)
  Control Water: Contrôle de l'eau
  Corrosive Form: Forme corrosive
  Corrupting Touch: Contact corrupteur
  Create Specter: Création de spectre
  Create Undead (ghasts): Création de mort-vivant (blêmes)
  Create Undead (mummies): Création de mort-vivant (momies)
  Create Undead (wights): Création de mort-vivant (nécrophages)
  Create Undead: Création de mort-vivant
  Create Whirlwind: Création de tourbillon
  Create or Destroy Water (rain): Création ou destruction d'eau (pluie)
  Create or Destroy Water: Création ou destruction d'eau
  Crush: Écrasement
  Cursed Touch: Contact maudit
  Darkness Aura: Aura de ténèbres
  Dash: Pointe
  Deadly Leap: Bond mortel
  Death Glare: Regard de mort
  Death Throes: Agonie explosive
  Deathless Agility: Agilité immortelle
  Deathless Strike: Frappe immortelle
  Deathly Teleport: Téléportation mortelle
  Deflect Missile: Parade de projectile
  Delayed Blast Fireball: Boule de feu à retardement
  Demon: Démon
  Devilish Claw: Griffe diabolique
  Digestion: Digestion
  Disengage: Désengagement
  Disrupt Life: Rupture vitale
  Dissolving Pseudopod: Pseudopode dissolvant
  Divine Aid: Aide divine
  Dominate Mind: Domination de l'esprit
  Dragon's Breath: Souffle du dragon
  Draining Kiss: Baiser dévitalisant
  Draining Swipe: Griffure affaiblissante
  Dread Command: Ordre terrible
  Dreadful Glare: Regard effroyable
  Each Turn: Chaque tour
  Earthquake: Tremblement de terre
  Eldritch Burst: Salve occulte
  Enfold: Enveloppement
  Engulf: Engloutissement
  Entangling Rope: Corde d'enchevêtrement
  Ethereal Jaunt: Saut éthéré
  Ethereal Stride: Foulée éthérée
  Fading: Effacement
  Faithful Hound (move): Chien de garde (déplacement)
  Faithful Hound: Chien de garde
  Familiar's senses: Sens du familier
  Fear Aura: Aura de peur
  Fell Glare: Regard funeste
  Fetid Cloud: Nuage fétide
  Fey Step: Foulée féerique
  Fiendish Touch: Contact fiélon
  Fiery Bolt: Trait ardent
  Fiery Mace: Masse ardente
  Find Familiar: Appel de familier
  Find Steed (Fey): Appel de destrier (fée)
  Find Steed (Fiend): Appel de destrier (fiélon)
  Find Steed: Appel de destrier
  Fire Storm: Tempête de feu
  Fire breath (spell): Souffle de feu (sort)
  Fire: Feu
  First: Premier
  Fist: Poing
  Flame Spear: Lance de flammes
  Flame Sword: Épée de flammes
  Flame Whip: Fouet de flammes
  Flaming Sphere (move): Sphère de feu (déplacement)
  Flaming Sphere (ram): Sphère de feu (choc)
  Flaming Sphere: Sphère de feu
  Fling: Projection
  Flying Sword: Épée volante
  Forbiddance: Interdiction
  Force Bolt: Trait de force
  Forcecage (box): Cage de force (boîte)
  Forcecage: Cage de force
  Forceful Hand: Main impérieuse
  Foreleg: Patte avant
  Freeze: Gel
  Freezing Burst: Explosion glaçante
  Freezing Sphere (held): Sphère glacée (en main)
  Freezing Sphere: Sphère glacée
  Frightening Gaze: Regard terrifiant
  Frightful Presence: Présence terrifiante
  Frost Axe: Hache de givre
  Frost Breath: Souffle de givre
  Giant Insect (centipede): Insecte géant (mille-pattes)
  Giant Insect (wasp): Insecte géant (guêpe)
  Giant Insect: Insecte géant
  Gibbering: Babil
  Giggling Magic: Magie hilare
  Glare: Regard noir
  Globe of Invulnerability: Globe d'invulnérabilité
  Glyph of Warding (Hold Person): Glyphe de garde (Immobilisation de personne)
  Glyph of Warding: Glyphe de garde
  Gore: Coup de corne
  Gouge: Coup de bec
  Grab: Empoignade
  Grasping Hand: Main agrippeuse
  Grave Strike: Frappe sépulcrale
  Great Bow: Grand arc
  Guardian of Faith: Gardien de la foi
  Guards and Wards: Protections et sceaux
  Guiding Light: Lumière guide
  Gust of Wind (turn): Bourrasque (réorientation)
  Gust of Wind: Bourrasque
  Hail of Bark: Grêle d'écorce
  Hallow: Sanctification
  Hammer Throw: Lancer de marteau
  Hasten: Hâte
  Hastened: Hâté
  Healing Touch: Contact guérisseur
  Heat Aura: Aura de chaleur
  Heated Blade: Lame brûlante
  Hellfire Spellcasting: Magie du feu infernal
  Hide: Se cacher
  Holy Aura (flash): Aura sacrée (éclat)
  Holy Aura: Aura sacrée
  Holy Burst: Explosion sacrée
  Holy Mace: Masse sacrée
  Hooves: Sabots
  Horrific Visage: Visage d'épouvante
  Horror Nimbus: Nimbe d'horreur
  Humanoid: Humanoïde
  Hurl Flame: Jet de flamme
  Hybrid: Hybride
  Ice Spear: Lance de glace
  Ice Wall: Mur glacé
  Ignited Illumination: Embrasement
  Incendiary Cloud: Nuage incendiaire
  Infernal Glaive: Coutille infernale
  Infernal Sting: Dard infernal
  Infernal Tail: Queue infernale
  Ink Cloud: Nuage d'encre
  Lash: Coup de fouet
  Leap: Bond
  Lift: Soulever
  Lightning Blade: Lame de foudre
  Lightning Breath: Souffle de foudre
  Lightning Storm: Tempête de foudre
  Lightning Strike: Frappe de foudre
  Lightning breath (spell): Souffle de foudre (sort)
  Lightning: Foudre
  Luring Song: Chant envoûtant
  Magic Circle (reversed): Cercle magique (inversé)
  Magic Circle: Cercle magique
  Magic of the Spider Queen: Magie de la reine araignée
  Major Image (move): Image majeure (déplacement)
  Major Image: Image majeure
  Meteor Swarm: Nuée de météores
  Mind Invasion: Invasion mentale
  Mind Jolt: Secousse mentale
  Minor Elementals: Élémentaires mineurs
  Minor Illusion: Illusion mineure
  Mist: Brume
  Moan: Gémissement
  Mockery: Moquerie
  Moonbeam (move): Rayon de lune (déplacement)
  Moonbeam: Rayon de lune
  Move: Déplacement
  Mucus Cloud: Nuage de mucus
  Necrotic Ray: Rayon nécrotique
  Necrotic Strike: Frappe nécrotique
  Nightmare: Destrier noir
  Nightmare Ray: Rayon de cauchemar
  Noxious Miasma: Miasmes nocifs
  Onslaught: Assaut
  Otherworldly Slam: Coup d'outre-monde
  Pact Blade: Lame de pacte
  Paralyzing Breath: Souffle paralysant
  Paralyzing Tentacles: Tentacules paralysants
  Paralyzing Touch: Contact paralysant
  Parry: Parade
  Pass without Trace: Passage sans trace
  Passwall: Passe-muraille
  Petrifying Bite: Morsure pétrifiante
  Petrifying Breath: Souffle pétrifiant
  Phantasms: Chimères
  Phantom Steed: Monture fantôme
  Pincer: Pince
  Plant Growth (100 ft): Croissance végétale (30 m)
  Plant Growth: Croissance végétale
  Poison Breath: Souffle de poison
  Poison Burst: Giclée de poison
  Poison Jab: Piqûre venimeuse
  Poison Ray: Rayon de poison
  Poison breath (spell): Souffle de poison (sort)
  Poison: Poison
  Poisonous Spittle: Crachat venimeux
  Possession: Possession
  Prismatic Spray: Embruns prismatiques
  Prismatic Wall (globe): Mur prismatique (globe)
  Prismatic Wall: Mur prismatique
  Private Sanctum: Sanctuaire privé
  Proboscis: Trompe
  Protection: Protection
  Prowl: Maraude
  Pseudopod: Pseudopode
  Psychic Drain: Ponction psychique
  Pummel: Rossée
  Pursuit: Poursuite
  Quick Grapple: Empoignade rapide
  Radiant Flame: Flamme radiante
  Radiant Horn: Corne radiante
  Radiant Sword: Épée radiante
  Radiant Teleport: Téléportation radiante
  Rake: Lacération
  Ram: Coup de bélier
  Rampage: Déchaînement
  Rat: Rat
  Raven: Corbeau
  Redirect Attack: Attaque détournée
  Reel: Traction
  Reflexive Antennae: Antennes réflexes
  Repulsion Breath: Souffle de répulsion
  Restless Touch: Contact d'insomnie
  Riposte: Riposte
  Ritual Sickle: Serpe rituelle
  Roar: Rugissement
  Rock: Pierre
  Rock Launch: Jet de pierre
  Rotting Fist: Poing putride
  Rotting Touch: Contact putride
  Scare: Frayeur
  Scent of Blood: Odeur du sang
  Scorching Sands: Sables brûlants
  Scratch: Griffure
  Searing Fork: Fourche brûlante
  Second: Deuxième
  Send the familiar away: Congédier le familier
  Shadow Stealth: Discrétion des ombres
  Shape-Shift: Changement d'aspect
  Shield Bash: Coup de bouclier
  Shimmering Shield: Bouclier chatoyant
  Shock: Décharge
  Silence: Silence
  Silent Image (move): Image silencieuse (déplacement)
  Silent Image: Image silencieuse
  Slash: Taillade
  Slaying Bow: Arc tueur
  Sleep Breath: Souffle soporifique
  Sleet Storm: Tempête de neige
  Slowing Breath: Souffle de lenteur
  Smother: Étouffement
  Snake Hair: Chevelure de serpents
  Sonic Boom: Détonation
  Speak with Plants (clear): Communication avec les plantes (dégagement)
  Speak with Plants: Communication avec les plantes
  Spider: Araignée
  Spike Growth: Croissance d'épines
  Spirit Guardians (necrotic): Esprits gardiens (nécrotiques)
  Spiritual Weapon (move): Arme spirituelle (déplacement)
  Spiritual Weapon (strike): Arme spirituelle (frappe)
  Spiritual Weapon: Arme spirituelle
  Split: Division
  Stake to the Heart: Pieu dans le cœur
  Stench: Puanteur
  Sting: Dard
  Stinking Cloud: Nuage nauséabond
  Stone Club: Massue de pierre
  Stone Shape: Façonnage de la pierre
  Storm Blade: Lame d'orage
  Storm Bolt: Trait d'orage
  Storm Sword: Épée d'orage
  Storm of Vengeance: Tempête vengeresse
  Summon Dragon: Convocation de dragon
  Sunbeam (again): Rayon de soleil (de nouveau)
  Sunbeam: Rayon de soleil
  Sunburst: Éclat du soleil
  Swallow: Déglutition
  Swarm of Grasping Hands: Nuée de mains avides
  Swoop: Piqué
  Symbol (Discord): Symbole (discorde)
  Symbol (Fear): Symbole (terreur)
  Symbol (Pain): Symbole (douleur)
  Symbol (Sleep): Symbole (sommeil)
  Symbol (Stunning): Symbole (étourdissement)
  Symbol: Symbole
  Tail: Queue
  Tail Spike: Piquant caudal
  Tail Stinger: Dard caudal
  Tail Swipe: Coup de queue
  Talons: Serres
  Teleport: Téléportation
  Tentacle: Tentacule
  Tentacle Slam: Fracas de tentacules
  Third: Troisième
  Thorn Burst: Salve d'épines
  Throw the bead: Lancer la bille
  Throw the globe: Lancer le globe
  Throw: Lancer
  Throw Back: Renvoi
  Thunderbolt: Coup de foudre
  Thunderclap: Coup de tonnerre
  Thundercloud: Nuage d'orage
  Thunderous Bellow: Mugissement tonitruant
  Thunderous Mace: Masse tonitruante
  Tiger: Tigre
  Tiny Hut: Petite hutte
  Toad: Crapaud
  Touch: Contact
  Toxic Ink: Encre toxique
  Trample: Piétinement
  Trampling Charge: Charge écrasante
  Trash Lob: Jet d'ordures
  Tree Club: Tronc-massue
  Tree Stride: Passage par les arbres
  True Form: Forme véritable
  Tusk: Défense
  Umbral Dagger: Dague d'ombre
  Unharmed: Indemne
  Unicorn's Blessing: Bénédiction de la licorne
  Unnerving Gaze: Regard troublant
  Unsettling Visage: Visage dérangeant
  Vampire Weakness: Faiblesse vampirique
  Vanish: Disparition
  Venomous Spew: Crachat venimeux
  Verdant Wisp: Lueur verdoyante
  Vile Appearance: Aspect répugnant
  Vile Slime: Bave immonde
  Vine Lash: Fouet de liane
  Vine Staff: Bâton de liane
  Vortex: Vortex
  Wall of Fire (ring): Mur de feu (anneau)
  Wall of Fire: Mur de feu
  Wall of Force (flat): Mur de force (plat)
  Wall of Force: Mur de force
  Wall of Ice (dome): Mur de glace (dôme)
  Wall of Ice: Mur de glace
  Wall of Stone (ring): Mur de pierre (anneau)
  Wall of Stone: Mur de pierre
  Wall of Thorns (ring): Mur d'épines (anneau)
  Wall of Thorns: Mur d'épines
  War Cry: Cri de guerre
  Weakening Breath: Souffle affaiblissant
  Web Bolt: Jet de toile
  Web Strand: Fil de toile
  Weird: Ennemi subconscient
  Whelm: Submersion
  Whirlwind of Sand: Tourbillon de sable
  Wind Swipe: Rafale
  Wind Wall: Mur de vent
  Withering Sword: Épée flétrissante
  Withering Touch: Contact flétrissant
  Wolf: Loup
  World-Shaking Movement: Pas qui ébranle le monde
  # The rest.
  Ability Score Improvement: Amélioration de caractéristique
  Abyssal Legacy: Héritage abyssal
  Abyssal Tiefling: Tieffelin abyssal
  Acolyte: Acolyte
  Adrenaline Rush: Poussée d'adrénaline
  Archery: Archerie
  Battleaxe: Hache d'armes
  Black Dragonborn: Drakéide noir
  Blink Steps: Pas de clignotement
  Blowgun: Sarbacane
  Blue Dragonborn: Drakéide bleu
  Boon of Combat Prowess: Faveur de prouesse martiale
  Boon of Dimensional Travel: Faveur de déplacement dimensionnel
  Boon of Fate: Faveur du destin
  Boon of Irresistible Offense: Faveur d'attaque irrésistible
  Boon of Spell Recall: Faveur de mémoire magique
  Boon of Truesight: Faveur de vision lucide
  Boon of the Night Spirit: Faveur de l'esprit nocturne
  Brass Dragonborn: Drakéide d'airain
  Breastplate: Cuirasse
  Breath Weapon (cone): Souffle (cône)
  Breath Weapon (line): Souffle (ligne)
  Breath Weapon: Souffle
  Bronze Dragonborn: Drakéide de bronze
  Chain Mail: Cotte de mailles
  Chain Shirt: Chemise de mailles
  Champion: Champion
  Chthonic Legacy: Héritage chtonien
  Chthonic Tiefling: Tieffelin chtonien
  Circle of the Land: Cercle de la Terre
  Cloud Goliath: Goliath des nuages
  Cloud's Jaunt: Saut des nuages
  College of Lore: Collège du Savoir
  Copper Dragonborn: Drakéide de cuivre
  Criminal: Criminel
  Damage Resistance: Résistance aux dégâts
  Darkvision: Vision dans le noir
  Dart: Fléchette
  Defense: Défense
  Draconic Flight: Vol draconique
  Draconic Sorcery: Sorcellerie draconique
  Dragonborn: Drakéide
  Drow Lineage: Lignage drow
  Drow: Drow
  Dwarf: Nain
  Dwarven Toughness: Ténacité naine
  Elf: Elfe
  Epic Boon: Faveur épique
  Evoker: Évocateur
  Fiend Patron: Protecteur Fiélon
  Fire Goliath: Goliath du feu
  Fire's Burn: Brûlure du feu
  Flail: Fléau d'armes
  Frost Goliath: Goliath du givre
  Frost's Chill: Froid du givre
  Giant Ancestry: Ascendance gigante
  Glaive: Coutille
  Gnome: Gnome
  Gnomish Cunning: Ruse gnome
  Gnomish Lineage: Lignage gnome
  Gold Dragonborn: Drakéide d'or
  Goliath: Goliath
  Grappler: Empoigneur
  Great Weapon Fighting: Armes à deux mains
  Green Dragonborn: Drakéide vert
  Halberd: Hallebarde
  Half Plate Armor: Demi-plate
  Halfling: Halfelin
  Hand Crossbow: Arbalète de poing
  Handaxe: Hachette
  Hide Armor: Armure de peaux
  High Elf Lineage: Lignage de haut-elfe
  High Elf: Haut-elfe
  Hill Goliath: Goliath des collines
  Hill's Tumble: Renversement des collines
  Human: Humain
  Hunter: Chasseur
  Improve Fate (against an enemy): Amélioration du destin (contre un ennemi)
  Improve Fate: Amélioration du destin
  Infernal Legacy: Héritage infernal
  Infernal Tiefling: Tieffelin infernal
  Keen Senses: Sens aiguisés
  Lance: Lance d'arçon
  Large Form: Forme de géant
  Leather Armor: Armure de cuir
  Life Domain: Domaine de la Vie
  Light Hammer: Marteau léger
  Magic Initiate (Cleric): Initié à la magie (clerc)
  Magic Initiate (Druid): Initié à la magie (druide)
  Magic Initiate (Wizard): Initié à la magie (magicien)
  Merge with Shadows: Fusion avec les ombres
  Morningstar: Morgenstern
  Musket: Mousquet
  Naturally Stealthy: Discrétion naturelle
  No armour: Sans armure
  Oath of Devotion: Serment de dévotion
  Orc: Orque
  Otherworldly Presence: Présence d'outre-monde
  Padded Armor: Armure matelassée
  Path of the Berserker: Voie du Berserker
  Peerless Aim: Visée sans pareille
  Pike: Pique
  Pistol: Pistolet
  Plate Armor: Harnois
  Quarterstaff: Bâton de combat
  Red Dragonborn: Drakéide rouge
  Resourceful: Ingénieux
  Ring Mail: Broigne
  Sage: Sage
  Savage Attacker: Sauvagerie martiale
  Scale Mail: Armure d'écailles
  Sickle: Serpe
  Silver Dragonborn: Drakéide d'argent
  Skilled: Doué
  Skillful: Compétent
  Sling: Fronde
  Soldier: Soldat
  Spear: Épieu
  Splint Armor: Clibanion
  Stone Goliath: Goliath des pierres
  Stonecunning: Connaissance de la pierre
  Storm Goliath: Goliath des tempêtes
  Storm's Thunder: Tonnerre des cieux
  Studded Leather Armor: Armure de cuir clouté
  Thief: Voleur
  Tiefling: Tieffelin
  Trance: Transe
  Trident: Trident
  Two-Weapon Fighting: Combat à deux armes
  Versatile: Polyvalent
  War Pick: Pic de guerre
  Warrior of the Open Hand: Credo de la Paume
  Whip: Fouet
  White Dragonborn: Drakéide blanc
  Wood Elf Lineage: Lignage d'elfe sylvestre
  Wood Elf: Elfe sylvestre
  Woodland Beings (Disengage): Êtres sylvestres (Désengagement)
  fate: destin
  nobody there: personne à cet endroit
  Air Form: Forme d'air
  Alert: Vigilant
  Blessed Healer: Guérisseur béni
  Blurred Form: Forme floue
  Charge: Charge
  Commanding Presence: Présence impérieuse
  Cunning Strike: Frappe rusée
  Abjure Foes: Abjuration d'ennemis
  Addle: Désorientation
  Colossus Slayer: Tueur de colosses
  Cunning Daze: Frappe rusée (hébétude)
  Cunning Knock-Out: Frappe rusée (assommer)
  Cunning Obscure: Frappe rusée (aveuglement)
  Cunning Poison: Frappe rusée (poison)
  Cunning Trip: Frappe rusée (croc-en-jambe)
  Cunning Withdrawal: Frappe rusée (repli)
  Disciplined Survivor: Survivant discipliné
  Divine Favor: Faveur divine
  Divine Smite: Châtiment divin
  Ensnaring Strike: Frappe piégeuse
  Forceful Blow: Coup puissant
  Hamstring Blow: Coup au jarret
  Holy Nimbus: Nimbe sacré
  Holy Nimbus (for a slot): Nimbe sacré (contre un emplacement)
  Hunter's Mark: Marque du chasseur
  Intimidating Presence: Présence intimidante
  Intimidating Presence (for a Rage): Présence intimidante (contre une rage)
  Nature's Veil: Voile de la nature
  Open Hand Push: Poussée de la Paume
  Open Hand Topple: Renversement de la Paume
  Quivering Palm: Paume vibratoire
  Quivering Palm (end): Paume vibratoire (fin)
  Searing Smite: Châtiment de fournaise
  Shining Smite: Châtiment de révélation
  Staggering Blow: Coup déstabilisant
  Stealth Attack: Attaque furtive
  Stroke of Luck: Coup de chance
  Stunning Strike: Frappe étourdissante
  Sundering Blow: Coup fracassant
  Superior Defense: Défense supérieure
  Tireless: Infatigable
  Wholeness of Body: Plénitude physique
  Acrobatic Movement: Déplacement acrobatique
  Additional Fighting Style: Style de combat supplémentaire
  Aura Expansion: Aura étendue
  Blessed Warrior: Guerrier béni
  Body and Mind: Corps et esprit
  Defensive Tactics: Tactiques défensives
  Deflect Energy: Parade énergétique
  Deft Explorer: Explorateur habile
  Devious Strikes: Frappes retorses
  Druidic Warrior: Guerrier druidique
  Empowered Strikes: Frappes renforcées
  Expertise: Expertise
  Extra Attack: Attaque supplémentaire
  Fast Movement: Déplacement rapide
  Favored Enemy: Ennemi juré
  Feral Instinct: Instinct sauvage
  Feral Senses: Sens sauvages
  Fighting Style: Style de combat
  Foe Slayer: Tueur implacable
  Heightened Focus: Concentration accrue
  Hunter's Prey: Proie du chasseur
  Improved Brutal Strike: Frappe brutale améliorée
  Improved Brutal Strike (level 17): Frappe brutale améliorée (niveau 17)
  Improved Cunning Strike: Frappe rusée améliorée
  Monk's Focus: Concentration du moine
  Oath of Devotion Spells: Sorts du Serment de dévotion
  Open Hand Technique: Technique de la Paume
  Paladin's Smite: Châtiment du paladin
  Primal Champion: Champion primitif
  Restoring Touch: Toucher restaurateur
  Roving: Itinérance
  Roving (speed): Itinérance (vitesse)
  Second-Story Work: Monte-en-l'air
  Self-Restoration: Rétablissement
  Slippery Mind: Esprit fuyant
  Thieves' Cant: Argot des voleurs
  Three Extra Attacks: Trois attaques supplémentaires
  Two Extra Attacks: Deux attaques supplémentaires
  Unarmored Defense: Défense sans armure
  Unarmored Movement: Déplacement sans armure
  Use Magic Device: Utilisation d'objets magiques
  Weapon Mastery: Bottes d'arme
  focus: point de concentration
  lay on hands: imposition des mains
  paladin's channel divinity: conduit divin du paladin
  uncanny metabolism: métabolisme surnaturel
  Divine Intervention: Intervention divine
  Empowered Evocation: Évocation améliorée
  Fast Hands: Mains lestes
  Fly: Vol
  Feather Fall: Feuille morte
  Gaseous Form: Forme gazeuse
  Gaseous Form (end): Forme gazeuse (fin)
  Jump: Saut
  Levitate: Lévitation
  Levitate (down): Lévitation (descendre)
  Levitate (up): Lévitation (monter)
  Levitate (willing): Lévitation (consentie)
  Reverse Gravity: Inversion de la gravité
  Spider Climb: Pattes d'araignée
  Heroic Warrior: Combattant héroïque
  Life Domain Spells: Sorts du domaine de la Vie
  Loathsome Limbs: Membres répugnants
  Plane Shift: Changement de plan
  Preserve Life: Préservation de la vie
  Reliable Talent: Savoir-faire
  Remarkable Athlete: Athlète accompli
  Remove Curse: Délivrance des malédictions
  Sunlight Sensitivity: Sensibilité au soleil
  Supreme Sneak: Discrétion suprême
  Tactical Master: Maître tacticien
  Tactical Mind: Sens tactique
  Training: Formation
  Whirlwind: Tourbillon
  Fangs: Crocs
  Hex: Maléfice
  Jinx: Mauvais sort
  Acid Arrow: Flèche acide
  Acid Breath: Souffle d'acide
  Acid Splash: Aspersion acide
  Arcane Burst: Décharge arcanique
  Arcane Prowl: Maraude arcanique
  Ash Cloud: Nuage de cendres
  Bane: Imprécation
  Beak: Bec
  Bite: Morsure
  Black Tentacles: Tentacules noirs
  Bless: Bénédiction
  Blight: Flétrissement
  Blindness: Cécité
  Blur: Flou
  Boiling Spring: Source bouillante
  Bone Cudgel: Gourdin d'os
  Burning Hammer: Marteau ardent
  Burning Hands: Mains brûlantes
  Chain Lightning: Chaîne d'éclairs
  Channel Divinity: Conduit divin
  Charm Monster: Charme-monstre
  Charm Person: Charme-personne
  Chill Touch: Contact glacial
  Circle of Death: Cercle de mort
  Claw: Griffe
  Club: Gourdin
  Cold Breath: Souffle de froid
  Color Spray: Couleurs dansantes
  Command (Approach): Injonction (Approche)
  Command (Drop): Injonction (Lâche)
  Command (Flee): Injonction (Fuis)
  Command (Grovel): Injonction (Rampe)
  Command: Injonction
  Cone of Cold: Cône de froid
  Continual Flame: Flamme éternelle
  Counterspell: Contresort
  Cure Wounds: Soins
  Dagger: Dague
  Dancing Lights: Lumières dansantes
  Darkness (carried): Ténèbres (portées)
  Darkness: Ténèbres
  Daylight (carried): Lumière du jour (portée)
  Daylight: Lumière du jour
  Deafness: Surdité
  Death Burst: Explosion finale
  Dimension Door: Porte dimensionnelle
  Disintegrate: Désintégration
  Dispel Magic: Dissipation de la magie
  Bardic Inspiration: Inspiration bardique
  bardic inspiration: inspiration bardique
  Countercharm: Contre-charme
  Font of Inspiration: Source d'inspiration
  Peerless Skill: Compétence hors pair
  channel divinity: conduit divin
  divine intervention: intervention divine
  Wild Shape: Forme sauvage
  wild shape: forme sauvage
  Leave Wild Shape: Quitter la Forme sauvage
  Wild Companion: Compagnon sauvage
  Land's Aid: Aide de la terre
  Wild Resurgence: Résurgence sauvage
  slot: emplacement
  Arcane Recovery: Restauration magique
  Magical Cunning: Ruse magique
  Sorcerous Restoration: Restauration ensorcelée
  Natural Recovery (slots): Récupération naturelle (emplacements)
  Natural Recovery: Récupération naturelle
  natural recovery: récupération naturelle
  Primal Strike: Impact primitif
  Nature's Sanctuary: Sanctuaire de la nature
  Nature's Sanctuary (move): Sanctuaire de la nature (déplacer)
  Nature Magician: Mage de la nature
  nature magician: mage de la nature
  level 2: niveau 2
  level 4: niveau 4
  level 6: niveau 6
  level 8: niveau 8
  Innate Sorcery: Sorcellerie innée
  innate sorcery: sorcellerie innée
  Font of Magic: Source de magie
  Sorcery Points: points de sorcellerie
  sorcery points: point de sorcellerie
  Dragon Wings: Ailes de dragon
  dragon wings: ailes de dragon
  dragon companion: compagnon dragon
  no Concentration: sans Concentration
  no slot: sans emplacement
  Dark One's Own Luck: Chance du Ténébreux
  Hurl Through Hell: Traversée des Enfers
  hurl through hell: traversée des Enfers
  restore: récupérer
  Eldritch Smite: Châtiment occulte
  Lifedrinker: Buveuse de vie
  hit point dice: dé de vie
  Pact of the Chain: Pacte de la chaîne
  Familiar's Attack: Attaque du familier
  Quick Attack: Attaque rapide
  Shillelagh: Gourdin magique
  True Strike: Coup au but
  Sorcerous Burst: Éruption ensorcelée
  Divine Spark (harm): Étincelle divine (dégâts)
  Divine Spark (heal): Étincelle divine (soins)
  Divine Strike: Impact divin
  Dominate Monster: Domination de monstre
  Dominate Person: Domination de personne
  Eldritch Blast: Décharge occulte
  Enchanting Bow: Arc enchanteur
  Entangle: Enchevêtrement
  Enthralling Panache: Panache captivant
  Faerie Fire: Lueurs féeriques
  False Life: Simulacre de vie
  Fear: Terreur
  Fiery Rays: Rayons ardents
  Finger of Death: Doigt de mort
  Fire Aura: Aura de feu
  Fire Bolt: Trait de feu
  Fire Breath: Souffle de feu
  Fireball: Boule de feu
  Flame Strike: Colonne de flamme
  Fog Cloud: Nappe de brouillard
  Grease: Graisse
  Greataxe: Hache à deux mains
  Greatclub: Massue
  Greater Invisibility: Invisibilité suprême
  Greater Restoration: Restauration suprême
  Greatsword: Épée à deux mains
  Guiding Bolt: Rayon traçant
  Harm: Contamination
  Harpoon: Harpon
  Heal: Guérison
  Healing Word: Mot de guérison
  Heavy Crossbow: Arbalète lourde
  Hellish Rebuke: Représailles infernales
  Hold Monster: Immobilisation de monstre
  Hold Person: Immobilisation de personne
  Hypnotic Pattern: Motif hypnotique
  Ice Knife: Couteau de glace
  Ice Storm: Tempête de grêle
  Inflict Wounds: Blessure
  Insect Plague: Fléau d'insectes
  Invisibility: Invisibilité
  Javelin: Javeline
  Lesser Restoration: Restauration partielle
  Life Drain: Absorption de vie
  Light: Lumière
  Light (left behind): Lumière (laissée sur place)
  Calm the Golem: Apaiser le golem
  Holy Water Splash: Aspersion d'eau bénite
  Light Crossbow: Arbalète légère
  Lightning Bolt: Éclair
  Longbow: Arc long
  Longstrider: Grande foulée
  Longsword: Épée longue
  Mace: Masse d'armes
  Magic Missile: Projectile magique
  Mass Cure Wounds: Soins de groupe
  Mass Healing Word: Mot de guérison de groupe
  Maul: Maillet d'armes
  Mind Spike: Épine mentale
  Mind-Rending Roar: Rugissement dévastateur
  Misty Step: Foulée brumeuse
  Move the lights: Déplacer les lumières
  Necrotic Bow: Arc nécrotique
  Necrotic Sword: Épée nécrotique
  Needle Sword: Épée-aiguille
  Ocean Spear: Lance océanique
  Petrifying Gaze: Regard pétrifiant
  Phantasmal Killer: Assassin imaginaire
  Poison Spray: Bouffée de poison
  Pounce: Bond
  Power Word Kill: Mot de pouvoir mortel
  Power Word Stun: Mot de pouvoir étourdissant
  Protective Magic: Magie protectrice
  Rapier: Rapière
  Ray of Frost: Rayon de givre
  Ray of Sickness: Rayon empoisonné
  Rend: Saignée
  Rockfall: Éboulement
  Sacred Flame: Flamme sacrée
  Sanctuary: Sanctuaire
  Scimitar: Cimeterre
  Scorching Ray: Rayon ardent
  See Invisibility: Détection de l'invisibilité
  Shatter: Fracassement
  Shield of Faith: Bouclier de la foi
  Shield: Bouclier
  Shocking Grasp: Poigne électrique
  Shortbow: Arc court
  Shortsword: Épée courte
  Shred: Lacération
  Slam: Coup
  Sleep: Sommeil
  Slow: Lenteur
  Spare the Dying: Stabilisation
  Spirit Guardians: Esprits gardiens
  Spores: Spores
  Starry Wisp: Poussière d'étoile
  Steam Breath: Souffle de vapeur
  Stoneskin: Peau de pierre
  Stunning Screech: Cri étourdissant
  Tentacles: Tentacules
  Thunderous Slam: Coup tonitruant
  Thunderwave: Vague tonnante
  True Seeing: Vision suprême
  Turn Undead: Renvoi des morts-vivants
  Vicious Mockery: Moquerie cruelle
  Vitriolic Sphere: Sphère de vitriol
  Warhammer: Marteau de guerre
  Web: Toile d'araignée
  Weight of Years: Poids des ans
  Wounds: Blessures
  # Of items.
  1 charge: 1 charge
  2 charges: 2 charges
  3 charges: 3 charges
  4 charges: 4 charges
  5 charges: 5 charges
  Acid: Acide
  Adamantine Armor: Armure en adamantium
  Alchemist's Fire: Feu grégeois
  Ammunition: Munitions
  Ammunition of Slaying: Munition tueuse
  Amulet of Health: Amulette de santé
  Amulet of the Planes: Amulette des plans
  Animated Shield: Bouclier animé
  Antitoxin: Antidote
  Apparatus of the Crab: Submersible du crabe
  Armor of Invulnerability: Armure d'invulnérabilité
  Armor of Resistance: Armure de résistance
  Armor of Vulnerability: Armure de vulnérabilité
  Arrow-Catching Shield: Bouclier antiprojectiles
  Bag of Beans: Sac de haricots
  Bag of Tricks: Sac à malices
  Ball Bearings: Billes
  Basic Poison: Poison standard
  Bead of Force: Perle de force
  Belt of Dwarvenkind: Ceinturon des nains
  Belt of Giant Strength: Ceinturon de force de géant
  Berserker Axe: Hache du berserker
  Boots of Elvenkind: Bottes elfiques
  Boots of Levitation: Bottes de lévitation
  Boots of Speed: Bottes de rapidité
  Boots of Striding and Springing: Bottes de sept lieues
  Boots of the Winterlands: Bottes des terres gelées
  Bowl of Commanding Water Elementals: Jatte de contrôle des élémentaires de l'eau
  Bracers of Archery: Bracelets d'archer
  Bracers of Defense: Bracelets de défense
  Brazier of Commanding Fire Elementals: Brasero de contrôle des élémentaires du feu
  Brooch of Shielding: Broche de protection
  Broom of Flying: Balai volant
  Bullseye Lantern: Lanterne sourde
  Caltrops: Chausse-trappes
  Candle: Bougie
  Candle of Invocation: Cierge d'invocation
  Cape of the Mountebank: Cape du prestidigitateur
  Carpet of Flying: Tapis volant
  Censer of Controlling Air Elementals: Encensoir de contrôle des élémentaires de l'air
  Circlet of Blasting: Diadème de destruction
  Clawed Gauntlets: Gantelets griffus
  Cloak of Arachnida: Cape de l'araignée
  Cloak of Displacement: Cape de déplacement
  Cloak of Elvenkind: Cape elfique
  Cloak of Protection: Cape de protection
  Cloak of the Bat: Cape de la chauve-souris
  Cloak of the Manta Ray: Cape de la raie manta
  Cube of Force: Cube de force
  Cubic Gate: Cube des plans
  Dagger of Venom: Dague venimeuse
  Dancing Sword: Épée dansante
  Decanter of Endless Water: Carafe intarissable
  Deck of Illusions: Tarot fantasmagorique
  Defender: Gardienne
  Demon Armor: Armure démoniaque
  Dragon Orb: Orbe des dragons
  Dragon Scale Mail: Armure d'écailles de dragon
  Dragon Slayer: Tueuse de dragons
  Dust of Disappearance: Poudre de disparition
  Dust of Dryness: Poudre dessiccative
  Dust of Sneezing and Choking: Poudre à éternuer
  Dwarven Plate: Harnois nain
  Dwarven Thrower: Marteau de lancer nain
  Efreeti Bottle: Bouteille de l'éfrit
  Elemental Gem: Gemme élémentaire
  Elven Chain: Mailles elfiques
  Eversmoking Bottle: Urne fumigène
  Eyes of Charming: Yeux de charme
  Eyes of the Eagle: Yeux de lynx
  Feather Token: Plume magique
  Figurine of Wondrous Power: Statuette merveilleuse
  Flame Tongue: Langue de feu
  Frost Brand: Fer gelé
  Gauntlets of Ogre Power: Gantelets de puissance d'ogre
  Gem of Brightness: Gemme d'illumination
  Gem of Seeing: Gemme de vision
  Giant Slayer: Tueuse de géants
  Glamoured Studded Leather: Cuir clouté glamour
  Gloves of Missile Snaring: Gants piégeurs de projectiles
  Gloves of Swimming and Climbing: Gants de nage et d'escalade
  Goggles of Night: Lunettes de nuit
  Hammer of Thunderbolts: Marteau du tonnerre
  Haste: Hâte
  Headband of Intellect: Bandeau d'intelligence
  Healer's Kit: Trousse de soins
  Helm of Brilliance: Heaume scintillant
  Helm of Telepathy: Heaume de télépathie
  Helm of Teleportation: Heaume de téléportation
  Holy Avenger: Vengeresse sacrée
  Holy Water: Eau bénite
  Hooded Lantern: Lanterne à capote
  Horn of Blasting: Cor de dévastation
  Horn of Valhalla: Cor du Valhalla
  Horseshoes of Speed: Fers de rapidité
  Horseshoes of a Zephyr: Fers de zéphyr
  Hunting Trap: Piège à mâchoires
  Instant Fortress: Forteresse instantanée
  Ioun Stone: Pierre de Ioun
  Ioun Stone of Absorption: Pierre de Ioun d'absorption
  Ioun Stone of Awareness: Pierre de Ioun de vigilance
  Ioun Stone of Mastery: Pierre de Ioun de maîtrise
  Ioun Stone of Protection: Pierre de Ioun de protection
  Ioun Stone of Reserve: Pierre de Ioun de réserve
  Iron Bands: Liens de fer
  Iron Flask: Flasque de fer
  Javelin of Lightning: Javeline de foudre
  Lamp: Lampe
  Lantern of Revealing: Lanterne de révélation
  Luck Blade: Lame porte-bonheur
  Mace of Disruption: Masse d'anéantissement
  Mace of Smiting: Masse destructrice
  Mace of Terror: Masse terrifiante
  Magic Armor: Armure magique
  Magic Weapon: Arme magique
  Manacles: Menottes
  Mantle of Spell Resistance: Manteau de résistance aux sorts
  Manual of Bodily Health: Manuel de vitalité
  Manual of Gainful Exercise: Manuel de remise en forme
  Manual of Quickness of Action: Manuel de vivacité
  Mirror of Life Trapping: Miroir d'emprisonnement
  Mithral Armor: Armure de mithral
  Mysterious Deck: Cartes merveilleuses
  Necklace of Adaptation: Collier d'adaptation
  Necklace of Fireballs: Collier de boules de feu
  Necklace of Prayer Beads: Collier de perles de prière
  Net: Filet
  Nine Lives Stealer: Voleuse de vies
  Oathbow: Arc du serment
  Oil: Huile
  Oil of Sharpness: Huile d'affûtage
  Oil of Slipperiness: Huile glissante
  Pearl of Power: Perle de thaumaturge
  Periapt of Health: Médaillon de bonne santé
  Periapt of Proof against Poison: Médaillon antipoison
  Periapt of Wound Closure: Médaillon de cicatrisation
  Pipes of Haunting: Flûte terrifiante
  Pipes of the Sewers: Flûte des égouts
  Plate Armor of Etherealness: Harnois éthéré
  Potion of Animal Friendship: Potion d'amitié avec les animaux
  Potion of Climbing: Potion d'escalade
  Potion of Diminution: Potion de diminution
  Potion of Flying: Potion de vol
  Potion of Gaseous Form: Potion de forme gazeuse
  Potion of Giant Strength: Potion de force de géant
  Potion of Growth: Potion de croissance
  Potion of Healing: Potion de guérison
  Potion of Heroism: Potion d'héroïsme
  Potion of Invisibility: Potion d'invisibilité
  Potion of Poison: Potion de poison
  Potion of Resistance: Potion de résistance
  Potion of Speed: Potion de vitesse
  Ring of Air Elemental Command: Anneau de contrôle des élémentaires de l'air
  Ring of Animal Influence: Anneau d'influence sur les animaux
  Ring of Djinni Summoning: Anneau de convocation de djinn
  Ring of Earth Elemental Command: Anneau de contrôle des élémentaires de la terre
  Ring of Evasion: Anneau d'esquive totale
  Ring of Feather Falling: Anneau de feuille morte
  Ring of Fire Elemental Command: Anneau de contrôle des élémentaires du feu
  Ring of Free Action: Anneau d'action libre
  Ring of Invisibility: Anneau d'invisibilité
  Ring of Jumping: Anneau de saut
  Ring of Protection: Anneau de protection
  Ring of Resistance: Anneau de résistance
  Ring of Shooting Stars: Anneau de feu d'étoiles
  Ring of Spell Storing: Anneau de stockage de sorts
  Ring of Spell Turning: Anneau de renvoi des sorts
  Ring of Swimming: Anneau de nage
  Ring of Telekinesis: Anneau de télékinésie
  Ring of Three Wishes: Anneau de triple souhait
  Ring of Warmth: Anneau de chaleur constante
  Ring of Water Elemental Command: Anneau de contrôle des élémentaires de l'eau
  Ring of Water Walking: Anneau de marche sur l'onde
  Ring of the Ram: Anneau du bélier
  Robe of Eyes: Robe aux yeux multiples
  Robe of Scintillating Colors: Robe de couleurs étincelantes
  Robe of Stars: Robe aux étoiles
  Robe of Useful Items: Robe de camelot
  Robe of the Archmagi: Robe de l'archimage
  Rod of Absorption: Sceptre d'absorption
  Rod of Alertness: Sceptre de vigilance
  Rod of Lordly Might: Sceptre de puissance seigneuriale
  Rod of Rulership: Sceptre de suzeraineté
  Rod of Security: Sceptre de sécurité
  Rope of Entanglement: Corde d'enchevêtrement
  Scarab of Protection: Scarabée de protection
  Scimitar of Speed: Cimeterre de célérité
  Shield of Missile Attraction: Bouclier d'attraction des projectiles
  Slippers of Spider Climbing: Chaussons de l'araignée
  Spell Scroll: Parchemin de sort
  Spellguard Shield: Bouclier gardesort
  Sphere of Annihilation: Sphère d'annihilation
  Staff of Charming: Bâton d'envoûtement
  Staff of Fire: Bâton de feu
  Staff of Frost: Bâton de givre
  Staff of Healing: Bâton de guérison
  Staff of Power: Bâton de surpuissance
  Staff of Striking: Bâton de percussion
  Staff of Swarming Insects: Bâton du grand essaim
  Staff of Thunder and Lightning: Bâton de tonnerre et de foudre
  Staff of Withering: Bâton de flétrissement
  Staff of the Magi: Bâton du thaumaturge
  Staff of the Python: Bâton du python
  Staff of the Woodlands: Bâton des forêts
  Stone of Controlling Earth Elementals: Pierre de contrôle des élémentaires de la terre
  Stone of Good Luck: Pierre porte-bonheur
  Sun Blade: Épée radieuse
  Sword of Life Stealing: Épée voleuse de vie
  Sword of Sharpness: Épée tranchante
  Sword of Wounding: Épée incisive
  Talisman of Pure Good: Talisman du bien ultime
  Talisman of Ultimate Evil: Talisman du mal absolu
  Talisman of the Sphere: Talisman de la sphère
  Tome of Clear Thought: Traité de perspicacité
  Tome of Leadership and Influence: Traité d'autorité et d'influence
  Tome of Understanding: Traité de compréhension
  Torch: Torche
  Trident of Fish Command: Trident de domination aquatique
  Vicious Weapon: Arme vicieuse
  Vorpal Sword: Épée vorpale
  Wand of Binding: Baguette des entraves
  Wand of Enemy Detection: Baguette de détection de l'ennemi
  Wand of Fear: Baguette de terreur
  Wand of Fireballs: Baguette de boules de feu
  Wand of Lightning Bolts: Baguette d'éclairs
  Wand of Magic Missiles: Baguette de projectiles magiques
  Wand of Paralysis: Baguette de paralysie
  Wand of Polymorph: Baguette de métamorphose
  Wand of Web: Baguette de toile d'araignée
  Wand of Wonder: Baguette des merveilles
  Wand of the War Mage: Baguette du mage de guerre
  Weapon of Warning: Arme vigilante
  Wind Fan: Éventail enchanté
  Winged Boots: Bottes ailées
  Wings of Flying: Ailes de vol
  aberration: aberration
  ablaze: embrasée
  absorption: absorption
  agility: agilité
  air: air
  aura: aura
  beam: rayon
  beast: bête
  black: noir
  blue: bleu
  both: les deux
  brass: airain
  bronze: bronze
  bronze griffon: griffon de bronze
  celestial: céleste
  cloud: nuages
  compulsion: contrainte
  construct: artificiel
  copper: cuivre
  curse: malédiction
  dragon: dragon
  drain life: absorption de vie
  earth: terre
  elemental: élémentaire
  fey: fée
  fiend: fiélon
  flare: éclat
  fortitude: vigueur
  frost: givre
  giant: géant
  gold: or
  golden lions: lions d'or
  gray: gris
  greater: importante
  green: vert
  guard: garde
  hill: collines
  huge: énorme
  humanoid: humanoïde
  hurled: lancé
  insight: intuition
  intellect: intellect
  iron: fer
  ivory goat: chèvre d'ivoire
  large: grand
  leadership: autorité
  life stealing: vol de vie
  lightning: foudre
  luck: chance
  marble elephant: éléphant de marbre
  medium: moyen
  metal shell: carapace de métal
  monstrosity: monstruosité
  obsidian steed: destrier d'obsidienne
  onyx dog: chien d'onyx
  ooze: vase
  paralyze: paralysie
  plant: plante
  poison: poison
  red: rouge
  resistance: résistance
  rust: rouille
  second: seconde
  serpentine owl: chouette de serpentine
  silver: argent
  silver raven: corbeau d'argent
  small: petit
  stone: pierres
  storm: tempêtes
  strength: force
  superior: supérieure
  supreme: suprême
  swift attack: attaque rapide
  sworn enemy: ennemi juré
  tan: ocre
  terror: terreur
  thunder: tonnerre
  thunderclap: coup de tonnerre
  undead: mort-vivant
  water: eau
  white: blanc
  # Of spells, and their other forms.
  Acrobatics: Acrobaties
  Aid: Aide
  Alter Self: Modification d'apparence
  Alter Self (change): Modification d'apparence (changer)
  Animal Friendship: Amitié avec les animaux
  Animal Shapes: Métamorphose animale
  Animal Shapes (again): Métamorphose animale (de nouveau)
  Animal Shapes (end): Métamorphose animale (finir)
  Asleep: Endormi
  Athletics: Athlétisme
  Attacks: Attaques
  Banishment: Bannissement
  Banishment (Divine Intervention): Bannissement (Intervention divine)
  Beacon of Hope: Lueur d'espoir
  Befuddlement: Esprit embrumé
  Bestow Curse: Malédiction
  Blink: Clignotement
  Break Enchantment: Annulation d'enchantement
  Chromatic Orb: Orbe chromatique
  Compulsion: Compulsion
  Compulsion (away): Compulsion (au loin)
  Compulsion (nearer): Compulsion (plus près)
  Contagion: Contagion
  Contingency: Anticipation
  Contingency (Mirror Image): Anticipation (Image miroir)
  Curse: Maléfice
  Cutting Words: Mots cinglants
  Death Ward: Protection contre la mort
  Disintegrate (force): Désintégration (force)
  Dismissal: Renvoi
  Dispel Evil and Good: Dissipation du mal et du bien
  Dispel Magic (area): Dissipation de la magie (zone)
  Dissonant Whispers: Murmures dissonants
  Divine Word: Parole divine
  Dominate Beast: Domination de bête
  Dragon Wings (Sorcery Points): Ailes de dragon (points de sorcellerie)
  Eat a Berry: Manger une baie
  Enhance Ability: Amélioration de caractéristique
  Enlarge: Agrandissement
  Enlarged: Agrandi
  Reduced: Rapetissé
  Etherealness: Forme éthérée
  Expeditious Retreat: Repli expéditif
  Eyebite: Mauvais œil
  Eyebite (again): Mauvais œil (de nouveau)
  Find Familiar (Pact of the Chain): Appel de familier (Pacte de la chaîne)
  Find Familiar (Wild Companion): Appel de familier (Compagnon sauvage)
  Fire Shield: Bouclier de feu
  Flame Blade: Lame de feu
  Flame Blade (strike): Lame de feu (frapper)
  Flame Strike (Divine Intervention): Colonne de flamme (Intervention divine)
  Flesh to Stone: Pétrification
  Font of Magic (Sorcery Points): Source de magie (points de sorcellerie)
  Font of Magic (level 1 slot): Source de magie (emplacement de niveau 1)
  Font of Magic (level 2 slot): Source de magie (emplacement de niveau 2)
  Font of Magic (level 3 slot): Source de magie (emplacement de niveau 3)
  Font of Magic (level 4 slot): Source de magie (emplacement de niveau 4)
  Font of Magic (level 5 slot): Source de magie (emplacement de niveau 5)
  Foresight: Prémonition
  Freedom of Movement: Liberté de mouvement
  Gills: Branchies
  Goodberry: Baies nourricières
  Guardian of Faith (Divine Intervention): Gardien de la foi (Intervention divine)
  Guidance: Assistance
  Guide: Guider
  Heat Metal: Métal brûlant
  Heat Metal (again): Métal brûlant (de nouveau)
  Heat Metal (weapon): Métal brûlant (arme)
  Heat Metal (weapon, again): Métal brûlant (arme, de nouveau)
  Heroes' Feast: Festin des héros
  Heroism: Héroïsme
  Hideous Laughter: Fou rire
  Hit point maximum: Maximum de points de vie
  Hold: Retenir
  Hurl Through Hell (restore): Traversée des Enfers (récupérer)
  Innate Sorcery (Sorcery Points): Sorcellerie innée (points de sorcellerie)
  Insect Plague (Divine Intervention): Fléau d'insectes (Intervention divine)
  Intimidation: Intimidation
  Investigation: Investigation
  Irresistible Dance: Danse irrésistible
  Mage Armor: Armure du mage
  Mass Cure Wounds (Divine Intervention): Soins de groupe (Intervention divine)
  Mass Heal: Guérison de groupe
  Mass Suggestion: Suggestion de groupe
  Maze: Dédale
  Medicine: Médecine
  Mind Blank: Esprit impénétrable
  Mirror Image: Image miroir
  Mislead: Double illusoire
  Modify Memory: Modification de mémoire
  Nature Magician (level 2): Mage de la nature (niveau 2)
  Nature Magician (level 4): Mage de la nature (niveau 4)
  Nature Magician (level 6): Mage de la nature (niveau 6)
  Nature Magician (level 8): Mage de la nature (niveau 8)
  Panicked: Paniqué
  Perception: Perception
  Persuasion: Persuasion
  Phantasmal Force: Force fantasmagorique
  Phantasmal Force (harm): Force fantasmagorique (blesser)
  Polymorph: Métamorphose
  Polymorph (enemy): Métamorphose (ennemi)
  Power Word Heal: Mot de pouvoir guérisseur
  Produce Flame: Flammes
  Produce Flame (hurl): Flammes (lancer)
  Protection from Energy: Protection contre l'énergie
  Protection from Evil and Good: Protection contre le mal et le bien
  Protection from Poison: Protection contre le poison
  Pull: Attirer
  Ray of Enfeeblement: Rayon affaiblissant
  Reduce: Rapetissement
  Regenerate: Régénération
  Resilient Sphere: Sphère résiliente
  Resilient Sphere (ally): Sphère résiliente (allié)
  Revivify: Retour à la vie
  Revivify (Divine Intervention): Retour à la vie (Intervention divine)
  Shapechange: Changement de forme
  Shapechange (again): Changement de forme (de nouveau)
  Sickened: Nauséeux
  Slip Free: Se dégager
  Spirit Guardians (Divine Intervention): Esprits gardiens (Intervention divine)
  Statue: Statue
  Stealth: Discrétion
  Stop Dancing: Cesser de danser
  Study the Phantasm: Étudier le fantasme
  Suggestion: Suggestion
  Summon Dragon (no Concentration): Convocation de dragon (sans Concentration)
  Summon Dragon (no slot): Convocation de dragon (sans emplacement)
  Summon Dragon (no slot, no Concentration): Convocation de dragon (sans emplacement ni concentration)
  Telekinesis: Télékinésie
  Telekinesis (again): Télékinésie (de nouveau)
  Time Stop: Arrêt du temps
  True Polymorph: Métamorphose suprême
  True Polymorph (enemy): Métamorphose suprême (ennemi)
  True Polymorph (object): Métamorphose suprême (objet)
  Turns: Tours
  Vampiric Touch: Caresse du vampire
  Vampiric Touch (again): Caresse du vampire (de nouveau)
  Warding Bond: Lien de protection
  Warm: Chaud
  Water Walk: Marche sur l'onde
  Wild Resurgence (Wild Shape): Résurgence sauvage (Forme sauvage)
  Wild Resurgence (slot): Résurgence sauvage (emplacement)
  Wish (Befuddlement): Souhait (Esprit embrumé)
  Wish (Chain Lightning): Souhait (Chaîne d'éclairs)
  Wish (Heal): Souhait (Guérison)
  Wish (Maze): Souhait (Dédale)
  Wish (health): Souhait (santé)
  necrotic: nécrotique
  psychic: psychique
  radiant: radiant
prose:
  The barrow road: La route du tertre
  Four level-5 heroes meet raiders, then ogres, and rest an hour before the barrow.: Quatre héros de niveau 5 croisent des pillards, puis des ogres, et se reposent une heure avant le tertre.
  Raiders on the road: Des pillards sur la route
  Ogres at the ford: Des ogres au gué
  The barrow: Le tertre
  Four human fighters with lanterns, and goblins that see in the dark.: Quatre guerriers humains munis de lanternes, et des gobelins qui voient dans le noir.
  The crypt: La crypte
  Four level-1 heroes surprise the dead among the tombs.: Quatre héros de niveau 1 surprennent les morts parmi les tombeaux.
  The ford: Le gué
  Level-5 heroes, one on a hippogriff, cross a river held by merrow and worg riders.: Des héros de niveau 5, dont un sur un hippogriffe, franchissent une rivière tenue par des merrows et des chevaucheurs de worgs.
  Four ogres: Quatre ogres
  Four level-5 heroes meet four ogres in a ruined yard, 12 cells a side.: Quatre héros de niveau 5 rencontrent quatre ogres dans une cour en ruine de 12 cases de côté.
  The goblin cave: La grotte des gobelins
  The green dragon: Le dragon vert
  Five characters of level 7, a young dragon on the wing and its kobolds.: Cinq personnages de niveau 7, un jeune dragon en vol et ses kobolds.
  The red dragon's lair: L'antre du dragon rouge
  Four level-11 heroes face an adult red dragon, with its legendary and lair actions.: Quatre héros de niveau 11 affrontent un dragon rouge adulte, avec ses actions légendaires et de repaire.
  The sphinx's library: La bibliothèque du sphinx
  Level-11 heroes against a legendary sphinx and two mages, who answer spell with spell.: Des héros de niveau 11 contre un sphinx légendaire et deux mages, qui rendent sort pour sort.
  A swamp hatchling that flies, swims and spits a line of acid. CR 2.: Un nouveau-né des marais qui vole, nage et crache une ligne d'acide. FP 2.
  A legendary flier with a 60-foot cone of fire. CR 17.: Un monstre volant légendaire, au cône de feu de 18 m. FP 17.
  The same dragon at home, where the mountain fights beside it.: Le même dragon chez lui, où la montagne combat à ses côtés.
  A legendary guardian whose roar empties minds and whose stare exhausts. CR 11.: Un gardien légendaire dont le rugissement vide l'esprit et dont le regard épuise. FP 11.
  A highway robber with a blade and a crossbow. CR 1/8.: Un voleur de grand chemin, avec une lame et une arbalète. FP 1/8.
  An axe-wielder who fights better once bloodied. CR 2.: Un manieur de hache qui se bat mieux une fois en péril. FP 2.
  A villager with a club. CR 0.: Un villageois armé d'un gourdin. FP 0.
  A skirmisher that slips away or hides as a bonus action. CR 1/4.: Un tirailleur qui s'esquive ou se cache par une action bonus. FP 1/4.
  An eyeless climber that needs no light to find its prey. CR 1/4.: Un grimpeur sans yeux qui trouve sa proie sans lumière. FP 1/4.
  Feeble alone, accurate in a crowd. CR 1/8.: Chétif quand il est seul, précis en bande. FP 1/8.
  An enemy caster with Fireball, Shield and Counterspell. CR 6.: Un incantateur ennemi, avec Boule de feu, Bouclier et Contresort. FP 6.
  A swimmer whose chill spear slows what it hits. CR 1/8.: Un nageur dont la lance glacée ralentit ce qu'elle touche. FP 1/8.
  A big, slow-witted bruiser, easy to hit and hard to fell. CR 2.: Une grosse brute à l'esprit lent, facile à toucher et dure à abattre. FP 2.
  A knife-fighter who can trade a stab for a disarming grin. CR 1.: Un joueur de couteau qui peut troquer un coup contre un sourire désarmant. FP 1.
  A tiny flier that turns invisible and shoots charming arrows. CR 1/4.: Un minuscule être ailé qui se rend invisible et tire des flèches de charme. FP 1/4.
  A gang leader whose hammer knocks people back. CR 4.: Un chef de bande dont le marteau fait reculer. FP 4.
  A long-armed giant that heals each turn unless burnt by fire or acid. CR 5.: Un géant aux longs bras qui guérit à chaque tour, sauf brûlé par le feu ou l'acide. FP 5.
  A level-1 fighter in chain mail, with heavy weapons and Second Wind.: Un guerrier de niveau 1 en cotte de mailles, avec des armes lourdes et Second souffle.
  A level-5 Champion in splint, with two attacks and Action Surge.: Un Champion de niveau 5 en clibanion, avec deux attaques et Fougue.
  A level-11 Champion in plate, with three attacks and Indomitable.: Un Champion de niveau 11 en harnois, avec trois attaques et Inflexible.
  A level-1 rogue with two blades, a bow and Sneak Attack.: Un roublard de niveau 1, avec deux lames, un arc et Attaque sournoise.
  A level-5 Thief who climbs, with Cunning Action and Uncanny Dodge.: Un Voleur de niveau 5 qui grimpe, avec Ruse et Esquive instinctive.
  A level-11 Thief with Evasion and a 6d6 Sneak Attack.: Un Voleur de niveau 11, avec Esquive totale et une Attaque sournoise de 6d6.
  A level-1 cleric in chain mail, with a shield and two slots.: Un clerc de niveau 1 en cotte de mailles, avec un bouclier et deux emplacements.
  A level-5 cleric of Life, with Channel Divinity and Spirit Guardians.: Un clerc de la Vie de niveau 5, avec Conduit divin et Esprits gardiens.
  A level-11 cleric of Life, with Divine Strike, Flame Strike and Heal.: Un clerc de la Vie de niveau 11, avec Impact divin, Colonne de flamme et Guérison.
  A level-1 wizard with Magic Missile and Shield.: Un magicien de niveau 1, avec Projectile magique et Bouclier.
  A level-5 Evoker with Fireball and Counterspell.: Un Évocateur de niveau 5, avec Boule de feu et Contresort.
  A level-11 Evoker who spares allies, with Cone of Cold and Disintegrate.: Un Évocateur de niveau 11 qui épargne ses alliés, avec Cône de froid et Désintégration.
  A hovering gale that shrugs off weapons. CR 5.: Une bourrasque en suspens qui se rit des armes. FP 5.
  A brass guard that scorches its neighbours as its turn ends. CR 2.: Un garde d'airain qui brûle ses voisins à la fin de son tour. FP 2.
  A sluggish lizard; two failed saves against its gaze turn a creature to stone. CR 3.: Un lézard indolent ; deux sauvegardes ratées contre son regard changent en pierre. FP 3.
  A corpse-eater with a paralysing claw. CR 1.: Un mangeur de cadavres à la griffe paralysante. FP 1.
  A climbing worm that holds its prey in its tentacles. CR 2.: Un ver grimpeur qui retient sa proie dans ses tentacules. FP 2.
  A flying mount that strikes in passing. CR 1.: Une monture volante qui frappe au passage. FP 1.
  A sea brute that reels its victims in with a harpoon. CR 2.: Une brute des mers qui ramène ses victimes au harpon. FP 2.
  A fast, heavy predator that climbs. CR 3.: Un prédateur lourd et rapide, qui grimpe. FP 3.
  An undead archer, brittle under blunt weapons. CR 1/4.: Un archer mort-vivant, fragile sous les armes contondantes. FP 1/4.
  A hazy imp that scalds, and bursts when it dies. CR 1/4.: Un diablotin vaporeux qui ébouillante, et explose en mourant. FP 1/4.
  A vulture demon with choking spores and a stunning cry. CR 6.: Un démon vautour aux spores étouffantes et au cri étourdissant. FP 6.
  An undead warrior whose touch lowers the hit point maximum. CR 3.: Un guerrier mort-vivant dont le contact réduit le maximum de points de vie. FP 3.
  A pack hunter that trips its prey and breathes frost. CR 3.: Un chasseur en meute qui renverse sa proie et souffle le givre. FP 3.
  A goblin's mount, with a mind of its own; its bite sets up the next attack. CR 1/2.: La monture d'un gobelin, qui n'en fait qu'à sa tête ; sa morsure prépare l'attaque suivante. FP 1/2.
  A shambling corpse that may refuse to drop. CR 1/4.: Un cadavre titubant qui refuse parfois de tomber. FP 1/4.
  A creature between the attacker and the target gives half cover.: Une créature placée entre l'attaquant et sa cible donne un abri partiel.
  Identical monsters share one Initiative roll.: Les monstres identiques partagent un seul jet d'Initiative.
  A melee attacker that fells a creature may knock it out instead.: Un attaquant qui abat une créature au corps à corps peut choisir de l'assommer.
  The first round in which a side may offer to end the fight as a draw. With 0, neither does.: Le premier round où un camp peut proposer d'en rester à un match nul. Avec 0, aucun ne le fait.
  artifact: artefact
  common: courant
  legendary: légendaire
  rare: rare
  uncommon: peu courant
  varies: variable
  very rare: très rare
