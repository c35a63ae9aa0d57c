# The French of creatures and hazards; of weapons and powers; of titles, descriptions and rulings.
creatures:
  Archer: Archer
  Bandit: Bandit
  Basilisk: Basilic
  Blowhole: Trou souffleur
  Brawler: Bagarreur
  Brune: Brune
  Captain: Capitaine
  Corentin: Corentin
  Crossbowman: Arbalétrier
  Cultist: Cultiste
  Cutthroat: Coupe-jarret
  Dragon: Dragon
  Duellist: Duelliste
  Fencing master: Maître d'armes
  Firedamp: Grisou
  Giant spider: Araignée géante
  Guard: Garde
  Halberdier: Hallebardier
  Ilan: Ilan
  Leviathan: Léviathan
  Lich: Liche
  Lisandre: Lisandre
  Maud: Maud
  Merchant: Marchand
  Nessa: Nessa
  Ogre: Ogre
  Ooze: Vase
  Oriane: Oriane
  Paper crane: Grue de papier
  Paper lynx: Lynx de papier
  Paper tortoise: Tortue de papier
  Paper wasp: Guêpe de papier
  Rockfall: Éboulement
  Siren: Sirène
  Skeleton: Squelette
  Storm wisp: Follet d'orage
  Torvald: Torvald
  Warlord: Chef de guerre
  Watchman: Homme du guet
  Wolf: Loup
  Yselde: Yselde
