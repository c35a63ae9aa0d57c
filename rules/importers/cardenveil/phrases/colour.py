"""What an ability looks like, and the small words between phrases."""

from __future__ import annotations

import re

from .. import words
from .reading import Found, Phrases, Reading

PHRASES = Phrases()

_JOINS = r"(?:et|puis|qui|dans|sur|en|a|au|aux|avec|vers|contre|pour|de|du|des|les?|la|une?|vous)\b"
_WORD = rf"(?!{_JOINS}|\w+(?:ez|eant)\b)[a-z]+"
_THING = (
    rf"(?:une?|du|des|de la|de l'|le|la|votre|vos|toute votre) ?{_WORD}"
    rf"(?: (?:de |d')?{_WORD})?(?: (?:de |d')?{_WORD})?"
)
_GESTURE = rf"(?:pour )?(?:({words.THROWS})|{words.GESTURES})(?: {words.MANNER})?"
_PLAIN = r"une?|du|des?|l[ae]|votre|vos|toute"
_SOIL = r"(?:dans|sur) le sol|au sol|dans votre (?:arme|lame|epee|sabre|poing)"


def _colour(reading: Reading, thing: str) -> bool:
    """An unknown word may be a rule after all, so it is listed."""
    said = [each for each in re.findall(r"\w\w+", thing) if not re.fullmatch(_PLAIN, each)]
    if not all(map(words.may_be_colour, said)):
        return False
    reading.elements |= {words.ELEMENTS[each] for each in said if each in words.ELEMENTS}
    if unknown := [each for each in said if each not in words.COLOUR]:
        reading.unread.append(f"« {' '.join(unknown)} », taken as colour")
    return reading.note(*["wide"] * bool(words.WIDE.intersection(said)))


def _gesture(reading: Reading, found: Found) -> bool:
    return _colour(reading, found[2]) and reading.note(*["thrown"] * bool(found[1]))


# The longest run of colour is tried first.
for _thing in (_THING, _THING.rpartition("(?: (?:de")[0], _THING.partition("(?: (?:de")[0]):
    PHRASES.reads(rf"{_GESTURE} ({_thing})(?: (?:{_SOIL}))?")(_gesture)


_KNOWN = rf"(?:{'|'.join(sorted(words.COLOUR))})\b"


@PHRASES.reads(
    rf"(?:contre |avec )?((?:une?|le|la|l'|votre) ?{_KNOWN}(?: (?:de |d')?{_KNOWN}){{0,2}})"
    r"(?: (?:jaillit|surgit|eclate|explose|s'abat))?"
)
def _subject(reading: Reading, found: Found) -> bool:
    is_thrown = (
        re.search("rayon|trait|projectile|eclair|boule|explosion", found[1]) and not reading.facts
    )
    return _colour(reading, found[1]) and reading.note(*["thrown"] * bool(is_thrown))


PHRASES.says(rf"soufflez|crachez|a l'impact|{words.MANNER}")
PHRASES.says(rf"grace aux? pouvoirs? de votre {_KNOWN}")
PHRASES.says(r"vous(?= \w+ez\b(?![- ]vous))(?<![a-z] vous)|(?<=et )vous(?= \w+ez\b)")
PHRASES.says(r"et|puis|qui|elles?|ils?|celles?[- ]ci|lui|leur|les|la|le|l'|alors|egalement|aussi")
