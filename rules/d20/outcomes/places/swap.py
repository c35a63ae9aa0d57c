"""The user and a creature that fills the same space change places, provoking nobody."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ....kernel.decisions.options import Preview
from ....kernel.encounter import log_altitude, place
from ....kernel.outcomes import Wording
from ....kernel.state.common import ALTITUDE, HP
from ....kernel.state.fight import Fight
from ...book import SHARED
from ...sheet import Sheet, sheets
from ...space.movement import relocate
from ..applying import Casting
from ..outcome import ROAMS, Outcome

SWAP: Final = SHARED.rule("swap", "Échange de places", "movement", 0, "Swap places")

_RELIEF: Final = 0.4  # of a round, for each enemy handed from a dying creature to an unhurt one


class Swap(Outcome):
    def __init__(self) -> None:
        super().__init__(ROAMS)

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, target = casting.user, casting.target
        if self.would_change(fight, user, target):
            here, there = fight.cell(user), fight.cell(target)
            own, other = fight.get(user, ALTITUDE), fight.get(target, ALTITUDE)
            _put(fight, target, here, own)  # out of the way, until its own move is logged
            log_altitude(fight, SWAP, user, own, other)
            _put(fight, user, here, other)
            relocate(fight, user, there, SWAP)
            log_altitude(fight, SWAP, target, other, own)
            _put(fight, target, there, own)
            relocate(fight, target, here, SWAP, True)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """Worth it when the more hurt of two allies is the one whom enemies stand over."""
        user, target = casting.user, casting.target
        if fight.are_allies(user, target):
            handed = _beset(fight, target) - _beset(fight, user)
            preview.boost += chance * _RELIEF * handed * (_left(fight, user) - _left(fight, target))

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return target is not user and fight.is_present(user) and target.size == user.size


def _put(fight: Fight, creature: Sheet, cell: i64, altitude: i64) -> None:
    place(fight, creature, cell)
    fight.set(creature, ALTITUDE, altitude)
    fight.unsettle(creature)


def _left(fight: Fight, creature: Sheet) -> float:
    return float(fight.get(creature, HP)) / float(creature.max_hp)


def _beset(fight: Fight, creature: Sheet) -> float:
    count = 0.0
    for other in sheets(fight):
        if fight.is_standing(other) and not fight.are_allies(creature, other):
            count += (
                1.0 if fight.knows(creature, other) and fight.within(creature, other, 1) else 0.0
            )
    return count


SHARED.outcome(Wording("swap, échange", Swap, shows_as="move"))
