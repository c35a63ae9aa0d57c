"""Average, poor and clumsy manoeuvrability: a least speed, slow turns and shallow slopes."""

from __future__ import annotations

from typing import Final, cast

from librt.vecs import vec
from mypy_extensions import i64

from ...d20.book import ACTION, FULL_ACTION, MOVE_ACTION
from ...d20.context import context
from ...d20.features import TRAITS, Feature, Word
from ...d20.round.acts import Act
from ...d20.sheet import Sheet
from ...d20.space.falls import put_at
from ...d20.space.footholds import stays_aloft
from ...d20.space.lifts import ChangeAltitude
from ...d20.space.speeds import hovers
from ...kernel.decisions.options import ROLE_MOVE, Menu, payer_of, verb_of
from ...kernel.space.altitudes import altitude_of
from ...kernel.space.paths import Reach
from ...kernel.state.common import ALTITUDE, PASS
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..book import BOOK
from .curves import AVERAGE, CLUMSY, POOR, Curves, heading_of, step_length, turn_between
from .economy import is_restricted
from .terrain import crash

MANOEUVRABILITY: Final = BOOK.rule("manoeuvrability", "Manœuvrabilité", "movement")
STALL: Final = BOOK.rule("stall", "Décrochage", "movement")

# Its heading plus one; then, for this turn, whether it has dived, and three lengths in half cells.
_COURSE: Final = BOOK.creature_field("course")
_HEADING: Final = 15
_DIVED: Final = 16
_FLOWN: Final = 5
_LIFTED: Final = 13  # what going up and down has cost
_SLOPE: Final = 21  # how far forward that obliges it to go
_LONGEST: Final = 255
_LAST: Final[list[Curves]] = []  # one search serves every destination of a move


def _length(fight: Fight, flyer: Sheet, which: i64) -> i64:
    return fight.get(flyer, _COURSE) >> which & _LONGEST


def _lengthen(fight: Fight, flyer: Sheet, which: i64, halves: i64) -> None:
    fight.add(flyer, _COURSE, min(halves, _LONGEST - _length(fight, flyer, which)) << which)


def _heading(fight: Fight, flyer: Sheet) -> i64:
    return (fight.get(flyer, _COURSE) & _HEADING) - 1


def _grade(fight: Fight, flyer: Sheet) -> i64:
    """0 if nothing limits it."""
    grade = flyer.trait(MANOEUVRABILITY.id)
    return grade if grade and stays_aloft(fight, flyer) and not hovers(fight, flyer) else i64(0)


def is_on_the_wing(fight: Fight, flyer: Sheet) -> bool:
    """It is aloft, or has yet to fly the length of the slope that brings it down."""
    if fight.get(flyer, ALTITUDE) <= 0:
        if _length(fight, flyer, _SLOPE) <= _length(fight, flyer, _FLOWN):
            return False
    return _grade(fight, flyer) > 0


def shortfall(fight: Fight, flyer: Sheet) -> i64:
    """The half cells that it has still to fly in this turn."""
    if not is_on_the_wing(fight, flyer):
        return 0
    owed = _length(fight, flyer, _SLOPE)
    if fight.get(flyer, ALTITUDE) > 0:
        owed = max(owed, context(fight).speed(fight, flyer) - _length(fight, flyer, _LIFTED))
    return max(0, owed - _length(fight, flyer, _FLOWN))


def curve_to(fight: Fight, flyer: Sheet, routes: Reach, cell: i64) -> vec[i64]:
    grade, heading, least = _grade(fight, flyer), _heading(fight, flyer), shortfall(fight, flyer)
    for last in _LAST:
        if last.routes is routes and last.grade == grade:
            if last.heading == heading and last.least == least:
                return last.path(cell)
    curves = Curves(routes, grade, heading, least)
    _LAST.clear()
    _LAST.append(curves)
    return curves.path(cell)


def holds_course(fight: Fight, flyer: Sheet, lane: vec[i64]) -> bool:
    """Whether it can run or charge along these cells."""
    if not flyer.leaves_ground or len(lane) == 0 or not is_on_the_wing(fight, flyer):
        return True
    here, flown = fight.cell(flyer), i64(0)
    if turn_between(_heading(fight, flyer), _way(fight, here, lane[0])) > 1:
        return False
    for cell in lane:
        flown += step_length(_way(fight, here, cell))
        here = cell
    return flown >= shortfall(fight, flyer)


