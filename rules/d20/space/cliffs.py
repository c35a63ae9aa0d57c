"""Jumping down a cliff: quicker than the climb, at the price of the fall."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from ...kernel.decisions.options import (
    DESTINATION,
    ROLE_OTHER,
    ROLE_RECOVER,
    ROLE_VARIES,
    Menu,
    Preview,
    add_for_cells,
    cell_of,
)
from ...kernel.space.doorways import steps_left
from ...kernel.space.grid import STEP_X, STEP_Y
from ...kernel.space.paths import FLIES, climb_cost
from ...kernel.state.catalog import Rule
from ...kernel.state.common import ALTITUDE, HP, MOVED
from ...kernel.state.fight import Fight
from ...kernel.state.resources import mark
from ..book import HAS_MOVED
from ..conditions import CANNOT_MOVE, LYING
from ..context import context
from ..round.actions import Action
from ..round.acts import Act
from ..round.economy import movement_left
from ..round.windows import OWN_TURN, Moment
from ..sheet import Sheet, sheets
from .movement import LEAPING, UNCOUNTED, is_vacant, may_head_for, walk

_MOST_DICE: Final = 20
_BEARABLE: Final = 0.2  # the share of its hit points that a creature gives to save a climb


def falling_dice(drop: i64) -> i64:
    """A d6 for every 10 feet."""
    return min(_MOST_DICE, drop // 2)


class JumpDown(Action):
    def __init__(self, rule: Rule, cost: i64) -> None:
        super().__init__(rule, cost, [OWN_TURN], ROLE_VARIES)
        self.blocked_by |= CANNOT_MOVE | LYING
        self.common_payers = []
        self.escapes = True

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return actor.meets_cliffs

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return len(_landings(fight, actor)) > 0

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, DESTINATION)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        add_for_cells(menu, act.option, _landings(fight, act.actor))

    def perform(self, fight: Fight, act: Act) -> None:
        fight.add(act.actor, MOVED, 1)
        mark(fight, act.actor, HAS_MOVED)
        walk(fight, act.actor, vec[i64]([cell_of(act.option)]), UNCOUNTED | LEAPING)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        """A jump that is worth its fall gets it back into the fight."""
        preview.role, chosen = ROLE_OTHER, cell_of(act.option)
        for cell in _landings(fight, act.actor):
            if (chosen < 0 or chosen == cell) and _is_worth_it(fight, act.actor, cell):
                preview.role = ROLE_RECOVER


def _landings(fight: Fight, jumper: Sheet) -> vec[i64]:
    rules, width, here = context(fight), fight.grid.width, fight.cell(jumper)
    footing, cells = fight.grid.footing(jumper.size), vec[i64]()
    for way in range(i64(8)):
        cell = here + STEP_Y[way] * width + STEP_X[way]
        if footing.steps[here] >> way & 1 and footing.climb(cell, here) > 0:
            if may_head_for(fight, jumper, cell) and is_vacant(fight, jumper, cell):
                cells = append(cells, cell)
    if len(cells) > 0:
        left = movement_left(fight, jumper) if rules.split_movement else rules.speed(fight, jumper)
        if left <= 0 or rules.gait(fight, jumper) & FLIES or fight.get(jumper, ALTITUDE) != 0:
            return vec[i64]()
    return cells


def _is_worth_it(fight: Fight, jumper: Sheet, cell: i64) -> bool:
    """With nobody to strike from here, it saves a long climb on its way, and hurts little."""
    rules, here = context(fight), fight.cell(jumper)
    footing, gait = fight.grid.footing(jumper.size), rules.gait(fight, jumper)
    # Where movement is split, a Dash doubles it, and getting up again takes half.
    easy = rules.speed(fight, jumper) * (2 if rules.split_movement else 1)
    if climb_cost(footing, gait, here, cell, rules.climbed(fight, jumper)) <= easy:
        return False
    harm = 3.5 * float(falling_dice(footing.heights[here] - footing.heights[cell]))
    if harm > _BEARABLE * float(fight.get(jumper, HP)):
        return False
    reach = rules.striking_range(fight, jumper)
    for other in sheets(fight):
        if fight.is_standing(other) and not fight.are_allies(jumper, other):
            if fight.knows(jumper, other) and fight.within(jumper, other, reach):
                return False
    return steps_left(fight, jumper, cell) + easy < steps_left(fight, jumper, here)
