"""Resolving a power: each creature in its own beat, then what it leaves behind."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.decisions.options import (
    DESTINATION,
    ROLE_MOVE,
    Pick,
    Verb,
    cell_of,
    extra_of,
    item_of,
    target_of,
    with_cell,
    with_item,
    with_payer,
    with_target,
)
from ...kernel.encounter import log_area, summon
from ...kernel.space.grid import span
from ...kernel.space.paths import occupant
from ...kernel.state.catalog import Rule
from ...kernel.state.common import FREE, INITIATIVE, PASS, VERDICT_HELD, X, Y
from ...kernel.state.effects import has, lay
from ...kernel.state.fight import NO_DATA, Fight, Task, joined
from ...kernel.state.secrets import is_obscured
from ..book import AFFECT, REPEAT, SHARED, UNBIDDEN
from ..conditions import CONCENTRATING, HARMFUL_ZONE, SUMMONED
from ..context import context
from ..lasting import concentrate, effect_of, lose_concentration
from ..outcomes.applying import Casting, apply, lasts
from ..parts import AS_AUTOMATIC, MOVE, SUMMON, TELEPORT, WHEN_SLAIN, ZONE, Outcome, Power
from ..round.acts import PREPAID, REACTIVE, STYLE_SHIFT, Act, act_of
from ..round.arrivals import join
from ..round.economy import has_uses
from ..sheet import Sheet, sheet_at
from ..space.movement import offer_walk, relocate
from .aiming import CHOSEN, Aim
from .zones import lay_zone

TELEPORTING: Final = SHARED.rule("teleport", "Téléportation", "movement")
AUTOMATIC: Final = SHARED.rule("automatic_power", "Pouvoir automatique", "power")
_BLINK: Final = SHARED.verb(Verb(Rule("arrival", "Arrivée", "choice", 0, "Teleport"), ROLE_MOVE))


def power_of(act: Act) -> Power:
    return act.actor.powers[item_of(act.option)]


def slot_of(option: i64) -> i64:
    return extra_of(option) & ((1 << STYLE_SHIFT) - 1)


def levels_of(act: Act) -> i64:
    """How far the slot that it is cast with is above the power's level."""
    return max(0, slot_of(act.option) - power_of(act).level)


def times_aimed(act: Act) -> i64:
    """A move that comes first counts as one."""
    power = power_of(act)
    times = power.count + power.count_per_level * levels_of(act)
    return times + 1 if power.moves_first else times


