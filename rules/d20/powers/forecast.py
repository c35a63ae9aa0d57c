"""What a power is likely to do, for an option's preview."""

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
from ...kernel.encounter import is_in_play, will_rise
from ...kernel.rating import RAISING
from ...kernel.space.aiming import likely_aims
from ...kernel.state.bits import has_bit
from ...kernel.state.common import HP
from ...kernel.state.effects import has
from ...kernel.state.fight import Fight
from ..appraisal import benefit, rounds_of
from ..attacks.attack import armour_class, expected_damage, mean_amount, mean_damage
from ..attacks.defences import Estimate, expected_share
from ..attacks.finishing import worth_of_amounts, worth_of_attack
from ..book import TEMPORARY
from ..conditions import CANNOT_ACT, CONCENTRATING
from ..context import context
from ..modifiers import ARMOUR_CLASS, DAMAGE_TAKEN
from ..outcomes.applying import Casting, attack_of
from ..parts import (
    AS_ACTION,
    ATTACK,
    CURE,
    DAMAGE,
    GRANT,
    HEAL,
    INFLICT,
    NEGATE,
    PULL,
    PUSH,
    REDUCE,
    SAVE,
    SPECIAL,
    SUMMON,
    TEMPORARY_HP,
    WHEN_ALLY_HIT,
    WHEN_ATTACKED,
    WHEN_ENEMY_CASTS,
    WHEN_SAVE_FAILS,
    ZONE,
    Outcome,
    Power,
)
from ..rolls import saving_throw
from ..round.acts import Act
from ..sheet import Sheet, sheets
from .aiming import Aim, touches
from .casting import casting_on, slot_of, times_aimed

_SLOT_WORTH: Final = 0.25  # of a whole resource, for each level
_SUMMONED_ROUNDS: Final = 2.5
_DROPPED: Final = 6.0  # the cost of giving up what it already concentrates on
_SHOVED: Final = 0.05  # of a round


def forecast(fight: Fight, act: Act, power: Power, preview: Preview) -> None:
    """Until it is aimed, that of its most promising aim at a creature."""
    user = act.actor
    if act.repeats == 0:
        preview.cost = _cost(user, power, slot_of(act.option))
        act.repeats = 1 if power.moves_first else 0
    aim = Aim(fight, act, power)
    subject: Sheet | None = user
    if power.shape is not None:
        cell = cell_of(act.option)
        if cell < 0 and aim.needs_cell():
            cell = _best_cell(fight, aim)
        subject = None if cell < 0 and aim.needs_cell() else _count(fight, aim, cell, preview)
    elif aim.needs_creature():
        subject = act.target(fight) if target_of(act.option) >= 0 else _best_target(fight, aim)
        if subject is not None:
            preview.affect(subject.index, fight.are_allies(user, subject))
    if subject is not None:
        _foresee(fight, casting_on(act, subject), power.outcomes, 1.0, 1.0, preview)
    if not power.distinct:
        preview.damage *= float(times_aimed(act) - act.repeats)
    elif act.repeats == 0 and power.shape is None and power.count > 1:
        _repeat_on_others(fight, aim, times_aimed(act), preview)
    for outcome in power.outcomes:
        if outcome.kind == SUMMON:
            for spare in outcome.creatures[: outcome.count]:
                preview.boost += _SUMMONED_ROUNDS * spare.rating.threat() / user.rating.threat()
    if power.concentration and act.repeats == 0 and has(fight, user, CONCENTRATING):
        preview.cost += _DROPPED
    preview.role = _role(power, preview)


def _repeat_on_others(fight: Fight, aim: Aim, times: i64, preview: Preview) -> None:
    """Until the first is chosen, count the others that it will go on to."""
    if target_of(aim.act.option) >= 0 or preview.affected.count == 0:
        return
    for other in sheets(fight):
        ally = fight.are_allies(aim.user, other)
        if preview.affected.count < times and other.index != preview.affected.options[0]:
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
    if power.pool in user.pools:
        return float(power.points) / float(max(1, user.pools[power.pool]))
    return 1.0 / float(max(1, power.uses)) if power.uses or power.recharge else 0.0


def _best_target(fight: Fight, aim: Aim) -> Sheet | None:
    """The nearest enemy standing, or the ally that has lost most."""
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


def _best_cell(fight: Fight, aim: Aim) -> i64:
    best: i64 = -1
    best_gain: i64 = 0
    count, hostile = Preview(), aim.power.hostile
    for cell in likely_aims(fight, aim.user, aim.power.shape, hostile):
        if aim.can_aim_at(cell):
            count.reset(0)
            _count(fight, aim, cell, count)
            gain = (count.enemies - count.allies) * (1 if hostile else -1)
            if best < 0 or gain > best_gain:
                best, best_gain = cell, gain
    return best


def _count(fight: Fight, aim: Aim, cell: i64, preview: Preview) -> Sheet | None:
    """Count those in the area, and return one of those that it is meant for."""
    area = aim.area(cell)
    subject: Sheet | None = None
    for other in sheets(fight):
        ally = fight.are_allies(aim.user, other)
        if fight.knows(aim.user, other) and (ally or is_in_play(fight, other)):
            if aim.catches(area, other) and aim.would_change(other):
                preview.affect(other.index, ally)
                if subject is None and ally != aim.power.hostile:
                    subject = other
    return subject


