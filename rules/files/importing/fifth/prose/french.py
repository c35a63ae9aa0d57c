"""French stat blocks, reworded into the English that the clauses match.

Only the set phrases of the rules are known. Any other sentence stays French, is not understood, and
is reported as such.
"""

from __future__ import annotations

import re

from ....names import fold


def _words(pairs: str) -> dict[str, str]:
    return dict(pair.strip().split("=") for pair in pairs.split(","))


def _any(words: dict[str, str]) -> str:
    return "|".join(sorted(words, key=len, reverse=True))


_TYPES = _words(
    """acide=acid, contondant=bludgeoning, froid=cold, feu=fire, force=force, foudre=lightning,
    nécrotique=necrotic, perforant=piercing, poison=poison, psychique=psychic, radiant=radiant,
    tranchant=slashing, tonnerre=thunder"""
)
_CONDITIONS = _words(
    """aveuglé=blinded, charmé=charmed, assourdi=deafened, effrayé=frightened, terrorisé=frightened,
    agrippé=grappled, empoigné=grappled, neutralisé=incapacitated, incapable d'agir=incapacitated,
    paralysé=paralyzed, pétrifié=petrified, empoisonné=poisoned, à terre=prone, entravé=restrained,
    étourdi=stunned, inconscient=unconscious, épuisement=exhaustion, épuisé=exhaustion"""
)
_ABILITIES = _words(
    """force=strength, dextérité=dexterity, constitution=constitution, intelligence=intelligence,
    sagesse=wisdom, charisme=charisma"""
)
_SIZES = _words(
    """tp=tiny, p=small, m=medium, g=large, tg=huge, gig=gargantuan, très petite=tiny, petite=small,
    moyenne=medium, grande=large, très grande=huge, gigantesque=gargantuan"""
)
_KINDS = _words(
    """bête=beast, céleste=celestial, artificiel=construct, créature artificielle=construct,
    élémentaire=elemental, fée=fey, fiélon=fiend, géant=giant, humanoïde=humanoid, vase=ooze,
    monstruosité=monstrosity, créature monstrueuse=monstrosity, plante=plant, mort-vivant=undead,
    morts-vivant=undead, démon=demon, elfe=elf, nuée=swarm"""
)
_COUNTS = _words("deux=two, trois=three, quatre=four, cinq=five, six=six, sept=seven, huit=eight")
_SHAPES = _words("cône=cone, cube=cube, émanation=emanation, ligne=line, sphère=sphere")
_HEADER = _words(
    """vol stationnaire=hover, stationnaire=hover, vol=fly, nage=swim, escalade=climb,
    creusement=burrow, fouissement=burrow, vision aveugle=blindsight, perception aveugle=blindsight,
    vision véritable=truesight, vision lucide=truesight, vision parfaite=truesight,
    perception des vibrations=tremorsense, et=and"""
)
SPELLS_IN_FRENCH = {
    fold(french): english
    for french, english in _words(
        """aspersion acide=acid splash, trait de feu=fire bolt, rayon de givre=ray of frost,
        flamme sacrée=sacred flame, poigne électrique=shocking grasp, contact glacial=chill touch,
        bouffée de poison=poison spray, décharge occulte=eldritch blast, bénédiction=bless,
        moquerie cruelle=vicious mockery, imprécation=bane, fléau=bane, soins=cure wounds,
        mains brûlantes=burning hands, nappe de brouillard=fog cloud, graisse=grease,
        rayon traçant=guiding bolt, éclair traçant=guiding bolt, mot de guérison=healing word,
        blessure=inflict wounds, projectile magique=magic missile, bouclier=shield, sommeil=sleep,
        bouclier de la foi=shield of faith, vague tonnante=thunderwave, injonction=command,
        charme-personne=charm person, enchevêtrement=entangle, lueurs féeriques=faerie fire,
        flèche acide=acid arrow, immobilisation de personne=hold person, invisibilité=invisibility,
        foulée brumeuse=misty step, pas brumeux=misty step, rayon ardent=scorching ray, flou=blur,
        fracassement=shatter, ténèbres=darkness, toile d'araignée=web, contresort=counterspell,
        restauration partielle=lesser restoration, dissipation de la magie=dispel magic,
        boule de feu=fireball, éclair=lightning bolt, esprits gardiens=spirit guardians, peur=fear,
        terreur=fear, lenteur=slow, motif hypnotique=hypnotic pattern, flétrissement=blight,
        invisibilité suprême=greater invisibility, invisibilité supérieure=greater invisibility,
        tempête de grêle=ice storm, peau de pierre=stoneskin, porte dimensionnelle=dimension door,
        cône de froid=cone of cold, colonne de flamme=flame strike, fléau d'insectes=insect plague,
        immobilisation de monstre=hold monster, cercle de mort=circle of death, guérison=heal,
        désintégration=disintegrate, chaîne d'éclairs=chain lightning, doigt de mort=finger of death,
        mot de pouvoir mortel=power word kill, mot de pouvoir étourdissant=power word stun,
        lumière=light, main de mage=mage hand, main du mage=mage hand, thaumaturgie=thaumaturgy,
        détection de la magie=detect magic, détection des pensées=detect thoughts,
        illusion mineure=minor illusion, déguisement=disguise self, scrutation=scrying"""
    ).items()
}

