"""Loading a scenario from whatever a caller has: a name, a file of any format, or data."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from .kernel.state.scenario import Scenario
from .loading.building import build, from_data
from .loading.content import scenario_paths
from .loading.data.names import Names
from .loading.data.nodes import Node
from .loading.data.values import MAX_NAME
from .loading.errors import InputError, shown
from .loading.plugins import Plugin, portable
from .loading.shelves import bundled_file
from .loading.systems import adopt, loaded, system_ids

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
    extensions = adopt(plugins)
    if isinstance(source, Scenario):
        if not rulings and set(extensions) <= set(source.plugins):
            return source
        extensions = portable(source.plugins + extensions)
        source = source.document
    if isinstance(source, Mapping):
        return from_data(source, extensions, rulings)
    if not isinstance(source, str | os.PathLike):
        raise InputError(
            "a scenario is a name, a path or a dict, not {source}", source=shown(source)
        )
    path = _bundled_path(source)
    root = bundled_file(path) if path else _users_file(source)
    stem = "".join(filter(str.isprintable, (path or Path(source)).stem))[:MAX_NAME].strip()
    return build(root, stem or "scenario", rulings, extensions)


def _users_file(source: str | os.PathLike[str]) -> Node:
    from .importers.opening.opening import open_file  # a bundled fight need not load them all

    return open_file(source)


def _bundled_path(source: str | os.PathLike[str]) -> Path | None:
    """A file of that name comes first. Only what has no folder or suffix can be a bundled name."""
    text = os.fspath(source)
    if len(text) > MAX_NAME or Path(text).stem != text or Path(text).is_file():
        return None
    bundled = bundled_names(loaded())
    if text not in bundled:
        bundled = bundled_names(system_ids())
    if text not in bundled:
        template = "{text} is neither a file nor a bundled scenario{hint}"
        raise InputError(template, text=shown(text), hint=bundled.hint(text))
    return bundled.find(text)


def bundled_names(rulesets: Iterable[str]) -> Names[Path]:
    paths = [each for ruleset in rulesets for each in scenario_paths(ruleset).items()]
    return Names("scenario", [(path, [name]) for name, path in paths])
