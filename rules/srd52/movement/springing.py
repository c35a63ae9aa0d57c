"""The Jump spell: once in a turn, a leap of 30 feet for 10 feet of movement."""

from __future__ import annotations

from typing import Final

from ...d20.book import HAS_MOVED
from ...d20.conditions import CANNOT_MOVE, LYING
from ...d20.outcomes.applying import Casting
from ...d20.round.actions import Action
from ...d20.round.acts import Act
from ...d20.round.economy import movement_left
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import Sheet, sheets
from ...d20.space.senses import is_foe
from ...d20.space.uplift import is_earthbound
from ...kernel.decisions.options import ROLE_MOVE, Preview
from ...kernel.space.altitudes import rise_between
from ...kernel.state.common import ALTITUDE, BENEFICIAL, FREE, MOVED
from ...kernel.state.effects import has
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked, mark
from ..areas.states import State, laid_as
from ..book import BOOK, SPRANG
from ..conditions.kinds import state
from .bounds import leap
from .mounts import mount_of

SPRINGY: Final = state("springy", "Saut magique", BENEFICIAL)
SPRING_CELLS: Final = 6
SPRING_PRICE: Final = 2
_A_BLOW_GAINED: Final = 0.8  # of a round


def can_spring(fight: Fight, jumper: Sheet) -> bool:
    if not has(fight, jumper, SPRINGY) or is_marked(fight, jumper, SPRANG):
        return False
    return movement_left(fight, jumper) >= SPRING_PRICE and fight.get(jumper, ALTITUDE) == 0


class Spring(Action):
    def __init__(self) -> None:
        rule = BOOK.rule("magical_jump", "Bond magique", "movement")
        super().__init__(rule, FREE, [OWN_TURN], ROLE_MOVE)
        self.blocked_by |= CANNOT_MOVE | LYING
        self.common_payers = []
        self.hint = SPRINGY.hint
        self.escapes = True

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return can_spring(fight, actor) and mount_of(fight, actor) is None

    def perform(self, fight: Fight, act: Act) -> None:
        fight.add(act.actor, MOVED, SPRING_PRICE)
        mark(fight, act.actor, SPRANG | HAS_MOVED)
        leap(fight, act.actor, SPRING_CELLS)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        """With the walk that can still follow."""
        preview.travel = SPRING_CELLS + movement_left(fight, act.actor) - SPRING_PRICE


class Springy(State):
    def __init__(self) -> None:
        super().__init__(SPRINGY)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """To one that fights hand to hand, when only the jump takes it to its nearest enemy."""
        jumper = casting.target
        nearest: Sheet | None = None
        if has(fight, jumper, SPRINGY) or not is_earthbound(fight, jumper):
            return
        for other in sheets(fight):
            if fight.is_standing(other) and is_foe(fight, jumper, other):
                if nearest is None or fight.distance(jumper, other) < fight.distance(
                    jumper, nearest
                ):
                    nearest = other
        if nearest is not None:
            rating = jumper.rating
            gap = fight.distance(jumper, nearest) - rating.reach - rating.speed
            above = rise_between(fight, jumper, nearest) - rating.reach
            if jumper.spring < above <= SPRING_CELLS and fight.get(nearest, ALTITUDE) > 0:
                preview.boost += chance * _A_BLOW_GAINED
            elif 0 < gap <= SPRING_CELLS - SPRING_PRICE:
                preview.boost += chance * _A_BLOW_GAINED


BOOK.verb(Spring())
laid_as(SPRINGY, Springy)