things:
  Aasimar: Aasimar
  Accident prone: Risque de blessure
  Amber focus: Focus d'ambre
  Amplified damage: Dégâts amplifiés
  Avenge: Vengeance
  Beak: Bec
  Bear skin: Peau d'ours
  Beastfolk: Bestiale
  Beguile: Enjôler
  Bite: Morsure
  Black word: Parole noire
  Bone focus: Focus d'os
  Bone ward: Rempart d'os
  Breaker: Déferlante
  Breakthrough: Enfoncer la ligne
  Brittle glance: Regard fragilisant
  Burning blade: Lame ardente
  Burst: Éclatement
  Call in the debts: Réclamer les dettes
  Call the pack: Appel de la meute
  Card blind: Vision des cartes bloquée
  Centaur: Centaure
  Challenge: Défi
  Claw: Griffe
  Claws: Griffes
  Cleansing light: Lumière purificatrice
  Close ranks: Serrez les rangs
  Cloudburst: Averse
  Clumsy: Désavantage physique
  Coil: Enserrer
  Cold hand: Main glacée
  Comfort: Réconfort
  Cowed: Hostilité universelle
  Crashing leap: Bond fracassant
  Creeping dark: Ténèbres rampantes
  Crowd shy: Présence déstabilisante
  Cutting jibe: Raillerie cinglante
  Daring: Audace
  Dark elf: Elfe Noir
  Disarming twist: Torsion désarmante
  Discord: Discorde
  Draconic breath: Souffle draconique
  Drag down: Mise à terre
  Dragonborn: Drakéide
  Draw a bog: Tracer un marais
  Draw a spring: Tracer une source
  Draw brambles: Tracer des ronces
  Draw embers: Tracer des braises
  Dread: Effroi
  Dreadful glare: Regard terrifiant
  Dwarf: Nain
  Empty handed: Ne peut rien porter
  Engulf: Engloutir
  Evil eye: Mauvais œil
  Faint: Vulnérable
  Falling rocks: Chute de pierres
  Fan: En éventail
  Fangs: Crochets
  Far: Lointaine
  Featherweight: Léger comme une plume
  Feeble: Dépendance physique
  Firbolg: Firbolg
  Fire breath: Souffle de feu
  Fire flask: Fiole de feu
  Fireburst: Gerbe de feu
  Fishfolk: Homme-Poisson
  Fistful of sand: Poignée de sable
  Forked bolt: Éclair fourchu
  Four skins: Quatre peaux
  Frost oil: Huile de givre
  Ghost bow: Arc fantôme
  Ghost forge: Forge fantôme
  Ghost katana: Katana fantôme
  Ghost maul: Marteau fantôme
  Ghost staff: Bâton fantôme
  Glass shell: Coque de verre
  Gloom: Morosité
  Gnome: Gnome
  Goblin: Gobelin
  Goliath: Goliath
  Grave bolt: Trait sépulcral
  Guardian word: Parole gardienne
  Half-elf: Demi-Elfe
  Half-orc: Demi-Orque
  Halfling: Halflin
  Healing draught: Potion de soin
  Held breath: Souffle retenu
  High elf: Haut-Elfe
  High tide: Marée haute
  Hobgoblin: Hobgoblin
  Human: Humain
  Hush: Mutisme
  Ice tomb: Tombeau de glace
  Illithid: Illithid
  Inept: Incapacité magique et technique
  Ink of debts: Encre des dettes
  Ink: Encre
  Khajiit: Khajiit
  Lash: Cinglement
  Lay bare: Mise à nu
  Living map: Carte vivante
  Loaded die: Dé pipé
  Long song: Longue mélopée
  Lullaby: Berceuse
  Magic averse: Hostilité à la magie
  Magic proof: Anti-magie passive
  Magma vent: Jet de magma
  Mecha: Mecha
  Mend: Guérison
  Molten fury: Fureur ardente
  Mood lantern: Lanterne des humeurs
  Muddled: Analphabète et perdu
  Multiple reactions: Réactions multiples
  Narrow: Resserrée
  Nimbri: Nimbri
  Numbing venom: Venin engourdissant
  Open the jar: Ouvrir la jarre
  Open the tombs: Ouverture des tombeaux
  Open vein: Veine ouverte
  Outsider: Coupable et maladroit
  Panther skin: Peau de panthère
  Paper menagerie: Ménagerie de papier
  Parting cut: Taillade d'adieu
  Pinning shot: Tir clouant
  Pounce: Bond du fauve
  Pseudopod: Pseudopode
  Quarry: Proie
  Reflexive attack: Attaque réflexive
  Rend: Lacération
  Repellent: Répulsion sociale et physique
  Repulse: Répulsion
  Rime breath: Souffle de givre
  Rip current: Courant d'arrachement
  Roll reduction: Réduction des jets
  Salamander skin: Peau de salamandre
  Sceptre: Sceptre
  Scorn magic: Mépris de la magie
  Sea lightning: Foudre marine
  Second wind: Second souffle
  Seize: Empoignade
  Short winded: Mouvement limité
  Sidestep: Pas de côté
  Sitting duck: Vulnérabilité totale
  Skewer: Embrocher
  Skull ringer: Sonne-crâne
  Sluggish: Aucune réaction ni action bonus
  Slow balm: Baume lent
  Smelling salts: Sels
  Smoke pot: Pot fumigène
  Soft spoken: Silence en combat
  Second throw: Second lancer
  Soft wing: Aile douce
  Spark: Étincelle
  Spell shy: Terreur de la magie
  Spore cloud: Nuage de spores
  Sporeling: Sporelin
  Spray: Embruns
  Stag skin: Peau de cerf
  Step through shadow: Pas dans l'ombre
  Sting: Dard
  Stone stare: Regard de pierre
  Storm jar: Jarre d'orage
  Storm: Tempête
  Strategic draw: Pioche stratégique
  Sun lance: Lance solaire
  Swoop: Piqué
  Tail: Queue
  Tail sweep: Balayage de queue
  Tentacle: Tentacule
  Thrash: Déchaînement
  Thunder stone: Pierre-tonnerre
  Thunderclap: Coup de tonnerre
  Tiefling: Tieffelin
  Tree trunk: Tronc d'arbre
  Troll: Troll
  Tumble: Roulade
  Uncooperative: Incapable de coopérer
  Undead: Mort-vivant
  Undertow: Ressac
  Unequipped: Ne peut rien équiper
  Unravel: Détisser
  Unsteady: Ne tient pas debout
  Unveiling: Dévoilement
  Upend: Culbute
  Usurp: Usurpation
  Vault: Voltige
  Vigil: Veille
  Viper oil: Huile de vipère
  Wall of embers: Mur de braises
  Water skin: Outre d'eau
  Web: Toile
  Wheel of fools: Roue des fous
  Whirlwind: Tourbillon
  Wing buffet: Coup d'ailes
  Wither: Flétrissure
  Witless: Stupide et imprévisible
  Wood elf: Elfe des Bois
  Write a debt: Inscrire une dette
  cards fall short: les cartes ne suffisent pas
  reroll: relancer
  sheathes its weapon: rengaine son arme
