"""What keeps one monster from being whole."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from ....rules import not_simulated
from ....rules.loading.content import bundled_definitions, content_of
from ....rules.loading.data.names import Names, fold
from ....rules.loading.data.nodes import Node
from ....rules.loading.shelves import bundled_file
from ....rules.srd52.files.characters.spellbook import outside_combat
from .arenas import ON_TRIAL, alone
from .book import Entry
from .probes import KEYS, Parts, parts_of, unseen

# Entries that go by another name on a sheet.
_RENAMED = {
    "Blood Frenzy": "advantage_if_hurt",
    "Bloodied Frenzy": "bloodied_fury",
    "Bloodied Fury": "advantage_if_bloodied",
    "Blurred Form": "modifiers",
    "Draconic Origin": "Dragon's Breath",
    "Invisibility": "conditions",
    "Legendary Resistance": "legendary_resistances",
    "Magic Rope": "Entangling Rope",
    "Ooze Cube": "Engulf",
    "Vampire Weakness": "running_water",
}


def bundled_monsters(only: list[str]) -> dict[str, str]:
    """Their keys, by name. A variant, such as one in its lair, is not counted again."""
    heads = bundled_definitions("srd52", "creatures").heads
    found = {
        head.facts["name"]: key
        for key, head in heads.items()
        if "cr" in head.facts and head.path.stem == key
    }
    known = Names("monster", [(name, [key, name]) for name, key in found.items()])
    names = [Node(each, "--only").read(known.find) for each in only] or found
    return {name: found[name] for name in names}


def faults_of(key: str, entries: list[Entry]) -> list[str]:
    scenario = alone(key)
    gaps = [gap["name"] for gap in not_simulated(scenario) if gap["creature"] == ON_TRIAL]
    parts = parts_of(scenario)
    name = bundled_definitions("srd52", "creatures").heads[key].facts["name"]
    data = next(iter(scenario.document["sides"].values()))[0]
    found = {
        "not simulated": gaps,
        "not accounted for": [
            each for each in _unaccounted(name, entries, parts, data) if each not in gaps
        ],
        "not seen to act": sorted(unseen(key, parts)),
    }
    return [f"{fault}: {', '.join(names)}" for fault, names in found.items() if names]


@cache
def _excused() -> set[str]:
    traits = bundled_file(content_of("srd52") / "outside-combat" / "traits.yaml")
    return {fold(name) for name in traits.value}


def _unaccounted(
    monster: str, entries: list[Entry], parts: Parts, data: dict[str, Any]
) -> Iterator[str]:
    names = [*parts.attacks, *parts.powers, *parts.traits, *parts.tags, *data.get("pools", ())]
    names += [key for key in KEYS if data.get(key)]
    own = {fold(piece.partition(" (")[0]) for name in names for piece in name.split(": ")}
    idle_spells = {fold(each) for each in outside_combat()}

    def is_there(name: str, excused: set[str]) -> bool:
        return not own.isdisjoint({fold(name), fold(_RENAMED.get(name, name))}) or (
            not excused.isdisjoint({fold(name), fold(f"{monster}/{name}")})
        )

    for entry in entries:
        if entry.name == "Spellcasting" and entry.spells:
            excused = idle_spells | {each for each in _excused() if each.startswith(fold(monster))}
            yield from (spell for spell in entry.spells if not is_there(spell, excused))
        elif not is_there(entry.name, _excused()):
            yield entry.name
