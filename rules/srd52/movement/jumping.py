"""The Long Jump: in a straight line, over ground that would be slower to cross on foot."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from ...d20.book import HAS_MOVED
from ...d20.conditions import CANNOT_MOVE, LYING
from ...d20.features import Feature
from ...d20.lasting import inflict
from ...d20.rolls import check
from ...d20.round.actions import Action
from ...d20.round.acts import Act
from ...d20.round.economy import movement_left
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import DEXTERITY, STRENGTH, Sheet, sheet_at, sheets
from ...d20.space.movement import UNCOUNTED, walk
from ...d20.space.speeds import fly_speed
from ...kernel.decisions.options import (
    DESTINATION,
    ROLE_MOVE,
    Menu,
    Preview,
    add_for_cells,
    cell_of,
)
from ...kernel.space.grid import STEP_X, STEP_Y, span
from ...kernel.space.paths import SHUT_SPACE, blocks, occupant
from ...kernel.state.common import ALTITUDE, FREE, MOVED, SLOWS_GROUND, X, Y
from ...kernel.state.effects import ground_has
from ...kernel.state.fight import Fight, Task
from ...kernel.state.resources import mark
from ..book import BOOK
from ..conditions.grappled import is_dragging
from ..conditions.kinds import PRONE
from .mounts import may_step, mount_of

LONG_JUMP: Final = BOOK.rule("long_jump", "Saut en longueur", "movement")
HIGH_JUMP: Final = BOOK.rule("high_jump", "Saut en hauteur", "movement")
RUN_UP: Final = BOOK.creature_field("jump_run_up")  # cells walked since it last did anything else
_LANDING: Final = BOOK.step("landing", quiet=True)

RUN_UP_CELLS: Final = 2
LANDING_DC: Final = 10
_FEET: Final = 5
_TAKE_OFF: Final = -100  # in RUN_UP, which then stays negative until it lands


def is_in_the_air(fight: Fight, jumper: Sheet) -> bool:
    return fight.get(jumper, RUN_UP) < 0


def jump_length(fight: Fight, jumper: Sheet) -> i64:
    """Its Strength in feet after a run-up, and half of that without."""
    feet = jumper.scores[STRENGTH]
    for feature in jumper.on.shape_jump.now(fight, jumper):
        feet = feature.shape_jump(fight, jumper, feet)
    return (feet if fight.get(jumper, RUN_UP) >= RUN_UP_CELLS else feet // 2) // _FEET


def _is_difficult(fight: Fight, jumper: Sheet, cell: i64) -> bool:
    effort = fight.grid.footing(jumper.size).effort[cell]
    return effort > 1 or ground_has(fight, jumper, cell, SLOWS_GROUND)


def _landings(fight: Fight, jumper: Sheet) -> vec[i64]:
    """It gains no height, and lands at most one unit lower."""
    cells, length = vec[i64](), jump_length(fight, jumper)
    if length < 2 or fly_speed(fight, jumper) or fight.get(jumper, ALTITUDE) != 0:
        return cells
    grid, start = fight.grid, fight.cell(jumper)
    footing, length = grid.footing(jumper.size), min(length, movement_left(fight, jumper))
    floor = footing.heights[start]
    for way in range(i64(0) if footing.wet[start] else i64(8)):
        cell, clears = start, False
        for _ in range(length):
            if not footing.steps[cell] >> way & 1:
                break
            cell += STEP_Y[way] * grid.width + STEP_X[way]
            if footing.heights[cell] > floor or footing.narrow[cell]:
                break
            sunken = footing.heights[cell] < floor - 1
            if clears and not sunken and _is_clear(fight, jumper, cell):
                cells = append(cells, cell)
            clears = clears or sunken or footing.wet[cell] != 0
            clears = clears or _is_difficult(fight, jumper, cell)
    return cells


def _length_to(fight: Fight, jumper: Sheet, to: i64) -> i64:
    width = fight.grid.width
    return span(fight.get(jumper, X), fight.get(jumper, Y), 1, to % width, to // width, 1)


def _lane(fight: Fight, jumper: Sheet, to: i64) -> vec[i64]:
    """The cells on the way, less those of a drop: it never comes near their floor."""
    length, start = _length_to(fight, jumper, to), fight.cell(jumper)
    lane, floor = vec[i64](), fight.elevation(jumper, start)
    for step in range(1, length + 1):
        cell = start + (to - start) * step // length
        if fight.elevation(jumper, cell) >= floor - 1:
            lane = append(lane, cell)
    return lane


def _is_clear(fight: Fight, jumper: Sheet, to: i64) -> bool:
    width = fight.grid.width
    if mount_of(fight, jumper) is not None or is_dragging(fight, jumper):
        return False
    for cell in _lane(fight, jumper, to):
        other = occupant(fight, jumper, cell % width, cell // width, True)
        if other is not None:
            if cell == to or fight.rules.passage(fight, jumper, other) == SHUT_SPACE:
                return False
        if not may_step(fight, jumper, jumper, cell):
            return False
    return True


def _guards_left(fight: Fight, jumper: Sheet, to: i64) -> i64:
    """How many known enemies have it in reach on the way, and not where it lands."""
    width, lane = fight.grid.width, _lane(fight, jumper, to)
    count: i64 = 0
    for other in sheets(fight):
        if fight.knows(jumper, other) and blocks(fight, other, jumper):
            radius = fight.rules.threat_range(fight, other, jumper)
            nearest = last = fight.distance(jumper, other)
            for cell in lane:
                last = fight.distance_from(jumper, cell % width, cell // width, other)
                nearest = min(nearest, last)
            count += 1 if radius > 0 and nearest <= radius < last else 0
    return count


class LongJump(Action):
    """Each cell costs one, whatever lies beneath."""

    def __init__(self) -> None:
        super().__init__(LONG_JUMP, FREE, [OWN_TURN], ROLE_MOVE)
        self.blocked_by = CANNOT_MOVE | LYING
        self.common_payers = []

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return len(_landings(fight, actor)) > 0

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, DESTINATION)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        add_for_cells(menu, act.option, _landings(fight, act.actor))

    def perform(self, fight: Fight, act: Act) -> None:
        jumper, to = act.actor, cell_of(act.option)
        fight.add(jumper, MOVED, _length_to(fight, jumper, to))
        fight.set(jumper, RUN_UP, _TAKE_OFF)
        mark(fight, jumper, HAS_MOVED)
        walk(fight, jumper, _lane(fight, jumper, to), UNCOUNTED)
        fight.schedule(_LANDING, jumper.index, vec[i64]([to]))

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        jumper, to = act.actor, cell_of(act.option)
        preview.travel = min(jump_length(fight, jumper), movement_left(fight, jumper))
        if to >= 0:
            preview.cost = float(_length_to(fight, jumper, to)) / float(
                max(1, movement_left(fight, jumper))
            )
            preview.provoked = _guards_left(fight, jumper, to)
            if _is_difficult(fight, jumper, to):
                roll = check(fight, jumper, LONG_JUMP, DEXTERITY, "acrobatics")
                preview.chance = roll.chance(LANDING_DC)


def _land(fight: Fight, task: Task) -> None:
    jumper, to = sheet_at(fight, task.actor), task.data[0]
    fight.set(jumper, RUN_UP, 0)
    if fight.is_standing(jumper) and fight.cell(jumper) == to and _is_difficult(fight, jumper, to):
        if not check(fight, jumper, LONG_JUMP, DEXTERITY, "acrobatics").meets(fight, LANDING_DC):
            inflict(fight, PRONE, jumper, jumper)


class RunUp(Feature):
    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        fight.set(creature, RUN_UP, 0)

    def declared(self, fight: Fight, act: Act) -> None:
        if act.action(fight).role != ROLE_MOVE and act.action(fight).rule is not HIGH_JUMP:
            fight.set(act.actor, RUN_UP, 0)

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        fight.set(mover, RUN_UP, 0 if forced else fight.get(mover, RUN_UP) + 1)


BOOK.feature(RunUp(LONG_JUMP))
BOOK.verb(LongJump())
BOOK.handle(_LANDING, _land)
