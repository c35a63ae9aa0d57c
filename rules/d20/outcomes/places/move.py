"""The user walks, or teleports, to a cell that it then chooses."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ....kernel.decisions.options import (
    DESTINATION,
    REACTION,
    ROLE_MOVE,
    ROLE_SUPPORT,
    Pick,
    Preview,
    Question,
    Verb,
    cell_of,
    target_of,
    with_cell,
    with_target,
)
from ....kernel.outcomes import Wording
from ....kernel.space.grid import span
from ....kernel.space.paths import occupant
from ....kernel.state.catalog import Rule
from ....kernel.state.common import HP, PASS, X, Y
from ....kernel.state.fight import Fight
from ....kernel.state.scenario import Creature
from ....kernel.state.secrets import is_obscured
from ...book import SHARED
from ...conditions import CANNOT_MOVE, CANNOT_SEE, HELD_BY_SOURCE
from ...context import context
from ...parts import AS_ACTION
from ...sheet import Sheet, sheet_at, sheets
from ...space.movement import offer_walk, relocate
from ...space.senses import is_friend, may_teleport, sightlines
from ..applying import Casting
from ..outcome import MOVES, ONCE, ROAMS, Outcome

if TYPE_CHECKING:
    from ...files.written import Written

TELEPORTING: Final = SHARED.rule("teleport", "Téléportation", "movement")
ARRIVAL: Final = SHARED.verb(Verb(Rule("arrival", "Arrivée", "choice", 0, "Teleport"), ROLE_MOVE))

_ESCAPE: Final = 0.6


class Stride(Outcome):
    def __init__(self) -> None:
        super().__init__(ONCE | MOVES)
        self.distance: i64 = 0  # 0 for its speed
        self.provokes = True

    def read(self, written: Written) -> None:
        if written.value() != "speed" and written.value() is not True:
            self.distance = written.cells("move")
        self.provokes = written.flag("provokes", True)

    def apply(self, fight: Fight, casting: Casting) -> None:
        budget = self.distance if self.distance else context(fight).speed(fight, casting.user)
        offer_walk(fight, casting.user, budget, self.provokes)


class Teleport(Outcome):
    def __init__(self) -> None:
        super().__init__(ONCE | MOVES | ROAMS)
        self.distance: i64 = 0
        self.unseen = False  # it need not see where it goes
        self.passenger = False  # it may take an adjacent ally along

    def read(self, written: Written) -> None:
        self.distance = written.cells("teleport")
        self.unseen, self.passenger = written.flag("unseen"), written.flag("passenger")

    def apply(self, fight: Fight, casting: Casting) -> None:
        user = casting.user
        start, company = fight.cell(user), list[Sheet]()
        for other in sheets(fight) if self.passenger else []:
            if other is not user and is_friend(fight, user, other) and fight.within(user, other, 1):
                company.append(other)
        teleport(fight, user, self.distance, not self.unseen, False)
        if company and fight.cell(user) != start and fight.is_standing(user):
            _take_along(fight, user, company)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return self.unseen or not fight.has_trait(user, CANNOT_SEE)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        power = casting.power
        if len(power.outcomes) == 1:  # with more, it is used for the rest
            keeps_action, preview.travel = power.use != AS_ACTION, self.distance
            preview.boost += chance * _worth(fight, casting.user, keeps_action)


def _worth(fight: Fight, user: Sheet, keeps_action: bool) -> float:
    """In rounds of its fighting: it gets out of a grip or a melee that would fell it."""
    rating, gap, menace = user.rating, i64(1 << 20), 0.0
    for other in sheets(fight):
        if fight.is_standing(other) and not fight.are_allies(user, other):
            apart = fight.distance(user, other)
            gap = min(gap, apart)
            menace += other.rating.melee if apart <= other.rating.reach else 0.0
    shoots = rating.ranged >= rating.melee
    if fight.has_trait(user, CANNOT_MOVE):
        gripped = fight.has_trait(user, HELD_BY_SOURCE)
        return _ESCAPE if gripped and (shoots or gap > rating.reach) else 0.0
    return _ESCAPE if shoots and keeps_action and menace >= float(fight.get(user, HP)) else 0.0


def teleport(fight: Fight, user: Sheet, distance: i64, in_sight: bool, may_stay: bool) -> None:
    """To a free cell of its choice."""
    grid, question = fight.grid, Pick(DESTINATION, TELEPORTING.id)
    x, y = fight.get(user, X), fight.get(user, Y)
    if may_stay:
        question.offered.add(with_cell(ARRIVAL.index, fight.cell(user)))
    for cell in grid.cells_around(x, y, 1, distance):
        to_x, to_y = cell % grid.width, cell // grid.width
        if span(x, y, 1, to_x, to_y, 1) == 0 or not grid.admits(to_x, to_y, user.size):
            continue
        if occupant(fight, user, to_x, to_y, True) is None:
            if not in_sight or _can_see_cell(fight, user, to_x, to_y):
                question.offered.add(with_cell(ARRIVAL.index, cell))
    if question.offered.count > 0 and fight.is_standing(user):
        cell = cell_of(fight.ask(user, question))
        if may_teleport(fight, user, cell):
            relocate(fight, user, cell, TELEPORTING)


def _can_see_cell(fight: Fight, user: Sheet, x: i64, y: i64) -> bool:
    grid = sightlines(fight)
    return not is_obscured(fight, user, y * grid.width + x) and grid.footprints_in_sight(
        fight.get(user, X),
        fight.get(user, Y),
        fight.size_of(user),
        x,
        y,
        grid.size_at(x, y, user.size),
    )


class Lift(Verb):
    """Worth giving to an ally that is down, or that cannot get away by itself."""

    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        ally = fight.actors[target_of(option)]
        preview.affect(ally.index, True)
        preview.boost = 0.5 if fight.has_trait(ally, CANNOT_MOVE) else 0.0


_LIFT: Final = SHARED.verb(Lift(Rule("passenger", "Passager", "choice"), ROLE_SUPPORT))


def _take_along(fight: Fight, user: Sheet, company: list[Sheet]) -> None:
    question = Pick(REACTION, _LIFT.rule.id)
    question.source = question.target = user.index
    question.offered.add(PASS.index)
    for other in company:
        question.offered.add(with_target(_LIFT.index, other.index))
    chosen = target_of(fight.ask(user, question))
    if chosen >= 0:
        relocate(fight, sheet_at(fight, chosen), fight.cell(user), TELEPORTING, True)


SHARED.outcome(Wording("move", Stride, ["provokes"], shows_as="move"))
SHARED.outcome(
    Wording("teleport", Teleport, ["unseen, sans voir", "passenger, passager"], shows_as="move")
)
