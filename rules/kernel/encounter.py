"""Who is in the fight and who has won: arrivals, departures, wounds and objectives."""

from __future__ import annotations

from collections.abc import Callable

from librt.vecs import vec
from mypy_extensions import i64

from .space.altitudes import least_rise
from .space.grid import UNREACHABLE
from .state.catalog import EffectKind, Rule
from .state.common import (
    ABSENT,
    ALTITUDE,
    AWAY,
    CONTROLLED,
    DAMAGE_DEALT,
    DAMAGE_TAKEN,
    DEAD,
    DEFEAT,
    DOWN,
    FALLS,
    FELL,
    HP,
    NOBODY,
    OBJECTIVE,
    PROTECT,
    REACH_PLACE,
    REINFORCEMENT,
    ROUND,
    ROUND_LIMIT,
    ROUNDS_ENDED,
    ROUTED,
    STALEMATE,
    STANDING,
    STATUS,
    STATUS_NAMES,
    SUMMON,
    SURRENDERED,
    SURVIVE,
    UNJUDGED,
    X,
    Y,
)
from .state.effects import remove, strip
from .state.events import Event
from .state.fight import Fight
from .state.scenario import Creature, Objective


def place(fight: Fight, creature: Creature, cell: i64) -> None:
    if fight.get(creature, ALTITUDE) > 0:
        floor = fight.grid.footing(creature.size).heights[cell]
        fight.set(creature, ALTITUDE, fight.elevation(creature, cell) - floor)
    fight.set(creature, X, cell % fight.grid.width)
    fight.set(creature, Y, cell // fight.grid.width)
    if fight.scenario.objectives:
        fight.numbers[UNJUDGED] = 1


def free_cell_near(fight: Fight, creature: Creature, cell: i64, level: bool = False) -> i64:
    """The nearest cell where the creature overlaps nobody, or -1; with `level`, past no cliff."""
    grid = fight.grid
    taken: set[int] = set()
    for other in fight.creatures:
        if other is not creature and fight.is_present(other):
            if not fight.are_grounded(creature, other) and least_rise(fight, creature, other) > 0:
                continue
            x, y = fight.get(other, X), fight.get(other, Y)
            taken.update(grid.footprint(x, y, fight.size_of(other)))
    return grid.nearest_room(cell % grid.width, cell // grid.width, creature.size, taken, level)


def log_move(fight: Fight, rule: Rule, creature: Creature, cells: vec[i64]) -> None:
    if fight.recording and len(cells) > 0:
        fight.record(Event("move", rule.id, creature.name, cells=fight.coordinates(cells)))


def log_altitude(fight: Fight, rule: Rule, creature: Creature, before: i64, after: i64) -> None:
    if fight.recording and before != after:
        altitude = fight.get(creature, ALTITUDE)
        fight.set(creature, ALTITUDE, after)  # so that a replay shows it with this event
        fight.record(Event("altitude", rule.id, creature.name, None, after, against=before))
        fight.set(creature, ALTITUDE, altitude)


def log_area(fight: Fight, rule: Rule, user: Creature, cells: vec[i64]) -> None:
    if fight.recording and len(cells) > 0:
        fight.record(Event("area", rule.id, user.name, cells=fight.coordinates(cells)))


def put_near(fight: Fight, creature: Creature, near: i64, rule: Rule) -> bool:
    """Move it to the free cell nearest to `near`, crossing none. False if it stays where it is."""
    cell = free_cell_near(fight, creature, near, fight.grid.has_cliffs)
    if cell < 0:
        cell = free_cell_near(fight, creature, near)
    if cell < 0 or cell == fight.cell(creature):
        return False
    place(fight, creature, cell)
    log_move(fight, rule, creature, vec[i64]([cell]))
    return True


def arrive(fight: Fight, creature: Creature, cell: i64, rule: Rule) -> bool:
    """Bring an absent creature onto the map near `cell`, if there is room."""
    free = free_cell_near(fight, creature, cell)
    if free < 0:
        return False
    place(fight, creature, free)
    set_status(fight, creature, STANDING, rule)
    log_move(fight, rule, creature, vec[i64]([free]))
    return True


def call_reinforcements(fight: Fight) -> list[Creature]:
    arrived: list[Creature] = []
    for creature in fight.creatures:
        if 0 < creature.arrives <= fight.numbers[ROUND] and is_waiting(fight, creature):
            if arrive(fight, creature, fight.cell(creature), REINFORCEMENT):
                arrived.append(creature)
    return arrived


def summon(fight: Fight, spare: Creature, near: i64) -> bool:
    """Bring in a creature that waits for its summons, if it still does and there is room."""
    return is_waiting(fight, spare) and arrive(fight, spare, near, SUMMON)


def any_waiting(fight: Fight, spares: list[Creature]) -> bool:
    return any(is_waiting(fight, spare) for spare in spares)


def end_sustained(
    fight: Fight, source: Creature, bond: EffectKind, dismiss: Callable[[Fight, i64], None]
) -> None:
    """End all that `source` sustains, and dismiss each creature that it held by `bond`."""
    for effect in fight.effects:
        if effect.sustained and effect.source == source.index:
            remove(fight, effect)
            if effect.kind is bond:
                dismiss(fight, effect.holder)


def is_expected(fight: Fight, creature: Creature) -> bool:
    """It is off the map, and will come or come back."""
    if fight.get(creature, STATUS) != ABSENT:
        return False
    return creature.arrives > 0 or fight.has_trait(creature, AWAY)


def is_waiting(fight: Fight, creature: Creature) -> bool:
    """It has not joined the fight yet."""
    return fight.get(creature, STATUS) == ABSENT and not fight.has_trait(creature, AWAY)


def set_status(fight: Fight, creature: Creature, status: i64, rule: Rule) -> None:
    if fight.is_standing(creature) and (status == DOWN or status == DEAD):
        fight.add(creature, FALLS, 1)
    fight.set(creature, STATUS, status)
    fight.unsettle(creature)
    fight.numbers[UNJUDGED] = 1
    if fight.recording:
        fight.log("status", rule, creature, None, 0, STATUS_NAMES[status])
    if status > DOWN:
        strip(fight, creature)


def lose_hp(fight: Fight, source: Creature, target: Creature, amount: i64) -> None:
    """Damage beyond the hit points left counts for nobody's totals."""
    lost = min(amount, fight.get(target, HP))
    fight.add(target, HP, -lost)
    count_damage(fight, source, target, lost)


def count_damage(fight: Fight, source: Creature, target: Creature, amount: i64) -> None:
    fight.add(target, DAMAGE_TAKEN, amount)
    fight.add(source, DAMAGE_DEALT, amount)


def will_rise(fight: Fight, creature: Creature) -> bool:
    """It is down, but not beaten."""
    if not creature.rallies or fight.get(creature, STATUS) != DOWN:
        return False
    return fight.rules.will_rise(fight, creature)


def is_in_play(fight: Fight, creature: Creature) -> bool:
    """On the map, and still to be reckoned with."""
    return fight.is_standing(creature) or will_rise(fight, creature)


def hp_to_fell(fight: Fight, creature: Creature) -> i64:
    """Its hit points, with those of a second phase; at least 1."""
    spare = fight.rules.spare_hp(fight, creature) if creature.rallies else i64(0)
    return max(1, fight.get(creature, HP) + spare)


def is_routed(fight: Fight, creature: Creature) -> bool:
    return len(fight.scenario.exits) > 0 and (
        _is_down_to(fight, creature, creature.flees_at) or fight.has_trait(creature, ROUTED)
    )


def gives_up(fight: Fight, creature: Creature) -> bool:
    """Nobody can be made to by the side that controls it."""
    beaten = _is_down_to(fight, creature, creature.surrenders_at)
    return beaten and not fight.has_trait(creature, CONTROLLED)


def _is_down_to(fight: Fight, creature: Creature, threshold: i64) -> bool:
    """A threshold of 0 is none, even where a creature can stand at 0 hit points."""
    return threshold > 0 and fight.get(creature, HP) <= threshold


def is_at_exit(fight: Fight, creature: Creature) -> bool:
    exits = fight.scenario.exits
    return len(exits) > 0 and fight.covers(creature, exits)


def steps_to_exit(fight: Fight, creature: Creature, cell: i64) -> i64:
    steps: i64 = UNREACHABLE
    for way_out in fight.scenario.exits:
        steps = min(steps, fight.grid.steps_to(way_out, creature.size)[cell])
    return steps


def nears_exit(fight: Fight, creature: Creature, cell: i64) -> bool:
    """Whether a routed creature may end a move there; anywhere, if it has no way out."""
    steps = steps_to_exit(fight, creature, fight.cell(creature))
    return steps == UNREACHABLE or steps_to_exit(fight, creature, cell) < steps


def judge(fight: Fight) -> None:
    """End the fight if it is decided. When both sides win at once, it is a draw."""
    fight.numbers[UNJUDGED] = 0
    winners: i64 = 0
    decisive: Rule | None = None
    for objective in fight.scenario.objectives:
        if _is_met(fight, objective):
            winner = 1 - objective.side if objective.rule is PROTECT else objective.side
            winners |= winner + 1
            decisive = objective.rule
    if winners:
        fight.rules.conclude(fight)
        fight.end(OBJECTIVE, NOBODY if winners == 3 else winners - 1, decisive)
        return

    in_play: i64 = 0
    held_down: i64 = 0
    for creature in fight.creatures:
        if fight.is_standing(creature) or is_expected(fight, creature):
            in_play |= creature.side + 1
        elif will_rise(fight, creature):
            if fight.rules.is_held_down(fight, creature):
                held_down |= creature.side + 1
            else:
                in_play |= creature.side + 1
    if in_play | held_down != 3:
        fight.rules.conclude(fight)
        fight.end(DEFEAT, (in_play | held_down) - 1)
    elif in_play != 3 and in_play != 0 and not _may_be_settled(fight, in_play - 1):
        fight.end(STALEMATE, NOBODY)
    elif fight.numbers[ROUNDS_ENDED] >= fight.scenario.round_limit:
        fight.end(ROUND_LIMIT, NOBODY)


def _may_be_settled(fight: Fight, side: i64) -> bool:
    """Whether an objective may yet settle it, while the enemies of `side` are kept down."""
    for objective in fight.scenario.objectives:
        if objective.rule is SURVIVE or (objective.rule is REACH_PLACE and objective.side == side):
            return True
    return False


def _is_met(fight: Fight, objective: Objective) -> bool:
    """For `protect`, whether it has failed."""
    if objective.rule is SURVIVE:
        return fight.numbers[ROUNDS_ENDED] >= objective.rounds
    fallen: i64 = 0
    for creature in objective.creatures:
        status = fight.get(creature, STATUS)
        if status == DOWN or status == DEAD or status == SURRENDERED:
            fallen += 0 if will_rise(fight, creature) else 1
        elif objective.rule is REACH_PLACE and status == STANDING:
            if fight.covers(creature, objective.cells):
                return True
    if objective.rule is FELL:
        return fallen == len(objective.creatures)
    return objective.rule is PROTECT and fallen > 0
