"""The filters of `estoc list creatures`."""

import re
from collections.abc import Sequence

from ...rules.language import Message
from ...rules.loading.data.names import Names, fold
from ...rules.loading.data.nodes import Node
from ...rules.loading.data.values import challenge
from ...rules.loading.errors import BadValue, InputError
from ...rules.loading.glossary import glossary
from .rows import Row


def sifted(
    rows: Sequence[Row], are_creatures: bool, cr: str | None, kind: str | None, name: str | None
) -> list[Row]:
    if not are_creatures:
        raise InputError("--cr, --type and --name only go with `list creatures`")
    kept = list(rows)
    if kind is not None:
        wanted = Node(kind, "--type").read(_types(rows).find)
        kept = [row for row in kept if wanted in row["type"].split(", ")]
    if cr is not None:
        low, high = Node(cr, "--cr").read(_range)
        kept = [row for row in kept if row["cr"] and low <= challenge(row["cr"]) <= high]
    if name is not None:
        words = [fold(word) for word in re.split(r"[\s-]+", name)]
        kept = [row for row in kept if _is_called(row, words)]
    return kept


def _range(text: str) -> tuple[float, float]:
    """`3`, `3-5`, or open at one end: `-1/2`, `17-` or `17+`."""
    low, dash, high = re.sub(r"–|\+$", "-", text).partition("-")
    if not dash or not (low or high):
        return challenge(text), challenge(text)
    ends = challenge(low or 0), challenge(high or 99)
    if ends[0] > ends[1]:
        raise BadValue("a range goes from the lower rating to the higher, as in 3-5")
    return ends


def _types(rows: Sequence[Row]) -> Names[str]:
    found = {(kind, row["ruleset"]) for row in rows for kind in row["type"].split(", ") if kind}
    return Names(
        Message("type"),
        [
            (kind, [kind, glossary(ruleset).prose.get(kind, kind)])
            for kind, ruleset in sorted(found)
        ],
    )


def _is_called(row: Row, words: list[str]) -> bool:
    names = [row["id"], row["name"], glossary(row["ruleset"]).creatures.get(row["name"], "")]
    return any(all(word in fold(name) for word in words) for name in names)
