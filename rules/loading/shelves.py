"""Folders of bundled definitions, of which only what is asked for is parsed."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from .data.names import Names, fold
from .data.nodes import Node
from .data.parsing import parse
from .data.text import read_text
from .systems import RULES

_HEAD = ("name", "description", "from", "type", "cr", "size")
_ENTRY = re.compile(r"^(?=[^\s#])", re.MULTILINE)
_KEY = re.compile(r"([a-z0-9-]+):(?: &[\w-]+)?\n(?!  <<)")
_LINE = re.compile(rf"^  ({'|'.join(_HEAD)}):(.*)\n?(   )?", re.MULTILINE)
_PLAIN = re.compile(r" \w[^#]*")


@cache
def bundled_file(path: Path) -> Node:
    return parse(read_text(path), str(path))


class Head(NamedTuple):
    """Where an entry is, and those of its keys that a listing shows."""

    path: Path
    facts: dict[str, str]


class Shelf(Mapping[str, Node]):
    """The definitions of some folders. Where two have the same key, the first folder's counts.

    An entry is found at once in the file that bears its key, or the start of it. Any other name
    needs `heads`, which skims every file.
    """

    def __init__(self, *folders: Path, french: Callable[[], Mapping[str, str]] = dict) -> None:
        self._folders = folders
        self._french = french

    def __getitem__(self, key: str) -> Node:
        found = self._at_hand(key)
        if found and found[0] == key:
            return found[1]
        for folder in self._folders:
            if head := _heads_in(folder).get(key):
                return _entries(head.path)[key]
        raise KeyError(key)

    def __iter__(self) -> Iterator[str]:
        return iter(self.heads)

    def __len__(self) -> int:
        return len(self.heads)

    def __or__(self, other: Shelf) -> Shelf:
        return _joined(self, other)

    __hash__ = object.__hash__
    __eq__ = object.__eq__

    def key_of(self, name: str) -> str | None:
        """By a key, a name or its French, however spelt."""
        if found := self._at_hand(name):
            return found[0]
        for folder in self._folders:
            if key := _names_in(folder).get(name):
                return key
        return self._in_french.get(name)

    def spellings(self) -> Iterator[tuple[str, list[str]]]:
        french = self._french()
        for key, head in self.heads.items():
            name = head.facts.get("name", key)
            yield key, [key, name, french.get(name, name)]

    def file_of(self, key: str) -> dict[str, Node]:
        """An entry with its variants: all that its file holds."""
        return _entries(Path(self[key].origin))

    @cached_property
    def heads(self) -> dict[str, Head]:
        heads: dict[str, Head] = {}
        for folder in self._folders:
            heads |= {key: head for key, head in _heads_in(folder).items() if key not in heads}
        return heads

    @cached_property
    def _in_french(self) -> Names[str]:
        return Names("", self.spellings())

    def _at_hand(self, name: str) -> tuple[str, Node] | None:
        folded = fold(name)
        for folder in self._folders:
            files = _files_in(folder)
            for end in range(len(folded), 0, -1):
                if path := files.get(folded[:end]):
                    for key, node in _entries(path).items():
                        if fold(key) == folded:
                            return key, node
        return None


@cache
def _joined(first: Shelf, second: Shelf) -> Shelf:
    return Shelf(*first._folders, *second._folders, french=first._french)


def _entries(path: Path) -> dict[str, Node]:
    return bundled_file(path).table(path.parent.name)


@cache
def _files_in(folder: Path) -> dict[str, Path]:
    names = sorted(path.name for path in folder.iterdir()) if folder.is_dir() else []
    return {fold(name[:-5]): folder / name for name in names if name.endswith(".yaml")}


@cache
def _names_in(folder: Path) -> Names[str]:
    heads = _heads_in(folder).items()
    return Names("", [(key, [key, head.facts.get("name", key)]) for key, head in heads])


@cache
def _heads_in(folder: Path) -> dict[str, Head]:
    heads: dict[str, Head] = {}
    ours = folder.is_relative_to(RULES)  # a mistake in another's files must get its line
    for path in _files_in(folder).values():
        found = skimmed(path.read_text("utf-8")) if ours else None
        heads |= {key: Head(path, facts) for key, facts in (found or parsed(path)).items()}
    return heads


def skimmed(text: str) -> dict[str, dict[str, str]] | None:
    """The heads of a file laid out as the bundled ones are, or None if it takes the parser."""
    found: dict[str, dict[str, str]] = {}
    for entry in _ENTRY.split(text)[1:]:
        key, lines = _KEY.match(entry), _LINE.findall(entry)
        if not key or any(goes_on or not _PLAIN.fullmatch(value) for _, value, goes_on in lines):
            return None
        found[key[1]] = {name: value.strip() for name, value, _ in lines}
    return found


def parsed(path: Path) -> dict[str, dict[str, str]]:
    return {
        key: {name: _text(fact) for name, fact in node.table(key).items() if name in _HEAD}
        for key, node in _entries(path).items()
    }


def _text(fact: Node) -> str:
    return ", ".join(str(each.value) for each in fact.several())
