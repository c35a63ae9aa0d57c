"""When an ability is used, its save, and how long it lasts."""

import re

from .. import words
from ..words import COUNT, count_of
from .reading import Found, Phrases, Reading

PHRASES = Phrases()

_LASTING = ({"inflict"}, {"zone"}, {"modifiers"})
_ITS = r"(?:(?:a )?(?:son|sa|leurs?|un|le|au) )?"
_ROLL = r"(?:jets? de sauvegarde|jet|sauvegarde|save)(?: (?:de |d')([a-z]+))?"


@PHRASES.reads(
    r"(?:en(?: utilisant votre)?|(?:vous )?utilisez votre) (bonus action|action bonus"
    r"|action|reaction)"
    r"(?: pour)?"
)
def _use(reading: Reading, found: Found) -> bool:
    reading.uses.add("bonus action" if "bonus" in found[1] else found[1])
    return True


PHRASES.says(
    r"(?:en utilisant|utilisez) votre concentration(?: pour(?: (?:le |la |l')?maintenir(?: "
    r"l'effet)?)?)?"
    r"|concentrez[- ]vous|en vous concentrant"
    r"|tant que vous (?:etes concentree?|maintenez (?:votre|la) concentration)",
    "concentrates",
)


@PHRASES.reads(words.LIMIT)
def _limit(reading: Reading, found: Found) -> bool:
    reading.limits.add(count_of(found[1]))
    return True


@PHRASES.reads(rf"(?:lorsqu[e']|quand|si|a) ?({'|'.join(words.TRIGGERS.values())})")
def _trigger(reading: Reading, found: Found) -> bool:
    if not re.match(r" ?(?:[,.:]|$|\w+ez\b|a \d|dans votre zone)", found.string[found.end() :]):
        return False  # what follows may narrow it, as "en mêlée" does
    reading.triggers |= {k for k, said in words.TRIGGERS.items() if re.fullmatch(said, found[1])}
    return True


PHRASES.says(
    r"(?:annul|esquiv|contr)ez(?:-la| (?:l'|cette |son )attaque| (?:la|sa) capacite)", "negates"
)


@PHRASES.reads(
    rf"(?:(?:si (?:elles?|la cible)|s'ils?|qui) (?:echoue|rate)(?:nt)?|echouant|ratant)"
    rf"(?: {_ITS}{_ROLL})?"
    rf"|sauf si (?:elles?|ils?) reussi(?:ssen)?t {_ITS}{_ROLL}"
    rf"|en cas d'echec(?: {_ITS}{_ROLL})?"
)
def _failed_save(reading: Reading, found: Found) -> bool:
    reading.saves |= set(filter(None, found.groups()))
    return reading.note("fails")


@PHRASES.reads(
    rf"(?:effectuen?t?|fait|font|doi(?:ven)?t (?:reussir|faire)) un {_ROLL}(?: pour resister)?"
    r"(?: ou(?= (?:tomber|etre) ))?"
    r"|^(?:jet de )?sauvegarde ?: ?([a-z]+)"
)
def _save(reading: Reading, found: Found) -> bool:
    reading.saves |= set(filter(None, found.groups()))
    return reading.note("saves")


@PHRASES.reads(
    rf"\(?(?:(?:pendant|durant|pour|(?:l'effet|cet effet|cela|ca) dure) )?"
    rf"(?P<most>(?:(?:un )?max(?:imum)?(?: de)?|jusqu'a) )?{COUNT} (?:tour|round)s?(?: "
    rf"max(?:imum)?)?\)?"
    r"|jusqu'a la fin (?:du combat|de (?:son|leur) (?P<next>prochain) tour)"
)
def _duration(reading: Reading, found: Found) -> bool:
    """Of the conditions just named, or of an enchantment."""
    turns = count_of(found[2]) if found[2] else 1 if found["next"] else "fight"
    is_kept_up = bool(found["most"]) or reading.says("enchants", "recurs")
    if (is_kept_up or not reading.effects) and not reading.turns:
        reading.turns = turns
        return True
    is_apart = " dure " in found[0] or found[0] == found.string.strip(" .")
    before = [each for each in reading.clause if each not in ("one", "many", "cited", "fails")]
    if not is_apart and before[-1:] != ["lasting"]:
        return False
    lasting = [each for each in reading.effects if each.keys() - {"on_self"} in _LASTING]
    lasting = lasting if is_apart else lasting[-reading.clause.count("lasting") :]
    for effect in [each for each in lasting if each.get("inflict") != "prone"] or lasting:
        effect["turns"] = turns
    return bool(lasting)
