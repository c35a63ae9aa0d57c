"""What happened, as records. They are kept only when a battle is asked to keep them.

| kind | fields beside `rule` and `actor` |
|---|---|
| round, phase, turn | `amount` is the round's number |
| declare, react | `target`, `cells`; `detail` is the weapon or ability |
| pay | `detail` is the payer, `amount` how much of it |
| cancel | the declared action could not be carried out |
| check | a d20: `dice`, `kept`, `amount` in all, `against`, `success` (None for half a contest) |
| attack | `rule` is the weapon; `target`, `dice`, `kept`, `amount`; `success` is a hit |
| roll | any other dice, such as a critical's reroll: `dice`, `kept`, `amount` |
| parry | `amount` is its value, `detail` the weapon, `target` the attacker |
| damage | `rule` is its type; `kept` before defences, `amount` after, `against` the hp left |
| heal | `target`, `amount`, `against` the hp now |
| effect, effect_end | `actor` is the source; `target` or `cells` |
| area, move | `cells` |
| altitude | in cells: `amount` now and `against` before, where -1 is underground |
| door | `cells`; `detail` is its new state: open, closed or broken |
| status | `detail` is the new status |
| note | a rule applied: `target`, `amount` and `detail` where they help |
| correction | `detail` is hp (`amount`, from `against`), position (`cells`), condition or cure |
| end | `actor` is the winning side, `detail` the reason |

The `detail` of damage is the target's non-lethal damage in all, if it has any.
A modifier of 0 names a rule that shaped the event without adding to it.
"""

from __future__ import annotations

from typing import NamedTuple

from mypy_extensions import i64, mypyc_attr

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


def placed(event: Event, round: int, depth: int) -> Event:
    """The event with its last two fields set, several times faster than by `_replace`."""
    return tuple.__new__(Event, (*event[:-2], round, depth))


@mypyc_attr(acyclic=True, free_list_len=1)
class Tally:
    """A sum that remembers which rule gave each part, if events are kept."""

    def __init__(self, itemised: bool) -> None:
        self.total: i64 = 0
        self._parts: list[tuple[str, int]] | None = [] if itemised else None

    def add(self, rule: Rule, amount: i64) -> None:
        self.total += amount
        if self._parts is not None and amount != 0:
            self._itemise(rule, amount)

    def note(self, rule: Rule) -> None:
        if self._parts is not None:
            self._itemise(rule, 0)

    def _itemise(self, rule: Rule, amount: i64) -> None:
        """Apart, so that what calls it is small enough to be inlined."""
        assert self._parts is not None
        self._parts.append((rule.id, int(amount)))

    def merge(self, other: Tally) -> None:
        self.total += other.total
        parts = self._parts
        if parts is not None:
            parts.extend(other.parts())

    def parts(self) -> tuple[tuple[str, int], ...]:
        return tuple(self._parts or ())
