"""What an ability looks like, and the small words between phrases."""

import re

from ....language import Message
from .. import words
from .reading import Found, Phrases, Reading

PHRASES = Phrases()

_JOINS = r"(?:et|puis|qui|dans|sur|en|a|au|aux|avec|vers|contre|pour|de|du|des|les?|la|une?|vous)\b"
_WORD = rf"(?!{_JOINS}|\w+(?:ez|eant)\b|(?:soign|fais|repouss|attir|projet+)ant\b)[a-z]+"
_THING = rf"(?:une?|du|des|de la|de l'|le|la|votre|vos|toute votre) ?{_WORD}"
# Whatever else is summoned may be a creature, and stay.
_SUMMONS = rf"invoquez(?= une? (?:{'|'.join(sorted(words.WIDE))}|lumiere|lueur|eclair)\b)"
_GESTURE = rf"(?:pour )?(?:({words.THROWS})|{words.GESTURES}|{_SUMMONS})(?: {words.MANNER})?"
_KNOWN = rf"(?:{'|'.join(sorted(words.COLOUR))})\b"
_PLAIN = r"une?|du|des?|l[ae]|votre|vos|toute"
_SOIL = r"(?:dans|sur) le sol|au sol|dans votre (?:arme|lame|epee|sabre|poing)"


def take_colour(reading: Reading, thing: str) -> bool:
    """An unknown word may be a rule after all, so it is listed."""
    said = [each for each in re.findall(r"\w\w+", thing) if not re.fullmatch(_PLAIN, each)]
    if not all(map(words.may_be_colour, said)):
        return False
    reading.elements |= {words.ELEMENTS[each] for each in said if each in words.ELEMENTS}
    if unknown := [each for each in said if each not in words.COLOUR]:
        reading.unread.append(Message("« {value} », taken as colour", value=" ".join(unknown)))
        reading.facts.append("unknown")
    return reading.note(*["wide"] * bool(words.WIDE.intersection(said)))


def _gesture(reading: Reading, found: Found) -> bool:
    is_made = re.match(r"(?:pour )?(?:cre|fait\w* surgir)", found[0])
    if is_made and not re.match(rf"\w+ {_KNOWN}", found[2]):
        return False  # it may be a creature, and stay
    return take_colour(reading, found[2]) and reading.note(*["thrown"] * bool(found[1]))


# The longest run of colour is tried first.
for _more in (3, 2, 1, 0):
    _thing = rf"{_THING}(?: (?:de |d')?{_WORD}){{{_more}}}"
    PHRASES.reads(rf"{_GESTURE} ({_thing})(?: (?:{_SOIL}))?")(_gesture)


@PHRASES.reads(
    rf"(?:contre |avec )?((?:une?|le|la|l'|votre) ?{_KNOWN}(?: (?:de |d')?{_KNOWN}){{0,2}})"
    r"(?: (?:jaillit|surgit|eclate|explose|s'abat))?"
)
def _subject(reading: Reading, found: Found) -> bool:
    is_thrown = (
        re.search("rayon|trait|projectile|eclair|boule|explosion", found[1]) and not reading.facts
    )
    return take_colour(reading, found[1]) and reading.note(*["thrown"] * bool(is_thrown))


PHRASES.says(rf"soufflez|crachez|a l'impact|{words.MANNER}|(?:tout )?en(?= \w+ant\b)")
PHRASES.says(r"faites(?= un (?:cri|chant|hurlement|rugissement)\b)|creez(?= (?:un cone|une ligne))")
PHRASES.says(r"(?:tournez|tourno[yi]ez)(?: sur vous[- ]meme)?|posez (?:votre main|vos mains)")
PHRASES.says(r"(?<=qui )(?:explose|eclate)|(?<=et )explose|(?<=qui )provoque une explosion", "wide")
PHRASES.says(r"avec un bouclier(?: (?:instantanee?|magique|de glace))*")
PHRASES.says(rf"grace aux? pouvoirs? de votre {_KNOWN}")
PHRASES.says(r"vous(?= \w+ez\b(?![- ]vous))(?<![a-z] vous)|(?<=et )vous(?= \w+ez\b)")
PHRASES.says(
    r"et|puis|(?:ce )?qui|elles?|ils?|celles?[- ]ci|celui[- ]ci|ceux[- ]ci|lui|leur|les|la|le|l'"
    r"|alors|egalement|aussi"
    r"|ensuite|immediatement|directement"
)
