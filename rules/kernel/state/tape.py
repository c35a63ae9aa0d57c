"""What lets a beat run again: its snapshot, and all that came from outside since."""

from __future__ import annotations

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from .fight import Effect, Task


@mypyc_attr(acyclic=True, free_list_len=1)
class Snapshot:
    """The state at a beat's start. Never changed, so clones share it."""

    def __init__(
        self, numbers: vec[i64], effects: list[Effect], agenda: Task | None, events: i64
    ) -> None:
        self.numbers = numbers
        self.effects = effects
        self.agenda = agenda
        self.events = events


class Patch:
    """Numbers overwritten when a run reaches `position` on the tape."""

    def __init__(self, position: i64, addresses: vec[i64], values: vec[i64]) -> None:
        self.position = position
        self.addresses = addresses
        self.values = values


class Tape:
    """Answers by value, dice and patches, in the order that the beat met them.

    A negative entry is the complement of a game master's correction.
    """

    def __init__(self) -> None:
        self.entries = vec[i64]()
        self.length: i64 = 0
        self.cursor: i64 = 0
        self.patches: list[Patch] = []  # replaced, never changed

    def clear(self) -> None:
        self.length = 0
        self.cursor = 0
        if self.patches:
            self.patches = []

    def drop_read(self) -> None:
        read = self.cursor
        self.entries = self.entries[read : self.length]
        self.length -= read
        self.cursor = 0
        self.patches = [
            Patch(patch.position - read, patch.addresses, patch.values)
            for patch in self.patches
            if patch.position >= read
        ]

    def has_next(self) -> bool:
        return self.cursor < self.length

    def next(self) -> i64:
        self.cursor += 1
        return self.entries[self.cursor - 1]

    def write(self, entry: i64) -> i64:
        if self.length < len(self.entries):
            self.entries[self.length] = entry
        else:
            self.entries = append(self.entries, entry)
        self.length += 1
        self.cursor = self.length
        return entry

    def note_changes(self, before: vec[i64], after: vec[i64]) -> None:
        addresses, values = vec[i64](), vec[i64]()
        for address in range(len(after)):
            if before[address] != after[address]:
                addresses = append(addresses, address)
                values = append(values, after[address])
        self.patches = [*self.patches, Patch(self.length, addresses, values)]

    def apply_patches(self, numbers: vec[i64]) -> None:
        for patch in self.patches:
            if patch.position == self.cursor:
                for change in range(len(patch.addresses)):
                    numbers[patch.addresses[change]] = patch.values[change]

    def copy(self) -> Tape:
        twin = Tape()
        twin.entries = self.entries[: self.length]
        twin.length = self.length
        twin.cursor = self.cursor
        twin.patches = self.patches
        return twin
