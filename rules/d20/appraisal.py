"""What effects and creatures amount to, in the rough terms that agents reason in."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ..kernel.rating import Rating
from ..kernel.state.bits import bit
from ..kernel.state.catalog import EffectKind
from ..kernel.state.common import CONTROLLED, HARMFUL, ROUTED
from .attacks.attack import mean_amount
from .conditions import (
    CANNOT_ACT,
    CANNOT_MOVE,
    CANNOT_REACT,
    CANNOT_SEE,
    HALF_SPEED,
    RESTRICTED,
    UNSEEN,
    Condition,
)
from .modifiers import (
    ARMOUR_CLASS,
    ATTACK_ROLL,
    ATTACKED,
    DAMAGE_ROLL,
    DAMAGE_TAKEN,
    EVERY,
    HIT_TAKEN,
    IMMUNITY,
    RESISTANCE,
    SAVING_THROW,
    SPEED,
    VULNERABILITY,
    Modifier,
)
from .outcomes.outcome import SCALES, Outcome, within, worth_of
from .parts import (
    AS_ACTION,
    AS_FULL_ACTION,
    AS_LAIR_ACTION,
    AS_LEGENDARY_ACTION,
    NO_TRIGGER,
    Power,
    Weapon,
)
from .sheet import Sheet

# What a creature may be without. The set is a place in its `ratings`.
NO_SHOT: Final = 1
NO_POWER: Final = 2

# The share of a round of its holder's fighting that each trait adds.
_TRAITS: Final = [
    (CONTROLLED, -2.0),
    (CANNOT_ACT | ROUTED, -1.0),
    (CANNOT_SEE, -0.5),
    (CANNOT_MOVE, -0.15),
    (RESTRICTED, -0.15),
    (HALF_SPEED | CANNOT_REACT, -0.05),
    (UNSEEN, 0.5),
]
_ADVANTAGE: Final = 4.0  # as a bonus to a d20
_PER_FACE: Final = 0.07  # of a round's damage, for each point on an attack roll
_SLIGHT: Final = 0.03
_OFTEN: Final = 0.4  # the share of rounds in which a limited power can be used
_STAPLE: Final = 0.5  # of its best limited power, what a caster counts on in choosing a place
_AFAR: Final = 6  # cells
_CAUGHT: Final = 1.7  # creatures in a typical area


def benefit(kind: EffectKind | None, modifiers: list[Modifier]) -> float:
    """What an effect adds to a round of its holder's fighting; negative if it hinders."""
    total = 0.0
    for modifier in modifiers:
        total += _benefit_of(modifier)
    if kind is None:
        return total
    for traits, share in _TRAITS:
        total += share if kind.traits & traits else 0.0
    if isinstance(kind, Condition):
        total += kind.worth
        for modifier in kind.modifiers:
            total += _benefit_of(modifier)
    return min(total, -_SLIGHT) if kind.traits & HARMFUL else total


def _benefit_of(modifier: Modifier) -> float:
    dice, stat = modifier.dice, modifier.stat
    size = float(modifier.amount) + (0.0 if dice is None else dice.mean())
    size += _ADVANTAGE * float(modifier.advantage)
    size *= 0.6 if modifier.needs or modifier.requires is not None else 1.0
    if stat == ATTACK_ROLL or stat == DAMAGE_ROLL:
        return size * _PER_FACE
    if stat == ARMOUR_CLASS:
        return size * _PER_FACE * 0.6
    if stat == ATTACKED or stat == HIT_TAKEN or stat == DAMAGE_TAKEN:
        return -size * _PER_FACE
    if stat == RESISTANCE or stat == IMMUNITY or stat == VULNERABILITY:
        breadth = 0.5 if modifier.types == EVERY else 0.1
        return -breadth if stat == VULNERABILITY else breadth
    return size * (0.01 if stat == SAVING_THROW or stat == SPEED else 0.0)


def _hit_chance(to_hit: float, armour: float) -> float:
    return min(0.95, max(0.1, (21.0 + to_hit - armour) / 20.0))


def mean_attack(weapon: Weapon, bonus: i64, armour: float) -> float:
    damage = worth_of(weapon.riders, armour)
    for amount in weapon.damage:
        damage += max(0.0, mean_amount(amount, 0))
    return damage * (_hit_chance(float(weapon.to_hit + bonus), armour) + 0.04)


def grows(outcomes: list[Outcome]) -> bool:
    """Whether any of them gains from a higher slot."""
    for outcome in within(outcomes):
        amounts = [amount for weapon in outcome.arms() for amount in weapon.damage]
        if outcome.nature & SCALES or any(each.per_level is not None for each in amounts):
            return True
    return False


def _is_armed(sheet: Sheet) -> bool:
    """Whether it counts in its side's averages, as a form that it may never take does not."""
    return len(sheet.weapons) > 0 and sheet.true_form is None


def armour_facing(everyone: list[Sheet], side: int) -> float:
    others = [sheet for sheet in everyone if sheet.side != side and _is_armed(sheet)]
    return sum([float(sheet.armour_class) for sheet in others]) / float(max(1, len(others)))


def appraise_sheets(everyone: list[Sheet], split_movement: bool) -> None:
    """Each is measured against the other side's average armour class and attack bonus."""
    for side in range(2):
        others = [sheet for sheet in everyone if sheet.side != side and _is_armed(sheet)]
        count = float(max(1, len(others)))
        armour = armour_facing(everyone, side)
        to_hit = sum([float(sheet.weapons[0].to_hit) for sheet in others]) / count
        own = [sheet for sheet in everyone if sheet.side == side]
        armed = [float(sheet.armour_class) for sheet in own if _is_armed(sheet)]
        usual = _hit_chance(to_hit, sum(armed) / float(max(1, len(armed))))
        for sheet in own:
            exposure = _hit_chance(to_hit, float(sheet.armour_class)) / usual
            sheet.ratings = [_rating(sheet, armour, split_movement, lacks) for lacks in range(4)]
            for rating in sheet.ratings:
                rating.exposure = exposure
            sheet.rating = sheet.ratings[0]


