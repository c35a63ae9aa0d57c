"""Counting a turn's hits on one creature, for what takes two of them."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.context import SERIAL_BITS
from ...d20.features import While
from ...d20.sheet import Sheet
from ...kernel.state.common import ACTIVE
from ...kernel.state.effects import UNTIL_REMOVED, detach, find, lay
from ...kernel.state.fight import Effect, Fight
from ..book import BOOK
from ..conditions import effect_kind

LATCHING: Final = effect_kind("latching_on", "S'agrippe")
BY_GRAB: Final = 0
BY_REND: Final = 1


def is_second_hit(fight: Fight, attacker: Sheet, target: Sheet, purpose: i64) -> bool:
    """Count one more. Only those of its own turn add up."""
    if fight.numbers[ACTIVE] != attacker.index:
        return False
    key = (2 * target.index + purpose + 1) << SERIAL_BITS
    earlier = find(fight, attacker, LATCHING, key)
    if earlier is not None and earlier.strength == 2:
        return False
    count = Effect(LATCHING, attacker.index, attacker.index, key)
    count.strength = 1 if earlier is None else 2
    lay(fight, count, UNTIL_REMOVED)
    return earlier is not None


class Latching(While):
    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        detach(fight, creature, LATCHING)


BOOK.feature(Latching(LATCHING))
