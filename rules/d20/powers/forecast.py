"""What a power is likely to do, for an option's preview."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.decisions.options import (
    ROLE_ATTACK,
    ROLE_DEFEND,
    ROLE_HINDER,
    ROLE_SUPPORT,
    Preview,
    cell_of,
    target_of,
    with_extra,
    with_item,
)
from ...kernel.encounter import is_in_play
from ...kernel.space.aiming import likely_aims
from ...kernel.state.common import HP, NOBODY, PASS, X, Y
from ...kernel.state.effects import has
from ...kernel.state.fight import Fight, joined
from ..attacks.finishing import any_finishes
from ..conditions import CONCENTRATING
from ..context import context
from ..outcomes.applying import preview_all
from ..outcomes.outcome import within
from ..parts import WHEN_ALLY_HIT, WHEN_ATTACKED, WHEN_ENEMY_CASTS, WHEN_SAVE_FAILS, Power
from ..round.acts import Act
from ..sheet import Sheet, sheets
from ..space.senses import is_foe
from .aiming import Aim, stretch
from .barriers import weigh_barrier
from .casting import casting_on, inherit_slot, slot_of, sustains, times_aimed
from .lighting_up import foresee_light, mere_light
from .manners import place_of, with_manner
from .placing import spots_beside, wall_sites

_SLOT_WORTH: Final = 0.25  # of a whole resource, for each level
_TRIFLE: Final = 0.1  # in rounds of fighting
_DROPPED: Final = 6.0  # the cost of giving up what it already concentrates on


def forecast(fight: Fight, act: Act, power: Power, preview: Preview) -> None:
    """Until it is aimed, that of its most promising aim at a creature."""
    user = act.actor
    inherit_slot(fight, act)
    if power.slotted and slot_of(act.option) == 0 and user.slot_counts[power.level] == 0:
        act.option = with_extra(act.option, _least_slot(user, power.level))
    if power.manners and place_of(act.option) == 0 and not Aim(fight, act, power).is_possible():
        act.option = with_manner(act.option, stretch(fight, act, power))
    if act.repeats == 0:
        preview.cost = _cost(user, power, slot_of(act.option))
        preview.renewed_by = power.renewed_by
        act.repeats = 1 if power.moves_first else 0
    aim = Aim(fight, act, power)
    subject: Sheet | None = user
    light = mere_light(fight, power)
    if power.bars:
        subject = _foresee_barrier(fight, aim, preview)
    elif light is not None:
        subject = None
        foresee_light(fight, aim, light, preview)
    elif power.shape is not None:
        cell = cell_of(act.option)
        if cell < 0 and aim.needs_cell():
            cell = _best_cell(fight, aim)
        subject = None if cell < 0 and aim.needs_cell() else _count(fight, aim, cell, preview)
    elif aim.needs_creature():
        subject = act.target(fight) if target_of(act.option) >= 0 else _best_target(fight, aim)
        if subject is not None:
            preview.affect(subject.index, fight.are_allies(user, subject))
    if subject is not None:
        preview_all(fight, casting_on(act, subject), power.outcomes, 1.0, 1.0, preview)
        if subject.rallies:
            preview.finishes = any_finishes(context(fight), subject, power.outcomes)
    if not power.distinct:
        preview.damage *= float(times_aimed(act) - act.repeats)
    elif act.repeats == 0 and power.shape is None and times_aimed(act) > 1 and not power.leaps:
        _repeat_on_others(fight, aim, times_aimed(act), preview)
    for outcome in power.outcomes:
        outcome.preview_once(user, preview)
    if (
        power.concentration
        and sustains(act)
        and act.repeats == 0
        and has(fight, user, CONCENTRATING)
        and not _sustains_a_trifle(fight, user)
    ):
        preview.cost += _DROPPED
    preview.role = _role(power, preview)
    for feature in user.on.foresee_power.now(fight, user):
        feature.foresee_power(fight, act, power, preview)


def _sustains_a_trifle(fight: Fight, user: Sheet) -> bool:
    """Whether it only keeps up the slight after-effect of an attack that it can make at will."""
    rules = context(fight)
    for effect in fight.effects:
        if effect.sustained and effect.source == user.index:
            outcome = rules.outcome_of(effect)
            if outcome is None or effect.holder == NOBODY or outcome.inner():
                return False
            power = rules.owners[outcome.serial]
            if _cost(user, power, 0) > 0.0 or abs(outcome.bearing(fight, effect)) > _TRIFLE:
                return False
            if not any(each.damage() for each in within(power.outcomes)):
                return False
    return True


def _least_slot(user: Sheet, level: i64) -> i64:
    """Of those on its sheet: a warlock has no lower one to cast with."""
    for slot in range(level, i64(len(user.slot_counts))):
        if user.slot_counts[slot] > 0:
            return slot
    return level


def _repeat_on_others(fight: Fight, aim: Aim, times: i64, preview: Preview) -> None:
    """Until the first is chosen, count the others that it will go on to."""
    if target_of(aim.act.option) >= 0 or preview.affected.count == 0:
        return
    for other in sheets(fight):
        ally = fight.are_allies(aim.user, other)
        if preview.affected.count < times and other.index != preview.affected.options[0]:
            first, chain = fight.actors[preview.affected.options[0]], aim.power.chain
            if chain and fight.distance(first, other) > chain:
                continue
            if ally != aim.power.hostile and fight.is_standing(other) and aim.can_target(other):
                preview.affect(other.index, ally)


def _role(power: Power, preview: Preview) -> i64:
    trigger = power.trigger
    if preview.damage > 0.0 and power.hostile:
        return ROLE_ATTACK
    if trigger == WHEN_ENEMY_CASTS or trigger == WHEN_SAVE_FAILS:
        return ROLE_DEFEND
    if WHEN_ATTACKED <= trigger <= WHEN_ALLY_HIT and (preview.healing > 0.0 or power.hostile):
        return ROLE_DEFEND
    return ROLE_HINDER if power.hostile else ROLE_SUPPORT


def _cost(user: Sheet, power: Power, slot: i64) -> float:
    if power.slotted:
        level = max(slot, power.level)
        return _SLOT_WORTH * float(max(1, level))
    if power.spell and power.uses and power.level and user.slot_counts[power.level]:
        return 0.8 * _SLOT_WORTH * float(power.level)  # it goes before a slot, which has other uses
    if power.pool in user.pools:
        return float(power.points) / float(max(1, user.pools[power.pool]))
    return 1.0 / float(max(1, power.uses)) if power.uses or power.recharge else 0.0


def _best_target(fight: Fight, aim: Aim) -> Sheet | None:
    """The nearest enemy standing, or the ally that has lost most."""
    if aim.power.is_choosy and not aim.power.hostile:
        return _neediest(fight, aim)
    best: Sheet | None = None
    best_score: i64 = 0
    for other in sheets(fight):
        score = other.max_hp - fight.get(other, HP)
        if fight.are_allies(aim.user, other) == aim.power.hostile:
            score = -2000
        elif aim.power.hostile:
            score = (1000 if fight.is_standing(other) else 0) - fight.distance(aim.user, other)
        if (best is None or score > best_score) and aim.can_target(other):
            best, best_score = other, score
    return best


def _neediest(fight: Fight, aim: Aim) -> Sheet | None:
    """The one on whom it does most."""
    best: Sheet | None = None
    most, trial = 0.0, Preview()
    for other in sheets(fight):
        if aim.can_target(other):
            trial.reset(0)
            preview_all(fight, casting_on(aim.act, other), aim.power.outcomes, 1.0, 1.0, trial)
            gain = trial.healing + (trial.boost + trial.control) * other.rating.threat()
            if best is None or gain > most:
                best, most = other, gain
    return best


def hits_cleanly(fight: Fight, user: Sheet, index: i64, target: Sheet, cell: i64) -> bool:
    """Whether this power of its own, used from that cell, would get the target and no ally."""
    x, y, count = fight.get(user, X), fight.get(user, Y), Preview()
    fight.set(user, X, cell % fight.grid.width)
    fight.set(user, Y, cell // fight.grid.width)
    aim = Aim(fight, Act(user, with_item(PASS.index, index)), user.powers[index])
    if aim.power.shape is None:
        count.enemies = 1 if aim.can_target(target) else 0
    else:
        aimed = _best_cell(fight, aim) if aim.needs_cell() else i64(-1)
        if aimed >= 0 or not aim.needs_cell():
            _count(fight, aim, aimed, count)
    fight.set(user, X, x)
    fight.set(user, Y, y)
    return count.enemies > 0 and count.allies == 0


def _best_cell(fight: Fight, aim: Aim) -> i64:
    best: i64 = -1
    best_gain: i64 = 0
    count, hostile = Preview(), aim.power.hostile
    for cell in _likely_cells(fight, aim):
        if aim.can_aim_at(cell):
            count.reset(0)
            _count(fight, aim, cell, count)
            gain = (count.enemies - count.allies) * (1 if hostile else -1)
            if best < 0 or gain > best_gain:
                best, best_gain = cell, gain
    return best


def _likely_cells(fight: Fight, aim: Aim) -> vec[i64]:
    user, power, shape = aim.user, aim.power, aim.power.shape
    if shape is not None and shape.is_wall():
        return wall_sites(fight, user, shape)
    cells = likely_aims(fight, user, shape, power.hostile)
    for other in sheets(fight) if power.body else []:
        if fight.is_standing(other) and is_foe(fight, user, other):
            cells = joined(cells, spots_beside(fight, user, other, power.body))
    return cells


def _foresee_barrier(fight: Fight, aim: Aim, preview: Preview) -> Sheet | None:
    """Those that a solid wall keeps out of the fight. Returns one that it is raised through."""
    chosen, best, most = cell_of(aim.act.option), i64(-1), 0.0
    for cell in _likely_cells(fight, aim) if chosen < 0 else vec[i64]([chosen]):
        if aim.can_aim_at(cell):
            trial = Preview()
            weigh_barrier(fight, aim, cell, trial)
            if best < 0 or trial.control * float(trial.enemies) > most:
                best, most = cell, trial.control * float(trial.enemies)
    return None if best < 0 else weigh_barrier(fight, aim, best, preview)


def _count(fight: Fight, aim: Aim, cell: i64, preview: Preview) -> Sheet | None:
    """Count those in the area, and return one of those that it is meant for."""
    area = aim.area(cell)
    subject: Sheet | None = None
    spared: i64 = 0
    for feature in aim.user.on.spares.now(fight, aim.user):
        spared += feature.spares(fight, aim.act, aim.power)
    for other in sheets(fight):
        ally = fight.are_allies(aim.user, other)
        if fight.knows(aim.user, other) and (ally or is_in_play(fight, other)):
            if aim.catches(area, other) and aim.would_change(other):
                if spared > 0 and ally and other is not aim.user:
                    spared -= 1
                    continue
                preview.affect(other.index, ally)
                if subject is None and ally != aim.power.hostile:
                    subject = other
    return subject
