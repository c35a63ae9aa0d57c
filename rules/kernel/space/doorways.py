"""Opening and closing doors. Each ruleset sets the price."""

from __future__ import annotations

from librt.vecs import append, vec
from mypy_extensions import i64

from ..decisions.options import ROLE_OTHER, ROLE_RECOVER
from ..encounter import is_routed, steps_to_exit
from ..state.catalog import Rule
from ..state.common import ALLEGIANCE, OPEN_DOOR, X, Y
from ..state.events import Event
from ..state.fight import Fight
from ..state.scenario import Creature
from ..state.secrets import believed_cell
from .doors import BROKEN, CLOSED, DOOR_STATES, OPEN
from .grid import DOOR, UNREACHABLE, span


def doors_within(fight: Fight, creature: Creature, state: i64, least: i64, most: i64) -> vec[i64]:
    """One cell of each door in that state that it faces, from `least` to `most` cells away."""
    grid, doors = fight.grid, fight.scenario.doors
    cells, found = vec[i64](), vec[i64]()
    x, y = fight.get(creature, X), fight.get(creature, Y)
    for cell in grid.cells_around(x, y, fight.size_of(creature), most):
        if grid.terrain[cell] & DOOR:
            if (
                span(x, y, fight.size_of(creature), cell % grid.width, cell // grid.width, 1)
                < least
            ):
                continue
            door = doors.at(cell)
            if fight.numbers[doors.state_field(door)] == state and door not in found:
                if faces_door(fight, creature, cell):
                    cells, found = append(cells, cell), append(found, door)
    return cells


def faces_door(fight: Fight, creature: Creature, cell: i64) -> bool:
    """Whether it has a line of sight to the floor on one side of that cell."""
    grid, x, y = fight.grid, fight.get(creature, X), fight.get(creature, Y)
    for side in grid.sides_of(cell):
        to_x, to_y = side % grid.width, side // grid.width
        if not grid.is_wall(to_x, to_y):
            if grid.footprints_in_sight(x, y, fight.size_of(creature), to_x, to_y, 1):
                return True
    return False


def doors_to_work(fight: Fight, creature: Creature, rule: Rule) -> vec[i64]:
    """Those that it may open, or close. A routed creature opens only those on its way out."""
    cells = vec[i64]()
    for cell in doors_within(fight, creature, CLOSED if rule is OPEN_DOOR else OPEN, 0, 1):
        if rule is OPEN_DOOR:
            if not is_routed(fight, creature) or _bars_its_way(fight, creature, cell):
                cells = append(cells, cell)
        elif not _is_obstructed(fight, cell, creature):
            cells = append(cells, cell)
    return cells


def work_door(fight: Fight, creature: Creature, rule: Rule, cell: i64) -> None:
    """A hidden creature in the doorway keeps it from closing."""
    if rule is OPEN_DOOR:
        _set_door(fight, creature, rule, cell, OPEN)
    elif not _is_obstructed(fight, cell, None):
        _set_door(fight, creature, rule, cell, CLOSED)


def damage_door(
    fight: Fight, creature: Creature, rule: Rule, cell: i64, damage: i64, hit_points: i64
) -> None:
    field = fight.scenario.doors.damage_field(fight.scenario.doors.at(cell))
    fight.numbers[field] += damage
    fight.log("note", rule, creature, None, damage, "door")
    if fight.numbers[field] >= hit_points:
        _set_door(fight, creature, rule, cell, BROKEN)


def _set_door(fight: Fight, creature: Creature, rule: Rule, cell: i64, state: i64) -> None:
    doors = fight.scenario.doors
    door = doors.at(cell)
    fight.numbers[doors.state_field(door)] = state
    fight.follow_doors()
    if fight.recording:
        cells = fight.coordinates(doors.cells[door])
        fight.record(Event("door", rule.id, creature.name, detail=DOOR_STATES[state], cells=cells))


def door_role(fight: Fight, creature: Creature, rule: Rule, cells: vec[i64], chosen: i64) -> i64:
    """To open a door that bars its way gets it back into the fight. `chosen` may be -1."""
    if rule is OPEN_DOOR:
        for cell in cells:
            if (chosen < 0 or chosen == cell) and _bars_its_way(fight, creature, cell):
                return ROLE_RECOVER
    return ROLE_OTHER


def _is_obstructed(fight: Fight, cell: i64, judge: Creature | None) -> bool:
    """As far as `judge` knows, if there is one."""
    doors = fight.scenario.doors
    doorway = doors.cells[doors.at(cell)]
    for other in fight.creatures:
        there = fight.is_present(other) if judge is None else fight.knows(judge, other)
        if there and fight.covers(other, doorway):
            return True
    return False


def _bars_its_way(fight: Fight, creature: Creature, cell: i64) -> bool:
    """Whether the doorway is no farther than it is from an exit, if routed, or from an enemy."""
    doors, here = fight.scenario.doors, fight.cell(creature)
    doorway = doors.cells[doors.at(cell)]
    for spot in fight.grid.cells_around(
        fight.get(creature, X), fight.get(creature, Y), 1, creature.size
    ):
        if fight.grid.overlaps(spot, creature.size, doorway):
            left = steps_left(fight, creature, spot)
            if left < UNREACHABLE and left <= steps_left(fight, creature, here):
                return True
    return False


def steps_left(fight: Fight, creature: Creature, cell: i64) -> i64:
    """From there to an exit, if it is routed, or else to the nearest enemy."""
    if is_routed(fight, creature):
        return steps_to_exit(fight, creature, cell)
    side = fight.get(creature, ALLEGIANCE)
    steps: i64 = UNREACHABLE
    for other in fight.creatures:
        if fight.is_standing(other) and not fight.are_allies(creature, other):
            goal = believed_cell(fight, other, side)
            steps = min(steps, fight.grid.steps_to(goal, creature.size)[cell])
    return steps
