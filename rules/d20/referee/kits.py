"""The means of a d20 creature, judged by the engine's own forecast of damage at its highest."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from ...kernel.dice import Dice
from ...kernel.powers import SELF
from ...kernel.space.grid import MAX_SIDE
from ...kernel.state.bits import nth_bit
from ...kernel.state.fight import Fight
from ...referee.harmless.means import Kit, Means, always
from ..attacks.attack import Attack, attack_roll
from ..attacks.defences import Estimate
from ..context import context
from ..modifiers import COUNTS_AS, DAMAGE_ROLL, EVERY, HIT_TAKEN, VULNERABILITY, Modifier
from ..outcomes.outcome import MOVES, ROAMS, UNTOLD, within
from ..parts import NO_TYPE, Outcome, Power, Weapon
from ..sheet import MAX_SLOT_LEVEL, Sheet, sheets

_SHARPENING = (DAMAGE_ROLL, HIT_TAKEN, COUNTS_AS, VULNERABILITY)


def kits(fight: Fight) -> list[Kit]:
    sharpened = {
        sheet.side
        for sheet in sheets(fight)
        for power in sheet.powers
        if power.target != SELF and _sharpens(power.outcomes)
    }
    return [_kit(fight, sheet, sheet.side in sharpened) for sheet in sheets(fight)]


def _kit(fight: Fight, sheet: Sheet, sharpened: bool) -> Kit:
    """Blows that some power can make deadlier are taken to get through."""
    outcomes = [outcome for power in sheet.powers for outcome in power.outcomes] + sheet.opening
    sharpened = sharpened or _sharpens(outcomes)
    means = [
        Means(
            max(weapon.reach, weapon.range, weapon.long_range),
            always if sharpened else partial(_strikes, fight, sheet, weapon),
            bare_hands=weapon.given,
        )
        for weapon in sheet.weapons
    ]
    for power in sheet.powers:
        means += _means_of(fight, sheet, power)
    natures = [outcome.nature for outcome in within(outcomes)]
    speeds = sheet.speed, sheet.fly_speed, sheet.swim_speed, sheet.climb_speed, sheet.burrow_speed
    helps = any(power.target != SELF and not power.hostile for power in sheet.powers)
    hinders = any(power.hostile and not _means_of(fight, sheet, power) for power in sheet.powers)
    return Kit(
        means,
        defences=(
            sheet.immunities,
            sheet.resistances,
            sheet.vulnerabilities,
            *map(_described, sheet.modifiers),
            *sheet.traits.items(),
        ),
        moves=any(speeds) or any(nature & MOVES for nature in natures),
        roams=any(nature & ROAMS for nature in natures) or bool(sheet.trait("rides")),
        helps=helps or hinders or bool(sheet.trait("mount") or sheet.trait("independent_mount")),
        flies=sheet.fly_speed > 0,
        rises=sheet.fly_speed > 0 or sheet.may_gain_speeds or bool(sheet.trait("rides")),
        boxes=sheet.is_player or bool(sheet.trait("improved_unarmed_strike")),
    )


def _described(modifier: Modifier) -> tuple[int, ...]:
    return modifier.stat, modifier.amount, modifier.types, modifier.needs, *modifier.unless


def _sharpens(outcomes: list[Outcome]) -> bool:
    modifiers = (modifier for outcome in within(outcomes) for modifier in outcome.bestows())
    return any(modifier.stat in _SHARPENING and modifier.amount >= 0 for modifier in modifiers)


def _means_of(fight: Fight, user: Sheet, power: Power) -> list[Means]:
    outcomes = within(power.outcomes)
    if any(outcome.nature & UNTOLD and outcome.nature & ROAMS for outcome in outcomes):
        return [Means(MAX_SIDE, always, needs_sight=False)]
    special = power.hostile and any(outcome.nature & UNTOLD for outcome in outcomes)
    if not special and not any(map(_may_harm, outcomes)):
        return []
    reach = power.range + (power.shape.extent if power.shape else 0)

    def hurts(target: Sheet) -> bool:
        if not all(feature.can_reach(user, power, target) for feature in user.on.can_reach.always):
            return False
        return special or _befalls(
            fight, user, power.outcomes, power.qualities, power.scales, target
        )

    return [Means(reach, hurts, needs_sight=not power.shape)]


def _may_harm(outcome: Outcome) -> bool:
    return not outcome.on_self and bool(outcome.damage() or outcome.arms())


def _highest(dice: Dice, times: tuple[int, int] = (1, 1)) -> int:
    return max(dice.count, dice.count * dice.sides) * times[0] + dice.bonus * times[1]


def _strikes(fight: Fight, attacker: Sheet, weapon: Weapon, target: Sheet) -> bool:
    """With its highest dice, and a critical hit if the target can suffer one."""
    rules, attack = context(fight), Attack(fight, attacker, target, weapon)
    critical = rules.critical_chance(fight, attack, attack_roll(fight, attack), 1.0) > 0.0
    for first_type in [attack.damage_type, *weapon.other_types] if weapon.damage else []:
        estimate = Estimate(attacker, attacker, target, attack.circumstances)
        for amount in weapon.damage:
            times = rules.critical_times(attack, amount) if critical else (1, 1)
            own = amount is not weapon.damage[0] and amount.damage_type != NO_TYPE
            most = max(rules.least_damage, _highest(amount.dice, times))
            estimate.add(fight, amount.damage_type if own else first_type, float(most), 0, 0)
        times = rules.critical_times(attack, weapon.damage[0]) if critical else (1, 1)
        for kind, dice in _bonuses(attacker):
            most = _highest(dice, times)
            estimate.add(fight, first_type if kind == NO_TYPE else kind, float(most), 0, 0)
        if estimate.total(fight) >= 1.0:
            return True
    return _befalls(fight, attacker, weapon.riders, attack.circumstances, False, target)


def _bonuses(attacker: Sheet) -> Iterator[tuple[int, Dice]]:
    """All that it can add to a hit, whatever the circumstances, each with its type."""
    yield NO_TYPE, Dice(attacker.extra_d6, 6)
    for modifier in attacker.modifiers:
        if modifier.stat == DAMAGE_ROLL:
            yield NO_TYPE, Dice(0, 0, max(0, modifier.amount))
            if modifier.dice is not None:
                yield NO_TYPE if modifier.types == EVERY else nth_bit(modifier.types), modifier.dice


def _befalls(
    fight: Fight, user: Sheet, outcomes: list[Outcome], qualities: int, scales: bool, target: Sheet
) -> bool:
    for outcome in within(outcomes):
        if outcome.on_self:
            continue
        if any(_strikes(fight, user, weapon, target) for weapon in outcome.arms()):
            return True
        estimate = Estimate(user, user, target, qualities)
        for amount in outcome.damage():
            most = _highest(amount.upcast(MAX_SLOT_LEVEL if scales else 0).dice)
            estimate.add(fight, amount.damage_type, float(most), 0, 0)
        if estimate.total(fight) >= 1.0:
            return True
    return False
