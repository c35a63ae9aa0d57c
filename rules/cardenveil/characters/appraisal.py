"""What conditions and creatures amount to, in the rough terms that agents reason in."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.rating import Rating
from ...kernel.state.bits import bit, count_bits
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import CONTROLLED, HARMFUL
from ..attacks.arms import attack_stat, having, starting_grip
from ..attacks.weapons import LIGHT, RANGED, Weapon
from ..cards.ability_data import (
    AS_ACTION,
    AS_LAIR_ACTION,
    AS_LEGENDARY_ACTION,
    WHOLE_FIGHT,
    Ability,
)
from ..conditions.kinds import (
    CANNOT_ACT,
    CANNOT_MOVE,
    CANNOT_REACT,
    COMPELLED,
    FREED_BY_HELP,
    NO_BONUS_ACTION,
    NO_DEFENCES,
    OPEN_TO_ATTACKS,
    POOR_ATTACKS,
    POOR_MELEE,
    POOR_ROLLS,
    lasting,
)
from ..outcomes.outcome import Outcome
from .character import Character
from .stats import FORCE

# The share of a round of its holder's fighting that each trait costs.
_TOLLS: Final = [
    (CONTROLLED, 2.0),
    (CANNOT_ACT, 1.0),
    (NO_DEFENCES, 0.35),
    (OPEN_TO_ATTACKS, 0.35),
    (COMPELLED, 0.25),
    (POOR_ATTACKS | POOR_MELEE | POOR_ROLLS, 0.2),
    (CANNOT_REACT, 0.2),
    (NO_BONUS_ACTION, 0.15),
    (CANNOT_MOVE, 0.15),
]
_SLIGHT: Final = 0.05
_LONG: Final = 3.0  # rounds for which anything is expected to matter
_OFTEN: Final = 0.4  # the share of rounds in which a limited ability can be used
_CAUGHT: Final = 1.5  # creatures in a typical area


def severity(kind: EffectKind) -> float:
    """For one round; 0 for what is not harmful."""
    if not kind.traits & HARMFUL:
        return 0.0
    if lasting(kind).toll:
        return lasting(kind).toll
    total = 0.0
    for traits, toll in _TOLLS:
        total += toll if kind.traits & traits else 0.0
    fragile = kind.traits & FREED_BY_HELP and kind.traits & CANNOT_ACT
    return max(_SLIGHT, total * 0.7 if fragile else total)


def rounds_of(ability: Ability, turns: i64) -> float:
    if turns == WHOLE_FIGHT:
        return _LONG
    if turns == 0:
        return 2.0 if ability.concentration else 1.0
    return min(_LONG, float(turns))


def mean_wound(sheet: Character, weapon: Weapon, with_modifier: bool = True) -> float:
    hits = 1.0 - min(1.0, float(sheet.miss_threshold) / float(weapon.sides))
    bonus = (
        weapon.bonus
        + weapon.perfection
        + (sheet.modifier(attack_stat(sheet, weapon)) if with_modifier else 0)
    )
    return max(0.5, float(weapon.sides + 1) / 2.0 + 0.5 + hits * float(bonus))


def mean_harm(user: Character, ability: Ability, outcomes: list[Outcome]) -> float:
    total = 0.0
    for outcome in outcomes:
        total += 0.0 if outcome.on_self else outcome.mean_harm(user, ability)
    return total


def rating_with(sheet: Character, index: i64, melee_reach: i64) -> Rating:
    """When that weapon is the first at hand."""
    rating, weapon = Rating(), sheet.weapons[index]
    rating.speed = sheet.speed + sheet.boots
    armour = max(0, min(sheet.breastplate, sheet.modifier(FORCE))) + sheet.natural_armour
    rating.exposure = max(0.5, 1.0 - float(armour) / 9.0)
    rating.reach = weapon.reach if weapon.reach else melee_reach
    rating.melee_types = rating.ranged_types = bit(weapon.damage_type)
    rating.chance = 0.9
    if weapon.has(RANGED):
        rating.ranged, rating.range = mean_wound(sheet, weapon), weapon.range
    else:
        if sheet.has_bonus_action:
            paired = count_bits(having(sheet, starting_grip(sheet), LIGHT)) == 2
            rating.minor = mean_wound(sheet, weapon, paired)
        rating.one_attack = mean_wound(sheet, weapon)
        rating.melee = rating.one_attack + rating.minor
    _add_abilities(sheet, rating)
    return rating


def _is_limited(ability: Ability) -> bool:
    return ability.suit >= 0 or ability.uses > 0 or ability.recharge > 0 or len(ability.tolls) > 0


def _add_abilities(sheet: Character, rating: Rating) -> None:
    limited = legendary = lair = 0.0
    for ability in sheet.abilities:
        form = ability.forms[0]
        harm = mean_harm(sheet, ability, ability.outcomes) * float(ability.repeat)
        if ability.cells:
            rating.cells, rating.burst = (
                vec[i64](ability.cells),
                harm / float(max(1, ability.period)),
            )
            return
        harm *= 1.0 if form.shape is None else _CAUGHT
        if ability.use == AS_LEGENDARY_ACTION:
            legendary = max(legendary, harm / float(max(1, ability.points)))
        elif ability.use == AS_LAIR_ACTION:
            lair = max(lair, harm)
        elif _is_limited(ability) or form.shape is not None:
            limited = max(limited, harm)
        elif ability.use == AS_ACTION and form.range > rating.reach and harm > rating.ranged:
            rating.ranged, rating.range = harm, form.range
        elif ability.use == AS_ACTION and rating.ranged > rating.melee and form.range == 0:
            rating.ranged = max(rating.ranged, harm)
        elif ability.use == AS_ACTION:
            rating.melee = max(rating.melee, harm)
    rating.burst = _OFTEN * max(0.0, limited - max(rating.melee, rating.ranged))
    rating.burst += 0.7 * legendary * float(sheet.legendary_actions) + lair
