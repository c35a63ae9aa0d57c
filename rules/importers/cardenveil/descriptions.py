"""An ability's French description, read phrase by phrase. No word is passed over."""

import re
from copy import deepcopy

from ...language import Message
from ...loading.data.names import unaccented
from ...loading.errors import BadValue
from .phrases import colour, effects, places, timing
from .phrases.reading import Reading
from .words import is_rule_word

# Colour comes last, so that it takes no word of a rule.
_PHRASES = [*timing.PHRASES, *places.PHRASES, *effects.PHRASES, *colour.PHRASES]
_LONGEST = 1500
_MOST_EXTRA_CLAUSES = 8
_SENTENCE_END = re.compile(r"(?<=[.!?;])(?<![Mm]od\.)\s+|\n")
_BROKEN_LINE = re.compile(r"(?<![.!?;])\n(?=[a-zà-ÿ])")
_GAP = re.compile(r"(?:[\s,.:;!=]|-(?! ?(?:\d|mod)))*")
_CLAUSE_END = re.compile(r",(?!\d)| (?=(?:et|puis) )")
# What a totem or another ability may add is never needed to use this one.
_UPGRADE = re.compile(r"^Am[ée]lioration du totem ?:", re.IGNORECASE | re.MULTILINE)
_OPTION = re.compile(
    r"si (?:actif, votre totem|[^,]{1,40} acti(?:f|ve), (?:vous pouvez|ajoutez|appliquez))"
    r"|hors combat, vous pouvez"
    # What befalls those whom a push throws against something.
    r"|(?:si |s'|les )[a-z' ]{1,40} un (?:obstacle|mur),? (?:ils? |elles? )?"
    r"(?:subi\w+ (?:les memes|des) degats|(?:est|sont|sera|seront) (?:stun|etourdi)\w*)\W*$"
)
_BENEFIT = re.compile(
    r"\b(?:vous|votre|vos|avec)\b.{1,40}\bavantage\b"
    r"|\b(?:doublez|ajoutez|piochez|purifie|ignor\w+ (?:l'|la )?(?:armure|parade))\b"
)
_FORMAL = {"tu fais": "faites", "toi": "vous", "ton": "votre", "ta": "votre", "tes": "vos"}
_PROVISO = re.compile(r"\b(?:si|s|lorsque?|quand|que?|condition)\b")


def read_description(description: str, value: str) -> Reading:
    """A ValueError quotes the sentence that may hold a limit, targets, a save or a duration.

    `value` is one that is no amount, such as "Rayon de 5 m". It is read as a last sentence.
    """
    description, *upgrade = _UPGRADE.split(description, maxsplit=1)
    if len(description) + len(value) > _LONGEST:
        raise BadValue("its description is too long to be understood")
    reading = Reading()
    description = _BROKEN_LINE.sub(" ", description) + f"\n{value}"
    for sentence in filter(None, _SENTENCE_END.split(description)):
        reading = _read_sentence(reading, sentence)
    reading.unread += [
        Message("its totem's upgrade, « {part} »", part=each.strip()) for each in upgrade
    ]
    return reading


def _read_sentence(reading: Reading, sentence: str) -> Reading:
    """It may end in clauses that are not understood, if they only add a benefit."""
    text = _formal(unaccented(sentence))
    ends = [found.start() for found in _CLAUSE_END.finditer(text)][-_MOST_EXTRA_CLAUSES:]
    for end in (len(text), *reversed(ends), 0):
        tail = text[end:].strip(" ,")
        if tail and not _is_extra(tail, end == 0):
            continue
        attempt = deepcopy(reading)
        if _read_phrases(attempt, text[:end]):
            quote = sentence[end:].strip(" ,") if len(text) == len(sentence) else sentence
            attempt.unread += [Message("« {quote} »", quote=quote)] if tail else []
            attempt.facts += ["extra"] if tail else []
            return attempt
    raise BadValue("« {sentence} » is not understood", sentence=sentence)


def _formal(text: str) -> str:
    """Some sheets say "tu lances" where the others say "lancez"."""
    text = re.sub(r"\btu (\w{3,})es\b", r"\1ez", text)
    return re.sub(rf"\b(?:{'|'.join(_FORMAL)})\b", lambda found: _FORMAL[found[0]], text)


def _read_phrases(reading: Reading, text: str) -> bool:
    reading.clause, at = [], 0
    while (at := _after_gap(text, at)) < len(text):
        for pattern, read in _PHRASES:
            if (found := pattern.match(text, at)) and read(reading, found):
                at = found.end()
                break
        else:
            return False
    return reading.clause[-1:] != ["linked"]


def _after_gap(text: str, at: int) -> int:
    gap = _GAP.match(text, at)
    return gap.end() if gap else at


def _is_extra(text: str, is_sentence: bool) -> bool:
    if is_sentence and _OPTION.match(text):
        return True
    if (
        "contre vous" in text
        or not _BENEFIT.search(text)
        or (not is_sentence and _PROVISO.search(text))
    ):
        return False
    return not any(is_rule_word(word) for word in re.findall(r"\w+", text) if word != "cible")