def _way(fight: Fight, start: i64, end: i64) -> i64:
    width = fight.grid.width
    return heading_of(end % width - start % width, end // width - start // width)


def _run_of(fight: Fight, flyer: Sheet, altitude: i64) -> i64:
    """The half cells forward that go with this climb or dive, and with levelling out before it."""
    grade, here = _grade(fight, flyer), fight.get(flyer, ALTITUDE)
    if grade == 0 or here < 0 or altitude < 0:
        return 0
    if altitude <= here:
        return i64(0) if grade == AVERAGE else 2 * (here - altitude)
    levelling = i64(1) << grade if fight.get(flyer, _COURSE) & _DIVED and here > 0 else i64(0)
    # At 60 degrees, a cell up takes 7/12 of a cell forward.
    return levelling + (
        (7 * (altitude - here) + 5) // 6 if grade == AVERAGE else 2 * (altitude - here)
    )


class Slant(ChangeAltitude):
    """It leaves enough of the move for the length of the slope."""

    def _left_after(self, fight: Fight, mover: Sheet, altitude: i64) -> i64:
        left, run = super()._left_after(fight, mover, altitude), _run_of(fight, mover, altitude)
        owed = run + _length(fight, mover, _SLOPE) - _length(fight, mover, _FLOWN)
        return i64(-1) if run > 0 and 2 * left < owed else left

    def perform(self, fight: Fight, act: Act) -> None:
        flyer, altitude = act.actor, altitude_of(act.option)
        here, is_open = fight.get(flyer, ALTITUDE), self._left_after(fight, flyer, altitude) >= 0
        super().perform(fight, act)
        if is_open and _grade(fight, flyer) and min(here, altitude) >= 0:
            _lengthen(fight, flyer, _SLOPE, _run_of(fight, flyer, altitude))
            _lengthen(fight, flyer, _LIFTED, 2 * self._price(fight, flyer, altitude))
            course = fight.get(flyer, _COURSE) & ~_DIVED
            fight.set(flyer, _COURSE, course | _DIVED if altitude < here else course)


class Manoeuvrability(Feature):
    def words(self) -> list[Word]:
        return [
            Word(TRAITS, "average_manoeuvrability, manœuvrabilité moyenne"),
            Word(TRAITS, "poor_manoeuvrability, manœuvrabilité médiocre"),
            Word(TRAITS, "clumsy_manoeuvrability, manœuvrabilité déplorable"),
        ]

    def _written(self, sheet: Sheet) -> i64:
        if sheet.trait("clumsy_manoeuvrability"):
            return CLUMSY
        if sheet.trait("poor_manoeuvrability"):
            return POOR
        return AVERAGE if sheet.trait("average_manoeuvrability") else 0

    def belongs_to(self, creature: Creature) -> bool:
        return self._written(cast(Sheet, creature)) > 0

    def equip(self, sheet: Sheet) -> None:
        sheet.traits[self.rule.id] = self._written(sheet)
        sheet.cannot_hover = not sheet.trait("hover")

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        kept = _HEADING if fight.get(creature, ALTITUDE) > 0 else 0
        fight.set(creature, _COURSE, fight.get(creature, _COURSE) & kept)

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        heading = _way(fight, came_from, fight.cell(mover))
        if not forced and heading >= 0 and is_on_the_wing(fight, mover):
            before = _heading(fight, mover)
            right_angle = i64(2) if turn_between(before, heading) == 2 else i64(0)
            _lengthen(fight, mover, _FLOWN, step_length(heading) + right_angle)
            fight.add(mover, _COURSE, heading - before)

    def limit_turn(self, fight: Fight, creature: Sheet, menu: Menu) -> None:
        """While it can keep up its speed, it is offered nothing that would leave it no way to."""
        if shortfall(fight, creature) == 0:
            return
        verbs, can_fly = fight.rules.catalog.verbs, False
        for place in range(menu.count):
            can_fly = can_fly or _is_flight(fight, menu.options[place])
        if not can_fly:
            return
        count, menu.count = menu.count, 0
        for place in range(count):
            option = menu.options[place]
            payer = payer_of(option)
            spends_it = payer == MOVE_ACTION or payer == FULL_ACTION
            spends_it = spends_it or (payer == ACTION and is_restricted(fight, creature))
            if _is_flight(fight, option) or not (spends_it or verbs[verb_of(option)] is PASS):
                menu.add(option)

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        drop = fight.get(creature, ALTITUDE)
        if drop > 0 and shortfall(fight, creature) > 0:
            fight.log("note", STALL, creature)
            put_at(fight, creature, 0, STALL)
            crash(fight, creature, drop, False)
        elif _length(fight, creature, _FLOWN) > 0:
            fight.log("note", self.rule, creature)
        self.turn_starts(fight, creature)


def _is_flight(fight: Fight, option: i64) -> bool:
    verb = fight.rules.catalog.verbs[verb_of(option)]
    if verb.rule.id == "charge" or isinstance(verb, Slant):
        return True
    return verb.role == ROLE_MOVE


BOOK.feature(Manoeuvrability(MANOEUVRABILITY))
BOOK.verb(Slant(MOVE_ACTION, 4, 1))  # up at half speed, and down at double
