"""Foundry VTT actors, exported as JSON or kept as YAML: monsters and players' characters."""

from __future__ import annotations

from functools import partial
from typing import Any

from ...documents import Document
from ...formats import Format
from ...results import Creature, Data, Imported
from ..block import with_whole_numbers
from ..creature import convert, refuse_a_crowd
from .actor import Actor, dig, members, system_of
from .characters import class_traits, equip
from .items import features_of
from .statistics import statistics_of


def _documents(data: Any) -> list[Any]:
    return data if isinstance(data, list) else [data]


def _recognises(document: Document) -> bool:
    return any(
        dig(each, "type") in ("npc", "character") and "abilities" in system_of(each)
        for each in _documents(document.data)
    )


def _read(document: Document, ruleset: str) -> Imported:
    imported = Imported()
    refuse_a_crowd(document, len(_documents(document.data)))
    for number, each in enumerate(_documents(document.data), 1):
        imported.attempt(str(dig(each, "name", f"Actor {number}")), partial(_creature, each))
    return imported


def _creature(document: Data) -> Creature:
    if document["type"] not in ("npc", "character"):
        raise ValueError(f"it is a {document['type']}, not a monster or a character")
    # YAML that is cut short is still YAML, but Foundry's packs close each document with its key.
    if "_key" not in document and any(dig(each, "_key") for each in members(document.get("items"))):
        raise ValueError("the file is cut short: its items have a `_key`, and it has none")
    actor = Actor(with_whole_numbers(document))
    block = statistics_of(actor)
    block.features = features_of(actor)
    if not actor.is_player:
        return convert(block)
    traits, attacks, block.features = class_traits(actor, block.features)
    creature = convert(block)
    data = creature.data
    data |= {"player": True, "level": actor.level, "traits": data["traits"] | traits}
    if attacks > 1 and "attacks" in data:
        data["multiattack"] = attacks
    equip(actor, data)
    return creature


FORMAT = Format("foundry", "Foundry VTT actors", ("srd52",), _recognises, _read)
