"""Where a power can be aimed, and whom it then catches."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from ...kernel.decisions.options import Menu, cell_of, extra_of, target_of, with_cell, with_target
from ...kernel.powers import ALLY, ANYONE, ENEMY, GROUND, concerns
from ...kernel.space.aiming import BaseAim, aiming_range, is_caught, someone_is_unseen
from ...kernel.space.areas import AROUND, STRAIGHT, Area, Shape
from ...kernel.space.grid import long_span, span
from ...kernel.state.common import ALTITUDE, X, Y
from ...kernel.state.fight import NO_DATA, Fight
from ..context import context
from ..outcomes.applying import touches
from ..parts import AS_HAZARD, Power
from ..round.acts import STYLE_SHIFT, Act
from ..sheet import Sheet, sheets
from ..space.patterns import cells_apart
from ..space.senses import cells_to, is_foe, is_friend, range_between
from .manners import manner_of, with_manner
from .placing import area_of, best_heading, foremost, has_room, shape_at, wall_sites, zone_origin
from .tilting import has_depth, is_within_aim, tilt

CHOSEN: Final = -1  # the key, in an act's memo, of each creature that it has been aimed at
HEADING: Final = -2  # less its repeats, that of the way in which a wall runs, once it is raised


def aimed_cell(fight: Fight, act: Act) -> i64:
    if cell_of(act.option) >= 0:
        return cell_of(act.option)
    return fight.cell(act.target(fight) if target_of(act.option) >= 0 else act.actor)


def qualifies(fight: Fight, user: Sheet, power: Power, target: Sheet) -> bool:
    requires = power.requires_of_target
    return requires is None or requires.holds(fight, user, target, None)


class Aim(BaseAim):
    """A power in one user's hands, aimed as far as the act's option says."""

    def __init__(self, fight: Fight, act: Act, power: Power) -> None:
        self.fight = fight
        self.act = act
        self.user = act.actor
        self.power = power
        self.range: i64 = power.range
        if power.manners:
            self.range = max(self.range, manner_of(act, power).range)
        self.has_depth = (fight.rules.has_air or fight.grid.has_cliffs) and has_depth(fight)
        self.put_off = power.moves_first and act.repeats == 0
        self.origin = zone_origin(fight, power) if power.from_zone else i64(-1)
        self.cause: object = None if act.answers is None else act.answers.attack

    def needs_creature(self) -> bool:
        return self.power.shape is None and self.power.target <= ANYONE and not self.put_off

    def needs_cell(self) -> bool:
        shape = self.power.shape
        if self.put_off:
            return False
        return self.power.target == GROUND if shape is None else shape.form != AROUND

    def is_possible(self) -> bool:
        """Whether any aim is legal, or the one already taken still is."""
        option = self.act.option
        if self.power.from_zone and self.origin < 0:
            return False
        if self.needs_creature():
            if target_of(option) >= 0:
                return self.can_target(self.act.target(self.fight))
            return self.list_creatures(None)
        if not self.needs_cell():
            return self.put_off or self._is_worthwhile(self.fight.cell(self.user))
        return self.can_aim_at(cell_of(option)) if cell_of(option) >= 0 else self.list_cells(None)

    def can_target(self, other: Sheet) -> bool:
        fight, user, power = self.fight, self.user, self.power
        harms = power.target != ALLY and is_foe(fight, user, other)
        if not harms and not (power.target != ENEMY and is_friend(fight, user, other)):
            return False
        # Touch and reach count squares, however diagonals are measured.
        near = power.range <= 2
        distance = fight.distance(user, other) if near else range_between(fight, user, other)
        if self.origin >= 0:
            distance = cells_to(fight, other, self.origin)
        if power.chain and self.act.repeats:
            distance = 0 if self._is_chained(other) else self.range + 1
        for feature in user.on.relays.always:
            if distance > 1 and feature.relays(fight, user, power, other):
                distance = 1
        if distance > self.range or (power.distinct and self._was_chosen(other)):
            return False
        return (
            self.would_change(other)
            and fight.in_sight(user, other)
            and self._is_open_to_zone(fight.cell(other))
            and context(fight).may_affect(fight, user, power, other)
        )

    def list_creatures(self, menu: Menu | None) -> bool:
        """Add the legal targets to the menu; without one, stop at the first."""
        for other in sheets(self.fight):
            if self.can_target(other):
                if menu is None:
                    return True
                menu.add(with_target(self.act.option, other.index))
        return False

    def list_cells(self, menu: Menu | None) -> bool:
        fight, user, shape = self.fight, self.user, self.power.shape
        reach = aiming_range(shape, self.range)
        if self.origin >= 0 or (shape is not None and shape.is_wall()):
            return self._list_sites(menu)
        if menu is None and shape is not None:
            farthest = reach + (shape.extent if shape.is_placed() else 0)
            someone_near = self.power.marks_ground or self._may_find_someone()
            for other in sheets(fight):
                if fight.knows(user, other) and fight.distance(user, other) <= farthest:
                    if self._is_a_mark(other):
                        someone_near = True
                        if self.can_aim_at(fight.cell(other)):
                            return True
            if not someone_near:
                return False
        return self.scan(fight, user, reach, self.act.option, menu)

    def _list_sites(self, menu: Menu | None) -> bool:
        """Around its zone; or, of all the places for a wall, the few that bear on the fight."""
        grid, shape, found = self.fight.grid, self.power.shape, False
        if self.origin >= 0 or shape is None:
            x, y = self.origin % grid.width, self.origin // grid.width
            sites = grid.cells_around(x, y, 1, self.range)
        else:
            sites = wall_sites(self.fight, self.user, shape)
        for cell in sites:
            if self.can_aim_at(cell):
                if menu is None:
                    return True
                menu.add(with_cell(self.act.option, cell))
                found = True
        return found

    def _is_open_to_zone(self, cell: i64) -> bool:
        """No wall stands between its zone, if it starts from one, and the cell."""
        origin, width = self.origin, self.fight.grid.width
        return origin < 0 or self.fight.grid.in_sight(
            origin % width, origin // width, cell % width, cell // width
        )

    def can_aim_at(self, cell: i64) -> bool:
        fight, user, grid, shape = self.fight, self.user, self.fight.grid, self.power.shape
        x, y = cell % grid.width, cell // grid.width
        own_x, own_y = fight.get(user, X), fight.get(user, Y)
        distance = span(own_x, own_y, fight.size_of(user), x, y, 1)
        if context(fight).long_diagonals:
            distance = long_span(own_x, own_y, fight.size_of(user), x, y, 1)
        if self.origin >= 0:
            distance = cells_apart(grid, self.origin, cell)
        if self.power.body and not has_room(fight, user, cell, self.power.body):
            return False
        if distance > aiming_range(shape, self.range) or grid.is_wall(x, y):
            return False
        if distance == 0 and (shape is None or not shape.is_placed()):
            if shape is None or not self.has_depth or not self.area(cell).is_tilted():
                return False
        if self.has_depth and not is_within_aim(fight, user, self.power, cell):
            return False
        if not self._is_open_to_zone(cell):
            return False
        return self._is_worthwhile(cell) and grid.footprints_in_sight(
            own_x, own_y, fight.size_of(user), x, y, 1
        )

    def area(self, cell: i64) -> Area:
        """Aimed at `cell`; at -1, around the user."""
        slot = extra_of(self.act.option) & ((1 << STYLE_SHIFT) - 1)
        shape = shape_at(self.power, slot - self.power.level)
        cell = self.fight.cell(self.user) if cell < 0 else cell
        heading = self.heading(shape, cell) if shape.form == STRAIGHT else i64(0)
        area = area_of(self.fight, self.user, shape, cell, heading)
        if self.has_depth:
            tilt(self.fight, self.user, self.power, area, cell)
        return area

    def heading(self, shape: Shape, cell: i64) -> i64:
        memo = self.act.memo
        for place in range(0, len(memo), 2):
            if memo[place] == HEADING - self.act.repeats:
                return memo[place + 1]
        return best_heading(self.fight, self.user, self.power, shape, cell)

    def catches(self, area: Area, other: Sheet) -> bool:
        if self.power.merged and self._was_chosen(other):
            return False
        if self.has_depth and self.fight.get(self.user, ALTITUDE) < 0:
            return False
        return is_caught(self.fight, self.user, self.power, area, other)

    def cells(self) -> vec[i64]:
        if self.power.use == AS_HAZARD:
            return vec[i64](self.power.cells)
        return NO_DATA if self.power.shape is None else self.area(cell_of(self.act.option)).cells()

    def affected(self) -> vec[i64]:
        fight, power, option = self.fight, self.power, self.act.option
        if power.shape is None and power.use != AS_HAZARD:
            if power.target == GROUND:
                return NO_DATA
            return vec[i64]([target_of(option) if self.needs_creature() else self.user.index])
        area = None if power.use == AS_HAZARD else self.area(cell_of(option))
        cells = self.cells() if area is None else NO_DATA
        caught = vec[i64]()
        for other in sheets(fight):
            exposed = area is None and fight.get(other, ALTITUDE) >= 0
            if (
                exposed and fight.covers(other, cells)
                if area is None
                else self.catches(area, other)
            ):
                caught = append(caught, other.index)
        return foremost(fight, caught, power.at_most) if power.at_most else caught

    def would_change(self, target: Sheet) -> bool:
        fight, user = self.fight, self.user
        if qualifies(fight, user, self.power, target):
            for outcome in self.power.outcomes:
                subject = user if outcome.on_self else target
                if touches(fight, outcome, user, subject, self.cause):
                    if outcome.would_change(fight, user, subject):
                        return True
        return False

    def _is_chained(self, other: Sheet) -> bool:
        memo, link = self.act.memo, i64(-1)
        for place in range(0, len(memo), 2):
            if memo[place] == CHOSEN and (link < 0 or self.power.leaps):
                link = memo[place + 1]
        return link < 0 or self.fight.distance(self.fight.actors[link], other) <= self.power.chain

    def _was_chosen(self, other: Sheet) -> bool:
        memo = self.act.memo
        for place in range(0, len(memo), 2):
            if memo[place] == CHOSEN and memo[place + 1] == other.index:
                return True
        return False

    def _is_a_mark(self, other: Sheet) -> bool:
        return concerns(self.fight, self.user, self.power, other) and self.would_change(other)

    def _may_find_someone(self) -> bool:
        """Or a wall to break."""
        fight, user = self.fight, self.user
        walled = user.meets_walls and fight.grid is not fight.scenario.grid
        return self.power.hostile and (walled or someone_is_unseen(fight, user))

    def _is_worthwhile(self, cell: i64) -> bool:
        if self.power.shape is None:
            return self.would_change(self.user)
        area = self.area(cell)
        if not context(self.fight).may_place(self.fight, self.user, self.power, area):
            return False
        if self.power.marks_ground:
            return True
        for other in sheets(self.fight):
            if self.fight.knows(self.user, other) and self.catches(area, other):
                if self.would_change(other):
                    return True
        return self._may_find_someone()


def is_allowed(fight: Fight, act: Act, power: Power) -> bool:
    """Whether its user's features allow the manner that the act names."""
    for feature in act.actor.on.allows_manner.now(fight, act.actor):
        if not feature.allows_manner(fight, act, power, manner_of(act, power)):
            return False
    return True


def has_a_manner(fight: Fight, act: Act, power: Power) -> bool:
    for place in range(1, i64(len(power.manners))):
        if is_allowed(fight, Act(act.actor, with_manner(act.option, place)), power):
            return True
    return False


def stretch(fight: Fight, act: Act, power: Power) -> i64:
    """The place of a manner whose longer range gives the power an aim, or 0."""
    for place in range(1, i64(len(power.manners))):
        if power.manners[place].range > power.range:
            farther = Act(act.actor, with_manner(act.option, place))
            farther.answers = act.answers
            if is_allowed(fight, farther, power):
                return place if Aim(fight, farther, power).is_possible() else i64(0)
    return 0
