# The French of creatures and hazards; of weapons and powers; of titles, descriptions and rulings.
creatures:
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
  fate: destin
  nobody there: personne à cet endroit
  Air Form: Forme d'air
  Alert: Vigilant
  Blessed Healer: Guérisseur béni
  Blurred Form: Forme floue
  Charge: Charge
  Commanding Presence: Présence impérieuse
  Cunning Strike: Frappe rusée
  Divine Intervention: Intervention divine
  Empowered Evocation: Évocation améliorée
  Fast Hands: Mains lestes
  Fly: Vol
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
  Counterspell: Contresort
  Cure Wounds: Soins
  Dagger: Dague
  Darkness: Ténèbres
  Deafness: Surdité
  Death Burst: Explosion finale
  Dimension Door: Porte dimensionnelle
  Disintegrate: Désintégration
  Dispel Magic: Dissipation de la magie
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
  Steam Breath: Souffle de vapeur
  Stoneskin: Peau de pierre
  Stunning Screech: Cri étourdissant
  Tentacles: Tentacules
  Thunderous Slam: Coup tonitruant
  Thunderwave: Vague tonnante
  Turn Undead: Renvoi des morts-vivants
  Vicious Mockery: Moquerie cruelle
  Vitriolic Sphere: Sphère de vitriol
  Warhammer: Marteau de guerre
  Web: Toile d'araignée
  Weight of Years: Poids des ans
prose:
  The crypt: La crypte
  Four level-1 heroes surprise the dead among the tombs.: Quatre héros de niveau 1 surprennent les morts parmi les tombeaux.
  The ford: Le gué
  Level-5 heroes, one on a hippogriff, cross a river held by merrow and worg riders.: Des héros de niveau 5, dont un sur un hippogriffe, franchissent une rivière tenue par des merrows et des chevaucheurs de worgs.
  Four ogres: Quatre ogres
  Four level-5 heroes meet four ogres in a ruined yard, 12 cells a side.: Quatre héros de niveau 5 rencontrent quatre ogres dans une cour en ruine de 12 cases de côté.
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
