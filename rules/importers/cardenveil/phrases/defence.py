"""What a reaction answers, and how it gets its user out of the way."""

import re

from ..words import LENGTH
from .reading import Found, Phrases, Reading, metres

PHRASES = Phrases()

_FOE = r"(?:ennemie?|adverse|d'une? (?:ennemi|adversaire|creature (?:ennemie|adverse)))"
_ALLY = r"(?:un allie|une creature alliee)"
_WHOLLY = r"(?:(?:completement|entierement|totalement) )?"
_BLOW = r"(?:l'|une |cette |son |la prochaine )attaque(?: ciblee)?"
_ENDS = re.compile(r" ?(?:[,.:]|$|(?:vous )?\w+ez\b)")  # anything else may narrow it


@PHRASES.reads(
    rf"(?:(?<=reaction )|(?<=reaction, ))(?:a|face a) une attaque(?: ciblee)?(?: {_FOE})?"
    rf"(?: (?:contre|sur|visant) (?P<you>vous)?(?: ou )?(?:(?:contre |sur )?(?P<ally>{_ALLY})"
    rf"(?: (?P<near>dans votre zone de controle)| (?:situee? )?a(?: moins de)? {LENGTH})?)?)?"
)
def _to_an_attack(reading: Reading, found: Found) -> bool:
    if not _ENDS.match(found.string, found.end()):
        return False
    reading.triggers |= {"attacked"} if found["you"] or not found["ally"] else set()
    reading.triggers |= {"ally attacked"} if found["ally"] else set()
    reading.ranges |= {f"{found[4].replace(',', '.')} m"} if found[4] else set()
    return reading.note(*["near"] * bool(found["near"]))


@PHRASES.reads(rf"(?<=reaction )a une action {_FOE}")
def _to_an_action(reading: Reading, found: Found) -> bool:
    if not _ENDS.match(found.string, found.end()):
        return False
    reading.triggers.add("enemy acts")
    return True


_AREA_WORD = (
    r"si|ou|et|c'est|l'attaque|est|etait|une|en|de|d'effet|aoe|zone|les|des|degats|sont|ils|vous"
    r"|ne|que|la|a|place|subissez|prenez|divis\w+|redui\w+|moitie|par|2|deux|1/2|cas|d'|seulement"
)


@PHRASES.reads(rf"(?:[(/,: ]*(?:{_AREA_WORD})(?![a-z])\)?)+")
def _half_in_areas(reading: Reading, found: Found) -> bool:
    """Players say "si AOE, moitié des dégâts" in a score of ways, all with these words."""
    names_area = re.search(r"\baoe\b|zone d'effet|(?:est|sont) de zone", found[0])
    halves = re.search(r"moitie|/ ?2|par (?:2|deux)", found[0])
    is_over = re.fullmatch(r"\W*", found.string[found.end() :])
    return bool(names_area and halves and is_over) and reading.note("halves areas")


PHRASES.says(
    rf"(?:pour |afin de |afin d')?(?:l'esquiver|(?:esquiv|evit|annul)(?:ez?|er"
    rf"|ant) {_WHOLLY}{_BLOW}"
    rf"|faire rater {_BLOW})|annul(?:ez?|er|ant) tous les degats d'une attaque ciblee"
    r"|esquiv(?:ez|ent) (?:la totalite des|toutes les) attaques ciblees",
    "negates",
)


@PHRASES.reads(rf"protegez(?= {_ALLY})")
def _protect(reading: Reading, found: Found) -> bool:
    return reading.note("protects")


@PHRASES.reads(rf"(?:vous )?(?:vous deplacez|deplacez[- ]vous) (?:de|jusqu'a) {LENGTH}")
def _step(reading: Reading, found: Found) -> bool:
    """Only as the end of a dodge: elsewhere, a walk may provoke."""
    if not reading.says("negates"):
        return False
    reading.effects.append({"retreat": metres(found)})
    return True
