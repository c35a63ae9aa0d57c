"""Changes of altitude, and the fall of whoever is left with nothing to hold it up."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.encounter import log_altitude
from ...kernel.space.paths import HELD_UP
from ...kernel.space.walking import is_crowded
from ...kernel.state.catalog import Rule
from ...kernel.state.common import ALTITUDE, DEAD, GRAVITY, STATUS
from ...kernel.state.effects import has_entered
from ...kernel.state.fight import Effect, Fight, Task
from ..book import CLIMBED, SHARED, WALKS_BEGUN
from ..context import context
from ..parts import ON_ENTERING
from ..powers.zones import carry_zones, settle, touch_zones
from ..sheet import Sheet, sheets
from .footholds import is_supported
from .movement import MOVEMENT, relocate

FALLING: Final = Rule("falling", "Chute", "movement")  # for the books that have it to register


def change_altitude(fight: Fight, mover: Sheet, altitude: i64, forced: bool) -> None:
    """Put it there, with all that a step sets off. To features it comes from its own cell."""
    cell, before = fight.cell(mover), _zones_around(fight, mover)
    fight.set(mover, ALTITUDE, altitude)
    fight.set(mover, CLIMBED, 0)
    if fight.effects:
        carry_zones(fight, mover, cell)
        if any(zone not in before for zone in _zones_around(fight, mover)):
            touch_zones(fight, mover, ON_ENTERING)
        settle(fight, mover)
    context(fight).moved(fight, mover, cell, forced)


def _zones_around(fight: Fight, creature: Sheet) -> list[Effect]:
    return [
        effect
        for effect in fight.effects
        if effect.source != creature.index and has_entered(fight, creature, -1, effect)
    ]


def put_at(fight: Fight, creature: Sheet, altitude: i64, rule: Rule) -> None:
    """Something else moves it there, or beside whoever is there already."""
    before = fight.get(creature, ALTITUDE)
    if altitude != before:
        log_altitude(fight, rule, creature, before, altitude)
        change_altitude(fight, creature, altitude, True)
        make_room(fight, creature)


def make_room(fight: Fight, creature: Sheet) -> None:
    if fight.is_present(creature) and is_crowded(fight, creature):
        relocate(fight, creature, fight.cell(creature), MOVEMENT)


def fall(fight: Fight, creature: Sheet) -> None:
    """One that is left underground is brought up unhurt."""
    drop = fight.get(creature, ALTITUDE)
    fight.numbers[WALKS_BEGUN] += 1
    put_at(fight, creature, 0, FALLING if drop > 0 else MOVEMENT)
    if drop > 1 and fight.is_present(creature):
        for feature in creature.on.fall.now(fight, creature):
            feature.fall(fight, creature, drop, False)


def _pull_down(fight: Fight, task: Task) -> None:
    """One at a time, since a fall may bring others down, and may be answered."""
    for creature in sheets(fight):
        if fight.get(creature, ALTITUDE) == 0:
            continue
        if fight.get(creature, STATUS) == DEAD:
            fight.set(creature, ALTITUDE, 0)
        elif fight.is_present(creature) and not is_supported(fight, creature):
            fall(fight, creature)
            fight.schedule(GRAVITY)
            return


def go_along(fight: Fight, carried: Sheet, carrier: Sheet, rule: Rule) -> None:
    """Bring it to the other's altitude."""
    before, altitude = fight.get(carried, ALTITUDE), fight.get(carrier, ALTITUDE)
    if altitude != before:
        log_altitude(fight, rule, carried, before, altitude)
        change_altitude(fight, carried, altitude, True)


def borne_by(fight: Fight, carrier: Sheet, gait: i64) -> i64:
    """The gait of one that goes where the other goes."""
    return gait | HELD_UP if fight.get(carrier, ALTITUDE) != 0 else gait


SHARED.handle(GRAVITY, _pull_down)
