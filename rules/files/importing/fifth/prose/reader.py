"""Reading one feature, sentence by sentence."""

from __future__ import annotations

import re
from copy import deepcopy

from ...results import Data
from .asides import ASIDES, is_scenery
from .attacks import read_damage, read_opening
from .deeds import DEEDS
from .harms import HARMS
from .holds import HOLDS
from .reading import Clauses, Reading, Surroundings, is_timed
from .saves import SAVES
from .spans import SPANS
from .triggers import TRIGGERS
from .wording import MAX_SENTENCE, Sentence

MAX_SENTENCES = 40

_CLAUSES = Clauses(ASIDES, HOLDS, SAVES, HARMS, SPANS, DEEDS, TRIGGERS)
# What follows such a sentence depends on it.
_LEADS_ON = re.compile(r"following|\bdc \d+ \w+ save|save: dc|attack(?: roll)?: [+-]\d")
# The rest of the feature comes after a rest, or on saves that are a day apart.
_POSTPONES = re.compile(r"whenever [\w ]{1,30} finishes a long rest, it is subjected to")
_EMPTY_HANDED = ", provided that it has no creature grappled"
_DISABLING = ("incapacitated", "paralyzed", "petrified", "stunned", "unconscious", "restrained")


def read_prose(sentences: list[Sentence], around: Surroundings) -> Reading:
    reading, lost, described = Reading(), False, []
    postponed = False
    for place, (printed, text) in enumerate(sentences):
        reading.printed, reading.span, reading.added = printed, {}, []
        reading.limits, reading.carried = reading.carried or deepcopy(reading.standing), {}
        if postponed or _POSTPONES.match(text):
            postponed = True
            reading.later.append(printed)
            continue
        if lost or place >= MAX_SENTENCES or len(printed) > MAX_SENTENCE:
            reading.fall_short()
            continue
        if place == 0:
            rest = read_opening(reading, text, around)
            text = text if rest is None else rest
        if reading.attack is not None and place <= 1 and "damage" not in reading.attack:
            text = read_damage(reading, reading.attack, text)
        if _CLAUSES.read(reading, text, around):
            postponed = "repeats the save every 24 hours" in text
            continue
        if text.endswith(_EMPTY_HANDED) and is_scenery(reading, text.removesuffix(_EMPTY_HANDED)):
            reading.fall_short()
        elif is_scenery(reading, text):
            described.append(printed)
        else:
            reading.fall_short()
            lost = bool(_LEADS_ON.search(text)) and not text.startswith(("if @ takes", "each time"))
    _settle(reading)
    if not (reading.effects or reading.attack or reading.options):
        reading.missing += described
    return reading


def _settle(reading: Reading) -> None:
    for key in ("curse", "curse_span", "holds"):
        reading.power.pop(key, None)
    reading.effects = _pruned(reading.effects, bool(reading.missing))


def _pruned(effects: list[Data], doubtful: bool) -> list[Data]:
    """Without empty saves; and if something was not understood, without endless helplessness."""
    kept = []
    for effect in effects:
        for key in ("failure", "success", "effects"):
            if key in effect:
                effect[key] = _pruned(effect[key], doubtful and key != "effects")
                if not effect[key]:
                    del effect[key]
        if "effects" not in effect:
            effect.pop("when", None)
        is_save = "save" in effect and not {"modifiers", "special"} & set(effect)
        if is_save and not {"failure", "success"} & set(effect):
            continue
        ends = is_timed(effect) or {"repeats_save", "ends", "dc"} & set(effect)
        if ends or not (doubtful and effect.get("inflict") in (*_DISABLING, "charmed")):
            kept.append(effect)
    return kept
