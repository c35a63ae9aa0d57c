"""What an ability is likely to do, for an option's preview."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.decisions.options import (
    ROLE_ATTACK,
    ROLE_DEFEND,
    ROLE_HINDER,
    ROLE_SUPPORT,
    Preview,
    cell_of,
    target_of,
)
from ...kernel.space.aiming import likely_aims
from ...kernel.space.areas import AROUND
from ...kernel.state.common import HP
from ...kernel.state.effects import has
from ...kernel.state.fight import Fight
from ..characters.character import Character, characters
from ..conditions.concentration import CONCENTRATING
from ..outcomes.applying import save_against
from ..outcomes.outcome import DAMAGES, NEGATES, ONCE, STRIKES, Outlook
from ..round.acts import Act
from .ability_data import Ability
from .aiming import Aim
from .casting import save_dc
from .deck import blind_chance, cost

_DROPPED: Final = 3.0  # the cost of giving up what it already concentrates on


def role_of(ability: Ability) -> i64:
    if ability.nature & NEGATES:
        return ROLE_DEFEND
    if not ability.hostile:
        return ROLE_SUPPORT
    return ROLE_ATTACK if ability.nature & (DAMAGES | STRIKES) else ROLE_HINDER


def forecast(fight: Fight, act: Act, ability: Ability, preview: Preview) -> None:
    """Until it is aimed, that of its most promising aim at a creature."""
    user, aim = act.actor, Aim(fight, act.actor, ability, act.option)
    preview.role = role_of(ability)
    if ability.suit >= 0:
        preview.cost = float(cost(fight, user, ability)) / 13.0
    elif ability.uses or ability.recharge:
        preview.cost = 1.0 / float(max(1, ability.uses))
        preview.renewed_by = ability.renewed_by
    for toll in ability.tolls:
        toll.foresee(fight, act, preview)

    subject: Character | None = user
    if aim.shape is not None:
        cell = cell_of(act.option)
        if cell < 0:
            cell = _best_cell(fight, aim) if aim.needs_cell() else fight.cell(user)
        subject = _count_caught(fight, aim, cell, preview) if cell >= 0 else None
    elif aim.needs_creature():
        subject = aim.chosen_target() if target_of(act.option) >= 0 else _best_target(fight, aim)
        if subject is not None:
            preview.affect(subject.index, fight.are_allies(user, subject))
    if subject is not None:
        _forecast_on(fight, act, ability, subject, preview)
    if ability.nature & ONCE:
        for outcome in ability.outcomes:
            if outcome.is_met(fight, user, user):
                outcome.preview_once(user, preview)
    if not user.sees_cards and ability.suit >= 0:
        preview.scale(blind_chance(fight, user, ability))
    if ability.concentration and has(fight, user, CONCENTRATING):
        preview.cost += _DROPPED


def _best_target(fight: Fight, aim: Aim) -> Character | None:
    """The nearest enemy standing, or the ally that has lost most."""
    best: Character | None = None
    best_score: i64 = 0
    for other in characters(fight):
        if aim.can_target(other):
            score = other.max_hp - fight.get(other, HP)
            if aim.ability.hostile:
                foe = fight.is_standing(other) and not fight.are_allies(aim.user, other)
                score = (1000 if foe else 0) - fight.distance(aim.user, other)
            if best is None or score > best_score:
                best, best_score = other, score
    return best


def _best_cell(fight: Fight, aim: Aim) -> i64:
    best: i64 = -1
    best_gain: i64 = 0
    count, shape = Preview(), aim.shape
    lands_near = shape is not None and shape.form == AROUND
    for cell in likely_aims(fight, aim.user, shape, aim.ability.hostile):
        if _can_land_near(fight, aim, cell) if lands_near else aim.can_aim_at(cell):
            count.reset(0)
            _count_caught(fight, aim, cell, count)
            gain = (count.enemies - count.allies) * (1 if aim.ability.hostile else -1)
            if best < 0 or gain > best_gain:
                best, best_gain = cell, gain
    return best


def _can_land_near(fight: Fight, aim: Aim, cell: i64) -> bool:
    for other in characters(fight):
        if fight.is_standing(other) and fight.cell(other) == cell:
            return fight.within(aim.user, other, aim.range)
    return False


def _count_caught(fight: Fight, aim: Aim, cell: i64, preview: Preview) -> Character | None:
    """Count those in the area, and return one of those that it is meant for."""
    area, hostile = aim.area(cell), aim.ability.hostile
    subject: Character | None = None
    for other in characters(fight):
        if not fight.knows(aim.user, other) or not aim.catches(area, other):
            continue
        ally = fight.are_allies(aim.user, other)
        if not ally and not fight.is_standing(other):
            continue
        preview.affect(other.index, ally)
        if subject is None and ally != hostile:
            subject = other
    return subject


def _forecast_on(
    fight: Fight, act: Act, ability: Ability, target: Character, preview: Preview
) -> None:
    user, skill = act.actor, ability.save
    fails = 1.0
    if skill is not None:
        fails = 1.0 - save_against(fight, target, skill, ability).chance(
            save_dc(fight, act, ability)
        )
    preview.chance = fails
    outlook = Outlook(user, ability, target, fails)
    for outcome in ability.outcomes:
        outlook.target = user if outcome.on_self else target
        outlook.helps = outcome.on_self or not ability.hostile
        outlook.harms = not outlook.helps and fight.is_standing(target)
        outlook.times = outcome.times(fight, act, target)
        if outcome.is_met(fight, user, target):
            outcome.preview(fight, outlook, preview)
        elif outcome.nature & STRIKES:
            outlook.hits = 0.0
    preview.damage *= float(ability.repeat - act.repeats)