def _foresee(
    fight: Fight,
    casting: Casting,
    outcomes: list[Outcome],
    chance: float,
    share: float,
    preview: Preview,
) -> None:
    """The outcomes come about with `chance`, and `share` of their damage is dealt."""
    rules, user = context(fight), casting.user
    for outcome in outcomes:
        kind, target = outcome.kind, user if outcome.on_self else casting.target
        if not touches(fight, outcome, target, user):
            continue
        mean = _mean_of(fight, casting, outcome, target)
        if kind == HEAL:
            preview.healing += chance * min(mean, float(target.max_hp - fight.get(target, HP)))
            preview.boost += 0.0 if fight.is_standing(target) else chance * RAISING
        elif kind == TEMPORARY_HP:
            preview.healing += chance * max(0.0, mean - float(fight.get(target, TEMPORARY)))
        elif kind == SPECIAL:
            rules.foresee_special(fight, casting, outcome, chance, preview)
        elif kind == NEGATE or kind == REDUCE or (kind == INFLICT and not casting.power.hostile):
            preview.healing += chance * _damage_averted(fight, casting, outcome, mean)
            preview.boost += chance * _boon(fight, casting, outcome, target)
        elif kind == CURE or kind == GRANT or (kind == INFLICT and outcome.on_self):
            preview.boost += chance * _boon(fight, casting, outcome, target)
        elif outcome.on_self or not is_in_play(fight, target):
            continue
        elif kind == DAMAGE:
            preview.damage += share * mean
            if target.rallies:
                worth = worth_of_amounts(fight, user, target, outcome.amounts, casting.levels)
                preview.control += min(1.0, share) * worth
        elif kind == ATTACK:
            attack = attack_of(fight, casting, outcome)
            preview.chance, damage = expected_damage(fight, attack)
            preview.damage += chance * damage
            hits = chance * preview.chance
            preview.control += hits * worth_of_attack(fight, attack) if target.rallies else 0.0
            _foresee(fight, casting, attack.weapon.riders, hits, hits, preview)
        elif kind == SAVE:
            casting.save = outcome
            saved = saving_throw(fight, target, outcome.save, casting).chance(outcome.dc)
            halves = saved * float(rules.saved_halves(fight, target, outcome, True))
            halves += (1.0 - saved) * float(rules.saved_halves(fight, target, outcome, False))
            preview.chance = 1.0 - saved
            failed = chance * (1.0 - saved)
            _foresee(fight, casting, outcome.outcomes, failed, chance * halves / 2.0, preview)
            _foresee(fight, casting, outcome.otherwise, chance * saved, chance * saved, preview)
        elif kind == ZONE:
            lasting = min(2.0, rounds_of(outcome))
            _foresee(fight, casting, outcome.outcomes, chance, share * lasting, preview)
        elif will_rise(fight, target):
            continue
        elif kind == PUSH or kind == PULL:
            preview.control += chance * _SHOVED
        elif kind == INFLICT:
            preview.control += chance * _setback(fight, outcome, target)
            _foresee(fight, casting, outcome.outcomes, chance, chance, preview)


def _mean_of(fight: Fight, casting: Casting, outcome: Outcome, target: Sheet) -> float:
    """Of its amounts, past the defences that the user's side knows of."""
    user, qualities = casting.user, casting.power.qualities
    if outcome.kind == DAMAGE and has_bit(context(fight).modified, DAMAGE_TAKEN):
        estimate = Estimate(user, user, target, qualities)
        for amount in outcome.amounts:
            mean, dice = mean_amount(amount, casting.levels), amount.dice
            estimate.add(fight, amount.damage_type, mean, dice.count, dice.sides)
        return estimate.total(fight)
    mean = 0.0
    for amount in outcome.amounts:
        through = expected_share(fight, user, target, amount.damage_type, qualities)
        mean += mean_amount(amount, casting.levels) * through
    return mean


def _setback(fight: Fight, outcome: Outcome, target: Sheet) -> float:
    """Nothing for what it already suffers or is immune to; little if it is out of action anyway."""
    kind = outcome.condition
    if _bears(fight, outcome, target) or kind in target.condition_immunities:
        return 0.0
    rounds = max(0.0, -benefit(kind, outcome.modifiers)) * rounds_of(outcome)
    return rounds * (0.2 if fight.has_trait(target, CANNOT_ACT) else 1.0)


def _boon(fight: Fight, casting: Casting, outcome: Outcome, target: Sheet) -> float:
    """In rounds of the target's fighting."""
    kind, moment = outcome.condition, casting.act.answers
    if outcome.kind == CURE:
        return -2.0 * benefit(kind, []) if kind is not None and has(fight, target, kind) else 0.0
    if outcome.kind == GRANT:
        return 0.8 if outcome.use == AS_ACTION else 0.2
    if outcome.kind != INFLICT:
        return 1.0 if moment is not None and moment.attack is None else 0.0
    if _bears(fight, outcome, target) or (moment is not None and moment.attack is not None):
        return 0.0
    return benefit(kind, outcome.modifiers) * rounds_of(outcome)


def _bears(fight: Fight, outcome: Outcome, target: Sheet) -> bool:
    kind = outcome.condition
    if kind is not None:
        return has(fight, target, kind)
    for effect in fight.effects:
        if effect.holder == target.index and context(fight).outcome_of(effect) is outcome:
            return True
    return False


def _damage_averted(fight: Fight, casting: Casting, outcome: Outcome, mean: float) -> float:
    """What a reaction spares the target of the blow that it answers."""
    moment = casting.act.answers
    attack = None if moment is None else moment.attack
    if attack is None:
        return 0.0
    damage, roll = mean_damage(fight, attack, attack.critical, casting.user), attack.roll
    if outcome.kind == REDUCE:
        return min(damage, mean) if outcome.amounts else damage / 2.0
    if outcome.kind == NEGATE:
        return damage
    bonus: i64 = 0
    for modifier in outcome.modifiers:
        bonus += modifier.amount if modifier.stat == ARMOUR_CLASS else 0
    if roll is None:
        return damage * float(bonus) / 20.0
    return 0.0 if roll.reaches(armour_class(fight, attack).bonus.total + bonus) else damage
