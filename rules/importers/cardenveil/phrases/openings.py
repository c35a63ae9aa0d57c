"""The gesture that a description opens with, in words of the player's own.

It is tried last, and only before any effect. Its unknown words are listed, since one may be a rule.
"""

import re

from .. import words
from ..words import NOUN
from .colour import take_colour
from .reading import Found, Phrases, Reading

PHRASES = Phrases()

# What starts so does something in a fight, or may.
_DOES = re.compile(
    r"attaq|frapp|soi[gn]|gueri|inflig|subi|bless|tu[ea]|mor[dt]|degat|attir|repouss|pouss|deplac"
    r"|telepor|saut|bond|vol(?:e[zr]?|s)?$|envol|emport|cour[ae]|fui|fonc|dash|recul|avanc|approch|transf|devien"
    r"|deven|invisi|cach|discr|annul|esquiv|evit|bloq|par(?:ez|er|ade)|prot[e]g|absorb|renvo|redirig"
    r"|gagn|recup|regen|augment|redui|divis|doubl|tripl|ignor|suppri|retir|detrui|bris|dissip|purif"
    r"|armure|avantag|desavant|bonus|malus|action|reaction|pv|vie$|carte|pioch|jeton|token|totem"
    r"|etat|posture|forme|mode|marqu|control|echang|copi|imit|vampir|drain|siphon|aspir|saisi|attrap"
    r"|port(?:ez|er)$|prene|prenn|soulev|enferm|emprison|entrav|enchain|ligot|enchant|impregn|buff"
    r"|choisi|choix|selon|aleatoi|critiq|crit$|vitesse|mouvement|initiat|resist|immun|vulner|sbire"
    r"|cadavre|spectre|ombres|mirage|double|copie|animal|animaux|golem|monstre|elementaire$|demon"
    r"|activ|maint|gard|rest|laiss|cess|fin$|termin|premier|dernier|prochain|suivant|actif|attend"
    r"|si$|s$|lorsqu|quand|peu[tx]|pouv|tent|essa|rat|manqu|seuil|niveau|mod$|valeur|personne|analys"
    r"|rage|fureur|ordonn|command|oblig|forc(?:ez|er|ant)|pai|pay|depens|consum|sacrif|mang|buv|boi[rt]"
)
_MAKES = re.compile(r"invoqu|cre|conjur|plac|pos|deplo|appar|appel|dress|erig|constru|fabriqu|anim")
# What is made may stay and act, unless it is one of these.
_PASSING = words.WIDE | frozenset(
    """bouclier dome bulle lumiere lueur eclair bruit son cone ligne sphere boule orbe rayon
    trou zone flash""".split()  # noqa: SIM905
)
_SMALL = frozenset(
    """et puis pour afin de d du des le la les l un une votre vos vous sur dans en a au aux avec
    contre vers entre qui qu il elle se sa son ses meme y tellement depuis toute tout""".split()  # noqa: SIM905
)
_LONGEST = 14
_NEXT = re.compile(
    rf" ?(?:[,.:;!(]|$)| (?:et|puis|qui|qu'|pour|afin|dans|sur|a|en|autour|vers|contre|de \d)\b"
    rf"| (?:une?|les|la|toute?s?) {NOUN}| \w+ants?\b"
)


def _gesture(reading: Reading, found: Found) -> bool:
    said = [each for each in re.findall(r"\w+", found[0]) if each not in _SMALL]
    if not _NEXT.match(found.string, found.end()) or any(map(_DOES.match, said)):
        return False
    if found[0].split()[-1] in _SMALL - {"vous", "meme"} or reading.says("harms", "amount"):
        return False
    if reading.effects or reading.kinds or re.search(rf"\b{NOUN}", found[0]):
        return False
    made = next((at for at, word in enumerate(said) if _MAKES.match(word)), None)
    if made is not None and not _PASSING.intersection(said[made + 1 : made + 3]):
        return False
    is_thrown = re.match(rf"(?:vous )?{words.THROWS}", found[0])
    is_plain = take_colour(reading, " ".join(each for each in said if not _is_gesture(each)))
    return is_plain and reading.note(*["thrown"] * bool(is_thrown), "gesture")


def _is_gesture(word: str) -> bool:
    plain = "faites|faire|utilisez|invoquez|jaillir|surgir"
    return bool(re.fullmatch(rf"{words.THROWS}|{words.GESTURES}|{words.MANNER}|{plain}", word))


def _detail(reading: Reading, found: Found) -> bool:
    """It goes on from a gesture. Straight after a target, it might narrow that."""
    is_after_target = re.search(rf"{NOUN}s? $", found.string[: found.start()])
    if found.start() == 0 or (is_after_target and not re.match("avec (?:votre|vos)", found[0])):
        return False
    return _gesture(reading, found)


_GOES_ON = r"(?:[a-z]{3,}ant|avec|depuis|grace a|a l'aide de|faire|[a-z]{3,}er)"
for _more in range(_LONGEST, -1, -1):
    PHRASES.reads(rf"(?:vous )?(?:[a-z]{{2,}}ez|faites)(?:[- '][a-z]+){{{_more}}}")(_gesture)
    PHRASES.reads(rf"{_GOES_ON}(?:[- '][a-z]+){{{_more + 1}}}")(_detail)
PHRASES.says(r"pour(?= (?:vous |les? |la )?\w+(?:er|ir|re)\b)|afin d[e']|qu'(?:il|elle)")
