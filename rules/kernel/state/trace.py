"""How the state changed from one event to the next, so that a fight is shown without a re-run."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from librt.vecs import append, vec
from mypy_extensions import i64

from .common import NOBODY
from .scenario import Scenario

if TYPE_CHECKING:
    from .fight import Effect

# An effect's rule, holder and source by name, then its value and its cells.
Sighting = tuple[str, str | None, str | None, int, list[int]]


class Change:
    """What differed at `event` from the change before. Never altered, so clones share it."""

    def __init__(self, event: i64, numbers: vec[i64], effects: list[Sighting]) -> None:
        self.event = event
        self.numbers = numbers  # an address, its old value and its new one, and so on
        self.effects = effects  # all of them; the very same list while none has changed


class Trace:
    """Only a battle that keeps events has one."""

    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.changes: list[Change] = []
        self._numbers = scenario.opening_numbers[:]
        self._effects: list[Effect] | None = None

    def copy(self) -> Trace:
        twin = Trace(self.scenario)
        twin.changes = self.changes.copy()
        twin._numbers = self._numbers[:]
        return twin

    def note(self, event: i64, numbers: vec[i64], effects: list[Effect]) -> None:
        seen, changed = self._numbers, vec[i64]()
        for address in range(i64(len(numbers))):
            if numbers[address] != seen[address]:
                changed = append(append(append(changed, address), seen[address]), numbers[address])
                seen[address] = numbers[address]
        before = sighted = self._sighted()
        if effects is not self._effects:
            self._effects = effects
            sighted = [self._sight(effect) for effect in effects]
            if sighted == before:
                sighted = before
        if len(changed) > 0 or sighted is not before:
            self.changes.append(Change(event, changed, sighted))

    def rewind(self, events: i64) -> None:
        """Keep the changes of the first `events` events."""
        self._effects = None
        while self.changes and self.changes[-1].event >= events:
            numbers = self.changes.pop().numbers
            for place in range(0, len(numbers), 3):
                self._numbers[numbers[place]] = numbers[place + 1]

    def write(self, events: i64) -> list[list[Any]]:
        """By field name, for a save. Effects are None where they have not changed."""
        names = self.scenario.field_names
        written: list[list[Any]] = []
        before: list[Sighting] = []
        for change in self.changes:
            if change.event >= events:
                break
            fields: list[list[Any]] = []
            for place in range(0, len(change.numbers), 3):
                owner, field = names[change.numbers[place]]
                fields.append([owner, field, change.numbers[place + 2]])
            effects: list[list[Any]] | None = None
            if change.effects != before:
                before = change.effects
                effects = [[each[0], each[1], each[2], each[3], each[4]] for each in before]
            written.append([change.event, fields, effects])
        return written

    def read(self, written: list[list[Any]]) -> None:
        """A field that the rules no longer have is left out."""
        addresses = {name: address for address, name in enumerate(self.scenario.field_names)}
        for entry in written:
            changed = vec[i64]()
            for field in entry[1]:
                address: i64 = addresses.get((field[0], field[1]), -1)
                if address >= 0:
                    value: i64 = field[2]
                    changed = append(append(changed, address), self._numbers[address])
                    changed = append(changed, value)
                    self._numbers[address] = value
            sighted = self._sighted()
            if entry[2] is not None:
                sighted = [(each[0], each[1], each[2], each[3], each[4]) for each in entry[2]]
            self.changes.append(Change(entry[0], changed, sighted))

    def _sighted(self) -> list[Sighting]:
        return self.changes[-1].effects if self.changes else []

    def _sight(self, effect: Effect) -> Sighting:
        holder, source = self._name(effect.holder), self._name(effect.source)
        cells = [int(cell) for cell in effect.cells]
        return effect.kind.rule.id, holder, source, int(effect.value), cells

    def _name(self, index: i64) -> str | None:
        return None if index == NOBODY else self.scenario.actors[index].name