def casting_on(act: Act, target: Sheet) -> Casting:
    power = power_of(act)
    casting = Casting(act, power, target, levels_of(act))
    if power.cells:
        casting.origin = power.cells[len(power.cells) // 2]
    elif power.shape is not None and power.shape.is_placed():
        casting.origin = cell_of(act.option)
    return casting


def unleash(fight: Fight, act: Act) -> None:
    """Resolve the power that a fully aimed act names, whatever paid for it."""
    power = power_of(act)
    if power.concentration and act.repeats == 0:
        concentrate(fight, act.actor)
    aim = Aim(fight, act, power)
    if fight.recording and not aim.put_off:
        rule = HARMFUL_ZONE.rule if power.shape is None else power.shape.rule
        log_area(fight, rule, act.actor, aim.cells())
    act.queue = NO_DATA if aim.put_off else aim.affected()
    fight.numbers[VERDICT_HELD] += 1  # it strikes all at once, whoever is listed first
    _proceed(fight, act)


def affect(fight: Fight, act: Act, target: Sheet) -> None:
    """The outcomes that fall on each creature affected."""
    casting = casting_on(act, target)
    if fight.is_present(target) and context(fight).takes_effect(fight, casting):
        for outcome in casting.power.outcomes:
            if not outcome.on_self and outcome.kind < TELEPORT:
                apply(fight, casting, outcome)


def _proceed(fight: Fight, act: Act) -> None:
    """A reaction goes through all its targets at once, since what it interrupts is waiting."""
    while len(act.queue) > 0:
        target = sheet_at(fight, act.queue[0])
        act.queue = act.queue[1:]
        affect(fight, act, target)
        if len(act.queue) > 0 and not act.has(REACTIVE):
            act.schedule(fight, AFFECT)
            return
    fight.numbers[VERDICT_HELD] -= 1
    if fight.numbers[VERDICT_HELD] == 0:
        context(fight).settled(fight)
    user, power = act.actor, power_of(act)
    if act.repeats == 0:
        for outcome in power.outcomes:
            if outcome.on_self or outcome.kind >= TELEPORT:
                _happen_once(fight, act, power, outcome)
    if power.concentration and not has(fight, user, CONCENTRATING):
        lose_concentration(fight, user)  # broken while it was still resolving
    elif act.repeats + 1 < times_aimed(act):
        _again(fight, act, power).schedule(fight, REPEAT)


def _again(fight: Fight, act: Act, power: Power) -> Act:
    option = with_payer(with_cell(with_target(act.option, -1), -1), FREE)
    again = Act(act.actor, option, PREPAID)
    again.repeats = act.repeats + 1
    chosen = vec[i64]([CHOSEN, target_of(act.option)])
    again.memo = joined(act.memo, chosen) if power.distinct else NO_DATA
    return again


def _happen_once(fight: Fight, act: Act, power: Power, outcome: Outcome) -> None:
    user, kind = act.actor, outcome.kind
    if kind == ZONE:
        cells = Aim(fight, act, power).cells()
        if len(cells) == 0:
            cells = vec[i64]([_aimed_cell(fight, act)])
        lay_zone(fight, user, outcome, levels_of(act), cells, lasts(fight, user, power, outcome))
    elif kind == SUMMON:
        _summon(fight, act, power, outcome)
    elif kind == TELEPORT:
        _teleport(fight, user, outcome.distance)
    elif kind == MOVE:
        budget = outcome.distance if outcome.distance else context(fight).speed(fight, user)
        offer_walk(fight, user, budget, outcome.provokes)
    else:
        apply(fight, casting_on(act, user), outcome)


def _aimed_cell(fight: Fight, act: Act) -> i64:
    if cell_of(act.option) >= 0:
        return cell_of(act.option)
    return fight.cell(act.target(fight) if target_of(act.option) >= 0 else act.actor)


def _teleport(fight: Fight, user: Sheet, distance: i64) -> None:
    """To a free cell that it can see."""
    grid, x, y = fight.grid, fight.get(user, X), fight.get(user, Y)
    question = Pick(DESTINATION, TELEPORTING.id)
    for cell in grid.cells_around(x, y, 1, distance):
        to_x, to_y = cell % grid.width, cell // grid.width
        if span(x, y, 1, to_x, to_y, 1) > 0 and grid.admits(to_x, to_y, user.size):
            if occupant(fight, user, to_x, to_y, True) is None and not is_obscured(
                fight, user, cell
            ):
                size = grid.size_at(to_x, to_y, user.size)
                if grid.footprints_in_sight(x, y, fight.size_of(user), to_x, to_y, size):
                    question.offered.add(with_cell(_BLINK.index, cell))
    if question.offered.count > 0 and fight.is_standing(user):
        relocate(fight, user, cell_of(fight.ask(user, question)), TELEPORTING)


def _summon(fight: Fight, act: Act, power: Power, outcome: Outcome) -> None:
    """A summoned creature plays on its summoner's initiative, for as long as its bond lasts."""
    user, wanted = act.actor, outcome.count
    near = _aimed_cell(fight, act)
    for spare in outcome.creatures:
        if wanted and summon(fight, spare, near):
            wanted -= 1
            join(fight, sheet_at(fight, spare.index), False)
            fight.set(spare, INITIATIVE, fight.get(user, INITIATIVE))
            bond = effect_of(SUMMONED, user, spare.index, outcome)
            bond.sustained = power.concentration
            lay(fight, bond, lasts(fight, user, power, outcome))


def _unbidden(fight: Fight, task: Task) -> None:
    """The automatic powers that have a trigger. Aimed at a creature, one falls on its cause."""
    owner, trigger = sheet_at(fight, task.actor), task.data[0]
    fight.numbers[VERDICT_HELD] -= 1
    for index in range(i64(len(owner.powers))):
        power = owner.powers[index]
        if (
            power.use != AS_AUTOMATIC
            or power.trigger != trigger
            or not has_uses(fight, owner, index)
        ):
            continue
        act = Act(owner, with_item(PASS.index, index))
        aim = Aim(fight, act, power)
        if aim.needs_creature():
            act.option = with_target(act.option, task.data[1])
        elif aim.needs_cell():
            act.option = with_cell(act.option, fight.cell(owner))
        if trigger == WHEN_SLAIN or (fight.is_standing(owner) and aim.is_possible()):
            fight.deepen(owner)
            fight.add(owner, owner.first_counter + index, 1)
            fight.log("note", AUTOMATIC, owner, None, 0, power.name)
            unleash(fight, act)


def _affect(fight: Fight, task: Task) -> None:
    _proceed(fight, act_of(fight, task))


SHARED.handle(AFFECT, _affect)
SHARED.handle(UNBIDDEN, _unbidden)
