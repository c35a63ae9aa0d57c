"""The altitude at which a creature joins the fight."""

from __future__ import annotations

from ....kernel.space.grid import MAX_ALTITUDE, ROCK, WATER, Grid
from ....kernel.state.common import UNDERGROUND
from ....loading.data.names import fold
from ....loading.data.values import tidy
from ...sheet import Sheet
from ...space.lifts import CHANGING
from ..owner import Owner
from ..schema import SheetEntry


def read_altitude(entry: SheetEntry, owner: Owner) -> int:
    if entry.altitude is None:
        return 0
    if not owner.words.has_rule(CHANGING.id):
        raise entry.error("altitude", "altitude: this ruleset has no rule for leaving the ground")
    if fold(tidy(entry.altitude.value)) in (fold("underground"), fold("sous terre")):
        return UNDERGROUND
    return owner.length(entry.altitude, "altitude", 0, MAX_ALTITUDE)


def check_altitude(sheet: Sheet, entry: SheetEntry, grid: Grid) -> None:
    """One whose effects might hold it up is let through: if they do not, it falls at once."""
    if sheet.altitude == 0:
        return
    cell = sheet.y * grid.width + sheet.x
    helped = bool(sheet.opening or sheet.modifiers)
    if sheet.altitude == UNDERGROUND:
        if not (sheet.burrow_speed or helped):
            template = "altitude: {name} needs a `burrow` speed to be underground"
            raise entry.error("altitude", template, name=sheet.name)
        if grid.terrain[cell] & (ROCK | WATER):
            raise entry.error("altitude", "altitude: nobody burrows in rock or in water")
    elif not (sheet.fly_speed or sheet.climb_speed or helped):
        template = "altitude: {name} needs a `fly` or `climb` speed to be off the ground"
        raise entry.error("altitude", template, name=sheet.name)
    elif sheet.altitude > grid.footing(sheet.size).headroom[cell]:
        template = "altitude: {name} does not fit under the ceiling so high up"
        raise entry.error("altitude", template, name=sheet.name)
