"""The record of a fight: its scenario, its events, and what each event changed.

A record is plain JSON in no language, and is displayed without the rules. docs/replays.md gives
the format.
"""

from collections.abc import Mapping
from typing import Any

from ...rules import Battle, Event, Scenario
from ...rules.kernel.space import grid as ground
from ...rules.naming import rule_names
from ..wording import changed_rulings
from .record_schema import RECORD_FORMAT
from .states import Changes, Watcher, sightings

Record = dict[str, Any]

_TERRAIN = ("wall", "difficult", "obscured", "water", "low_cover", "high_cover", "door", "rock")
_BLANK = Event("")


def record_of(
    battle: Battle, seed: int | None = None, agents: Mapping[str, str] | None = None
) -> Record:
    """Of a fight that is over or under way. Without events, it holds the present alone."""
    scenario = battle.scenario
    over = battle.end_reason is not None
    history = _history(battle)
    return {
        "format": RECORD_FORMAT,
        "ruleset": scenario.ruleset,
        "title": scenario.name,
        "description": scenario.description,
        "rulings": changed_rulings(scenario),
        "seed": seed,
        "agents": dict(agents or {}),
        "scenario": scenario.document,
        "map": _map(scenario),
        "sides": list(scenario.sides),
        "creatures": [
            {"name": each.name, "side": each.side, "size": each.size, "max_hp": each.max_hp}
            for each in scenario.creatures
        ],
        "rules": {rule: list(names) for rule, names in rule_names(scenario.rules.catalog).items()},
        **history,
        "result": {"winner": battle.winner, "end_reason": battle.end_reason} if over else None,
    }


def _history(battle: Battle) -> dict[str, Any]:
    scenario = battle.scenario
    watcher, width = Watcher(scenario), scenario.grid.width
    traced = {change.event: change for change in battle.trace.changes} if battle.trace else {}
    doors = _open_doors(scenario.grid)
    start = watcher.changes() | {"doors": doors}
    events = []
    for position, event in enumerate(battle.events):
        changes: Changes = {}
        if change := traced.get(position):
            numbers = list(change.numbers)
            watcher.set_numbers(zip(numbers[::3], numbers[2::3], strict=True))
            watcher.set_effects(change.effects)
            changes = watcher.changes()
        if event.kind == "door":
            cells = {y * width + x for x, y in event.cells}
            doors = sorted({*doors} - cells if event.detail == "closed" else {*doors} | cells)
            changes["doors"] = doors
        events.append(_written(event) | ({"changes": changes} if changes else {}))
    watcher.set_numbers(enumerate(battle.numbers))
    watcher.set_effects(sightings(battle))
    now = watcher.changes() | {"doors": _open_doors(battle.grid)}
    return {"start": start, "events": events, "now": now}


def _written(event: Event) -> dict[str, Any]:
    """A field that holds its default is left out."""
    return {
        field: [*map(_listed, value)] if isinstance(value, tuple) else value
        for field, value, default in zip(Event._fields, event, _BLANK, strict=True)
        if value != default
    }


def _listed(value: Any) -> Any:
    return list(value) if isinstance(value, tuple) else value


def _map(scenario: Scenario) -> dict[str, Any]:
    grid = scenario.grid
    layers = {name: _cells_with(grid, name) for name in _TERRAIN}
    layers["wall"] = sorted({*layers["wall"]} - {*layers["door"]})
    layers["exit"] = list(scenario.exits)
    layers["goal"] = sorted({cell for each in scenario.objectives for cell in each.cells})
    ceilings = [level if level < ground.OPEN_SKY else None for level in grid.ceilings]
    return {
        "width": grid.width,
        "height": grid.height,
        "terrain": {name: cells for name, cells in layers.items() if cells},
        "heights": list(grid.heights),
    } | ({"ceilings": ceilings} if ceilings else {})


def _cells_with(grid: ground.Grid, terrain: str) -> list[int]:
    flag = getattr(ground, terrain.upper(), 0)
    return [cell for cell, flags in enumerate(grid.terrain) if flags & flag]


def _open_doors(grid: ground.Grid) -> list[int]:
    return [cell for cell in _cells_with(grid, "door") if not grid.terrain[cell] & ground.WALL]
