# A pattern of French, then its English. In order: a phrase may count on an earlier rewording.
# ABILITY, SIZE and SHAPE stand for those words, already in English.
phrases: |
  ^déclencheur ?: @ est touchée? par (?:un jet d'|une )attaque (?:de|au) corps à corps(?: (?:alors|tandis) qu'(?:il|elle) (?:tient|manie) une arme)?$ => trigger: @ is hit by a melee attack
  ^(?:conséquence|réponse|réaction|effet) ?: @ ajoute (\d) à sa ca contre cette attaque(?:, [\w' -]*(?:rater|échouer|manquer)[\w' ]*)?$ => response: @ adds \1 to its ac against that attack, possibly causing it to miss
  subit des ([\w ]{1,60}), (?:ce trait|cette capacité|cette aptitude) (?:ne fonctionne pas|cesse de fonctionner) [\w ]*$ => takes \1, this trait doesn't function
  ne meurt que s[\w' ]* 0 (?:points? de vie|pv)[\w' ]*$ => dies only if it does not regenerate
  \bet (?:de (?=tomber|subir|devenir)|d'(?=être)) => et\x20
  attaque (?:d'arme |armée |d'une arme |avec une arme )?(?:au|de) corps à corps ou à distance(?: avec (?:une )?arme)? => melee or ranged attack
  attaque (?:de sort (?:au|de) corps à corps|(?:au|de) corps à corps avec un sort) => melee spell attack
  attaque (?:de sort à distance|à distance avec un sort) => ranged spell attack
  (?:jet d')?attaque (?:d'arme |armée |d'une arme |avec une arme )?(?:au|de) corps à corps(?: avec (?:une )?arme)?(?= ?:) => melee attack
  (?:jet d')?attaque (?:d'arme |armée |d'une arme |avec une arme )?à distance(?: avec (?:une )?arme)?(?= ?:) => ranged attack
  ^corps à corps ou à distance => melee or ranged attack
  ^corps à corps => melee attack
  ^(?:à )?distance => ranged attack
  ^jet d'(?=melee) =>
  (?:pour toucher|au toucher|à l'attaque) (?:avec les|pour les|des) attaques (?:de|avec un) sorts? => to hit with spell attacks
  pour toucher|au toucher|(?<=\d )à l'attaque => to hit
  allonge (?:de )? => reach\x20
  portée (?:de )?(?=\d) => range\x20
  \b(?:touché|touche|coup) ?: => hit:
  ^(?:réussite|dégâts) ?:(?= \d) => hit:
  échec ou réussite ?: => failure or success:
  ^échec ?: => failure:
  ^réussite ?: => success:
  demi-dégâts|dégâts réduits de moitié|moitié des dégâts => half damage
  (?:jet de sauvegarde|js|jds) (?:de |d')?(ABILITY) ?: dd => \1 save: dc
  un (?:jet de sauvegarde|js|jds) (?:de |d')?(ABILITY) \(?dd (\d+)\)? => a dc \2 \1 save
  \((?:évasion|pour s'échapper,?) dd (\d+)\)|\(dd (?:d'évasion |de l'évasion )?(\d+)(?: pour s'échapper)?\) => (escape dc \1\2)
  (?:dd du jet de sauvegarde (?:des|contre ses|contre les) sorts|sauvegarde contre ses sorts dd|dd de sauvegarde des sorts) ?:? => spell save dc\x20
  (?:sa )?caractéristique d'incantation(?: innée)?(?: de @)? est (?:la |le |l')(ABILITY) => spellcasting ability is \1
  (?:en utilisant|avec) (?:la |le |l')(ABILITY) comme caractéristique d'incantation => using \1 as the spellcasting ability
  (?:la |le |l')(ABILITY) étant sa caractéristique d'incantation => using \1 as the spellcasting ability
  lanceu(?:r|se) de sorts de niveau (\d+) => level \1 spellcaster
  (?:sorts mineurs|tours de magie) \(à volonté\) => cantrips
  à volonté => at will
  / ?jour( chacun)? => /day each
  niveau (\d) \((\d+) emplacements?\) => level \1 (\2 slots)
  (\d)(?:er|e|ème) niveau \((\d+) emplacements?\) => level \1 (\2 slots)
  co[ûu]te (\d) actions => costs \1 actions
  (?:se )?recharge après un repos[\w ]* => recharges after a long rest
  l'un des souffles suivants => one of the following breath weapons
  (?:une|la) (?:créature|cible) peut (?:refaire|retenter|répéter|réitérer) (?:le|ce|son) (?:jet de sauvegarde|js) à la fin de chacun de ses tours.*(?:réussite|succès)$ => it repeats the save at the end of each of its turns
  si le jet de sauvegarde d'une créature est réussi.*(prend fin|se termine).*immunisée.*24.*heures$ => if its save is successful or the effect ends for it, it is immune to this for 24 hours
  (?:,? (?:subissant|et subir|et subit|et subira|sous peine de subir|ou subir)|(?:^| ?[;,:] )(?:elle|il|la cible) subit) ([^,]{1,90}?) en cas d'échec,? (?:ou |et )?(?:la moitié de ces dégâts|la half damage|la moitié(?: seulement)?|moitié moins)[\w ]{0,12} en cas de (?:réussite|succès) => , taking \1 on a failed save, or half as much on a success
  ,? (?:sous peine (?:de |d')|pour ne pas |ou (?=subir|être|tomber|devenir)|sans quoi elle |sinon elle ) => \x20or\x20
  doit (?:alors )?réussir => must succeed on
  (?:doit|doivent) (?:effectuer|faire|réaliser|tenter)|(?:effectue|fait|réalise)(?= a dc) => must make
  (?:subit|subir|reçoit) l'état (\w+) => is \1
  \b(?:subit|subir) => takes
  (?:tombe|tomber|(?:être|est) (?:jetée?|projetée?|mise?)) prone => is prone
  (?:être|est) repoussée? de (\d+ ft) => is pushed \1
  tant que (?:dure )?(?:cette|l')\s?(?:empoignade|étreinte|lutte)[\w' ]{0,20}|jusqu'à la fin de (?:cette |l'|la )(?:empoignade|étreinte|lutte) => until the grapple ends
  jusqu'(?:à la fin|au (début)) d(?:e son prochain tour|e son tour suivant) => until the \1end of its next turn
  jusqu'(?:à la fin|au (début)) du (?:prochain tour|tour suivant) de @ => until the \1end of @'s next turn
  débutend => start
  au début de (?:chacun de ses tours|son tour) => at the start of each of its turns
  pendant (\d+) heures? => for \1 hours
  pendant (?=\d) => for\x20
  (?:si (?:elle est|il est) )?(?:utilisée?|maniée?|tenue?) à deux mains(?: (?:pour|dans|lors|au) [^,]*)? => if used with two hands
  si la cible est une créature de taille (SIZE) ou (?:inférieure|plus petite|moins) => if the target is a \1 or smaller creature
  si la cible est de taille (SIZE) ou (?:inférieure|plus petite|moins) => if the target is \1 or smaller
  (?:une|un) (SHAPE) de (\d+ ft)(?: de long(?:ueur)?)?,? (?:et|sur) (?:de )?(\d+ ft) de large(?:ur)? => a \2 \1 that is \3 wide
  (?:une|un) (SHAPE) de (\d+ ft)(?: de rayon)? => a \2 \1
  (?:située? |se trouvant )?(?:dans un rayon de|à moins de|à) (\d+ ft)(?: ou moins)?(?: (?:autour )?(?:de @|d'elle|de lui))? => within \1
  (?:située? |présente |prise |se trouvant )?(?:dans|sur) (?:cette|la|ce|le) (?:zone|line|cone|ligne|cône) => in that area
  (?:chaque créature|toutes les créatures|toute créature|les créatures) => each creature
  chaque ennemi|tous les ennemis => each enemy
  centrée? sur @|(?:émanant|provenant|partant) de @ => centered on @
  centrée? sur un point => centered on a point
  (?:au choix de|choisie par) @ => of @'s choice
  (?:et )?(?:qui (?:est|a) )?conscien(?:te|ce) de sa présence => aware of it
  qu(?:e @|'(?:il|elle)) (?:peut voir|voit) => it can see
  @ bat des ailes => @ beats its wings
  (?:s'envoler|voler) (?:de |sur |jusqu'à |d'une distance égale à )*la moitié de sa vitesse(?: de vol)? => fly up to half its flying speed
  se déplace(?:r)? (?:de |jusqu'à )+(la moitié de )?sa vitesse => moves up to \1its speed
  la moitié de its => half its
  sans provoquer d'attaques? d'opportunité => without provoking opportunity attacks
  un (?:test|jet) de wisdom \(perception\) => a wisdom (perception) check
  ajoute (\d) à sa ca contre une attaque (?:au|de) corps à corps[\w' ]* => adds \1 to its ac against one melee attack that would hit it
  ^pour (?:cela|ce faire), @ doit voir[\w' ]* => to do so, @ must see the attacker and be wielding a melee weapon
  (?:récupère|regagne) (\d+) (?:points? de vie|pv) => regains \1 hp
  s'il (?:lui reste|possède|a) au moins 1 (?:point de vie|pv) => if it has at least 1 hp
  attaques? (?:au|de) corps à corps => melee attacks
  attaques? à distance => ranged attacks
  (une|two|three|four|five|six) attaques? (?:de |d') => \1 attacks with\x20
  \b(?:effectue|effectuer|fait|faire|réalise|porte|exécute)\b => makes
  \bune attacks with => one attack with
  \b(une|two|three|four) (?:de |d')(?=[^\d\s]) => \1 with\x20
  \b(?:utilise|utiliser)\b => uses
  \bl'(?=attaque) => the\x20
