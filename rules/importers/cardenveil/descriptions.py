"""An ability's French description, read phrase by phrase. No word is passed over."""

import re
from copy import deepcopy

from ...language import Message
from ...loading.data.names import unaccented
from ...loading.errors import BadValue
from .phrases import boons, colour, defence, effects, openings, places, timing
from .phrases.reading import Phrases, Reading
from .spelling import formal, respelt
from .words import is_rule_word

# Colour comes last, so that it takes no word of a rule.
_KINDS = (defence, timing, boons, places, effects, colour, openings)
_PHRASES = Phrases(phrase for kind in _KINDS for phrase in kind.PHRASES)
_VERB = re.compile(r"(?:vous )?(?:[a-z]{2,}ez|faites)\b")
_MOST_PHRASES = 200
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
    r"|si (?:votre totem|le totem|totem) (?:est )?actif,"
    r"|si [^,]{1,30} (?:est|sont) (?:invoquee?s?|acti(?:f|ve)s?),"
    r"|[a-z ]{1,30} acti(?:f|ve) ?:"
    # What its user may also do, unless that is to keep it up or says how often.
    r"|vous pouvez (?!.*\b(?:concentr|que\b|qu'|seul|unique|fois\b|ne\b|pour (?:lancer|l'activer)))"
    r"|hors combat, vous pouvez"
    # What befalls those whom a push throws against something.
    r"|(?:si |s'|les )[a-z' ]{1,40} un (?:obstacle|mur),? (?:ils? |elles? )?"
    r"(?:subi\w+ (?:les memes|des) degats|(?:est|sont|sera|seront) (?:stun|etourdi)\w*)\W*$"
)
_BENEFIT = re.compile(
    r"\b(?:vous|votre|vos|avec)\b.{1,40}\bavantage\b"
    r"|\b(?:doublez|ajoutez|piochez|purifie|ignor\w+ (?:l'|la )?(?:armure|parade))\b"
)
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
        before, reading = reading, _read_sentence(reading, sentence)
        if before.says("aside") and _substance(before) != _substance(reading):
            # It may go on from the sentence that was passed over.
            raise BadValue("« {sentence} » is not understood", sentence=sentence)
    reading.unread += [
        Message("its totem's upgrade, « {part} »", part=each.strip()) for each in upgrade
    ]
    return reading


def _substance(reading: Reading) -> tuple[object, ...]:
    return reading.effects, reading.areas, reading.ranges, reading.turns, set(reading.amounts)


def _read_sentence(reading: Reading, sentence: str) -> Reading:
    """It may end in clauses that are not understood, if they only add a benefit."""
    text = respelt(formal(unaccented(sentence)))
    ends = [found.start() for found in _CLAUSE_END.finditer(text)][-_MOST_EXTRA_CLAUSES:]
    for end in (len(text), *reversed(ends), 0):
        tail = text[end:].strip(" ,")
        if tail and not _is_extra(tail, end == 0 and reading != Reading()):
            continue
        if attempt := _read_phrases(reading, text[:end]):
            quote = sentence[end:].strip(" ,") if len(text) == len(sentence) else sentence
            attempt.unread += [Message("« {quote} »", quote=quote)] if tail else []
            attempt.facts += ["extra", *["aside"] * (end == 0)] if tail else []
            return attempt
    raise BadValue("« {sentence} » is not understood", sentence=sentence)


def _read_phrases(reading: Reading, text: str) -> Reading | None:
    """The first phrase that fits is taken. Where that leads nowhere, a freer gesture is tried."""
    reading, at = deepcopy(reading), 0
    reading.clause = []
    forks: list[tuple[Reading, int]] = []
    for _ in range(_MOST_PHRASES):
        if (at := _after_gap(text, at)) >= len(text) and reading.clause[-1:] != ["linked"]:
            return reading
        if _VERB.match(text, at) and not reading.effects:
            forks.append((deepcopy(reading), at))
        end = _read_phrase(reading, text, at, _PHRASES)
        while end is None and forks:
            reading, at = forks.pop()
            end = _read_phrase(reading, text, at, openings.PHRASES)
        if end is None:
            break
        at = end
    return None


def _read_phrase(reading: Reading, text: str, at: int, phrases: Phrases) -> int | None:
    """Where it ends."""
    for pattern, read in phrases:
        if (found := pattern.match(text, at)) and found.end() > at and read(reading, found):
            return found.end()
    return None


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
