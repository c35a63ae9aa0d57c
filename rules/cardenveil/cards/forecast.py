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
    with_item,
    with_target,
)
from ...kernel.rating import RAISING
from ...kernel.space.aiming import likely_aims
from ...kernel.space.areas import AROUND
from ...kernel.state.bits import nth_bit
from ...kernel.state.common import HARMFUL, HP
from ...kernel.state.effects import has
from ...kernel.state.fight import Fight
from ..attacks.attack import SAVE, expected_damage
from ..attacks.strikes import ABILITY_STRIKE
from ..attacks.wounds import expected_share
from ..book import ACTION
from ..characters.appraisal import mean_harm, rounds_of, severity
from ..characters.character import Character, characters
from ..characters.checks import saving_throw
from ..conditions.concentration import CONCENTRATING
from ..conditions.kinds import CANNOT_ACT
from ..round.acts import Act
from .ability_data import (
    ATTACK,
    CURE,
    DAMAGE,
    DRAW,
    ENCHANT,
    EXTRA_REACTIONS,
    HEAL,
    INFLICT,
    LAY_ZONE,
    MARK,
    NEGATE,
    REGAIN,
    SUMMON,
    Ability,
    Outcome,
)
from .aiming import Aim, usable_weapons
from .amounts import mean_amount
from .casting import save_dc
from .deck import cost
from .outcomes import ENCHANTED, MARKED, QUICKENED

_SUMMONED_ROUNDS: Final = 2.5
_DROPPED: Final = 3.0  # the cost of giving up what it already concentrates on


def role_of(ability: Ability) -> i64:
    if ability.first(NEGATE) is not None:
        return ROLE_DEFEND
    if not ability.hostile:
        return ROLE_SUPPORT
    harms = ability.first(DAMAGE) is not None or ability.first(ATTACK) is not None
    return ROLE_ATTACK if harms else ROLE_HINDER


def forecast(fight: Fight, act: Act, ability: Ability, preview: Preview) -> None:
    """Until it is aimed, that of its most promising aim at a creature."""
    user, aim = act.actor, Aim(fight, act.actor, ability, act.option)
    preview.role = role_of(ability)
    if ability.suit >= 0:
        preview.cost = float(cost(fight, user, ability)) / 13.0
    elif ability.uses or ability.recharge:
        preview.cost = 1.0 / float(max(1, ability.uses))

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
    for outcome in ability.outcomes:
        if outcome.kind == SUMMON:
            for spare in outcome.creatures[: outcome.count]:
                preview.boost += _SUMMONED_ROUNDS * spare.rating.threat() / user.rating.threat()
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
        fails = 1.0 - saving_throw(fight, target, skill, SAVE).chance(save_dc(fight, act, ability))
    preview.chance = fails
    hits = 1.0  # the chance of the attack that damage follows
    for outcome in ability.outcomes:
        subject = user if outcome.on_self else target
        if outcome.kind == HEAL:
            missing = float(subject.max_hp - fight.get(subject, HP))
            preview.healing += min(missing, mean_amount(user, ability, outcome))
            preview.boost += 0.0 if fight.is_standing(subject) else RAISING
        elif outcome.on_self or not ability.hostile:
            preview.boost += _boon(fight, user, ability, outcome, subject)
        elif not fight.is_standing(target):
            continue
        elif outcome.kind == DAMAGE:
            share = (1.0 + fails) / 2.0 if ability.half else fails
            share *= expected_share(fight, user, target, outcome.damage_type)
            preview.damage += hits * share * mean_amount(user, ability, outcome)
        elif outcome.kind == ATTACK:
            hits, damage = _attack_damage(fight, user, outcome, target)
            preview.damage += damage
        elif outcome.kind == LAY_ZONE:
            preview.damage += mean_harm(user, ability, outcome.outcomes)
            preview.control += 0.1 if outcome.difficult or outcome.obscured else 0.0
        elif outcome.kind == MARK:
            preview.control += 0.0 if has(fight, target, MARKED) else 0.2 * fails
        elif outcome.kind == INFLICT:
            preview.control += fails * _setback(fight, ability, outcome, target)
    preview.damage *= float(ability.repeat - act.repeats)


def _attack_damage(
    fight: Fight, user: Character, outcome: Outcome, target: Character
) -> tuple[float, float]:
    weapons = usable_weapons(fight, user, outcome)
    if not weapons:
        return 0.0, 0.0
    strike = Act(user, with_item(with_target(ABILITY_STRIKE.index, target.index), nth_bit(weapons)))
    strike.serial = outcome.serial
    return expected_damage(fight, strike, user)


def _setback(fight: Fight, ability: Ability, outcome: Outcome, target: Character) -> float:
    """Nothing for a condition that it has already, and little if it is out of action anyway."""
    kind = outcome.condition
    if kind is None or has(fight, target, kind):
        return 0.0
    rounds = severity(kind) * rounds_of(ability, outcome)
    return rounds * (0.2 if fight.has_trait(target, CANNOT_ACT) else 1.0)


def _boon(
    fight: Fight, user: Character, ability: Ability, outcome: Outcome, subject: Character
) -> float:
    """In rounds of the subject's fighting."""
    kind, rounds = outcome.condition, rounds_of(ability, outcome)
    if outcome.kind == ENCHANT and not has(fight, subject, ENCHANTED):
        hits = 1.7 if subject.rating.minor > 0.0 else 1.0
        return hits * rounds * mean_amount(user, ability, outcome) / subject.rating.threat()
    if outcome.kind == EXTRA_REACTIONS and not has(fight, subject, QUICKENED):
        return 0.3 * rounds * float(outcome.count)
    if outcome.kind == CURE and kind is not None and has(fight, subject, kind):
        return severity(kind)
    if outcome.kind == INFLICT and kind is not None and not has(fight, subject, kind):
        return -severity(kind) if kind.traits & HARMFUL else 0.2 * rounds
    if outcome.kind == REGAIN:
        return 0.7 if outcome.payer == ACTION else 0.3
    return 0.15 * float(outcome.count) if outcome.kind == DRAW and subject.plays_cards else 0.0
