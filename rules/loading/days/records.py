"""What outlives a fight, as plain values that name no cell and no foe."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple


class LastingEffect(NamedTuple):
    """A condition, or what an ally's `power` has laid. With no `rounds`, time does not end it."""

    kind: str
    rounds: int | None
    source: str
    power: str = ""
    part: int = 0  # which of that power's effects
    value: int = 0  # these two are the rule's own numbers
    strength: int = 0
    concentration: bool = False


class Carryover(NamedTuple):
    """One creature between two fights. `status` is `standing`, `down` or `dead`."""

    name: str
    status: str
    hp: int
    max_hp: int
    spent: Mapping[str, int] = MappingProxyType({})  # slots, pools, uses, tokens, Hit Point Dice
    tallies: Mapping[str, int] = MappingProxyType({})  # Fatigue, temporary hit points...
    effects: tuple[LastingEffect, ...] = ()
