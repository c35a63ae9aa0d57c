"""What a ruleset says about its sheets to those who take them apart: slots, kits and builds."""

from __future__ import annotations

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from ..kernel.state.events import Event
from .data.entries import Entry
from .generating.chance import Chance

Data = dict[str, Any]

_DICE = re.compile(r"(?<![\w)])(\d*)d(\d+)((?:\s*[+-]\s*\d+(?![\dd]))*)")


class Profile(NamedTuple):
    """A weapon or an ability, in every respect that the rules use."""

    amounts: dict[str, float]  # more is better
    assets: frozenset[str]  # better to have
    burdens: frozenset[str]  # better not to have
    nature: frozenset[str]  # neither: two things compare only if this is the same


class Workshop(ABC):
    """Entries are as a scenario's `document` holds them."""

    weapon_slot: ClassVar[str]
    ability_slots: ClassVar[tuple[str, ...]]
    duration_key: ClassVar[str]
    # By a sheet's key, the mappings whose own keys can be written in several ways.
    mappings: ClassVar[Mapping[str, type[Entry]]] = {}

    @abstractmethod
    def bundled(self) -> dict[str, list[str]]:
        """The keys of the bundled entries, by slot."""

    @abstractmethod
    def mannequin(self) -> Data:
        """A player's sheet with no kit, equally good with any weapon and able to use anything."""

    @abstractmethod
    def dummy(self) -> Data:
        """An ordinary target."""

    @abstractmethod
    def as_player(self, sheet: Data) -> Data:
        """Under the players' rules, even on the game master's side."""

    def spelled_out(self, weapon: Any) -> Data:
        """As a mapping with a `name`."""
        return dict(weapon)

    @abstractmethod
    def weapon_profile(self, weapon: Data) -> Profile:
        """Its `amounts` include `damage`: the mean printed for it."""

    @abstractmethod
    def is_ranged(self, weapon: Data) -> bool: ...

    @abstractmethod
    def is_portable(self, weapon: Data) -> bool:
        """Whether its numbers owe nothing to its wielder, so that another could take it."""

    @abstractmethod
    def ordinary(self, weapon: Data) -> Data:
        """The weapon with no more than the book's own have. Equal to it if it has no more."""

    def lower_guard(self, sheet: Data) -> None:  # noqa: B027
        """Changes it so that attacks and abilities seldom fail against it."""

    def steady_hand(self, sheet: Data) -> None:  # noqa: B027
        """Changes it so that its attacks seldom miss, where that depends on the attacker."""

    def is_payment(self, event: Event, previous: Event) -> bool:
        """Whether it is a note that only tells how something was paid for."""
        bare = not (event.target or event.amount or event.detail)
        return event.kind == "note" and bare and previous.kind == "pay"

    def invent(self, chance: Chance) -> Data | None:
        """A new character's sheet, if the ruleset has rules for making one."""
        return None

    @abstractmethod
    def refit(self, sheet: Data, kit: Sequence[tuple[str, Data]]) -> Data | None:
        """The sheet with those entries, each in its slot, for its own. None if that is illegal."""


def averaged(text: str) -> str:
    """Each roll of dice, with its flat bonus, replaced by its mean."""

    def mean(roll: re.Match[str]) -> str:
        flat = sum(int(term.replace(" ", "")) for term in re.findall(r"[+-]\s*\d+", roll[3]))
        return str(int(roll[1] or 1) * (int(roll[2]) + 1) / 2 + flat)

    return _DICE.sub(mean, text)


def numbers_in(value: object) -> tuple[str, list[float]]:
    """A value's words, and its numbers in order."""
    text = averaged(str(value).lower())
    found = [float(number) for number in re.findall(r"-?\d+(?:\.\d+)?", text)]
    return " ".join(re.findall(r"[^\W\d]+", text)), found


def split_by_type(value: object) -> list[str]:
    """`1d4 + 1 cold + 2d6 fire` has two parts: a `+` divides only after a word."""
    return re.split(r"(?<=[^\W\d])\s*\+", str(value))
