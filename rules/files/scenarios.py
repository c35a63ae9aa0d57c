"""Loading a scenario."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from ..kernel.scenario import Scenario
from .board import Board
from .cast import Sides
from .content import bundled_file, scenario_paths
from .errors import InputError, shown
from .names import Names, fold
from .nodes import Node, from_python, to_python
from .objectives import read_objectives
from .plugins import Plugin, portable
from .reader import RULESET_NAMES, RULESETS, reader_for
from .rulings import read_rulings
from .schema import FORMAT
from .underway import set_under_way
from .values import MAX_AMOUNT, MAX_NAME, whole

Source = str | os.PathLike[str] | Mapping[str, Any] | Scenario


def load_scenario(
    source: Source,
    *,
    rulings: Mapping[str, object] | None = None,
    plugins: Iterable[Plugin] = (),
) -> Scenario:
    """Read a bundled scenario by name, a YAML or JSON file, or the same data as a dict.

    `rulings` override the scenario's own. Given a `Scenario`, this returns it, or a new one with
    the rulings and plug-ins added. Bad input raises `InputError`. Only a file can refer to other
    files, and one that `estoc import` reads gets a fight built around it.
    """
    extensions = portable(plugins)
    if isinstance(source, Scenario):
        if not rulings and set(extensions) <= set(source.plugins):
            return source
        extensions = portable(source.plugins + extensions)
        source = source.document
    if isinstance(source, Mapping):
        return build(from_python(source, "scenario"), "scenario", rulings, extensions)
    if not isinstance(source, str | os.PathLike):
        raise InputError(f"a scenario is a name, a path or a dict, not {shown(source)}")
    path = _bundled_path(source)
    root = bundled_file(path) if path else _users_file(source)
    stem = "".join(filter(str.isprintable, (path or Path(source)).stem))[:MAX_NAME].strip()
    return build(root, stem or "scenario", rulings, extensions)


def rebuild(document: dict[str, Any], plugins: tuple[Any, ...]) -> Scenario:
    """The scenario whose `document` this is."""
    return load_scenario(document, plugins=plugins)


def build(
    root: Node, name: str, overrides: Mapping[str, object] | None, plugins: tuple[Any, ...]
) -> Scenario:
    ruleset = ruleset_of(root)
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
        rebuild=rebuild,
    )
    set_under_way(scenario, entry, cast, reader.bookkeeper(scenario))
    return scenario


def ruleset_of(root: Node) -> str:
    """Read before anything else: another format or ruleset has other keys."""
    table = root.table("a scenario")
    top = {fold(key): node for key, node in table.items() if node.value is not None}
    if "format" in top:
        version = top["format"].read(whole(1, MAX_AMOUNT), "format")
        if version > FORMAT:
            raise top["format"].error(
                f"this file is in format {version}, and this Estoc reads format {FORMAT}; "
                "upgrade Estoc"
            )
    if "state" in top and "fingerprint" in top:
        raise root.error("this is a saved battle, not a scenario")
    named = top.get("ruleset") or top.get("regles")
    return named.read(RULESET_NAMES.find) if named else RULESETS[0]


def _users_file(source: str | os.PathLike[str]) -> Node:
    from .importing.opening import open_file  # which builds scenarios to check what it reads

    return open_file(source)


def _bundled_path(source: str | os.PathLike[str]) -> Path | None:
    """A file of that name comes first. Only what has no folder or suffix can be a bundled name."""
    text = os.fspath(source)
    if len(text) > MAX_NAME or Path(text).stem != text or Path(text).is_file():
        return None
    bundled = Names[Path]("scenario")
    for ruleset in RULESETS:
        for name, path in scenario_paths(ruleset).items():
            bundled.add(path, name)
    if text not in bundled:
        raise InputError(
            f"{shown(text)} is neither a file nor a bundled scenario{bundled.hint(text)}"
        )
    return bundled.find(text)
