"""Foreign data sifted through a schema: what is kept has a known kind, and the rest is named."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from ...loading.errors import BadValue
from ..results import Data

NUMBER, FORMULA, TEXT, FLAG, WORDS, RAW = "number", "formula", "text", "flag", "words", "raw"
IDLE = "idle"  # it changes nothing in a fight
UNPLAYED = "unplayed"  # as is every field that the schema lacks

_BRACES = re.compile(r"\{([^{}]*)\}")


def dig(data: Any, path: str, usual: Any = None) -> Any:
    """The value at a dotted path, unless it is missing or blank."""
    for key in path.split("."):
        data = data.get(key) if isinstance(data, dict) else None
    return usual if data is None or data == "" else data


def put(data: Data, path: str, value: Any) -> None:
    *parents, key = path.split(".")
    for parent in parents:
        if not isinstance(data.get(parent), dict):
            data[parent] = {}
        data = data[parent]
    data[key] = value


def rows(data: Any, path: str) -> list[Any]:
    """Of a sifted collection, which is always a table."""
    return list(dig(data, path, {}).values())


def system_of(document: Any) -> Any:
    return dig(document, "system") or dig(document, "data")


def is_blank(value: Any) -> bool:
    if isinstance(value, dict | list):
        return all(map(is_blank, value.values() if isinstance(value, dict) else value))
    return not value


def as_kind(kind: str, value: Any) -> Any:
    """A ValueError if it is of another kind."""
    is_plain = isinstance(value, str | int | float) and not isinstance(value, bool)
    if kind == RAW:
        return value
    if kind == NUMBER and re.fullmatch(r"[+-]?\d{1,12}(?:[./]\d{1,20})?|True|False", str(value)):
        with suppress(ZeroDivisionError):
            number = Fraction(value)
            return int(number) if number.denominator == 1 else float(number)
    if kind in (FORMULA, TEXT) and is_plain:
        return str(value).strip()
    if kind == FLAG and value in (True, False, "true", "false"):
        return value in (True, "true")
    if kind == WORDS:
        if isinstance(value, dict) and all(each in (True, False, None) for each in value.values()):
            value = [key for key, each in value.items() if each]  # an old table of flags
        words = value if isinstance(value, list) else [value]
        if all(isinstance(each, str) for each in words):
            return [each for each in words if each]
    raise BadValue("it is not a list" if kind == WORDS else "it is not a {kind}", kind=kind)


@dataclass
class Leftovers:
    """Each is a field's path with its value."""

    odd: list[str] = field(default_factory=list)
    unplayed: list[str] = field(default_factory=list)


class Schema:
    """Paths for each kind. `*` is any row of a collection, and `{a,b}` is each of those."""

    def __init__(self, paths: dict[str, str] | None = None) -> None:
        self._kind = ""
        self._children: dict[str, Schema] = {}
        for kind, text in (paths or {}).items():
            waiting = text.split()
            while waiting:
                path = waiting.pop()
                if found := _BRACES.search(path):
                    waiting += [path.replace(found[0], each, 1) for each in found[1].split(",")]
                    continue
                node = self
                for key in path.split("."):
                    node = node._children.setdefault(key, Schema())
                node._kind = kind

    def _child(self, key: str) -> Schema | None:
        return self._children.get(key) or self._children.get("*")

    def kind_at(self, path: str) -> str:
        node = self
        for key in path.split("."):
            if node._kind == IDLE and not node._children:
                break
            if (child := node._child(key)) is None:
                return UNPLAYED
            node = child
        return node._kind or UNPLAYED

    def sift(self, value: Any, left: Leftovers, path: str = "") -> Any:
        """Without what is blank, idle, odd or unplayed. Lists of rows become tables."""
        if value is None or value == "":
            return None
        if isinstance(value, list) and "*" in self._children:
            value = dict(enumerate(value))
        if isinstance(value, dict) and self._children:
            kept = {}
            for key, each in value.items():
                place = f"{path}.{key}" if path else str(key)
                sifted = (self._child(str(key)) or _UNKNOWN).sift(each, left, place)
                if sifted is not None:
                    kept[str(key)] = sifted
            return kept
        if self._kind == IDLE:
            return None
        if self._kind != UNPLAYED:
            with suppress(ValueError):
                return as_kind(self._kind, value)
        if not is_blank(value):
            (left.unplayed if self._kind == UNPLAYED else left.odd).append(
                f"{path}: {str(value)[:60]}"
            )
        return None


_UNKNOWN = Schema()
_UNKNOWN._kind = UNPLAYED