prose:
  race_action: action de race
  Half damage from falls, since nothing in a fight deals falling damage.: La moitié des dégâts de chute, car rien n'en inflige en combat.
  What it does with tokens and with its totem is still chosen with its cards in sight.: Ses jetons et son totem se jouent encore cartes visibles.
  Ambush on the road: Embuscade sur la route
  Keep a merchant alive. The archers shoot from a bluff, and the bandits run when hurt.: Gardez un marchand en vie. Les archers tirent d'un escarpement, et les bandits fuient une fois blessés.
  The collapsing mine: La mine s'effondre
  Get the wounded minstrel to daylight, past spiders, firedamp and falling rock.: Ramenez le ménestrel blessé à l'air libre, malgré les araignées, le grisou et les éboulements.
  Dragon's lair: L'antre du dragon
  Four heroes face a red dragon on its hoard, between vents of flame and a cold spring.: Quatre héros affrontent un dragon rouge sur son trésor, entre des jets de flammes et une source froide.
  Duel: Duel
  An axe against a rapier, in a courtyard with two pillars.: Une hache contre une rapière, dans une cour à deux piliers.
  Hold the gate: Tenir la porte
  Three defenders must last six rounds while the attackers keep coming.: Trois défenseurs doivent tenir six rounds tandis que les assaillants affluent.
  The lich's crypt: La crypte de la liche
  Fell the lich before her tombs and her cultist wear the party down.: Abattez la liche avant que ses tombeaux et son cultiste n'épuisent le groupe.
  The sea cave: La grotte marine
  A leviathan and a siren in a flooding cave, with a blowhole that erupts every other round.: Un léviathan et une sirène dans une grotte que l'eau envahit, où un trou souffleur jaillit un round sur deux.
  Skirmish: Escarmouche
  Four against four with weapons alone, among ruined walls, brambles and two knolls.: Quatre contre quatre, aux armes seules, parmi des murs en ruine, des ronces et deux buttes.
  Storm over the marsh: Orage sur le marais
  Two casters among pools, ice and marsh gas, where every element finds its partner.: Deux mages parmi les mares, la glace et le gaz des marais, où chaque élément trouve son partenaire.
  Tavern brawl: Bagarre de taverne
  Nobody means to die tonight. Make the fencing master yield, and the rest will follow.: Personne ne compte mourir ce soir. Faites céder le maître d'armes, et les autres suivront.
  A red dragon in a volcanic cave. Wounded, it turns from cunning to fury.: Un dragon rouge dans une caverne volcanique. Blessé, il passe de la ruse à la fureur.
  A dead queen in her crypt. She raises servants, and when cornered takes yours.: Une reine morte dans sa crypte. Elle relève des serviteurs et, acculée, prend les vôtres.
  A thing of the deep in a sea cave. The tide rises behind it, and then the storm.: Une chose des abysses dans une grotte marine. Derrière elle monte la marée, puis la tempête.
  A knight who stands between her friends and harm.: Une chevalière qui s'interpose entre ses amis et le danger.
  A berserker who leaps into the thick of it.: Un berserker qui bondit au cœur de la mêlée.
  A ranger who picks one target and stays on it.: Un rôdeur qui choisit une cible et ne la lâche plus.
  A priest of the sun who keeps the others standing.: Une prêtresse du soleil qui garde les autres debout.
  A rogue with two blades, at home in the shadows.: Une roublarde à deux lames, chez elle dans l'ombre.
  An elementalist who soaks a crowd, then shocks it.: Un élémentaliste qui trempe une foule avant de la foudroyer.
  A minstrel whose tongue is sharper than his rapier.: Un ménestrel à la langue plus acérée que sa rapière.
  A hedge witch with spores, curses and a wolf.: Une sorcière des haies, avec ses spores, ses malédictions et son loup.
  Hunts in a pack, and drags its prey down.: Chasse en meute et jette sa proie à terre.
  Fights dirty, and not to the death.: Se bat sans honneur, et jamais jusqu'à la mort.
  Keeps to high ground, and takes aim at whoever moves.: Reste en hauteur et met en joue tout ce qui bouge.
  Steps in front of a blow meant for another.: S'interpose devant un coup destiné à un autre.
  Shouts the others on, and takes each loss personally.: Harangue ses troupes et fait de chaque perte une affaire personnelle.
  Slow, huge, and fond of picking people up.: Lent, énorme, il aime soulever les gens.
  Curses, hushes, and lends strength to other casters.: Maudit, réduit au silence et prête sa force aux autres mages.
  Arrows pass through it; hammers do not.: Les flèches le traversent ; pas les marteaux.
  Webs from a distance, then bites.: Lance sa toile de loin, puis mord.
  Its stare turns flesh to stone, for a while.: Son regard change la chair en pierre, pour un temps.
  Eats armour, softens bone, and bursts when it dies.: Ronge les armures, ramollit les os et éclate en mourant.
  Sings sailors into a trance, or out of their wits.: Son chant plonge les marins dans la transe, ou dans la folie.
  A scrap of thundercloud that rains, then strikes.: Un lambeau de nuée d'orage qui pleut, puis foudroie.
  Invites an attack in order to answer it.: Invite l'attaque pour mieux y répondre.
  The percentage of its missing PV that a short rest gives back.: Le pourcentage de ses PV manquants que rend un repos court.
  Levels of Fatigue that a short rest removes.: Niveaux de Fatigue que retire un repos court.
  The long road: La longue route
  Four heroes meet wolves, rest, then face a toll gate and its warlord with no pause.: Quatre héros croisent des loups, se reposent, puis affrontent d'affilée un péage et son seigneur de guerre.
  Wolves at dawn: Des loups à l'aube
  The toll gate: Le péage
  The warlord's hall: La salle du seigneur de guerre
  Metres that a melee weapon without Allonge reaches.: Mètres qu'atteint une arme de mêlée sans Allonge.
  ? Which reactions an Action or a Bonus Action can pay for. `ordinary` leaves out Précipitation, Coordination and abilities marked `true_reaction`.
  : Les réactions qu'une Action ou une Bonus Action peut payer. `ordinary` exclut Précipitation, Coordination et les capacités marquées `true_reaction`.
  A Demi-Elfe channels at their `spirit` modifier or, as in an earlier text, at their weapon's `parry`.: Un Demi-Elfe canalise à son modificateur d'Esprit (`spirit`) ou, selon un texte antérieur, à la parade de son arme (`parry`).
  The heart that an Aasimar's token gives is `drawn` or, as in an earlier text, `crystallised`.: Le cœur que donne le jeton d'un Aasimar est pioché (`drawn`) ou, selon un texte antérieur, cristallisé (`crystallised`).
  A Troll's token heals this times their best modifier. An earlier text said 2.: Le jeton d'un Troll soigne autant de fois son meilleur modificateur. Un texte antérieur disait 2.
  After an opportunity attack a Hobgoblin may use their `own` movement or, as in an earlier text, a `free` 5 m.: Après une attaque d'opportunité, un Hobgoblin peut utiliser son propre mouvement (`own`) ou, selon un texte antérieur, 5 m gratuits (`free`).
  Rounds that Précipitation can borrow ahead.: Rounds que Précipitation peut emprunter d'avance.
  A melee attack made as a reaction gives the attacker's allies an opportunity attack.: Une attaque de mêlée portée en réaction offre une attaque d'opportunité aux alliés de l'attaquant.
  The free reaction that Coordination grants may be Coordination or Précipitation.: La réaction gratuite qu'accorde Coordination peut être Coordination ou Précipitation.
  A critical's reroll can itself be a critical. Off, a critical rerolls once.: La relance d'un critique peut être elle-même un critique. Sinon, un critique ne se relance qu'une fois.
  Finesse adds the Agilité modifier for each net advantage.: Finesse ajoute le modificateur d'Agilité pour chaque avantage net.
  A weapon parries for its die's maximum over this. Garde never divides by more than 2.: Une arme pare pour le maximum de son dé divisé par ce nombre. Garde ne divise jamais par plus de 2.
  Garde adds both the Force and Agilité modifiers to Parade, instead of the better one.: Garde ajoute à la Parade les modificateurs de Force et d'Agilité, au lieu du meilleur des deux.
  Esquiver lasts until the creature's next `turn`, or until the `round` ends.: Esquiver dure jusqu'au prochain tour de la créature (`turn`), ou jusqu'à la fin du `round`.
  Provocation ends with the `round`, as written, or lasts « 1 tour » (`turn`).: Provocation cesse avec le `round`, comme écrit, ou dure « 1 tour » (`turn`).
  The DC wherever the book leaves it to the game master.: La DC partout où le livre la laisse au MJ.
  Contre d'Estoc also earns its free attack when the enemy misses and nothing is parried.: Contre d'Estoc donne aussi son attaque gratuite quand l'ennemi rate et que rien n'est paré.
  Metres that Impact pushes. The book prints both 4 and 3.: Mètres dont Impact repousse. Le livre indique tantôt 4, tantôt 3.
  Metres of the line. The book prints both 18 and 30.: Longueur de la ligne, en mètres. Le livre indique tantôt 18, tantôt 30.
  A pool of tokens holds this plus the modifier.: Une réserve de jetons contient ce nombre plus le modificateur.
  How often each kind of token can be spent in a round. An earlier text set no limit.: Combien de fois chaque type de jeton peut être dépensé par round. Un texte antérieur ne fixait pas de limite.
  On a hit, a Social token hands the attack to an `ally` or, as in an earlier text, leaves a `mark` that repeats its damage for each ally who attacks the target.: Sur une touche, un jeton de Social confie l'attaque à un allié (`ally`) ou, comme dans un texte antérieur, laisse une marque (`mark`) qui répète ses dégâts pour chaque allié qui attaque la cible.
  An advantage on a valeur brute adds two `dice` or, as in the latest text, two more rolls of the `whole` value. The best are kept.: Un avantage sur une valeur brute ajoute deux dés (`dice`) ou, comme dans le dernier texte, deux jets de la valeur entière (`whole`). On garde les meilleurs.
  Coordination grants `any` reaction, a Parade and an opportunity attack included, or only one that answers a `declaration`.: Coordination accorde toute réaction (`any`), Parade et attaque d'opportunité comprises, ou seulement une réponse à une déclaration (`declaration`).
