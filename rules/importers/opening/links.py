"""A scenario's references to other files, replaced by what those files hold."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any, NamedTuple

from ...loading.building import is_day, ruleset_of
from ...loading.data.names import Names, fold
from ...loading.data.nodes import Node, from_python
from ...loading.data.parsing import parse
from ...loading.data.text import read_bytes
from ...loading.errors import InputError, shown
from ...loading.reader import reader_for
from ...loading.scenario.cast import map_members
from ...loading.scenario.definitions import FILE_NAME
from ...loading.systems import system
from ..archives import document, is_archive
from ..importer import pick, read_unchecked
from ..results import Imported, caveats
from .uploads import Uploads, is_own

MAX_CHAIN = 4  # files, each naming the next
MAX_FILES = 256

# Narrower than FILE_NAME, since a row such as `..ww` is a map already.
_MAP_FILE = re.compile(r"[^\n]+\.(?:dd2vtt|df2vtt|uvtt|json|ya?ml|zip)", re.IGNORECASE)
_FROM = ("from", "base")
_HIT_POINTS = ("hp", "pv", "hitpoints", "maxhp")


class Folder(NamedTuple):
    """The files that a scenario on disk can name: any, starting from its own folder."""

    path: Path

    def fetch(self, name: str) -> tuple[bytes, str, Shelf]:
        path = self.path / name.replace("\\", "/")
        try:
            is_odd = path.exists() and not path.is_file()  # reading a pipe would never end
        except (OSError, ValueError):
            is_odd = False
        if is_odd:
            raise InputError("this is not an ordinary file", file=path)
        return read_bytes(path), str(path), Folder(path.parent)


Shelf = Folder | Uploads


def with_links(root: Node, shelf: Shelf) -> Node:
    """A day is left as it is: each of its fights is linked in turn."""
    return root if is_day(root) else _Links(ruleset_of(root), shelf, []).resolve(root)


class _Links:
    """Each creature taken from a file becomes one more definition of the scenario."""

    def __init__(self, ruleset: str, shelf: Shelf, opened: list[str], depth: int = 0) -> None:
        self._ruleset, self._shelf, self._opened, self._depth = ruleset, shelf, opened, depth
        self._files: dict[str, tuple[str, Imported | dict[str, Node]]] = {}
        self._defined: set[str] = set()
        self._added: dict[str, Node] = {}

    def resolve(self, root: Node) -> Node:
        table = system(self._ruleset).reader_class.schema.normalised(root)
        own = table.get("creatures", root.holding(None))
        if isinstance(own.value, dict):
            self._defined = set(map(fold, own.value))
            own = own.holding({key: self._creature(node) for key, node in own.value.items()})
        if "sides" in table and isinstance(table["sides"].value, dict):
            table["sides"] = map_members(table["sides"], self._creature)
        if self._added and isinstance(own.value, dict | None):
            table["creatures"] = own.holding((own.value or {}) | self._added)
        if "map" in table:
            self._map(table)
        return root.holding(table)

    def _creature(self, node: Node) -> Node:
        table = node.value if isinstance(node.value, dict) else {"from": node}
        keys = {fold(key): key for key in table}
        key = next((keys[each] for each in _FROM if each in keys), "")
        written = table[key].value if key else None
        named = FILE_NAME.fullmatch(written.strip()) if isinstance(written, str) else None
        if named is None or fold(named[0]) in self._defined:
            return node
        own_name = table.get(keys.get("name") or keys.get("nom") or "", node.holding("")).value
        try:
            found = self._find(table[key], named["file"], named["creature"], str(own_name))
        except InputError as error:
            raise table[key].error(error) from None
        if keys.keys() & _HIT_POINTS:  # its wounds were those of another maximum
            found.pop("current_hp", None)
        alias = f"{len(self._added)} from {named[0]}"
        self._added[alias] = table[key].holding(found)
        return node.holding(table | {key: table[key].holding(alias)})

    def _find(self, place: Node, file: str, wanted: str | None, own_name: str) -> dict[str, Node]:
        name, content = self._read(file)
        if isinstance(content, Imported):
            names = [each.name for each in content.creatures]
        else:
            defined = content.get("creatures", place).value
            names = list(defined) if isinstance(defined, dict) else []
        if not names:
            raise InputError("{name} holds no creature to reuse", name=name)
        if wanted is None and len(names) > 1 and fold(own_name) not in map(fold, names):
            template = "{name} holds {count} creatures; pick one, as in `{path}#{names}`"
            raise InputError(template, name=name, count=len(names), path=file, names=names[0])
        wanted = wanted or (own_name if len(names) > 1 else names[0])
        if isinstance(content, Imported):
            return dict(_placed(pick(content, wanted, name).definition(), place).value)
        known = Names("creature", [(each, [each]) for each in names])
        if wanted not in known:
            template = "{name} holds no creature named {wanted}{hint}"
            raise InputError(template, name=name, wanted=shown(wanted), hint=known.hint(wanted))
        return self._written_out(content, place.holding(known.find(wanted)))

    def _written_out(self, scenario: dict[str, Node], key: Node) -> dict[str, Node]:
        """A definition of another scenario, with the attacks and abilities that it names there."""
        table = scenario | {"sides": key.holding({"side": key.holding([key])})}
        (creature,) = reader_for(self._ruleset, ()).resolve(table)["sides"].value["side"].value
        return {name: node for name, node in creature.value.items() if name != "count"}

    def _map(self, table: dict[str, Node]) -> None:
        place = table["map"]
        if isinstance(place.value, dict):
            keys = list(place.value)
            if len(keys) != 1 or fold(keys[0]) not in _FROM:
                raise place.error("a map is its rows, or the name of a file")
            place = place.value[keys[0]]
        elif not (isinstance(place.value, str) and _MAP_FILE.fullmatch(place.value.strip())):
            return
        try:
            name, content = self._read(str(place.value).strip())
        except InputError as error:
            raise place.error(error) from None
        if isinstance(content, Imported):
            if len(content.maps) != 1:
                raise place.error(
                    "{name} holds {count} maps, not one", name=name, count=len(content.maps)
                )
            (only,) = content.maps
            data = {"map": only.rows} | only.lighting | caveats(only.gaps, only.warnings)
            content = _placed(data, place).value
        if "map" not in content:
            raise place.error("{name} holds no map", name=name)
        table["map"] = content["map"]
        if "light" in content:
            table.setdefault("light", content["light"])
        for key in ("terrain", "assumed", "in_french", "not_simulated"):
            if key in content:
                own = table[key].several() if key in table else []
                table[key] = place.holding(content[key].several() + own)

    def _read(self, file: str) -> tuple[str, Imported | dict[str, Node]]:
        if file not in self._files:
            self._opened.append(file)
            if self._depth >= MAX_CHAIN or len(self._opened) > MAX_FILES:
                raise InputError("these files refer to each other without end, or to too many")
            data, name, shelf = self._shelf.fetch(file)
            source = None if is_archive(data) else document(data, name)
            if source and is_own(source):
                self._files[file] = name, self._native(parse(source.text, name), shelf)
            else:
                self._files[file] = name, read_unchecked(data, name, self._ruleset)
        return self._files[file]

    def _native(self, root: Node, shelf: Shelf) -> dict[str, Node]:
        if (ruleset := ruleset_of(root)) != self._ruleset:
            template = "this file is for {ruleset}, not for {other_ruleset}"
            raise root.error(template, ruleset=ruleset, other_ruleset=self._ruleset)
        links = _Links(ruleset, shelf, self._opened, self._depth + 1)
        return dict(links.resolve(root).value)


def _placed(data: Any, place: Node) -> Node:
    """Data whose faults are reported where the scenario names its file."""

    def move(node: Node) -> Node:
        if isinstance(node.value, dict):
            return place.holding({key: move(item) for key, item in node.value.items()})
        if isinstance(node.value, list):
            return place.holding([move(item) for item in node.value])
        return place.holding(node.value)

    return move(from_python(data, place.origin))
