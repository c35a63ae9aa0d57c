"""The keys of Cardenveil's abilities, hazards and combinations, and of their effects."""

from __future__ import annotations

from typing import Annotated, ClassVar

from ...kernel.space.grid import MAX_SIDE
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
from ..cards.ability_data import AS_ACTION, DEFAULT_DURATION
from ..characters.stats import SPIRIT
from . import vocabulary as words
from .schema import MAX_PHASE, Choice, Range, SkillName, StatName, SuitName, Turns, TypeName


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


class ZoneEntry(SaveEntry):
    what = "a zone"
    synonyms: ClassVar = {"difficult": "difficile", "obscured": "obscurci", "once": "une fois"}

    difficult: Flag = False
    obscured: Flag = False
    once: Flag = False
    turns: Turns = DEFAULT_DURATION


class EffectEntry(Entry):
    """One of the keys up to `phase` says what it does; the rest adjust that."""

    what = "an effect"
    synonyms: ClassVar = {
        "damage": "dégâts",
        "heal": "soin",
        "attack": "attaque",
        "inflict": "inflige, condition",
        "push": "repousse",
        "pull": "attire",
        "cure": "guérit",
        "enchant": "enchante",
        "mark": "marque",
        "draw": "pioche",
        "regain": "récupère",
        "leap": "bond",
        "summon": "invoque",
        "negate": "annule",
        "turns": "tours",
        "on_self": "sur soi",
        "count": "nombre",
    }

    damage: Part = None
    heal: Part = None
    attack: Part = None
    inflict: Part = None
    push: Annotated[int, reads(distance(1, MAX_SIDE))] = 0
    pull: Annotated[int, reads(distance(1, MAX_SIDE))] = 0
    cure: Part = None
    enchant: Part = None
    extra_reactions: Annotated[int, reads(whole(1, 5))] = 0
    mark: Parts = ()
    draw: Annotated[int, reads(whole(1, 5))] = 0
    regain: Annotated[int, reads(words.PAYER.find)] = 0
    leap: Flag = False
    zone: Part = None
    summon: Part = None
    negate: Flag = False
    phase: Annotated[int, reads(whole(1, MAX_PHASE))] = 0

    type: TypeName = None
    turns: Turns = DEFAULT_DURATION
    stat: StatName = None
    on_self: Flag = False
    count: Annotated[int, reads(whole(1, 16))] = 1
    pool: Annotated[int, reads(whole(1, 64))] = 0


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
        "when": "quand, trigger",
        "verbal": "verbale",
    }

    from_: Part = None
    use: Annotated[int, reads(words.USE.find)] = AS_ACTION
    cost: Part = None
    suit: SuitName = None
    uses: Annotated[int, reads(whole(1, 1000))] = 0
    recharge: Recharge = 0
    points: Annotated[int, reads(whole(1, 3))] = 1
    stat: Annotated[int, reads(words.STAT.find)] = SPIRIT
    skill: SkillName = None
    variants: Parts = ()
    repeat: Annotated[int, reads(whole(1, 8))] = 1
    concentration: Flag = False
    verbal: Choice = None
    true_reaction: Flag = False
    phases: NameList = ()
    when: Annotated[int | None, reads(words.TRIGGER.find)] = None
    at_hp: HitPoints = None
    at_round: Round = 0
    coating: Annotated[int | None, reads(words.ELEMENT.find)] = None


class HazardEntry(PowerEntry, TimedRegionEntry):
    what = "a hazard"


class CombinationEntry(PowerEntry):
    what = "a combination"
    synonyms: ClassVar = {"radius": "rayon"}

    radius: Annotated[int, reads(distance(0, 5))] = 5
