"""Data that remembers where it was written, so that any later error can point there."""

from __future__ import annotations

import numbers
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from ...language import Message
from ..errors import InputError, shown

MAX_DEPTH = 40
MAX_VALUES = 250_000
MAX_TEXT = 100_000
TOO_DEEP = Message("nested deeper than the limit of {limit} levels", limit=MAX_DEPTH)
TOO_LARGE = Message(
    "over the limit of {limit:,} values, once aliases and references are expanded", limit=MAX_VALUES
)
TOO_LONG = Message(
    "over the limit of {limit:,} characters in one value (a map has at most 200×200 cells)",
    limit=MAX_TEXT,
)

T = TypeVar("T")


def weight(value: object) -> int:
    """How many values it counts for. Long text counts for more, so that 64 MB bounds that too."""
    return 1 + len(value) // 256 if isinstance(value, str) else 1


class Node(NamedTuple):
    """`value` is a scalar, a list of nodes or a dict of nodes.

    Data from a file has a `line`; data from Python has 0, and its path of keys in `origin`.
    """

    value: Any
    origin: str
    line: int = 0
    is_block: bool = False  # text whose own lines follow `line`

    def error(self, cause: object, /, **values: Any) -> InputError:
        return InputError(Message(cause, **values), self.origin, self.line)

    def holding(self, value: Any) -> Node:
        return Node(value, self.origin, self.line)

    def read(self, reader: Callable[[Any], T], label: str = "") -> T:
        """Convert the value. What the reader refuses becomes an error at this place."""
        try:
            return reader(self.value)
        except InputError:
            raise
        except ValueError as error:
            cause = Message("{key}: {cause}", key=label, cause=error) if label else error
            raise self.error(cause) from None

    def table(self, what: str) -> dict[str, Node]:
        if not isinstance(self.value, dict):
            template = "{what} must be written as `key: value`, not as {value}"
            raise self.error(template, what=Message(what), value=shown(self.value))
        return self.value

    def several(self) -> list[Node]:
        """The items of a list. One item alone needs no brackets."""
        if isinstance(self.value, list):
            return self.value
        return [] if self.value is None else [self]


def from_python(data: object, origin: str) -> Node:
    left = MAX_VALUES

    def convert(value: object, path: str, depth: int) -> Node:
        nonlocal left
        left -= weight(value)
        if isinstance(value, str) and len(value) > MAX_TEXT:
            raise InputError(TOO_LONG, file=path)
        if depth > MAX_DEPTH or left < 0:
            raise InputError(TOO_LARGE if left < 0 else TOO_DEEP, file=origin)
        if value is None or isinstance(value, str | bool):
            return Node(value, path)
        if isinstance(value, int | numbers.Integral):
            if int(value).bit_length() > 64:
                raise InputError("the number is too large", file=path)
            return Node(int(value), path)
        if isinstance(value, list | tuple):
            items = [convert(item, f"{path}[{at}]", depth + 1) for at, item in enumerate(value)]
            return Node(items, path)
        if isinstance(value, Mapping):
            pairs = value.items()
            return Node({str(k): convert(v, f"{path}.{k}", depth + 1) for k, v in pairs}, path)
        if isinstance(value, numbers.Real):
            return Node(float(value), path)
        raise InputError("expected plain data, not a {kind}", file=path, kind=type(value).__name__)

    return convert(data, origin, 0)


def to_python(root: Node) -> Any:
    left = MAX_VALUES

    def convert(node: Node, depth: int) -> Any:
        nonlocal left
        left -= weight(node.value)
        if depth > MAX_DEPTH or left < 0:
            raise node.error(TOO_LARGE if left < 0 else TOO_DEEP)
        if isinstance(node.value, list):
            return [convert(item, depth + 1) for item in node.value]
        if isinstance(node.value, dict):
            return {key: convert(item, depth + 1) for key, item in node.value.items()}
        return node.value

    return convert(root, 0)
