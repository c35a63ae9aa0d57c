"""The French words of an ability's description, in lower case and without accents."""

import re
from difflib import get_close_matches
from functools import lru_cache

LENGTH = r"(\d{1,3}(?:[.,]\d)?) ?(?:metres?|m|cases?)"
NOUN = r"(?:creature|cible|ennemie?|adversaire|alliee?|personne)"
COUNTS = {"un": 1, "une": 1, "deux": 2, "trois": 3, "quatre": 4, "cinq": 5}
COUNT = rf"([1-9]\d?|{'|'.join(COUNTS)})"
LIMIT = (
    rf"(?:utilisable )?{COUNT} ?(?:(?:seule )?(?:fois|x|utilisations?) ?)?(?:par |/ ?)"
    r"(?:combat|jour|repos(?: court| long)?)"
)

_ER = r"(?:e|ee|es|ees|ez|ent|er|ant)"
_IR = r"(?:i|ie|is|ies|it|ir|issez|issent|issant)"
CONDITIONS = {
    "prone": rf"(?:mise?s? )?a terre(?: \(prone\))?|(?:kno[cq]\w+ )?prone|renvers{_ER}",
    "paralysed": rf"paralys(?:{_ER}|ie)",
    "petrified": rf"petrifi{_ER}",
    "frozen": rf"gel{_ER}",
    "asleep": r"endor(?:mi|mie|mis|mies|mez|t|ment|mant|mir)|sommeil",
    "stunned": rf"stun(?:s|n?ed|n?{_ER})?|etourd{_IR}",
    "amorphous": r"amorphes?",
    "immobilised": rf"immobilis{_ER}",
    "weakened": rf"affaibl{_IR}",
    "eroded": rf"erosion|erod{_ER}",
    "weary": r"fatigue(?:e|s|es|z)?",
    "blinded": rf"aveugl(?:{_ER}|ement)",
    "deafened": rf"assourd{_IR}",
    "grappled": rf"agg?ripp?{_ER}",
    "disarmed": rf"desarm{_ER}",
    "exposed": rf"expos{_ER}",
    "slowed": rf"ralent{_IR}",
    "levitated": r"levit(?:ee?s?|er|ent)|(?:en )?levitation",
    "confused": rf"affol{_ER}",
    "frightened": rf"app?eur{_ER}|effra[yi]{_ER}|fre?ightened",
    "charmed": rf"charm{_ER}",
    "dominated": rf"domin{_ER}",
    "enraged": rf"enrag{_ER}",
    "hypnotised": rf"hypnotis{_ER}",
    "provoked": r"provoque(?:e|s|es|z)?(?! (?:une? (?!creature|cible|ennemi)|des |d'))",
    "panicked": rf"paniqu{_ER}",
    "silenced": r"(?:reduite?s? au )?silence",
    "cursed": r"maudi(?:te?s?|ssez)|malediction",
    "disoriented": rf"desorient{_ER}",
    "vulnerable_physical": r"vulnerables? (?:\(physique\)|(?:aux degats )?physiques?)",
    "vulnerable_magical": r"vulnerables? (?:\(magique\)|(?:aux degats )?magiques?)",
    "poisoned": rf"empoisonn{_ER}",
}
CONDITION = "|".join(f"(?P<{name}>{words})" for name, words in CONDITIONS.items())

TRIGGERS = {
    "ally attacked": r"un allie (?:est (?:attaque|cible par une attaque)|se fait attaquer)",
    "enemy casts": r"un ennemi (?:lance|utilise) (?:une capacite|un sort)",
    "enemy leaves": r"un ennemi quitte votre zone(?: de controle)?",
    "hitting": r"vous touchez (?:une creature|un ennemi|une cible)"
    r"(?: avec (?:une attaque|votre arme))?",
    "damaged": r"vous etes (?:touche|blesse)e?(?: par une attaque)?"
    r"|une attaque vous (?:touche|blesse)",
    "attacked": r"vous etes (?:attaquee?|ciblee? par une attaque)|une attaque contre vous"
    r"|(?:un ennemi|une creature) (?:qui )?vous attaque",
}

