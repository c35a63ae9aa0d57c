"""Moving or ending the zones of a power, or of the power that granted it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ....kernel.decisions.options import Preview, cell_of, target_of
from ....kernel.outcomes import Wording
from ....kernel.space.grid import UNREACHABLE
from ....kernel.state.fight import Fight
from ...book import SHARED
from ...parts import Power
from ...powers.aiming import aimed_cell
from ...powers.placing import gap_to_enemy, spot_beside, zone_origin, zones_of
from ...powers.zones import end_zones, move_zones
from ..applying import Casting, preview_all
from ..outcome import HARMS, ON_GROUND, ONCE, Outcome, worth_of
from .zone import zone_behind

if TYPE_CHECKING:
    from ...files.written import Written

_CLOSING_IN: Final = 0.02  # of a round, for each cell by which a thing nears an enemy


class MoveZone(Outcome):
    """To the cell aimed at, or next to the creature."""

    def __init__(self) -> None:
        super().__init__(ONCE | ON_GROUND | HARMS)
        self.carried: list[Outcome] = []  # what the zones that it moves do

    def check(self, power: Power, written: Written) -> None:
        if not written.is_granted():
            raise written.error("effects", "`move_zone` goes in a power that the zone's own grants")

    def apply(self, fight: Fight, casting: Casting) -> None:
        act, power, anchor = casting.act, casting.power, aimed_cell(fight, casting.act)
        start = zone_origin(fight, power)
        if start >= 0 and cell_of(act.option) < 0 <= target_of(act.option):
            anchor = spot_beside(fight, casting.user, act.target(fight), max(1, power.body), start)
        move_zones(fight, power, anchor)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """Over an area: what the zone does to one that it comes upon. Else, how near it gets."""
        power, cell = casting.power, cell_of(casting.act.option)
        if power.shape is not None:
            for effect in zones_of(fight, power):
                zone = zone_behind(fight, effect)
                if (
                    zone is not None
                    and zone.leads(effect)
                    and zone.affects(fight, casting.user, casting.target)
                    and not zone.has_struck(fight, casting.target)
                ):
                    preview_all(fight, casting, zone.outcomes, chance, chance, preview)
        elif casting.target is casting.user:
            gap = gap_to_enemy(fight, casting.user, zone_origin(fight, power))
            gain = (
                min(gap - 1, power.range)
                if cell < 0
                else gap - gap_to_enemy(fight, casting.user, cell)
            )
            preview.boost += _CLOSING_IN * float(gain) if gap < UNREACHABLE else 0.0

    def worth(self, armour: float) -> float:
        return worth_of(self.carried, armour)


class EndZone(Outcome):
    def __init__(self) -> None:
        super().__init__(0)

    def apply(self, fight: Fight, casting: Casting) -> None:
        end_zones(fight, zones_of(fight, casting.power))


SHARED.outcome(Wording("move_zone, déplace la zone", MoveZone, shows_as="effect"))
SHARED.outcome(Wording("end_zone, met fin à la zone", EndZone, shows_as="effect_end"))
