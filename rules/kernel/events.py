"""What happened, as records. They are kept only when a battle is asked to keep them."""

from __future__ import annotations

from typing import NamedTuple

from mypy_extensions import i64

from .catalog import Rule


class Event(NamedTuple):
    """One happening. `rule` and the names in `modifiers` and `advantage` are rule identifiers."""

    kind: str
    rule: str = ""
    actor: str | None = None
    target: str | None = None
    amount: int = 0
    detail: str = ""
    dice: tuple[int, ...] = ()
    sides: int = 0
    kept: int = 0
    modifiers: tuple[tuple[str, int], ...] = ()
    advantage: tuple[tuple[str, int], ...] = ()
    against: int | None = None
    success: bool | None = None
    cells: tuple[tuple[int, int], ...] = ()
    round: int = 0
    depth: int = 0


class Tally:
    """A sum that remembers which rule gave each part, if events are kept."""

    def __init__(self, itemised: bool) -> None:
        self.total: i64 = 0
        self._parts: list[tuple[str, int]] | None = [] if itemised else None

    def add(self, rule: Rule, amount: i64) -> None:
        self.total += amount
        parts = self._parts
        if parts is not None and amount != 0:
            parts.append((rule.id, int(amount)))

    def parts(self) -> tuple[tuple[str, int], ...]:
        return tuple(self._parts or ())