def _routine_reach(sheet: Sheet) -> i64:
    """How near it must come to make every melee attack of its multiattack."""
    nearest = sheet.longest_reach
    for swing in sheet.routines[0].swings:
        weapons = [sheet.weapons[index] for index in swing.weapons]
        if weapons and all(weapon.range == 0 for weapon in weapons):
            nearest = min(nearest, max([weapon.reach for weapon in weapons]))
    return nearest


def _rating(sheet: Sheet, armour: float, split: bool, lacks: i64) -> Rating:
    rating = Rating()
    rating.speed = max(sheet.speed, sheet.fly_speed)
    extra = 0.5 * 3.5 * float(sheet.extra_d6)
    for index in range(i64(len(sheet.weapons))):
        weapon = sheet.weapons[index]
        attack = mean_attack(weapon, 0, armour) + extra
        melee = max(attack, _best_routine(sheet, index, armour, True) + extra)
        if weapon.reach > 0 and melee > rating.melee:
            rating.melee, rating.reach, rating.one_attack = melee, weapon.reach, attack
            misses = 1.0 - _hit_chance(float(weapon.to_hit), armour)
            rating.chance = 1.0 - (misses * misses if melee > 1.5 * attack else misses)
        rating.melee_types |= _types(weapon) if weapon.reach > 0 and not weapon.unarmed else 0
        shot = max(attack, _best_routine(sheet, index, armour, False) + extra)
        if not lacks & NO_SHOT and weapon.range > 0 and shot > rating.ranged:
            rating.ranged, rating.range, sheet.best_shot = shot, weapon.range, index
            rating.ranged_types = _types(weapon)
    if split and sheet.routines:
        rating.reach = min(rating.reach, _routine_reach(sheet))
    if not split and rating.melee > rating.ranged:
        rating.after_moving = rating.one_attack / rating.melee
    _add_powers(sheet, rating, armour, not lacks & NO_POWER)
    return rating


def _types(weapon: Weapon) -> i64:
    types: i64 = 0
    for kind in [amount.damage_type for amount in weapon.damage] + weapon.other_types:
        types |= bit(kind) if kind >= 0 else 0
    return types


def _best_routine(sheet: Sheet, opener: int, armour: float, in_melee: bool) -> float:
    """The most that a routine which can use that weapon deals, in melee or from afar."""
    best = 0.0
    for routine in sheet.routines:
        total, opens = 0.0, False
        for swing in routine.swings:
            most = 0.0
            for index in swing.weapons:
                weapon = sheet.weapons[index]
                opens = opens or index == opener
                if (weapon.reach if in_melee else weapon.range) > 0:
                    most = max(most, mean_attack(weapon, swing.bonus, armour))
            total += most
        best = max(best, total if opens else 0.0)
    return best


def _add_powers(sheet: Sheet, rating: Rating, armour: float, supplied: bool) -> None:
    limited = legendary = lair = staple = 0.0
    for index in range(i64(len(sheet.powers))):
        power = sheet.powers[index]
        if power.granted_by is not None:
            continue
        harm = worth_of(power.outcomes, armour) * float(power.count) if power.hostile else 0.0
        if power.cells:
            rating.cells, rating.burst = vec[i64](power.cells), harm / float(max(1, power.period))
            return
        harm *= 1.0 if power.shape is None else _CAUGHT
        if power.use == AS_LEGENDARY_ACTION:
            legendary = max(legendary, harm / float(max(1, power.points)))
        elif power.use == AS_LAIR_ACTION:
            lair = max(lair, harm)
        elif not _is_at_will(power):
            limited = max(limited, harm)
            if harm > staple and _is_a_staple(power):
                staple, sheet.best_power = harm, index
        elif power.range > rating.reach and harm > rating.ranged:
            rating.ranged, rating.range, rating.ranged_types = harm, power.range, 0
        elif power.range <= rating.reach and harm > rating.melee:
            rating.melee, rating.reach = harm, max(1, power.range)
    usual = max(rating.melee, rating.ranged)
    rating.burst = _OFTEN * max(0.0, limited - usual)
    if supplied and _STAPLE * staple > rating.ranged:  # a caster keeps its distance while it can
        rating.ranged, rating.range = _STAPLE * staple, _carry(sheet.powers[sheet.best_power])
        rating.ranged_types = 0
        rating.burst = max(0.0, usual + rating.burst - max(rating.melee, rating.ranged))
    rating.burst += 0.7 * legendary * float(sheet.legendary_actions) + lair


def worth_from_afar(power: Power, armour: float) -> float:
    """Of a power that has an area."""
    return _CAUGHT * worth_of(power.outcomes, armour) if power.hostile else 0.0


def _is_at_will(power: Power) -> bool:
    if power.slotted or power.uses or power.recharge or power.pool or power.shape is not None:
        return False
    return _is_an_action(power)


def _is_a_staple(power: Power) -> bool:
    lasts = not power.recharge and power.uses != 1
    return _is_an_action(power) and lasts and _carry(power) >= _AFAR


def _carry(power: Power) -> i64:
    shape = power.shape
    return max(power.range, i64(0) if shape is None else shape.extent - 1)


def _is_an_action(power: Power) -> bool:
    return power.trigger == NO_TRIGGER and (power.use == AS_ACTION or power.use == AS_FULL_ACTION)
