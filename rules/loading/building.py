"""From checked data to a `Scenario`."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from ..kernel.state.scenario import Scenario
from .blaming import blamed
from .data.names import fold
from .data.nodes import Node, from_python, to_python
from .data.values import MAX_AMOUNT, whole
from .days.foresight import look_ahead
from .reader import reader_for
from .scenario.board import Board
from .scenario.cast import Sides
from .scenario.objectives import read_objectives
from .scenario.rulings import read_rulings
from .scenario.schema import FORMAT
from .scenario.underway import set_under_way
from .systems import adopt, default_ruleset, find_ruleset, system


def from_data(
    document: Mapping[str, Any],
    plugins: tuple[Any, ...],
    rulings: Mapping[str, object] | None = None,
) -> Scenario:
    return build(from_python(document, "scenario"), "scenario", rulings, plugins)


def build(
    root: Node, name: str, overrides: Mapping[str, object] | None, plugins: tuple[Any, ...]
) -> Scenario:
    if is_day(root):
        raise root.error(
            "this is a day of several fights, which `simulate`, `compare` and `check` take; "
            "here, give one of them, as in {name}#1",
            name=name,
        )
    adopt(plugins)
    record = system(ruleset_of(root))
    with blamed(*record.plugins):
        return _build(root, name, overrides, record.id, (*dict.fromkeys(record.plugins + plugins),))


def _build(
    root: Node,
    name: str,
    overrides: Mapping[str, object] | None,
    ruleset: str,
    plugins: tuple[Any, ...],
) -> Scenario:
    reader = reader_for(ruleset, plugins)
    table = reader.schema.normalised(root)
    rulings = read_rulings(table.pop("rulings", None), reader.catalog)
    if overrides:
        given = {str(key): Node(value, "rulings") for key, value in overrides.items()}
        rulings |= read_rulings(Node(given, "rulings"), reader.catalog)
    resolved = root.holding(reader.resolve(table))
    entry = reader.schema.read(resolved)
    name = entry.name or name
    board, sides = Board(entry, reader.ground), Sides(entry)
    # With `gm` spelled out, a writer that sorts keys cannot hand the game master the other side.
    gm = sides.names[sides.gm]
    header = {"format": FORMAT, "ruleset": ruleset, "name": name, "gm": gm, "rulings": rulings}
    body = to_python(entry.node)
    rules, cast, hazards = reader.build(entry, board, sides, dict(rulings))
    rules.lighting = board.lighting
    scenario = Scenario(
        name=name,
        description=entry.description,
        rules=rules,
        grid=board.grid,
        sides=sides.names,
        gm=sides.gm,
        creatures=[creature for creature, _ in cast.members],
        hazards=hazards,
        objectives=read_objectives(entry, board, sides, cast),
        exits=board.exits,
        round_limit=entry.round_limit,
        document=header | {key: value for key, value in body.items() if key not in header},
        plugins=plugins,
        rebuild=from_data,
    )
    set_under_way(scenario, entry, cast, reader.bookkeeper(scenario))
    if entry.to_come:
        look_ahead(scenario, entry)
    return scenario


def is_day(root: Node) -> bool:
    return isinstance(root.value, dict) and any(
        fold(key) in ("fights", "combats") and node.value is not None
        for key, node in root.value.items()
    )


def ruleset_of(root: Node) -> str:
    """Read before anything else: another format or ruleset has other keys."""
    table = root.table("a scenario")
    top = {fold(key): node for key, node in table.items() if node.value is not None}
    if "format" in top:
        version = top["format"].read(whole(1, MAX_AMOUNT), "format")
        if version > FORMAT:
            raise top["format"].error(
                "this file is in format {version}, and this Estoc reads format {format}; "
                "upgrade Estoc",
                version=version,
                format=FORMAT,
            )
    if "state" in top and "fingerprint" in top:
        raise root.error("this is a saved battle, not a scenario")
    named = top.get("ruleset") or top.get("regles")
    return named.read(find_ruleset) if named else default_ruleset()
