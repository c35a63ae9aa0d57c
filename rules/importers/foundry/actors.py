"""Foundry VTT actors, exported as JSON or kept as YAML: monsters and players' characters."""

from functools import partial
from typing import Any

from ...language import Message
from ...loading.errors import BadValue
from ..documents import Document
from ..fifth.block import MAX_FEATURES, with_whole_numbers
from ..fifth.creature import convert, refuse_a_crowd, tidied
from ..formats import Format
from ..results import Creature, Data, Imported
from .actor import Actor
from .builds import Build
from .characters import class_traits
from .effects import apply_effects, apply_enchantments
from .features import Source, features_of
from .fields import dig, system_of
from .fittings import fit_attacks, share_uses
from .items import documents_in
from .ledger import gaps_of
from .spellbook import with_spells
from .statistics import modifiers_of, statistics_of


def _documents(data: Any) -> list[Any]:
    return data if isinstance(data, list) else [data]


def _recognises(document: Document) -> bool:
    return any(
        dig(each, "type") in ("npc", "character") and dig(system_of(each), "abilities") is not None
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
        raise BadValue("it is a {type}, not a monster or a character", type=document["type"])
    # YAML that is cut short is still YAML, but Foundry's packs close each document with its key.
    if "_key" not in document and any(
        dig(each, "_key") for each in documents_in(document.get("items"))
    ):
        raise BadValue("the file is cut short: its items have a `_key`, and it has none")
    actor = Actor(with_whole_numbers(document))
    apply_enchantments(actor)
    build = Build(actor)
    apply_effects(actor)
    block = statistics_of(actor)
    build.withdraw()
    traits, attacks, sources = Data(), 1, with_spells(actor, features_of(actor))
    if actor.is_player:
        traits, attacks, sources = class_traits(actor, sources)
    sources = _distinct(sources)
    block.features = [each.feature for each in sources]
    creature = convert(block)
    parts = {id(each.feature): each.parts for each in creature.accounts}
    played = [(each, parts.get(id(each.feature), [])) for each in sources]
    data = creature.data
    data["modifiers"] = data.get("modifiers", []) + modifiers_of(actor)
    if actor.is_invisible:
        data["conditions"] = ["invisible"]
    if actor.is_player:
        data |= {"player": True, "level": actor.level, "traits": data["traits"] | traits}
    if attacks > 1 and "attacks" in data:
        data["multiattack"] = attacks
    creature.warnings += [
        each for source, gave in played if gave for each in sorted(source.item.assumed)
    ]
    fit_attacks(actor, played, data)
    share_uses(played, data)
    creature.data = tidied(build.complete(data))
    creature.gaps = gaps_of(actor, played, creature.gaps)
    return creature


def _distinct(sources: list[Source]) -> list[Source]:
    """A second dagger gives no second attack. Past the most that are read, traits go first."""
    kept: dict[tuple[str, ...], Source] = {}
    for source in sorted(sources, key=lambda each: not each.item.system.get("equipped")):
        feature, item = source.feature, source.item
        key = (feature.section, feature.title, feature.text, *item.properties)
        if kept.setdefault(key, source) is not source:
            item.is_settled = True
    ranked = sorted(
        kept.values(), key=lambda each: each.activity is not None and not each.activity.kind
    )
    chosen = set(map(id, ranked[:MAX_FEATURES]))
    return [each for each in sources if id(each) in chosen]


FORMAT = Format("foundry", Message("Foundry VTT actors"), ("srd52",), _recognises, _read)
