"""What the traits and special effects of monsters are built from."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from mypy_extensions import i64

from ...d20.context import context
from ...d20.lasting import laid_on
from ...d20.outcomes.applying import Casting, apply_all, preview_all
from ...d20.outcomes.outcome import HOSTILE, Outcome, worth_of
from ...d20.round.economy import movement_left
from ...d20.sheet import Sheet
from ...d20.space.movement import may_head_for, set_out
from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.space.paths import reach
from ...kernel.state.catalog import Rule
from ...kernel.state.fight import Effect, Fight
from ..book import BOOK

if TYPE_CHECKING:
    from ...d20.files.written import Written


def trait(id: str, french: str) -> Rule:
    return BOOK.rule(id, french, "trait")


def special(rule: Rule, make: Callable[[], Outcome]) -> None:
    BOOK.outcome(Wording(f"{rule.id}, {rule.french}", make, special=True))


def tag_of(fight: Fight, effect: Effect, tag: str) -> i64:
    """The value of a tag of the outcome that laid it."""
    outcome = context(fight).outcome_of(effect)
    return i64(0) if outcome is None else outcome.tags.get(tag, 0)


def tagged_on(fight: Fight, holder: Sheet, tag: str) -> Effect | None:
    for effect, outcome in laid_on(fight, holder) if fight.effects else []:
        if tag in outcome.tags:
            return effect
    return None


def way_to(fight: Fight, mover: Sheet, goal: Sheet) -> i64:
    """Where the most direct way towards `goal` ends in this turn; -1 if it gets no nearer."""
    budget, grid = movement_left(fight, mover), fight.grid
    if budget <= 0 or fight.within(mover, goal, 1):
        return -1
    routes = reach(fight, mover, budget)
    steps = grid.steps_to(grid.foothold(fight.cell(goal), goal.size, fight.cell(goal)), mover.size)
    best, least = i64(-1), 1000 * steps[fight.cell(mover)]
    for cell in routes.destinations:
        beside = fight.distance_from(mover, cell % grid.width, cell // grid.width, goal) <= 1
        rank = (i64(0) if beside else 1000 * steps[cell]) + routes.cost(cell)
        if rank < least and may_head_for(fight, mover, cell):
            best, least = cell, rank
    return best


def close_in(fight: Fight, mover: Sheet, goal: Sheet) -> None:
    """It walks that way, whatever that provokes."""
    cell = way_to(fight, mover, goal)
    if cell >= 0:
        set_out(fight, mover, reach(fight, mover, movement_left(fight, mover)), cell, 0)


class Carrier(Outcome):
    """It brings its `effects` to whom it finds, within a `distance`."""

    def __init__(self) -> None:
        super().__init__(HOSTILE)
        self.distance: i64 = 0
        self.outcomes: list[Outcome] = []

    def read(self, written: Written) -> None:
        self.distance, self.outcomes = written.cells("distance"), written.effects("effects")

    def fall_on(self, fight: Fight, casting: Casting, others: list[Sheet]) -> None:
        for other in others:
            caught = Casting(casting.act, casting.power, other, casting.levels)
            apply_all(fight, caught, self.outcomes)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        preview_all(fight, casting, self.outcomes, chance, chance, preview)

    def worth(self, armour: float) -> float:
        return worth_of(self.outcomes, armour)

    def inner(self) -> list[Outcome]:
        return self.outcomes
