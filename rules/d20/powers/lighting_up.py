"""The preview of a power that does nothing but lay or move light or darkness."""

from __future__ import annotations

from mypy_extensions import i64

from ...kernel.decisions.options import Preview, cell_of
from ...kernel.state.fight import Fight
from ..outcomes.places.steering import MoveZone
from ..outcomes.places.zone import Zone, zone_behind
from ..parts import Power
from ..sheet import sheets
from .aiming import Aim
from .placing import zones_of


def mere_light(fight: Fight, power: Power) -> Zone | None:
    """The zone that it lays, or moves."""
    if not power.marks_ground or power.shape is None:
        return None
    zone = None if power.hostile else power.first(Zone)
    if power.first(MoveZone) is not None:
        for effect in zones_of(fight, power):
            zone = zone_behind(fight, effect)
    return zone if zone is not None and zone.is_mere_light() else None


def foresee_light(fight: Fight, aim: Aim, zone: Zone, preview: Preview) -> None:
    """Until it is aimed, that of the best aim at a creature."""
    cell = cell_of(aim.act.option)
    if cell >= 0 or not aim.needs_cell():
        preview.boost = _gain(fight, aim, zone, cell)
        return
    for other in sheets(fight):
        if fight.is_standing(other) and fight.knows(aim.user, other):
            if aim.can_aim_at(fight.cell(other)):
                preview.boost = max(preview.boost, _gain(fight, aim, zone, fight.cell(other)))


def _gain(fight: Fight, aim: Aim, zone: Zone, cell: i64) -> float:
    return zone.light_gain(fight, aim.user, aim.area(cell).cells())
