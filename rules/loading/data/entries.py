"""The base of every schema: a mapping whose keys may be spelled freely, read with its places."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import cache
from typing import Annotated, Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, PlainValidator, ValidationError

from ...language import Message
from ..errors import InputError, shown
from ..schema_errors import schema_error
from . import values
from .names import Names
from .nodes import Node

_RESERVED = ("from", "if", "needs", "class")


def reads(reader: Callable[[Any], Any]) -> PlainValidator:
    """Makes a field of one of the readers in `values`."""
    return PlainValidator(lambda node: reader(node.value))


def listed(node: Node) -> list[Node]:
    """A list of names, which may also be written `a, b, c`."""
    if isinstance(node.value, str):
        return [node.holding(name.strip()) for name in re.split("[,;]", node.value) if name.strip()]
    return node.several()


Flag = Annotated[bool, reads(values.flag)]
Label = Annotated[str, reads(values.label)]
Prose = Annotated[str, reads(values.prose)]
Point = Annotated[tuple[int, int] | None, reads(values.point)]
HitPoints = Annotated[values.Share | None, reads(values.share)]
Recharge = Annotated[int, reads(values.recharge)]
# These are read later, by whoever knows what their parts may name.
Part = Annotated[Node | None, PlainValidator(lambda node: node)]
Needed = Annotated[Node, PlainValidator(lambda node: node)]
Parts = Annotated[Sequence[Node], PlainValidator(Node.several)]
NameList = Annotated[Sequence[Node], PlainValidator(listed)]


class Entry(BaseModel):
    """A key left empty counts as absent. A field such as `from_` is a key without `_`."""

    model_config = ConfigDict(frozen=True, arbitrary_types_allowed=True, defer_build=True)

    what: ClassVar[str] = "this"
    synonyms: ClassVar[dict[str, str]] = {}  # other names of each key, separated by commas
    needs: ClassVar[dict[str, str]] = {}  # how to ask for a required key that is missing

    node: Needed

    @classmethod
    def advice_on_key(cls, written: str) -> str:
        """The end of the message about an unknown key, if it knows better than the nearest."""
        return ""

    @classmethod
    def advice_on_name(cls, written: str) -> str:
        """Likewise, for a name that no definition has."""
        return ""

    @classmethod
    def normalised(cls, node: Node) -> dict[str, Node]:
        """The mapping with each key in its usual spelling."""
        return normalised(node, _keys(cls), cls.what, cls.advice_on_key)

    @classmethod
    def read(cls, node: Node) -> Self:
        written = cls.normalised(node)
        table = {key: item for key, item in written.items() if item.value is not None}
        fields = {key + "_" * (key in _RESERVED): item for key, item in table.items()}
        try:
            return cls.model_validate(fields | {"node": node.holding(table)})
        except ValidationError as failure:
            problem = failure.errors()[0]
            key = str(problem["loc"][0]).rstrip("_")
            if problem["type"] == "missing":
                wanted = cls.needs.get(key, f"`{key}`")
                raise written.get(key, node).error(
                    "{what} needs {wanted}", what=Message(cls.what), wanted=wanted
                ) from None
            cause = problem.get("ctx", {}).get("error") or schema_error(problem)
            if isinstance(cause, InputError):
                raise cause from None
            raise table[key].error("{key}: {cause}", key=key, cause=cause) from None

    def gives(self, key: str) -> bool:
        return key in self.node.value

    def error(self, key: str, cause: str, /, **values: Any) -> InputError:
        """An error at `key` if it was given, else at the start of the entry."""
        place: Node = self.node.value.get(key, self.node)
        return place.error(cause, **values)

    def refuse(self, keys: str, reason: str, /, **values: Any) -> None:
        """Refuse any of the space-separated `keys`, rather than silently ignore it."""
        for key in keys.split():
            if self.gives(key):
                raise self.error(key, "`{key}` {reason}", key=key, reason=Message(reason, **values))


def normalised(
    node: Node, keys: Names[str], what: str, advice: Callable[[str], str] | None = None
) -> dict[str, Node]:
    table: dict[str, Node] = {}
    for written, item in node.table(what).items():
        key = keys.get(written)
        if key is None:
            hint = (advice and advice(written)) or _hint(keys, written)
            template = "unknown key {written} in {what}{hint}"
            raise item.error(template, written=shown(written), what=Message(what), hint=hint)
        if key in table:
            template = "the key {written} repeats `{key}` in {what}"
            raise item.error(template, written=shown(written), key=key, what=Message(what))
        table[key] = item
    return table


@cache
def _keys(entry: type[Entry]) -> Names[str]:
    synonyms: dict[str, str] = {}
    for ancestor in reversed(entry.__mro__):
        synonyms |= vars(ancestor).get("synonyms", {})
    keys = [field.rstrip("_") for field in entry.model_fields if field != "node"]
    names = Names("key", [(key, [key]) for key in keys])
    for key in keys:
        if key in synonyms:
            names.add(key, key, *synonyms[key].split(", "))
    return names


def _hint(keys: Names[str], written: str) -> str:
    if written[:1].isdigit():
        return Message('; between { }, quote a number that has a decimal comma: "1,5 m"')
    if ":" in written:
        return Message("; put a space after the colon")
    return keys.hint(written)
