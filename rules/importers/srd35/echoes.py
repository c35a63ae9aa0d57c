"""A paragraph that is left out may repeat what its table's rows give, and that much is played."""

import re

from ...language import Message
from ...loading.data.names import fold
from ..results import Gap
from .drafts import ALL, Draft
from .prose.wording import ENERGIES

ALL_BUT = Message("all but what its table already gives")

_COUNTED = re.compile(
    r"\w+ (?:two-|multi)weapon fighting|augmented critical|powerful bite|unearthly grace"
)
_SAID_TO_BE_COUNTED = re.compile(
    r"(?<!not )(?<!not already )\b(?:included|reflected|figured) (?:in|into) (?:the|its) "
    r"(?:stat|numbers|base save)"
)


def correct_echoes(draft: Draft) -> None:
    gaps = draft.creature.gaps
    for at, gap in enumerate(gaps):
        if gap.missing == ALL and _is_an_echo(draft, gap):
            gaps[at] = gap._replace(missing=ALL_BUT)


def _is_an_echo(draft: Draft, gap: Gap) -> bool:
    name, paragraph = gap.name.lower(), draft.paragraphs.get(fold(gap.name))
    body = paragraph.body.lower() if paragraph else ""
    if _COUNTED.fullmatch(name) or _SAID_TO_BE_COUNTED.search(body):
        return True
    if not body:
        return False
    data, said = draft.data, []
    for modifier in (each for each in data.get("modifiers", ()) if "damage_taken" in each):
        amount, kind = -modifier["damage_taken"], modifier["types"][0]
        resists = rf"resistance to [^.]{{0,60}}{kind} {amount}\b|{kind} resistance {amount}\b"
        said.append(rf"damage reduction (?:of )?{amount}/" if "needs" in modifier else resists)
    if name == "immunities" or name.endswith(" traits"):
        said += [rf"immun[^.]{{0,120}}\b{each}\b" for each in data.get("immunities", ())]
        said += ["spell resistance"] * ("spell_resistance" in data.get("traits", ()))
    added = " ".join(each.get("damage", "").partition(" + ")[2] for each in draft.weapons())
    said += [
        rf"\b(?:plus|extra|additional) (?:\S+ points of )?{each} damage"
        for each in ENERGIES
        if each in added
    ]
    return any(re.search(each, body) for each in said)