_WHO = r"(?:la cible|la créature|celle-ci|elle|il|@)"
_OF = r"(?:de |d')"
# In order. A later phrase may count on what an earlier one has reworded.
_PHRASES = r"""
attaque (?:d'arme |armée |d'une arme |avec une arme )?(?:au|de) corps à corps ou à distance(?: avec une arme)? => melee or ranged attack
attaque (?:de sort (?:au|de) corps à corps|(?:au|de) corps à corps avec un sort) => melee spell attack
attaque (?:de sort à distance|à distance avec un sort) => ranged spell attack
(?:jet d')?attaque (?:d'arme |armée |d'une arme |avec une arme )?(?:au|de) corps à corps(?: avec une arme)?(?= ?:) => melee attack
(?:jet d')?attaque (?:d'arme |armée |d'une arme |avec une arme )?à distance(?: avec une arme)?(?= ?:) => ranged attack
^corps à corps ou à distance => melee or ranged attack
^corps à corps => melee attack
^(?:à )?distance => ranged attack
^jet d'(?=melee) =>
(?:pour toucher|au toucher|à l'attaque) (?:avec les|pour les|des) attaques (?:de|avec un) sorts? => to hit with spell attacks
pour toucher|au toucher|(?<=\d )à l'attaque => to hit
allonge (?:de )? => reach\x20
portée (?:de )?(?=\d) => range\x20
\b(?:touché|touche|coup) ?: => hit:
^réussite ?:(?= \d) => hit:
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
,? (?:subissant|et subir|et subit|et subira|sous peine de subir|ou subir) ([^,]{1,90}?) en cas d'échec,? (?:ou|et) (?:la moitié de ces dégâts|la half damage|la moitié(?: seulement)?|moitié moins)[\w ]{0,12} en cas de (?:réussite|succès) => , taking \1 on a failed save, or half as much on a success
,? (?:sous peine (?:de |d')|pour ne pas |ou (?=subir|être|tomber|devenir)|sans quoi elle |sinon elle ) => \x20or\x20
doit (?:alors )?réussir => must succeed on
doit (?:effectuer|faire|réaliser|tenter) => must make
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
"""
_WORDS = _words(
    """la cible=the target, la créature=the creature, une cible=one target, une créature=a creature,
    celle-ci=it, elle=it, il=it, si=if, est=is, être=be, devient=becomes, devenir=become, et=and,
    ou=or, une=one, avec=with, sa=its, son=its, ses=its, peut=can, ensuite=then, puis=then,
    alors=then, attaques=attacks, attaque=attack, dans=in, doivent réussir=must succeed on"""
)
_METRES = re.compile(
    r"(\d{1,4}(?:[.,]\d{1,2})?)(?: ?m)?(?: ?/ ?(\d{1,4}(?:[.,]\d{1,2})?))? ?(?:m|mètres?)\b"
)
_DAMAGE = re.compile(rf"(?:points? de )?dégâts? {_OF}?({_any(_TYPES)})s?\b")
_MEANINGS = {"ABILITY": _ABILITIES, "SIZE": _SIZES, "SHAPE": _SHAPES}


def _compiled(line: str) -> tuple[re.Pattern[str], str]:
    pattern, _, english = line.partition(" =>")
    for name, words in _MEANINGS.items():
        pattern = pattern.replace(name, "|".join(dict.fromkeys(words.values())))
    return re.compile(pattern), english.strip().replace(r"\x20", " ")


_REWORDINGS = [_compiled(line) for line in _PHRASES.strip().split("\n")]


def _swap(text: str, words: dict[str, str], before: str = r"(?<![\w-])", after: str = "") -> str:
    pattern = rf"({before})({_any(words)}){after}(?![\w'-])"
    return re.sub(pattern, lambda found: found[1] + words[found[2]], text)


def _in_feet(found: re.Match[str]) -> str:
    metres = [float(each.replace(",", ".")) for each in found.groups() if each]
    return "/".join(str(round(each / 1.5) * 5) for each in metres) + " ft"


def _common(text: str) -> str:
    text = _swap(_METRES.sub(_in_feet, text), _CONDITIONS, after="e?s?")
    return _swap(_swap(text, _SIZES, "taille "), _KINDS, after="s?")


def to_english(text: str) -> str:
    text = _DAMAGE.sub(lambda found: f"{_TYPES[found[1]]} damage", _common(text))
    text = _swap(
        text,
        _ABILITIES,
        r"(?:sauvegarde|js|jds|test|jet) (?:de |d')?|(?:est|utilisant|avec) l[ae'] ?",
    )
    text = _swap(_swap(text, _SHAPES, r"\bune? "), _COUNTS)
    for pattern, english in _REWORDINGS:
        text = pattern.sub(english, text)
    return " ".join(_swap(text, _WORDS).split())


def header_in_english(text: str) -> str:
    text = _swap(_common(text), _SIZES, r" \(?", r"(?=\)?,)")
    text = re.sub(
        r"\bdégâts |\b(?:de |d')(?=acide|feu|froid|foudre|force|poison|tonnerre)", "", text
    )
    text = re.sub(
        r"(?:infligés |provenant |issus )?(?:par des |d'|des |de )?(?:attaques|armes) non[ -]magiques",
        "from nonmagical attacks",
        text,
    )
    text = re.sub(r"swarm (.*)taille (\w+)", r"\2 swarm \1", text)
    return _swap(_swap(text, _TYPES, after="s?"), _HEADER)
