# A pattern of French, then its English. In order: a phrase may count on an earlier rewording.
# Conditions, sizes, kinds, damage, numbers and distances are in English already, and @ is the creature.
# A word in capitals stands for one of `patterns`. A line that starts with # is a comment.
patterns: |
  TARGET: (?:(?:la|une|cette) (?:cible|créature)(?: CONDITION| affectée)?|elle|il|celle-ci|celui-ci)
  SELF: (?:de @|d'elle|de lui)
  ITS: (?:sa |son |ses |l'|la |le )
  OF: (?:de |d')
  MAKE: (?:effectuer?|faire|fait|réaliser?|porter?|exécuter?|tenter?)
  MELEE: (?:au|de|en) corps à corps
  FEET: \d+ ft
  HARM: (?:\d+ ?\([^()]{3,20}\)|\d+d\d+(?: ?[+-] ?\d+)?|\d+) \w+ damage
  HARMS: HARM(?:,? (?:plus|et) HARM){0,3}
  HALF: (?:seulement |uniquement |que )?(?:half damage|la moitié(?: seulement)?(?: (?:de ces|des) (?:dégâts|\w+ damage)| de ce montant)?|moitié moins(?: de (?:dégâts|\w+ damage))?)(?: seulement| uniquement)?
  COUNT: (?:une?|two|three|four|five|six|seven|eight|ten|\d)
  NAME: [\w' -]{2,40}?
  GRAPPLE: (?:cette |l'|la )(?:empoignade|étreinte|lutte|prise)
  REPEAT: (?:refaire|retenter|répéter|réitère|réitérer|relancer|renouveler|retente|refait|répète)
  THIS_WAY: (?:de (?:la sorte|cette (?:façon|manière))|ainsi)
  ENDS: (?:prend fin|se termine|cesse)
  UP_TO: (?:(?:d'|sur )une distance (?:maximale )?égale à |(?:de |jusqu'à ){1,2})
  MAXIMUM: (?:total )?maximum de hp
  GEAR: (?:équipés?|portés?|transportés?)

# The headings of a list of spells, whose names are left as they are.
spell lists: |
  (?:sorts mineurs|tours de magie)(?: \(à volonté\))? ?: => cantrips:
  à volonté ?: => at will:
  (\d) ?(?:/ ?| fois par )jour,? (?:chacun|chaque|pour chacun) ?: => \1/day each:
  (\d) ?(?:/ ?| fois par )jour ?: => \1/day:
  niveau (\d) \((\d+) emplacements? ?\) ?: => level \1 (\2 slots):
  (\d)(?:er|e|ème|nd) niveau \((\d+) emplacements?\) ?: => level \1 (\2 slots):
  \((?:sur )?(?:soi|lui|elle)(?:-même)? (?:uniquement|seulement)\)|\(personnelle? uniquement\) => (self only)
  \((?:version de |de |au )?(?:niveau (\d)|(\d)(?:e|ème) niveau)\) => (level \1\2)

# The fields at the top of a block.
header: |
  \bdégâts |\bOF(?=acide|feu|froid|foudre|force|poison|tonnerre) =>
  (?:infligés |provenant |issus |causés )?(?:par (?:des|les) |des |OF|contre les )?(?:attaques|armes) non[ -]magiques => from nonmagical attacks
  \bnon[ -]magiques => nonmagical
  ,? (?:(?:et )?qui ne sont pas|(?:et )?non|n'étant pas)(?: (?:réalisées|faites|effectuées|portées|infligées))?(?: (?:avec|par) (?:des|une) armes?)? (?:en |d')?(?=argent|adamant|fer froid) => \x20that aren't\x20
  \b(ou|ni) en (?=argent|adamant|fer froid) => \1\x20
  \(grâce à => (from
  swarm (.{0,60})taille (\w+) => \2 swarm \1
  (?<=ft) au sol =>
  (FEET) (?:en|à la) (vol|nage|escalade|fouissement)\b => \2 \1
  (?<=[a-z]) (?:\((FEET)\)|(?:à|sur) (FEET)) => \x20\1\2

phrases: |
  # Of several creatures it would be "leur prochain tour", so this is their attacker's.
  ^(?!.*\bchacune?\b)((?:(?:toutes |tous )?les (?:créatures|cibles|ennemis)|.{0,200}\b(?:elles|ils))\b.{1,400}jusqu'(?:au début|à la fin)) de son (?:prochain tour|tour suivant) => \1 du prochain tour de @

  # One spelling for each word.
  « ?| ?»| (?=[;:]) =>
  \bjets de sauvegarde\b => saves
  \b(?:jet (?:de )?sauvegarde|js|jds)\b => save
  \bpoints? de vie\b|\bpv\b => hp
  \bdd ?(?=\d) => dd\x20
  ,? (?:par magie|magiquement)\b|,? contre (?:cette|la) magie\b(?<!saves contre la magie) =>
  \b(doivent|peuvent|effectuent) chacune?\b => \1
  \bdoivent\b => doit
  \bpeuvent\b => peut
  \bsubissent\b => subit
  \bsont\b => est
  \b(effectue|commence|termine|débute|tombe|rate|échoue|touche)nt\b => \1
  \bréussissent\b => réussit
  \b(elle|il)s\b => \1
  \bleurs\b => ses
  \bleur\b => son
  \bdébute\b => commence
  \b(?:lorsque|quand|lorsqu'(?=\w)) ? => quand\x20
  ^(?:de plus|en outre|par ailleurs), => in addition,
  \b(?:subit|subir|reçoit|a) (?:en outre |aussi |également )?(?:l'état|les états) (?=CONDITION) => est\x20
  \bse (?:re)?trouve(?:nt)? (?:alors )?(?:dans l'état )?(?=CONDITION|jetée?s? prone|repoussée)|\best dans l'état (?=CONDITION) => est\x20
  \bse (?:re)?trouver (?:dans l'état )?(?=CONDITION|jetée?s? prone) => être\x20
  \bre(?:çoit|çoivent|cevoir) (?=HARM) => subit\x20
  \b(?:une unique|une seule) (cible|créature)$ => une \1
  \bà l'aide OF => avec\x20
  \blong repos\b => repos long
  \bd'une quantité égale (?:aux|au nombre de) => d'un montant égal aux
  \bdemi-dégâts|dégâts réduits de moitié => half damage
  (?<=damage) \+ (?=\d) => \x20plus\x20
  (HARMS) (?:supplémentaires?|additionnels?|de plus) => an extra \1
  \b(?:obtient|bénéficie (?:OF)|a|avoir|subit|subir) ?(?:un |l'|le )((?:dés)?avantage) (?:lors )?(?:des|de ses|aux|à ses|sur les|sur ses|pour les) => a \1 aux
  \best (dés)?avantagée? (?:aux|à ses|sur [sl]es|lors de ses|lors des) => a \1avantage aux
  \b(?:doit )(réussir|effectuer) un jet OF(ABILITY)(?= \(?dd) => doit \1 un save de \2
  (?<=damage),? et,? si la cible est une créature, elle est (?=CONDITION) => , and if the target is a creature, it is\x20
  ,? (?:comme s'il|comme si elle) se concentrait sur un sort|\((?:comme s'il|comme si elle) se concentrait sur un sort\) =>

  # Limits, in titles and in prose.
  (?:co[ûu]te |^(?=\d actions$))(\d) actions => costs \1 actions
  (?:se )?recharge(?:ment)? après un repos (?:court|long)(?: ou (?:un repos )?(?:court|long))?$ => recharges after a long rest
  ^recharge(?::| sur| sur un)? (\d)(?: ?(?:-|à|ou) ?6)?$ => recharge \1
  (\d) ?/ ?jour,? ou \d ?/ ?jour dans son (?:antre|repaire) => \1/day
  (\d) ?/ ?jour\b => \1/day
  (\d) ?/ ?tour\b => \1/turn
  (\d) ?/ ?repos(?: court| long)?\b => \1/rest
  \b(COUNT) fois par (jour|heure|combat|rencontre|repos|tour|round)\b => \1 times per \2
  ^(?:sous )?formes? ([\w', ]{3,60}) (?:uniquement|seulement)$|^(?:uniquement|seulement) (?:sous|en) formes? ([\w', ]{3,60})$ => \1\2 form only
  ^(\w+) sous forme OF(\w+)$ => \1 in \2 form
  \b(?:sous forme |forme )?OF(?=[\w, ]*form only$) =>
  \bhybride(?=[\w, ]*form only$) => hybrid
  @ ne peut (?:pas|plus) (?:reprendre|réutiliser|réeffectuer|refaire|entreprendre à nouveau) cette action (?:avant|jusqu'au) (?:le )?début de son (?:prochain tour|tour suivant) => @ can't take this action again until the start of its next turn

  # Traits.
  ou des dégâts (?:infligés par de l'|d')eau bénite => or damage from holy water
  subit des ([\w ]{1,60}), (?:ce trait|cette capacité|cette aptitude) (?:ne fonctionne pas|cesse de fonctionner) (?:(?:au début de|lors de|à) son (?:prochain tour|tour suivant)|au début du prochain tour de @)$ => takes \1, this trait doesn't function at the start of its next turn
  et (?:s'(?:il|elle) |qu'(?:il|elle) )?n'est (?:ni|pas) exposée? à la lumière du soleil,? (?:ni|ou) (?:immergée? )?dans (?:de )?l'eau courante => and isn't in sunlight or running water
  (?:ne meurt que|meurt (?:uniquement|seulement)) s(?:'il|i elle) commence (?:son|un) tour (?:avec|à) 0 hp(?: et (?:qu'(?:il|elle) |s'il |si elle )?ne (?:se )?régénère pas)?$ => dies only if it starts its turn with 0 hp and doesn't regenerate
  ^(au début de (?:chacun de ses tours|son tour)), (@ (?:récupère|regagne) \d+ hp) => \2 \1
  s(?:'il lui reste|'il possède|'il a|i elle possède|i elle a) au moins (?:1|un) hp|s'il lui reste (?:1|un) hp au moins => if it has at least 1 hp
  \((?:déjà )?(?:inclus|comptabilisés?|compris) dans (?:l'attaque|(?:les|ses) attaques)(?: ci-dessous)?\) => (included in the attack)
  ^les attaques (?:d'armes?|armées|avec une arme) de @ est magiques => @'s weapon attacks are magical
  ^@ a avantage aux saves contre les sorts et (?:les |tous les )?(?:autres )?effets magiques$ => @ has advantage on saves against spells and other magical effects
  ^(?:à|lors de) chacun de ses tours, @ peut utiliser une action bonus pour effectuer (?:une action parmi|l'action) se précipiter, se désengager ou se cacher$ => @ takes the dash, disengage, or hide action
  ^@ a avantage aux jets d'attaques? (MELEE )?(?:effectués )?contre (?:les|une|toute) créatures? qui n'(?:a|ont) pas (?:tous|la totalité de) ses hp$ => @ has advantage on \1attack rolls against any creature that doesn't have all its hp
  MELEE (?=attack rolls) => melee\x20
  ^au début de (?:son tour|chacun de ses tours), @ peut (?:bénéficier d'|obtenir |choisir d'avoir )(?:un |l')avantage (?:lors de|à|sur) tous ses jets d'attaque (?:d'arme MELEE|MELEE avec une arme) (?:effectués )?(?:pendant|durant|lors de) ce tour, mais les (?:jets d'attaque|attaques) (?:effectuée?s )?contre (?:lui |elle )?(?:bénéficient|ont) (?:alors )?(?:également )?(?:d')?(?:un |l')avantage jusqu'au début de son prochain tour$ => at the start of its turn, @ can gain advantage on all melee weapon attack rolls during that turn, but attack rolls against it have advantage until the start of its next turn
  ^(?:si|quand) @ se déplace (?:en ligne droite )?(?:de (FEET) au moins|d'au moins (FEET)|sur (?:une distance minimale de|au moins) (FEET))(?: en ligne droite)? (?:vers|en direction d')(?: ?une) (?:cible|créature),? (?:contre laquelle (?:il|elle) réussit ensuite|(?:et|puis) (?:qu'(?:il|elle) )?(?:la )?touche(?: ensuite)? (?:avec|lors d')) ?une attaque (?:OF|avec ITS)(NAME) (?:lors du|dans le|au cours du|durant le|pendant le) même tour => if @ moves at least \1\2\3 straight toward a target and then hits it with a \4 attack on the same turn
  (?<=on the same turn, )(?:elle|celle-ci|sa victime|cette dernière)\b => the target
  ^si la cible est prone, @ peut MAKE (?:contre elle )?une attaque (?:OF|avec ITS)(NAME)(?: contre elle)? (?:par une|en|en tant qu'|via une) ?action bonus$ => if the target is prone, @ can make one \1 attack against it as a bonus action
  ^(?:une|les|toute) créatures? qui touche @ ou (?:qui )?(?:réussit une attaque MELEE contre (?:lui|elle)|l'atteint avec une attaque MELEE) (?:à une distance maximale de 5 ft|alors qu'elle se trouve à 5 ft ou moins SELF) => a creature that touches @ or hits it with a melee attack while within 5 ft of it
  ^(?:@ explose quand (?:il|elle) meurt|quand @ meurt, (?:il|elle) explose) => when @ dies, it explodes
  (?<=it explodes) en une? (?:gerbe|nuage|explosion|éclat) OF([\w' ]{1,40})$ => \x20in a burst
  ^par une action bonus, => as a bonus action,
  @ (?:a|possède) (COUNT) têtes => @ has \1 heads

  # Reactions.
  ^déclencheur: @ est touchée? par (?:un jet d'|une )attaque MELEE(?: (?:alors|tandis) qu'(?:il|elle) (?:tient|manie) une arme)?$ => trigger: @ is hit by a melee attack
  ^(?:conséquence|réponse|réaction|effet): @ ajoute (\d) à sa ca contre cette attaque(?:, [\w' -]{0,40}(?:rater|échouer|manquer)[\w' ]{0,20})?$ => response: @ adds \1 to its ac against that attack, possibly causing it to miss
  augmente sa ca de (\d)\b => ajoute \1 à sa ca
  ajoute (\d) à sa ca (?:contre une attaque MELEE (?:qui (?:le|la) toucherait|qui devrait (?:le|la) toucher|censée (?:le|la) toucher|susceptible de (?:le|la) toucher)|quand (?:il|elle) est la cible d'une attaque MELEE réussie) => adds \1 to its ac against one melee attack that would hit it
  ^(?:pour (?:cela|ce faire), )?(?:@|il|elle) doit (?:pour cela )?voir (?:son |l')(?:agresseur|attaquant|assaillant) et (?:manier|tenir|avoir en main) une arme de corps à corps(?: pour (?:pouvoir )?parer de cette façon)?$ => to do so, @ must see the attacker and be wielding a melee weapon

  # The line of an attack.
  ^(?:jet d')?attaque (?:d'arme |armée |d'une arme |avec une arme )?(?:MELEE ou à distance|à distance ou MELEE)(?: avec (?:une )?arme)?: => melee or ranged attack:
  ^attaque (?:de sort MELEE ou à distance|MELEE ou à distance avec un sort): => melee or ranged spell attack:
  ^attaque (?:(?:de sort|magique) MELEE|MELEE avec un sort): => melee spell attack:
  ^attaque (?:(?:de sort|magique) à distance|à distance avec un sort): => ranged spell attack:
  ^(?:(?:jet d')?attaque|arme) (?:d'arme |armée |d'une arme |avec une arme )?MELEE(?: avec (?:une )?arme)?: => melee attack:
  ^(?:(?:jet d')?attaque|arme) (?:d'arme |armée |d'une arme |avec une arme )?à distance(?: avec (?:une )?arme)?: => ranged attack:
  ^corps à corps ou à distance: => melee or ranged attack:
  ^corps à corps: => melee attack:
  ^(?:à )?distance: => ranged attack:
  (?:pour toucher|au toucher|à l'attaque) (?:(?:avec [ld]es|avec une|pour les|des|aux) attaques? (?:de|avec un) sorts?|avec les sorts) => to hit with spell attacks
  (?<=\d )(?:pour toucher|au toucher|à l'attaque) => to hit
  \ballonge (?:de )?(?=\d) => reach\x20
  \bportée (?=FEET ou portée) => reach\x20
  ^(melee (?:spell )?attack:[^,]{1,30}, )portée (?=FEET,) => \1reach\x20
  \bportée (?:de )?(?=\d) => range\x20
  ; (?=touché:) => ,\x20
  \b(?:touché|touche|coup): => hit:
  ^(?:réussite|dégâts):(?= \d) => hit:
  (?:s(?:'il|i elle|i l'\w+|i l[ae] \w+) est |si |quand (?:il|elle) est )?(?:utilisée?|maniée?|tenue?) (?:à|avec les|des) two mains(?: (?:pour|en effectuant|dans le cadre d'|lors d')(?: effectuer| faire)? ?une attaque MELEE| MELEE)? => if used with two hands
  (?<=damage) MELEE(?=,? ou) => \x20in melee
  (?<=damage) à distance\b => \x20at range
  si @ a perdu au moins la moitié de ses hp|si @ (?:a|possède|n'a (?:plus )?que) la moitié (?:de ses hp ou moins|ou moins de ses hp)|s(?:'il reste à|i) @ (?:la moitié de ses hp ou moins|est en péril) => if @ has half its hp or fewer
  si le jet d'attaque (?:avait l'avantage|était avantagé) => if the attack roll had advantage
  dans l'(?:emplacement|espace) (?:de|occupé par) @ => in @'s space
  une créature consentante,? ou une créature (?:incapacitated, restrained ou grappled par @|grappled par @, incapacitated ou restrained)$ => one willing creature, or a creature that is grappled by @, incapacitated, or restrained
  ^au lieu d'infliger des dégâts, @ peut (?:empoigner|agripper) la cible => instead of dealing damage, @ can grapple the target
  \(au choix de @\) => (@'s choice)

  # Saves and their outcomes.
  échec ou réussite: => failure or success:
  ^premier échec: => first failure:
  ^(?:deuxième|second) échec: => second failure:
  ^échec de (\d+) ou plus: => failure by \1 or more:
  ^échec: => failure:
  ^réussite: => success:
  save OF?(ABILITY): dd => \1 save: dc
  un save OF?(ABILITY),? (?:de )?(?:dd (\d+)|\(dd (\d+)\)) => a dc \2\3 \1 save
  ^(.{1,200}?) subit (HARMS),? (?:ou )?HALF (?:s(?:'il|i elle)|pour celles qui) réussit (a dc \d+ ABILITY save)$ => \1 must make \3, taking \2 on a failed save, or half as much on a success
  \x20plus (HARM),? (?:ou )?(?:la moitié des|moitié moins de) \w+ damage (?:si (?:la cible|elle) réussit (a dc \d+ ABILITY save)|sur (a dc \d+ ABILITY save) réussi)$ => , and the target must make \2\3, taking \1 on a failed save, or half as much on a success
  (?<=save) contre (?:la |le |cette |ce )(?:maladie|poison) => \x20against it
  \((?:évasion|pour s'échapper,?) dd (\d+)\)|\(dd (?:d'évasion |de l'évasion )?(\d+)(?: pour (?:s'échapper|se libérer|s'évader|fuir))?\) => (escape dc \1\2)
  (?:TARGET|les créatures|les cibles) (?:peut |doit )?(?:REPEAT (?:le|ce|son)|MAKE un nouveau) save à la fin de (?:chacun de ses tours|son tour(?! suivant)) => it repeats the save at the end of each of its turns
  TARGET peut REPEAT (?:le|ce|son) save à chacun de ses tours => it can repeat the save on each of its turns
  (?<=turns),? \(?(?:elle subit|avec) un désavantage si @ est (?:dans son champ de vision|dans sa ligne de mire|en vue)\)? => , with disadvantage if @ is within line of sight
  \bet (?:peut )?REPEAT (?:le|ce|son) save à la fin de chacun de ses tours => and repeats the save at the end of each of its turns
  TARGET (?:doit )?REPEAT (?:le|ce|son) save à la fin de son (?:prochain tour|tour suivant) => it repeats the save at the end of its next turn
  (?:(?<=turns)|(?<=of sight)),? (?:et (?:elle )?)?(?:mettre|mettant|met|ce qui met) (?:ainsi )?(?:fin|un terme) à (?:l'|cet )effet(?: dont elle est victime| qui l'affecte| sur elle(?:-même)?| pour elle(?:-même)?)? (?:en cas de (?:réussite|succès)(?: à ce nouveau save)?|sur une réussite|si elle (?:le )?réussit)$ => , ending the effect on itself on a success
  (?<=turns) et, (?:en cas de réussite|sur une réussite), (?:elle )?met (?:fin|un terme) à l'effet$|(?<=turns)[,;] l'effet (?:prenant fin|se terminant|ENDS)(?: pour elle)? en cas de (?:réussite|succès)$ => , ending the effect on itself on a success
  ^si le save (?:d'une|de la) (?:cible|créature) est (?:réussi|une réussite|un succès),? ou (?:si|que) l'effet (?:dont elle est victime )?ENDS(?: pour elle)?, => if its save is successful or the effect ends for it,
  ^si (?:une|la) (?:créature|cible) réussit (?:son|le|ce) save,? ou (?:si|que) l'effet ENDS(?: pour elle)?, => if its save is successful or the effect ends for it,
  ^si le save (?:d'une|de la) (?:cible|créature) est (?:réussi|une réussite|un succès), => if its save is successful,
  ^TARGET (est immunisée [^,]{1,90} heures) si elle réussit son save ou si l'effet (?:dont elle est victime )?ENDS$ => if its save is successful or the effect ends for it, it \1
  ^une (?:cible|créature) qui réussit (?:le|son|ce) save est immunisée (?:contre le|au) [\w ]{1,30} de tou(?:te)?s les \w+(?: et [\w ]{1,30}| \(mais pas [\w ]{1,50}\))? pendant 24 heures$ => if its save is successful, it is immune to @'s effect for 24 hours
  ^si TARGET réussit (?:son|le|ce) (?:save|jet), TARGET |^si elle (?:le )?réussit, elle => on a success, it\x20
  ^si TARGET (?:rate|échoue à) (?:son|le|ce) (?:save|jet), TARGET |^si elle (?:échoue|le rate), elle => on a failed save, it\x20
  ^(?:les créatures|celles) qui (?:ont réussi|réussit) (?:son|le|ce) save|^celles qui réussit => on a success, it
  ^(?:les créatures|celles|ceux|une créature|une cible) qui (?:y |le )?(?:rate|échoue)(?: (?:à )?(?:son|le|ce) save)?(?! (?:un|a dc)) => on a failed save, it
  est immunisée?s? (?:contre|à|au|aux) [^,]{1,50}? de (?:@|ce \w+) (?:pendant|pour|durant) (?:les )?(?:prochaines )?24 (?:prochaines )?heures(?: suivantes| qui suivent)?$ => is immune to @'s effect for 24 hours
  si (?:le save (?:rate|échoue|est raté)|(?:la cible|elle) (?:rate|échoue à) (?:son|le|ce) save) de (\d+)(?: points)? ou plus => if the save fails by \1 or more
  en cas (?:d'échec(?: (?:du|au|à ce|à son) save)?|de save raté)|sur un échec => on a failed save
  en cas de (?:(?:réussite|succès)(?: (?:du|au|à ce) save)?|save réussi)|sur une réussite => on a success
  ^on a success, l'effet (?:dont elle est victime )?ENDS$ => on a success, the effect ends
  (?:,? (?:subissant|et subir|et subit|et subira|sous peine de subir|ou subir)|(?:^|[;,:] )TARGET subit) (HARMS) on a failed save,? (?:ou |et )?HALF on a success => , taking \1 on a failed save, or half as much on a success
  ^on a failed save, (?:it|TARGET) subit (HARMS)[,;]? (?:(?:ou |et )?HALF on a success|(?:et )?les autres(?: subit)? HALF)$ => taking \1 on a failed save, or half as much on a success
  (?<=save),? (?:sous peine de|ou|pour ne pas) subir (HARMS),? (?:ou )?HALF on a success => , taking \1 on a failed save, or half as much on a success
  ^, taking => taking
  (?<=save); (TARGET (?:subit|est) [^;,]{1,140}) on a failed save$ => ; on a failed save, \1
  (?:ne )?subit (?:seulement |que )?la moitié(?: seulement)? des \w+ damage(?: seulement)?|(?:ne )?subit HALF => takes half damage
  (?<=half damage),? et (?:elle )?(?:n'est pas|ne tombe pas) (?:jetée? |repoussée? )?(CONDITION)$ => \x20and isn't \1
  ,? (?:sous peine OF|pour ne pas |pour éviter OF|ou (?=subir|être|tomber|devenir|a (?:dés)?avantage)|sans quoi elle |sinon elle ) => \x20or\x20
  \bet (?:de (?=tomber|subir|devenir)|d'(?=être)) => et\x20
  si la cible est une créature (?:avec|qui a|qui possède|ayant) (\d+) hp ou moins => if the target is a creature that has \1 hp or fewer
  doit (?:alors |ensuite )?réussir(?= a dc) => must succeed on
  (?:doit (?:alors )?)?MAKE(?= a dc) => must make
  (?:elle )?est soumise à l'effet suivant => it is subjected to the following effect

  # Spellcasting.
  (?:dd du save (?:des|de ses|contre ses|contre les?) sorts?|(?:save|sauvegarde) contre ses sorts dd|dd de sauvegarde (?:des|de ses|contre [sl]es) sorts|(?<=\()dd du save(?= \d)):? => spell save dc\x20
  (?:sa |la )?caractéristique (?:(?:de son pouvoir )?d'incantation|de lancement de sorts|de lanceur de sorts)(?: innée)?(?: OF[@\w' -]{1,50}?)? est ITS(ABILITY) => its spellcasting ability is \1
  \bbonus d'attaque de sorts? (\+\d+) => \1 to hit with spell attacks
  ^(?:@|il|elle) peut lancer [ds]es sorts (?=sans ) => it casts spells\x20
  ^[@\w' -]{1,50}? utilise ITS(ABILITY) comme caractéristique d'incantation(?: innée)? => its spellcasting ability is \1
  (?:en utilisant|avec) ITS(ABILITY) comme caractéristique d'incantation => using \1 as the spellcasting ability
  ITS(ABILITY) étant sa caractéristique d'incantation => using \1 as the spellcasting ability
  lanceu(?:r|se) de sorts? de (?:niveau (\d+)|(\d+)(?:e|er|ème) niveau) => level \1\2 spellcaster
  @ lance un (?:de ses tours de magie|tour de magie|sort mineur)$ => @ casts a cantrip
  @ lance un sort (?:(?:choisi parmi ceux )?de|choisi dans) sa liste de sorts préparés,? en (?:utilisant|dépensant) un emplacement de sort,? (?:comme à l'accoutumée|comme d'habitude|comme d'ordinaire|normalement)$ => @ casts a spell from its list of prepared spells, using a spell slot as normal
  \blance un sort$ => casts one spell
  (?:@|il|elle) peut lancer (?:de (?:manière|façon) innée )?(?:les sorts suivants|le sort suivant)(?: de (?:manière|façon) innée)? => it can cast the following spells
  ,? (?:sans|qui ne nécessitent?|ne nécessitant) (?:aucune |pas de |avoir besoin de |utiliser de )?composantes?(?: (?:ni |ou )?(?:matérielles?|verbales?|somatiques?)){0,3}|^(?:aucune composante matérielle n'est nécessaire|(?:@|il|elle) n'a pas besoin de composantes? matérielles?) pour lancer ses sorts => , requiring no material components
  ,? (?:et )?seules les composantes verbales est nécessaires pour lancer ses sorts|,? (?:avec|en utilisant) (?:uniquement |seulement )?des composantes verbales(?: seulement| uniquement)? => , requiring only verbal components
  (?:voici (?:les|ses) sorts(?: OF\w+)? (?:qu'(?:il|elle) a )?préparés(?: par (?:@|une? \w+))?|(?:(?:@|il|elle) )?dispose des sorts(?: OF\w+)? préparés suivants|(?:@|il|elle) a préparé (?:ces|les) sorts(?: de \w+)?(?: suivants)?|la liste de sorts p?réparés par @ est la suivante) => it has the following spells prepared
  @ lance l'un des sorts suivants => @ casts one of the following spells
  \bpeut lancer ([\w' ,]{1,120}) à volonté => can cast \1 at will
  \bpeut lancer ([\w' ]{1,40}?)( \(spell save dc \d+\))? de (?:manière|façon) innée => can innately cast \1\2
  \best une? lanceu(?:r|se) de sorts? innée?$ => is an innate spellcaster
  \best une? (?=level \d) => is a\x20
  l'un des souffles (?:de combat )?(?:suivants|(?:présentés |décrits )?ci-dessous) => one of the following breath weapons

  # Whom it is aimed at.
  une (?:créature|cible) de taille (SIZE) ou (?:inférieure|plus petite|moins) => a \1 or smaller creature
  (?<=, )a (?=SIZE or smaller) => one\x20
  \bde taille (SIZE) ou (?:inférieure|plus petite?|moins) => \1 or smaller
  si la cible n'est (?:pas|ni) une? (KIND)(?: (?:ou|ni) une? (KIND)) => if the target is a creature other than a \1 or a \2
  si la cible n'est pas une? (KIND) => if the target is a creature other than a \1
  \b(?:une|la) créature autre qu'une? (KIND) => a creature other than a \1
  ,? à l'exception des (KIND),?| autres? que les (KIND),?|,? (?:et )?qui n(?:e |')est pas (?:des|une?) (KIND),? => \x20that isn't \1\2\3
  \bqui (?:le|la) voient\b => that can see it
  \bnon[ -](?:undead|morte-vivante) => that isn't undead
  \bun (?=KIND) => a\x20
  (?:une|un) (SHAPE)(?: OF[^\d\s]+)? de (FEET)(?: de long(?:ueur)?)?,? (?:et|sur|pour) (?:de |d'une largeur de )?(FEET)(?: de large(?:ur)?)? => a \2 \1 that is \3 wide
  (?:une|un) (SHAPE)(?: OF[^\d\s]+(?: [^\d\s]+)?)? de (FEET)(?: de rayon| de long| d'arête| de côté)? => a \2 \1
  \bsur (?=a FEET) => in\x20
  (?:,? (?:et )?(?:située?s? |se trouvant |qui se trouve(?:nt)? ))?(?:dans son champ de vision|dans le champ de vision de @)(?: et)?|qu(?:e @|'(?:il|elle)) (?:peut voir|voit)(?: et)? => \x20it can see
  ,? ?(?:\b(?:et |qui est )?(?:située?s? |se trouvant |qui se trouve(?:nt)? ))?(?:dans un rayon de (FEET)|à moins de (FEET)|à (FEET) (?:ou moins|maximum)|à (FEET)(?= SELF| d[eu] )) => \x20within \1\2\3\4
  (within FEET) (?:autour )?SELF => \1 of @
  (within FEET) (?:autour )?de ce point => \1 of that point
  (?:située?s? |présente?s? |prise?s? |se trouvant |qui se trouve(?:nt)? )?(?:dans|sur|(?<=créature )de|(?<=créatures )de) (?:cette|la|ce|le) (?:zone|ligne|cône|sphère)(?: d'effet| affectée)? => in that area
  (?:située?s? |présente?s? |prise?s? |se trouvant |qui se trouve(?:nt)? )(?=dans a ) =>
  \b(?:chaque créature|(?:toutes )?les créatures|toute créature) => each creature
  \b(?:chaque ennemi|tous les ennemis) => each enemy
  ^(?:les cibles|chaque cible) => each target
  une ou plusieurs créatures => one or more creatures
  centrée? sur (?:@|lui|elle)|(?:émanant|provenant|partant) SELF => centered on @
  centrée? sur un point => centered on a point
  \b(?:au choix de|(?:choisie|désignée)s? par|que choisit) @|de son choix => of @'s choice
  hostiles? (?:envers|à) @ => hostile to @
  ,? (?:et )?(?:(?:qui )?(?:est|a) )?conscien(?:tes?|ce) de sa présence,? => \x20and aware of it
  \bqui commence son tour\b => that starts its turn
  \bqui peut (?:le |la )voir\b => that can see it
  \bqui peut l'entendre\b => that can hear it
  (?:et )?qui (?:peut entendre|entend(?:ent)?) (?:ITS|cette |ce )\w+(?: magique)? => that can hear it
  (?:et )?qui peut voir (?:cette|la) lumière => that can see the light
  si la cible peut (?:voir @|l[ea] voir) => if the target can see @
  \bnon grappled par @ => not grappled by @
  (?<=ed) par @ => \x20by @
  ^@ (?:cible|prend pour cible|vise|peut cibler)(?= une (?:créature|cible)| a )|^@ (?:cible|prend pour cible) => @ targets
  ^un nuage OF([\w ]{1,30}) de (FEET) de rayon s'étend autour de @$ => a \2 radius cloud extends out from @
  ^les (\w+) contournent les (?:angles|coins)$ => the \1 spread around corners
  ^@ embrasse une créature (?:consentante ou qu'(?:il|elle) a (?:préalablement )?charmed|charmed ou consentante)$ => @ kisses a creature charmed by it or a willing creature
  ^@ cogne each creature qu'(?:il|elle) empoigne l'une contre l'autre ou contre une surface solide$ => @ slams creatures grappled by it into each other or a solid surface
  ^@ peut (?:cracher|souffler|projeter|exhaler) (?=[^,]{0,80}\ba FEET SHAPE) => @ exhales\x20
  ^@ fixe du regard => @ fixes its gaze on
  ^@ touche une autre créature(?: avec ITS(\w+))?$ => @ touches another creature
  @ crée (COUNT) (\w+) dont chacune? peut frapper une cible => @ creates \1 \2, each of which can strike a target
  (?<=strike a target) it can see => \x20@ can see
  (?<=strike a target @ can see) (within FEET) of @ => \x20\1

  # Grapples and swallowing.
  (?:tant que dure|jusqu'(?:à la fin|au terme) de) GRAPPLE|(?:tant qu|jusqu'à ce qu)e GRAPPLE (?:dure|perdure|se poursuit|est maintenue|prenne fin|se termine|cesse) => until the grapple ends
  ^tant qu'elle est (?:ainsi )?grappled, (?=TARGET est restrained) => until the grapple ends,\x20
  @ ne peut (?:pas|plus) utiliser (?:le|la) même (\w+) (?:sur|contre) une autre (?:cible|créature) => @ can't use the same \1 on another target
  @ ne peut (?:pas|plus) (?:mordre|comprimer|empoigner|agripper|étreindre|enserrer|étrangler|étouffer|utiliser ITS\w+ (?:sur|contre)) (?:une |d')autres? (?:cible|créature)s? => @ can't attack another target
  (?:,| et) @ peut (?:automatiquement réussir|réussir automatiquement) (?:son|une) attaque OF(\w+) contre elle,? mais ne peut plus (?:utiliser cette attaque|effectuer d'attaque OF\w+) contre d'autres cibles => , @ can automatically hit the target with its \1, and @ can't make \1 attacks against other targets
  ,? et risque de s'asphyxier => , and at risk of suffocating
  @ peut mordre uniquement la créature grappled(?: et (?:il|elle) a avantage aux jets d'attaque effectués contre elle)$ => @ can bite only the grappled creature and has advantage on attack rolls to do so
  si @ n'est pas déjà en train OF\w+ une (?:autre )?créature => if @ isn't already grappling a creature
  si c'est (a SIZE or smaller creature) et que @ n'empoigne pas déjà (two|three) autres créatures => if it is \1 and @ doesn't have \2 other creatures grappled
  @ (?:a|possède) (COUNT) (\w+),? (?:dont chacune? (?:ne )?peut|qui peut|chacune? (?:ne )?pouvant) (?:empoigner|agripper) (?:qu')?une (?:seule )?(?:cible|créature) => @ has \1 \2, each of which can grapple one target
  s(?:'il|i elle|i @) (?:empoigne|agrippe) une créature => if @ is grappling a creature
  @ tire vers (?:lui|elle) each creature qu'(?:il|elle) empoigne sur une distance maximale de (FEET) => @ pulls each creature grappled by it up to \1 straight toward it
  @ MAKE une attaque OF(\w+) contre (a SIZE or smaller creature) qu'(?:il|elle) (?:empoigne|agrippe) => @ makes one \1 attack against \2 it is grappling
  ^si l'attaque (?:touche|est réussie), la cible est (?:également )?(?:engloutie|avalée) et GRAPPLE ENDS => if the attack hits, the target is swallowed, and the grapple ends
  ^elle (?:en sort(?:ent)? prone|tombe prone en sortant)$ =>
  ^(?:tant qu'elle est|une fois) (?:engloutie|avalée), => while swallowed,
  ^si la cible est (a SIZE or smaller creature) grappled by @, (?:elle|cette créature) est (?:engloutie|avalée) et GRAPPLE ENDS => if the target is \1 grappled by @, it is swallowed, and the grapple ends
  ^si @ subit (\d+) dégâts ou plus (?:infligés )?(?:lors d'|en |au cours d')un (?:seul|même) tour (?:par|de la part d') ?(?:la|une) créature (?:engloutie|avalée), (?:il|elle|@) must succeed on a dc (\d+) constitution save à la fin de ce tour or régurgiter [\w' ,]{1,60} prone dans un emplacement within (FEET) of @$ => if @ takes \1 damage or more on a single turn from a creature inside it, @ must succeed on a dc \2 constitution save at the end of that turn or regurgitate the creature, which falls prone in a space within \3 of @
  ^l'effet (?:ENDS également|prend également fin) si la toile est (?:attaquée et )?détruite => the effect also ends if the webbing is destroyed
  ^(?:la|une) (?:cible|créature) (?:engloutie|avalée) => the swallowed target
  (?:elle )?(?:bénéficie d'|a )un abri total contre les attaques et (?:les )?autres effets provenant de l'extérieur de @ => it has total cover against attacks and other effects outside @
  ^si @ meurt, (?:une|la|each) cr[ée]ature (?:engloutie|avalée)s? n(?:'|e )est plus restrained [\w' ]{0,20}et peut s'extirper (?:de la carcasse|du cadavre|de son corps) en dépensant (FEET) de déplacement(?:[;,] (?:elle )?en sort(?:ant)? prone)?$ => if @ dies, a swallowed creature is no longer restrained by it and can escape from the corpse using \1 of movement, exiting prone
  @ ne peut (?:engloutir|avaler|avoir) qu'une (?:seule )?(?:cible|créature)(?: engloutie| avalée)? à la fois => @ can have only one target swallowed at a time
  (?<=restrained) par (?:la|une) toile => \x20by webbing
  ^par une action, TARGET peut MAKE un (?:test|jet) de strength dd (\d+) et s'en libérer on a success$ => as an action, the target can make a dc \1 strength check, escaping from it on a success

  # What befalls the target.
  ^(?:l'explosion|le feu|@) (?:met le feu aux|enflamme les|embrase les) objets inflammables [\w' ]{0,20}qui n(?:e est|'est) (?:ni )?(?:équipés|portés) (?:ou|ni) transportés(?: par personne)?$ => flammable objects in the area ignite
  \bet les objets inflammables dans l'aura qui ne est équipés ou transportés par personne prennent feu$ => , and flammable objects in the aura ignite
  ^les objets inflammables [\w' ]{0,60}(?:prennent feu|s'embrasent|s'enflamment)$ => flammable objects in the area ignite
  ^(?:déverser|verser|vider) [\w' ]{0,20}(?:fiole|flasque) d'eau bénite sur la cible met (?:également |aussi )?fin à (?:cet |l')effet$ => emptying a vial of holy water on the target also ends the effect
  et guérit de (?:la totalité des|toutes les) malédictions, maladies, poisons dont elle était victime, ainsi que des états (?:spéciaux )?blinded et deafened$ => and is freed from any curse, disease, poison, blindness, or deafness
  ^(?:ses objets GEAR (?:ou|et) GEAR deviennent (?:également |aussi )?invisible|tout l'équipement qu'(?:il|elle) porte(?: ou transporte)? (?:est|devient) (?:également |aussi )?invisible(?: avec (?:lui|elle))?)$ => any equipment @ wears or carries is invisible with it
  ^@ devient invisible jusqu'à ce qu'(?:il|elle) attaque(?: ou utilise ITS(\w+)),? ou (?:si|que) sa concentration (?:est|soit) (?:interrompue|brisée) => @ turns invisible until it attacks or uses \1, or until its concentration ends
  ^@ devient invisible jusqu'à ce qu'(?:il|elle) attaque,? ou (?:si|que) sa concentration (?:est|soit) (?:interrompue|brisée) => @ turns invisible until it attacks or until its concentration ends
  ^(?:être sous l'eau|le fait d'être sous l'eau) ne confère (?:aucune|pas de) résistance (?:contre|à) ces dégâts$ => being underwater doesn't grant resistance against this damage
  ^on a failed save, une (?:cible|créature) => on a failed save, it
  \bà cause de cette blessure infernale => due to an infernal wound
  ^(?:en outre, |in addition, )?le contact soigne toutes les maladies et neutralise tous les poisons dont est victime la cible$ => the touch removes all diseases and neutralizes all poisons afflicting the target
  \b(?:(?:tomber?|(?:être|est) (?:jetée?s?|projetée?s?|mise?s?)|se retrouver?) (?:prone|au sol)) => is prone
  \bet (?:jetée?s?|projetée?s?) (?:prone|au sol) => and is prone
  \b(?:tomber?|sombrer?) (?=unconscious) => is\x20
  (?:être|est) (?:repoussée?s?|éloignée?s?)(?: SELF| en arrière)? (?:de|sur(?: une distance(?: maximale)? de)?|jusqu'à) (FEET)(?: en ligne droite)?(?: (?:à l'opposé |loin )?SELF)? => is pushed \1
  (?:être|est) (?:tirée?s?|attirée?s?) vers @ (?:de|sur(?: une distance(?: maximale)? de)?) (FEET) => is pulled \1
  (?:le corps de )?(?:TARGET|\bit) commence à se (?:transformer|changer) en pierre et (?:elle )?(?:est|devient) => it begins to turn to stone and is
  (?:voir son (?:total )?maximum de hp|son (?:total )?maximum de hp (?:est|sera)) (?:réduit|diminué) d'un (?:montant|nombre) égal aux dégâts subis => its hp maximum is reduced by an amount equal to the damage taken
  ^le MAXIMUM de la cible est (?:réduit|diminué) d'un (?:montant|nombre) égal aux (?:dégâts|(\w+ )damage) subis => the target's hp maximum is reduced by an amount equal to the \1damage taken
  ^(?:cette|la) (?:réduction|diminution) (?:persiste|dure|perdure) jusqu'(?:au moment où|à ce que) TARGET (?:termine|ait terminé|finisse) (?:une période de|un) repos long$ => this reduction lasts until the target finishes a long rest
  ^(?:cette|la) (?:réduction|diminution) (?:persiste|dure|perdure) tant qu'elle n'est pas éliminée grâce à un sort de restauration supérieure ou une magie similaire$ => the reduction lasts until removed by the greater restoration spell or other magic
  ^la cible meurt si (?:(?:cet |l')effet|cette attaque) réduit (?:à 0 son (?:total )?maximum de hp|son (?:total )?maximum de hp à 0)$ => the target dies if this effect reduces its hp maximum to 0
  @ (?:récupère|regagne) un nombre de hp égal (?:aux dégâts subis par la (?:créature|cible)|aux dégâts infligés) => @ regains hp equal to the damage dealt
  et @ (?:récupère|regagne) un nombre de hp égal à ce montant => , and @ regains hp equal to that amount
  \b(?:récupère|regagne) (\d+(?: ?\([^()]{3,20}\))?) hp => regains \1 hp
  \b(?:perd|perdre) (\d+(?: ?\([^()]{3,20}\))?) hp => loses \1 hp
  voir ses hp tomber à 0|tomber? à 0 hp => drop to 0 hp
  ne peut (?:pas|plus) (?:se soigner ou )?(?:récupérer|regagner) (?:de|ses) hp(?: perdus)? => can't regain hp
  ne peut (?:pas|plus) (?:utiliser|effectuer|jouer|entreprendre) de réactions? => can't take reactions
  (?:sa|son) vitesse est (?:réduite de moitié|divisée par two) => its speed is halved
  ^la vitesse de la cible (?=est réduite) => sa vitesse\x20
  (?:sa|son) vitesse (?:est réduite|diminue) de (FEET) => its speed is reduced by \1
  ne peut (?:(?:effectuer|faire) qu'une seule|pas (?:effectuer|faire) plus d'une) attaque (?:lors de|pendant|à|durant) son tour => can't make more than one attack on its turn
  (?:ne peut (?:utiliser|effectuer) qu'une action ou|peut (?:effectuer|utiliser) (?:soit )?une action(?: ou|, soit)) une action bonus (?:lors de|à|pendant|durant) (?:son|ses) tours?, mais pas les two => can take either an action or a bonus action on its turn, not both
  (?:bénéficie d'|obtient |gagne )un bonus de (\+\d) à (?:sa|la) ca => gains a \1 bonus to ac
  jets d'attaque basés sur la force => strength-based attack rolls
  (?:tous les )?(?:tests|jets) de caractéristiques? => ability checks
  jets d'attaques? => attack rolls
  (?:tests|jets) OF(ABILITY)(?! \() => \1 checks
  saves OF(ABILITY) => \1 saves
  (?<=[,t] )(?:des|aux|de) (?=ABILITY (?:checks|saves)|ability checks|attack rolls|saves) =>
  \ba désavantage aux => has disadvantage on
  \ba avantage aux => has advantage on
  ^si les poison damage (?:réduisent à 0 les hp de la cible|font tomber la cible à 0 hp) => if the poison damage reduces the target to 0 hp
  \bmême après avoir (?:récupéré|regagné) des hp => even after regaining hp
  ^la cible prend (?:également )?feu si c'est un objet inflammable (?:ni équipé ni transporté|qui n'est équipé ou transporté par personne)$ => if the target is a flammable object that isn't being worn or carried, it catches fire
  ^si la cible est tuée par ces dégâts, @ l'absorbe$ => if the target is killed by this damage, it is absorbed into @
  ^a humanoid (?:non-mauvais )?tué [\w' ]{1,40} se relève [^;]{1,200}$ => a humanoid slain in this way rises later
  ^@ ne peut (?:pas )?avoir plus de \w+ \w+ sous son contrôle (?:en même temps|à la fois)$ => @ can have no more than some servants under its control at one time
  contracter la malédiction de la putréfaction de (?:la )?(?:momie|@) => be cursed with mummy rot
  ^la cible maudite => the cursed target
  \bet son MAXIMUM diminue de (\d+ ?\(\d+d\d+\)) toutes les 24 heures(?: par la suite)? => , and its hp maximum decreases by \1 every 24 hours
  ^si la malédiction réduit à 0 le MAXIMUM de la cible, (?:elle|celle-ci) meurt[\w ]{0,40}$ => if the curse reduces the target's hp maximum to 0, it dies
  ^la malédiction (?:persiste|dure) tant qu'elle n'est pas levée par [\w ]{1,80}$ => the curse lasts until removed by magic
  tant que (?:la|cette) maladie n'est pas (?:soignée|guérie) => until the disease is cured
  ^toutes les 24 heures(?: par la suite)?, [^;]{1,200}$ => every 24 hours that elapse, it worsens
  ^la maladie est (?:soignée|guérie) on a success$ => the disease is cured on a success
  ^(?:la cible|elle) meurt si la maladie réduit à 0 son MAXIMUM$ => the target dies if the disease reduces its hp maximum to 0
  ^cette réduction du MAXIMUM (?:persiste|dure) (?=until) => this reduction lasts\x20
  jusqu'à ce qu'un effet magique, tel que [\w ]{0,40}restauration inférieure, dissipe l'aveuglement => until magic such as the lesser restoration spell removes the blindness
  contracter la malédiction de la lycanthropie de @ => be cursed with lycanthropy
  est victime d'une malédiction(?: magique)? => is cursed
  jusqu'(?:au terme|à la fin) de (?:cette|la) malédiction => until the curse ends

  # How long it lasts.
  jusqu'à la fin de son (?:prochain tour|tour suivant) => until the end of its next turn
  jusqu'au début de son (?:prochain tour|tour suivant) => until the start of its next turn
  jusqu'à la fin du (?:prochain tour|tour suivant) de @ => until the end of @'s next turn
  jusqu'au début du (?:prochain tour|tour suivant) de @ => until the start of @'s next turn
  au début de (?:chacun de ses tours|son tour) => at the start of each of its turns
  à la fin de chacun de ses tours => at the end of each of its turns
  au début de chacun des tours de la cible => at the start of each of the target's turns
  au début de (?:chacun des tours|chaque tour) de @ => at the start of each of @'s turns
  à la fin de chacun des tours de @ => at the end of each of @'s turns
  ^(?:ces effets durent|(?:l'|cet )effet dure) (?=\d|une) => these effects last pendant\x20
  (?:pendant|durant) une? (?=minute|heure|round) => pendant 1\x20
  (?:pendant|durant) (\d+) heures? => for \1 hours
  (?:pendant|durant|pour) ((?:\d+d)?\d+ (?:minute|round)s?) => for \1
  (?:pour|pendant) la même durée => for the same duration
  tant que (?:le|ce) poison (?:fait|continue de faire) effet => until the poison ends
  tant qu'elle (?:est|reste) (?:ainsi )?(CONDITION)(?: THIS_WAY)? => while \1
  ^(?:une|la) (?:cible|créature) (subit HARM at the start of each of its turns) (while CONDITION)$ => \2, the target \1
  ^(?:la cible|la créature|une créature|each creature) (?:ainsi (CONDITION)|(CONDITION) THIS_WAY) => while \1\2, it
  ^(?:TARGET (?:victime de cet effet )?(?:reprend (?:connaissance|conscience|ses esprits)|se réveille)(?: avant)?|cet effet ENDS pour une créature) si elle subit des dégâts => the target wakes up if it takes damage
  \b(?:si )?(?:quelqu'un|une autre créature) (?:consacre une action à|(?:utilise|peut effectuer|peut utiliser) (?:son|une) action pour) (?:la réveiller|(?:la secouer pour )?lui faire reprendre (?:ses esprits|conscience|connaissance)|secouer la cible afin qu'elle reprenne connaissance) => someone uses an action to wake it
  à moins qu'on ne la libère grâce à un sort de restauration supérieure ou une magie similaire => until freed by the greater restoration spell or other magic
  ^si (?:la cible|elle) est un objet inflammable ou une créature, (?:(?:il|celui-ci) ou )?(?:elle|celle-ci) prend feu$ => if the target is a creature or a flammable object, it ignites
  ^jusqu'(?:au moment où|à ce qu')\s?une créature (?:consacre une action à|utilise une action pour) (?:étouffer|éteindre) (?:les flammes|le feu), => until a creature takes an action to douse the fire,
  ^(la cible subit HARM at the start of each of its turns), à moins que quelqu'un ne consacre une action à éteindre (?:le feu|@)$ => until a creature takes an action to douse the fire, \1

  # What the creature does.
  ^@ crée un champ [\w ]{1,30} autour (?:d'elle|de lui) ou d'une créature => @ creates a field around itself or another creature
  (?:s'envoler|voler|prendre son envol|se déplacer en volant) (?:de |à |sur |jusqu'à |d'une distance égale à |une distance (?:maximale )?égale à ){0,2}la moitié de sa vitesse(?: de vol| en vol)? => fly up to half its flying speed
  (se déplacer?) (sans provoquer d'attaques? d'opportunité) (UP_TO(?:la moitié de )?sa vitesse) => \1 \3 \2
  (?:peut )?se déplacer? (?:UP_TO){1,2}la moitié de sa vitesse => moves up to half its speed
  (?:peut )?se déplacer? (?:UP_TO){1,2}sa vitesse => moves up to its speed
  sans provoquer d'attaques? d'opportunité => without provoking opportunity attacks
  vers une créature hostile (?=it can see) => toward a hostile creature\x20
  se téléporte(?:,? avec (?:tous ses objets GEAR (?:ou|et) GEAR|tout l'équipement qu'(?:il|elle) porte(?: ou transporte)?),)? (?:vers|dans|jusqu'à) un (?:emplacement|espace) inoccupé it can see (?:à une distance maximale de|within) (FEET)(?: of @)? => teleports up to \1 to an unoccupied space it can see
  un (?:test|jet) de wisdom \(perception\) => a wisdom (perception) check

  # Multiattack.
  autant d'attaques OF(\w+) qu'(?:il|elle) (?:a|possède) de têtes => as many \1 attacks as it has heads
  ,? (?:dont (?:une seule|seulement une|une seulement)|et l'une d'elle seulement) peut être (?:(?:faite|effectuée|portée) avec ITS|une attaque OF|une )(NAME)$ => , only one of which can be with \1
  ^(?:il|elle) ne peut (?:pas )?MAKE (?:ces|les) two attaques contre (?:la|une) même cible$ => it can't make both attacks against the same target
  ^s'il a une (NAME) (?:en main|dégainée), il peut (?:également|aussi) MAKE une attaque avec (?:cette arme|celle-ci)$ => if it has a weapon drawn, it can also make one \1 attack
  , (?:combinées comme (?:il|elle) l'entend, avec|(?:réparties|à répartir) à sa guise entre) (NAME) et (NAME)$ => , using \1 or \2 in any combination
  remplacer (?:sa|son|la|le) (\w+) par (?:une attaque OF|une? )?(NAME)$ => replace one \1 attack with \2
  ^(?:en vol|quand (?:il|elle) vole), => while flying,
  (?:à la place|au lieu) (?:d'une|de l'une) (?:de ses autres attaques|autre attaque)$ => in place of one other attack
  (?:à la place|au lieu) d'une attaque (?:OF|à l'|avec ITS)(NAME)$ => in place of one \1 attack
  (?:(?<=utiliser son )|(?<=utilise son ))(?:action|aptitude|capacité|pouvoir) (?!pour|bonus|de |à )(?=\w) =>
  (?:à la place|au lieu) de (?:sa|son) (NAME)$ => in place of its \1
  \bles two autres (?=avec) => two\x20
  (?<=corps à corps) \((une avec [^()]{1,100})\) => , \1,
  ^(@ MAKE) une attaque OF(NAME) ou (?:une attaque )?OF(NAME)$ => \1 one \2 or \3 attack
  ^sous (?:sa )?forme (?:OF)?(\w+), => in \1 form,
  (?<=^in )hybride\b => hybrid
  \b(\dd\d) attaques OF(NAME)$ => makes \1 \2 attacks
  (?:effectue|fait) (?=makes) =>
  ,? (?:si possible|s(?:'il|i elle) le peut),? => \x20
  \b(?:utilise|utiliser) (une|two) fois (NAME)(?=$|,| et | ou ) => uses \2 \1 fois
  \bune fois(?=$|,| et | ou ) => once
  \btwo fois(?=$|,| et | ou ) => twice
  remplacer (?:l'une (?:d'elle|d'entre elle|de ces attaques)|une (?:de ces |de ses )?attaques?) par => replace one attack with
  (?<=replace one attack with )une attaque OF =>
  (?<=replace one attack with )une utilisation OF => a use of\x20
  MAKE une attaque OF(NAME) à la place de ses two attaques OF(\w+)$ => make one \1 attack in place of its two \2 attacks
  remplacer une attaque (?:OF|à l'|à la )(NAME) par (?:une attaque OF|une? )? => replace one \1 attack with\x20
  (?<=attaques), (?=(?:l')?une |two ) => :\x20
  \b(?:l'une|l'autre|une autre|la première|la seconde)(?= (?:avec|de|d'|pour)) => une
  (?<=attaques) MELEE ou à distance$ =>
  \battaques? MELEE => melee attacks
  \battaques? à distance => ranged attacks
  \b(COUNT) attaques? (?:OF|à l'|à la |au |avec (?:l'|la |le )) => \1 attacks with\x20
  \bsoit avec ([^,]{2,40}),? soit avec => either with \1 or
  \b(une|two|three|four) (?:OF|avec (?:l'|la |le ))(?=[^\d\s]) => \1 with\x20
  \b(une|two) pour (?=\w+er\b) => \1 to\x20
  \bune attacks with => one attack with
  quand ITS(NAME) est disponible, (?:il|elle) peut l'utiliser à la place de ITS(\w+) ou de ITS(\w+)$ => when its \1 is available, it can use \1 in place of its \2 or \3
  ^(?:sinon|ou bien|alternativement), => alternatively,
  \bou bien\b => or
  \bpeut (?:utiliser |MAKE )?(NAME) à la place d'une melee attacks$ => can use \1 in place of one melee attack
  (?:peut )?\b(?:ensuite )?MAKE(?: ensuite| alors)?(?= (?:COUNT|one|a wisdom|as many) ) => makes
  \b(?:à la place|au lieu)\b => instead
  \bne (?=can't|isn't|takes half) =>
  \bpeut (aussi |également |ensuite )?utiliser\b => can \1use
  \butiliser?\b => uses
  \bsubi[tr]\b => takes
