"""What a rule system can tell a game master. Whatever it leaves out is simply not shown."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple

from ..kernel.decisions.battle import Battle
from ..kernel.state.fight import Fight
from ..kernel.state.scenario import Creature
from ..loading.systems import facts_of
from .harmless.means import Kit
from .obstacles import Obstacle

# An identifier or a power's name, how much there is now, and the most, if there is a most.
Supply = tuple[str, int, int | None]
Fields = Mapping[str, int]


class Referee(NamedTuple):
    """`Any` stands for the system's own kind of creature, question or ruleset."""

    moment: type | tuple[type, ...] = ()  # the questions whose missing options `obstacles` explains
    obstacles: Callable[[Battle, Any, Any], Iterable[Obstacle]] = lambda *_: ()
    # The cells that an option would cover, and whom it would catch.
    area: Callable[[Battle, Any, int], tuple[list[int], list[Creature]]] = lambda *_: ([], [])
    # The suit and the worth of the cards that pay for an option.
    card_price: Callable[[Battle, Any, int], tuple[str, int] | None] = lambda *_: None
    kits: Callable[[Fight], list[Kit]] | None = None  # of each creature, to find the harmless
    has_minor_action: Callable[[Any], bool] = lambda _: True
    supplies: Callable[[Any, Fields], Iterable[Supply]] = lambda *_: ()  # beside its actions
    # What laid an effect, given its rule and its value, where that says more than the rule.
    effect_name: Callable[[Any, str, int], str] = lambda _, rule, value: rule


def referee_of(ruleset: str) -> Referee:
    record = facts_of(ruleset)
    return record.part(record.referee) or Referee()


def left(name: str, most: int, spent: int) -> Supply:
    return name, max(0, most - spent), most
