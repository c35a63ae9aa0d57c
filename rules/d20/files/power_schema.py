"""The keys of the d20 systems' powers and hazards, and of their effects."""

from __future__ import annotations

from typing import Annotated, ClassVar

from ...loading.data.entries import (
    Entry,
    Flag,
    Label,
    NameList,
    Part,
    Parts,
    Prose,
    Recharge,
    reads,
)
from ...loading.data.values import whole
from ...loading.data.vocabulary import TARGET
from ...loading.scenario.schema import TimedRegionEntry
from ..parts import AS_ACTION, NO_TRIGGER
from ..sheet import MAX_SLOT_LEVEL
from . import vocabulary as words
from .schema import Choice, Few, Use


class ResistedEntry(Entry):
    """Effects, and the save that resists them: what powers and hazards have in common."""

    synonyms: ClassVar = {
        "name": "nom",
        "effects": "effect, effets, effet",
        "save": "sauvegarde",
        "dc": "dd",
        "half": "moitié",
    }

    name: Label
    description: Prose = ""
    effects: Parts = ()
    save: Part = None
    dc: Part = None
    half: Flag = False
    tags: Part = None


class PowerEntry(ResistedEntry):
    what = "a power"
    synonyms: ClassVar = {
        "from": "base",
        "use": "usage, casting_time",
        "target": "cible",
        "range": "portée",
        "area": "zone d'effet, shape",
        "count": "targets, nombre",
        "spell": "sort",
        "level": "niveau",
        "uses": "utilisations",
        "pool": "réserve",
        "when": "quand, trigger",
        "if": "si",
        "not_simulated": "non simulé",
    }

    from_: Part = None
    use: Use = AS_ACTION
    target: Annotated[int | None, reads(TARGET.find)] = None
    range: Part = None
    area: Part = None
    count: Part = None
    count_per_level: Few = 0
    distinct: Flag = True
    spell: Choice = None
    level: Annotated[int, reads(whole(0, MAX_SLOT_LEVEL))] = 0
    slotted: Choice = None
    concentration: Flag = False
    uses: Part = None
    recharge: Recharge = 0
    once_per_round: Flag = False
    pool: Part = None
    points: Annotated[int, reads(whole(1, 1000))] = 1
    when: Annotated[int, reads(words.TRIGGER.find)] = NO_TRIGGER
    if_: Part = None
    needs_: NameList = ()
    not_simulated: Prose = ""  # the part of it that is left out


class HazardEntry(ResistedEntry, TimedRegionEntry):
    what = "a hazard"