# Gestures, and what is made with them: they say what an ability looks like.
THROWS = r"(?:lanc|projet|projett|envo[yi]|tir|decoch|jet|jett|propuls)(?:ez?|ant)"
GESTURES = (
    r"(?:crach|souffl|liber|relach|lach|dechain|declench|gener|cre|cogn|enfonc|plant|abatt|lev"
    r"|canalis|concentr|provoqu|port|assen|donn|entonn|deploy|cri)(?:e[zr]?|ant)|brandissez|emettez"
    r"|poussez(?= un (?:cri|hurlement|rugissement))|fait(?:es)? (?:jaillir|surgir|tournoyer|tomber)"
    r"|jouez(?= une? (?:air|note)\b)"
)
MANNER = (
    r"(?:violemment|brutalement|brusquement|(?:entiere|complete|legere|rapide|instantane"
    r"|soudaine)ment)"
)
# These cover ground, so an ability that names one and gives no area has not said whom it hits.
WIDE = frozenset(
    [
        "onde",
        "vague",
        "explosion",
        "eruption",
        "pluie",
        "tempete",
        "deluge",
        "nova",
        "souffle",
        "rafale",
        "seisme",
        "tourbillon",
        "deflagration",
        "volee",
        "salve",
        "cri",
        "hurlement",
        "rugissement",
    ]
)
COLOUR = WIDE | frozenset(
    [
        "arme",
        "armes",
        "lame",
        "epee",
        "dague",
        "hache",
        "marteau",
        "lance",
        "bouclier",
        "baton",
        "sabre",
        "arc",
        "fleche",
        "carreau",
        "fouet",
        "poing",
        "pied",
        "main",
        "mains",
        "coup",
        "sol",
        "air",
        "force",
        "puissance",
        "energie",
        "magie",
        "trait",
        "rayon",
        "eclair",
        "eclat",
        "eclats",
        "projectile",
        "boule",
        "orbe",
        "jet",
        "pic",
        "pics",
        "javelot",
        "lueur",
        "lumiere",
        "ombre",
        "tenebres",
        "flamme",
        "flammes",
        "braise",
        "braises",
        "feu",
        "glace",
        "givre",
        "foudre",
        "eau",
        "poison",
        "acide",
        "vent",
        "pierre",
        "roche",
        "fumee",
        "sang",
        "choc",
        "etincelle",
        "etincelles",
        "chant",
        "note",
        "potion",
        "fiole",
        "blanc",
        "blanche",
        "noir",
        "noire",
        "rouge",
        "bleu",
        "bleue",
        "dore",
        "doree",
        "pale",
        "brutal",
        "brutale",
        "violent",
        "violente",
        "puissant",
        "puissante",
        "enorme",
        "immense",
        "grand",
        "grande",
        "petit",
        "petite",
        "pur",
        "pure",
        "lumineux",
        "lumineuse",
        "ardent",
        "ardente",
        "brulant",
        "brulante",
        "glacial",
        "glaciale",
        "sonore",
        "magique",
        "sacre",
        "sacree",
        "sombre",
        "devastateur",
        "devastatrice",
        "intense",
        "arcanique",
        "psychique",
        "necrotique",
        "radiant",
        "radiante",
        "toxique",
        "electrique",
        "elementaire",
    ]
)
ELEMENTS = (
    dict.fromkeys(("feu", "flamme", "flammes", "braise", "braises", "brulant", "brulante"), "fire")
    | dict.fromkeys(("glace", "givre", "glacial", "glaciale"), "ice")
    | dict.fromkeys(("poison", "acide", "toxique"), "toxic")
    | dict.fromkeys(("foudre", "electrique"), "lightning")
    | dict.fromkeys(("radiant", "radiante"), "radiant")
    | {"eau": "water", "psychique": "psychic", "necrotique": "necrotic", "arcanique": "arcane"}
)
# Words that may bear on a limit, the targets, a save or a duration.
_RULE_WORDS = [
    "fois",
    "par",
    "repos",
    "combat",
    "jour",
    "heure",
    "minute",
    "nuit",
    "seul",
    "seule",
    "seulement",
    "uniquement",
    "sauf",
    "hors",
    "sans",
    "doit",
    "doivent",
    "devez",
    "faut",
    "necessite",
    "requiert",
    "ne",
    "n",
    "pas",
    "jamais",
    "aucun",
    "aucune",
    "mais",
    "ou",
    "sinon",
    "lieu",
    "place",
    "perd",
    "perdez",
    "cout",
    "coute",
    "defaussez",
    "sacrifiez",
    "consommez",
    "recharge",
    "jet",
    "jets",
    "sauvegarde",
    "effet",
    "fatigue",
    "echec",
    "echoue",
    "reussite",
    "reussit",
    "resiste",
    "tour",
    "tours",
    "round",
    "rounds",
    "pendant",
    "durant",
    "jusqu",
    "tant",
    "dure",
    "apres",
    "avant",
    "ensuite",
    "chaque",
    "delai",
    "differe",
    "retardement",
    "concentration",
    "persistant",
    "permanent",
    "zone",
    "rayon",
    "cone",
    "ligne",
    "cercle",
    "sphere",
    "aura",
    "autour",
    "portee",
    "allie",
    "allies",
    "ennemi",
    "ennemis",
    "adversaires",
    "creatures",
    "cibles",
    "tous",
    "toutes",
    "autre",
    "autres",
    "deux",
    "trois",
    "quatre",
    "plusieurs",
    "rebondit",
    "chaine",
    "mur",
    "nuage",
    "brouillard",
    "piege",
    "dome",
    "barriere",
    "portail",
    "clone",
    "invocation",
    "illusion",
    "marque",
    "lien",
]
# These only look like one of those.
_INNOCENT = frozenset(["trou", "dome", "point", "paume", "voix", "corps", "peur", "cris", "sort"])
_NAMES_A_CONDITION = re.compile("|".join(CONDITIONS.values()))


@lru_cache(maxsize=4096)
def is_rule_word(word: str) -> bool:
    """Even if misspelt."""
    if word in _RULE_WORDS or not word.isalpha():
        return True
    alike = [each for each in _RULE_WORDS if len(each) > 3 and abs(len(each) - len(word)) < 2]
    return len(word) > 2 and bool(get_close_matches(word, alike, 1, 0.75))


def may_be_colour(word: str) -> bool:
    return (
        word in COLOUR
        or word in _INNOCENT
        or not (is_rule_word(word) or _NAMES_A_CONDITION.fullmatch(word))
    )


def count_of(word: str) -> int:
    return COUNTS.get(word) or int(word)
