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
from ..parts import ANY_SIZE, AS_ACTION, NO_TRIGGER
from ..sheet import MAX_SLOT_LEVEL
from . import vocabulary as words
from .schema import Choice, Few, Size, Use


class EffectEntry(Entry):
    """One of the keys up to `reduce` says what it does; the rest adjust that."""

    what = "an effect"
    synonyms: ClassVar = {
        "inflict": "inflige, condition",
        "modifiers": "modifier, modificateurs",
        "save": "sauvegarde",
        "damage": "dégâts",
        "heal": "soin",
        "temporary_hp": "temp_hp, pv temporaires",
        "attack": "attaque",
        "cure": "guérit",
        "push": "repousse",
        "pull": "attire",
        "summon": "invoque",
        "negate": "annule",
        "name": "nom",
        "on_self": "sur soi",
        "dc": "dd",
        "half": "moitié",
        "effects": "failure, effets, échec",
        "success": "otherwise, réussite",
        "rounds": "duration, durée, tours",
        "when": "quand",
        "count": "nombre",
        "difficult": "difficile",
        "obscured": "obscurci",
    }

    special: Part = None
    inflict: Part = None
    modifiers: Parts = ()
    zone: Part = None
    save: Part = None
    damage: Parts = ()
    heal: Parts = ()
    temporary_hp: Parts = ()
    attack: Part = None
    cure: Part = None
    push: Part = None
    pull: Part = None
    grant: Use = AS_ACTION
    dispel: Part = None
    teleport: Part = None
    move: Part = None
    summon: Part = None
    negate: Flag = False
    reduce: Part = None

    name: Label = ""
    on_self: Flag = False
    largest: Size = ANY_SIZE
    most_hp: Part = None
    only: NameList = ()
    unless: NameList = ()
    per_level: Part = None
    nonlethal: Flag = False
    drains: Flag = False
    dc: Part = None
    half: Flag = False
    effects: Parts = ()
    success: Parts = ()
    rounds: Part = None
    until: Annotated[int | None, reads(words.UNTIL.find)] = None
    when: NameList = ()
    repeats_save: NameList = ()
    ends: NameList = ()
    distance: Part = None
    provokes: Flag = True
    count: Part = None
    pool: Annotated[int, reads(whole(1, 64))] = 0
    difficult: Flag = False
    obscured: Flag = False
    follows: Flag = False
    tags: Part = None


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
    needs_: NameList = ()
    not_simulated: Prose = ""  # the part of it that is left out


class HazardEntry(ResistedEntry, TimedRegionEntry):
    what = "a hazard"
