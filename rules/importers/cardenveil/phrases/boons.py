"""What an ability changes for a time: advantages, armour, speed and temporary PV."""

import re

from ....cardenveil.files.vocabulary import SKILL
from ...results import Data
from ..amounts import WARD
from .reading import Found, Phrases, Reading

PHRASES = Phrases()

DOUBLE = "double"  # a speed, which only the sheet can turn into metres
_YOU_HAVE = r"(?:vous )?(?:avez|gagnez|obtenez|beneficiez de|gagnant|donne)|vous (?:procur|donn)\w+"
_IT_HAS = r"a|ont|aura|auront|gagne(?:nt)?|beneficie(?:nt)? de|(?:lui|leur) (?:donn|procur)\w+"
_EDGE = r"(?:l'|un |le )?(?P<against>des)?avantage"
_ON = (
    r"(?:a|sur) (?:tou(?:s|tes|t) )?(?:vos|ses|leurs) (?P<all>jets(?! d)|attaques|jets d'attaques?)"
    r"|aux (?P<some>attaques(?! contre)|jets d'attaques?|jets de sauvegarde)"
    r"|(?:aux|a (?:vos|ses|leurs)) jets (?:de |d')(?P<skill>[a-z]+)"
)
_FIGURE = r"\+? ?(?P<figure>\d{1,2}|(?:\d ?[x×*]? ?)?mod\.? (?:de |d')?[a-z]+)"


def _change(reading: Reading, change: Data, is_own: bool) -> bool:
    """A value that repeats the description adds nothing."""
    effect: Data = {"modifiers": [change]} | ({"on_self": True} if is_own else {})
    for earlier in reading.effects:
        if "modifiers" in earlier and ("on_self" in earlier) == is_own:
            earlier["modifiers"] += [] if change in earlier["modifiers"] else [change]
            return reading.note("lasting")
    reading.effects.append(effect)
    return reading.note("lasting")


def _level(found: Found) -> str:
    return "disadvantage" if found["against"] else "advantage"


@PHRASES.reads(rf"(?:(?:{_YOU_HAVE}) )?{_EDGE} aux attaques (?:(?:dirigees )?contre vous|recues)")
@PHRASES.reads(
    rf"(?:tandis que )?les attaques (?:dirigees )?contre vous (?:ont|subissent|se font "
    rf"avec) {_EDGE}"
)
def _attacked(reading: Reading, found: Found) -> bool:
    return _change(reading, {"attacked": _level(found)}, True)


@PHRASES.reads(rf"(?:(?P<you>{_YOU_HAVE})|{_IT_HAS}) {_EDGE} (?:{_ON})")
def _advantage(reading: Reading, found: Found) -> bool:
    is_own, level = bool(found["you"]), _level(found)
    what = found["all"] or found["some"] or ""
    if not is_own and not reading.says("one", "many", "cited"):
        return False
    if is_own and reading.says("one", "many", "cited") and not found["against"]:
        return False  # it may hold only against them
    if "sauvegarde" in (found["skill"], what.rpartition(" ")[2]):
        change: Data = {"save": level}
    elif found["skill"]:
        if found["skill"] not in SKILL:
            return False
        change = {"check": level, "skill": SKILL.find(found["skill"]).rule.id}
    else:
        change = {"attack" if "attaque" in what else "rolls": level}
    spelt_out = {"rolls": "cursed", "attack": "blinded"}.get(next(iter(change)))
    if level == "disadvantage" and not is_own and {"inflict": spelt_out} in reading.effects:
        reading.clause.append("lasting")  # this only says what the condition does
        return True
    return _change(reading, change, is_own)


@PHRASES.reads(
    r"(?:vous )?doublez? votre (?:vitesse(?: de deplacement)?|mouvement|deplacement)"
    r"|votre (?:vitesse(?: de deplacement)?|mouvement|deplacement) est doublee?"
    r"|^mouvement ?[x×] ?2$|^2 ?[x×] ?mouvement$"
)
def _speed(reading: Reading, found: Found) -> bool:
    return _change(reading, {"speed": DOUBLE}, True)


@PHRASES.reads(
    rf"(?:(?P<you>(?:vous )?gagnez )|(?P<it>gagne(?:nt)? )|^){_FIGURE}"
    r" (?:(?:points )?d'|de |en )?(?P<what>armure|parade)"
)
def _defence(reading: Reading, found: Found) -> bool:
    key = "armour" if found["what"] == "armure" else "parry"
    if not found["you"] and not found["it"]:
        return any(key in each for e in reading.effects for each in e.get("modifiers", []))
    return _change(reading, {key: found["figure"]}, bool(found["you"]))


@PHRASES.reads(r"(?:de |des |en )?(?:pvs?|points? de vie) temporaires?|(?<=[ve] )temporaires")
def _ward(reading: Reading, found: Found) -> bool:
    reading.kinds.add(WARD)
    return True


@PHRASES.reads(
    r"(?P<you>vous (?:gagnez|obtenez|(?:octroy|confer|donn|procur)ant)|gagnez|obtenez)"
    r"|(?:(?:lui|leur) )?(?:octro[yi]|confer|donn|procur|accord)(?:ez?|ant)|gagne(?:nt)?"
    r"|recoi(?:ven)?t"
)
def _grant(reading: Reading, found: Found) -> bool:
    if not re.match(r" [\w .,×*]{1,30} temporaires", found.string[found.end() :]):
        return False
    reading.sides |= {"self"} if found["you"] else set()
    return True


PHRASES.says(r"(?:a|au debut de) chaque (?:round|tour)|par (?:round|tour)", "recurs")
