"""The keys of Cardenveil's abilities, hazards and combinations."""

from __future__ import annotations

from typing import Annotated, ClassVar

from ...loading.data.entries import (
    Entry,
    Flag,
    HitPoints,
    Label,
    NameList,
    Part,
    Parts,
    Prose,
    Recharge,
    reads,
)
from ...loading.data.values import distance, whole
from ...loading.data.vocabulary import TARGET
from ...loading.scenario.schema import Round, TimedRegionEntry
from ..cards.ability_data import AS_ACTION
from ..characters.stats import SPIRIT
from . import vocabulary as words
from .schema import Choice, Range, SkillName, SuitName


class SaveEntry(Entry):
    """Effects, and the save that resists them."""

    synonyms: ClassVar = {
        "effects": "effect, effets, effet",
        "save": "sauvegarde",
        "half": "moitié",
    }

    effects: Parts = ()
    save: SkillName = None
    half: Flag = False


class FormEntry(Entry):
    what = "a variant"
    synonyms: ClassVar = {"name": "nom", "range": "portée", "area": "zone d'effet, shape"}

    name: Label
    range: Range = None
    area: Part = None


class PowerEntry(SaveEntry):
    """What abilities, hazards and combinations have in common."""

    synonyms: ClassVar = {"name": "nom", "target": "cible", "dc": "dd, seuil"}

    name: Label
    description: Prose = ""
    target: Annotated[int | None, reads(TARGET.find)] = None
    dc: Annotated[int, reads(whole(1, 100))] = 0


class AbilityEntry(PowerEntry, FormEntry):
    what = "an ability"
    synonyms: ClassVar = {
        "from": "base",
        "use": "usage",
        "cost": "coût",
        "suit": "couleur",
        "stat": "caractéristique",
        "skill": "compétence",
        "variants": "variantes",
        "uses": "utilisations",
        "renews": "se renouvelle, renouvellement",
        "when": "quand, trigger",
        "if": "si",
        "verbal": "verbale",
        "by_suit": "par couleur",
    }

    from_: Part = None
    use: Annotated[int, reads(words.USE.find)] = AS_ACTION
    cost: Part = None
    suit: SuitName = None
    uses: Annotated[int, reads(whole(1, 1000))] = 0
    renews: Part = None
    recharge: Recharge = 0
    points: Annotated[int, reads(whole(1, 3))] = 1
    stat: Annotated[int, reads(words.STAT.find)] = SPIRIT
    skill: SkillName = None
    variants: Parts = ()
    by_suit: Part = None
    repeat: Annotated[int, reads(whole(1, 8))] = 1
    concentration: Flag = False
    verbal: Choice = None
    true_reaction: Flag = False
    phases: NameList = ()
    when: Annotated[int | None, reads(words.TRIGGER.find)] = None
    if_: Part = None
    at_hp: HitPoints = None
    at_round: Round = 0
    coating: Annotated[int | None, reads(words.ELEMENT.find)] = None


class HazardEntry(PowerEntry, TimedRegionEntry):
    what = "a hazard"


class CombinationEntry(PowerEntry):
    what = "a combination"
    synonyms: ClassVar = {"radius": "rayon"}

    radius: Annotated[int, reads(distance(0, 5))] = 5
