"""The parts of a scenario that are the same in every ruleset."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, ClassVar

from pydantic import PlainValidator

from ...kernel.space.grid import DIFFICULT, MAX_SIZE, OBSCURED
from ...kernel.state.scenario import MAX_CREATURES
from ...language import Message
from ..data.entries import (
    Entry,
    Flag,
    HitPoints,
    Label,
    NameList,
    Needed,
    Part,
    Parts,
    Point,
    Prose,
    reads,
)
from ..data.nodes import Node
from ..data.values import MAX_AMOUNT, Share, distance, hp_left, prose, whole
from .personalities import skill

FORMAT = 1
MAX_ROUNDS = 1000
MAX_HEIGHT = 100
MAX_FIGHTS = 20  # in a day

Round = Annotated[int, reads(whole(1, MAX_ROUNDS))]


class GapEntry(Entry):
    what = "something not simulated"
    synonyms: ClassVar = {"name": "nom", "text": "texte", "missing": "manque"}

    name: Label
    text: Prose = ""
    missing: Prose = ""


def read_gaps(node: Node) -> list[GapEntry]:
    """Each is a mapping, or a name alone."""
    return [
        GapEntry.read(item if isinstance(item.value, dict) else item.holding({"name": item}))
        for item in node.several()
    ]


def read_remarks(node: Node) -> list[str]:
    return [item.read(prose, "assumed") for item in node.several()]


def read_translations(node: Node) -> list[tuple[str, str]]:
    """Of remarks: each is a pair, the English and then the French."""
    for item in node.several():
        if len(item.several()) != 2:
            raise item.error("in_french: expected a remark and its French, as a list of two")
    return [(english, french) for english, french in map(read_remarks, node.several())]


Translations = Annotated[Sequence[tuple[str, str]], PlainValidator(read_translations)]
Remarks = Annotated[Sequence[str], PlainValidator(read_remarks)]
Gaps = Annotated[Sequence[GapEntry], PlainValidator(read_gaps)]


class ScenarioEntry(Entry):
    what = "a scenario"
    synonyms: ClassVar = {
        "name": "nom",
        "ruleset": "règles",
        "gm": "mj",
        "rulings": "arbitrages",
        "round_limit": "limite de rounds",
        "map": "carte",
        "light": "lumière",
        "sides": "camps",
        "objectives": "objectifs",
        "hazards": "dangers",
        "now": "in_progress, maintenant, en cours",
        "to_come": "à venir",
        "thrift": "épargne",
        "not_simulated": "non simulé",
        "assumed": "supposé",
    }
    needs: ClassVar = {
        "map": Message("a map: `map: |`, then its rows, indented"),
        "sides": Message("`sides`, such as `party` and `foes`"),
    }

    format: Part = None
    ruleset: Part = None
    name: Label = ""
    description: Prose = ""
    gm: Part = None
    rulings: Part = None
    round_limit: Round = 50
    map: Needed
    light: Part = None
    terrain: Parts = ()
    sides: Needed
    objectives: Parts = ()
    hazards: Parts = ()
    creatures: Part = None
    now: Part = None
    to_come: NameList = ()
    thrift: Annotated[int, reads(whole(0, 1000))] = 100
    not_simulated: Gaps = ()
    assumed: Remarks = ()
    in_french: Translations = ()


class RegionEntry(Entry):
    """One cell, a rectangle, a list of cells, or several of these together."""

    what = "a place"
    synonyms: ClassVar = {"at": "position", "from": "de", "to": "à", "cells": "cases"}

    at: Point = None
    from_: Point = None
    to: Point = None
    cells: Parts = ()


class TerrainEntry(RegionEntry):
    what = "a piece of terrain"
    synonyms: ClassVar = {
        "height": "hauteur",
        "difficult": "difficile",
        "obscured": "obscurci",
        "light": "lumière",
        "exit": "sortie",
    }

    height: Part = None
    difficult: Flag = False
    obscured: Flag = False
    light: Part = None
    exit: Flag = False

    def grounds(self) -> list[tuple[int, int]]:
        """For each kind of ground that it mentions, the flags to clear and those to set."""
        return [
            (ground, ground if getattr(self, key) else 0)
            for key, ground in (("difficult", DIFFICULT), ("obscured", OBSCURED))
            if self.gives(key)
        ]


class TimedRegionEntry(RegionEntry):
    """Where and when a hazard strikes."""

    synonyms: ClassVar = {"at_round": "round", "every": "tous les"}

    at_round: Round = 1
    every: Round = 0


class ObjectiveEntry(Entry):
    what = "an objective"
    synonyms: ClassVar = {
        "side": "camp",
        "survive": "survivre",
        "reach": "reach_place, atteindre",
        "protect": "protéger",
        "fell": "abattre",
        "by": "par",
    }

    side: Part = None
    survive: Round = 0
    reach: Part = None
    by: NameList = ()
    protect: NameList = ()
    fell: NameList = ()


class CreatureEntry(Entry):
    what = "a creature"
    synonyms: ClassVar = {
        "name": "nom",
        "from": "base",
        "count": "nombre",
        "at": "position",
        "or_near": "ou à côté",
        "renews": "se renouvelle, renouvellement",
        "size": "taille",
        "hp": "pv, hit_points, max_hp",
        "current_hp": "pv actuels",
        "spent": "used, dépensé",
        "resistances": "resistance",
        "immunities": "immunités",
        "vulnerabilities": "vulnérabilités",
        "arrives": "arrive",
        "flees_at": "fuit à",
        "surrenders_at": "se rend à",
        "personality": "personnalité, caractère",
        "plays_as": "joue en, skill level",
        "not_simulated": "non simulé",
        "assumed": "supposé",
    }

    name: Label
    from_: Part = None
    description: Prose = ""
    count: Annotated[int, reads(whole(1, MAX_CREATURES))] = 1
    at: Point = None
    or_near: Flag = False
    renews: Part = None
    size: Annotated[int, reads(distance(1, MAX_SIZE))] = 1
    hp: Annotated[int | None, reads(whole(1, MAX_AMOUNT))] = None
    current_hp: Annotated[Share | None, reads(hp_left)] = None
    spent: Part = None
    resistances: NameList = ()
    immunities: NameList = ()
    vulnerabilities: NameList = ()
    arrives: Round = 0
    flees_at: HitPoints = None
    surrenders_at: HitPoints = None
    personality: Part = None
    plays_as: Annotated[float, reads(skill)] = -1.0
    not_simulated: Gaps = ()
    assumed: Remarks = ()
    in_french: Translations = ()

    def gives_way(self) -> bool:
        """Whether it takes the nearest free cell, if its own is taken."""
        return self.count > 1 or self.or_near

    def footprint(self) -> int:
        """The side of the square that it fills."""
        return self.size
