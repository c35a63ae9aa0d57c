"""Loading a scenario from whatever a caller has: a name, a file of any format, or data."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any

from .kernel.state.scenario import Scenario
from .loading.building import build, from_data, is_day
from .loading.content import day_paths, scenario_paths
from .loading.data.names import Names
from .loading.data.nodes import Node, from_python
from .loading.data.values import MAX_NAME, prose
from .loading.days.day import Day
from .loading.errors import InputError, shown
from .loading.plugins import Plugin, portable
from .loading.shelves import bundled_file
from .loading.systems import adopt, loaded, system_ids

Source = str | os.PathLike[str] | Mapping[str, Any] | Scenario

_ONE_FIGHT = re.compile(r"(.+)#(\d{1,3})", re.DOTALL)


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
    found = _load(source, rulings, extensions, takes_days=False)
    assert isinstance(found, Scenario)
    return found


def load_day(
    source: str | os.PathLike[str] | Mapping[str, Any],
    *,
    rulings: Mapping[str, object] | None = None,
    plugins: Iterable[Plugin] = (),
) -> Day:
    """`load_scenario` for one that has `fights`."""
    day = load_fight_or_day(source, rulings=rulings, plugins=plugins)
    if not isinstance(day, Day):
        raise InputError("{name} is one fight, not a day: it has no `fights`", name=day.name)
    return day


def load_fight_or_day(
    source: str | os.PathLike[str] | Mapping[str, Any],
    *,
    rulings: Mapping[str, object] | None = None,
    plugins: Iterable[Plugin] = (),
) -> Scenario | Day:
    if isinstance(source, str | os.PathLike):
        return _load(source, rulings, adopt(plugins), takes_days=True)
    root = from_python(source, "scenario") if isinstance(source, Mapping) else None
    if root is not None and is_day(root):
        return _day(root, "day", None, rulings, adopt(plugins))
    return load_scenario(source, rulings=rulings, plugins=plugins)


def _load(
    source: str | os.PathLike[str],
    rulings: Mapping[str, object] | None,
    plugins: tuple[Any, ...],
    takes_days: bool,
) -> Scenario | Day:
    """`day.yaml#2` is the second fight of a day, with the party fresh."""
    picked = None if os.path.lexists(source) else _ONE_FIGHT.fullmatch(os.fspath(source))
    if picked and is_day(root := _root(picked[1])):
        fights = _day(root, _stem(picked[1]), Path(picked[1]).parent, rulings, plugins).fights
        if not 1 <= int(picked[2]) <= len(fights):
            raise InputError("{name} has fights 1 to {count}", name=picked[1], count=len(fights))
        return fights[int(picked[2]) - 1]
    root = _root(source)
    if takes_days and is_day(root):
        return _day(root, _stem(source), Path(source).parent, rulings, plugins)
    return build(root, os.fspath(source) if is_day(root) else _stem(source), rulings, plugins)


def _root(source: str | os.PathLike[str]) -> Node:
    path = _bundled_path(source)
    return bundled_file(path) if path else _users_file(source)


def _stem(source: str | os.PathLike[str]) -> str:
    stem = (_bundled_path(source) or Path(source)).stem
    return "".join(filter(str.isprintable, stem))[:MAX_NAME].strip() or "scenario"


def _day(
    root: Node,
    name: str,
    folder: Path | None,
    rulings: Mapping[str, object] | None,
    plugins: tuple[Any, ...],
) -> Day:
    """Only one that lies in a `folder` can name files."""
    from .importers.opening.links import Folder, with_links
    from .loading.days.reading import DayReader

    def fetch(place: Node) -> Node:
        text = place.read(prose, "from").strip()
        if folder is not None and (Path(text).stem != text or (folder / text).is_file()):
            Folder(folder).fetch(text.partition("#")[0])  # it refuses what is no ordinary file
            return _users_file(folder / text)
        return bundled_file(_bundled_named(text))

    def link(fight: Node) -> Node:
        return fight if folder is None else with_links(fight, Folder(folder))

    return DayReader(root, plugins, fetch, link).read(name, rulings)


def _users_file(source: str | os.PathLike[str]) -> Node:
    from .importers.opening.opening import open_file  # a bundled fight need not load them all

    return open_file(source)


def _bundled_path(source: str | os.PathLike[str]) -> Path | None:
    """A file of that name comes first. Only what has no folder or suffix can be a bundled name."""
    text = os.fspath(source)
    if len(text) > MAX_NAME or Path(text).stem != text or Path(text).is_file():
        return None
    return _bundled_named(text)


def _bundled_named(text: str) -> Path:
    bundled = bundled_names(loaded())
    if text not in bundled:
        bundled = bundled_names(system_ids())
    if text not in bundled:
        template = "{text} is neither a file nor a bundled scenario{hint}"
        raise InputError(template, text=shown(text), hint=bundled.hint(text))
    return bundled.find(text)


def bundled_names(rulesets: Iterable[str]) -> Names[Path]:
    paths = [
        each
        for ruleset in rulesets
        for each in (scenario_paths(ruleset) | day_paths(ruleset)).items()
    ]
    return Names("scenario", [(path, [name]) for name, path in paths])
