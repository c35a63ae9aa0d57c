"""What a defence is worth against the enemies that are there, for previews."""

from __future__ import annotations

from typing import Final

from ..kernel.state.bits import has_bit
from ..kernel.state.catalog import EffectKind
from ..kernel.state.fight import Fight
from .appraisal import benefit
from .attacks.attack import mean_amount
from .modifiers import (
    ATTACKED,
    CONDITION_IMMUNITY,
    DAMAGE_TAKEN,
    EVERY,
    IMMUNITY,
    RESISTANCE,
    Modifier,
)
from .outcomes.outcome import within
from .parts import Amount
from .sheet import Sheet, sheets
from .space.uplift import worth_of_speeds

# Of a round of its holder's fighting, if every enemy is of the kind that it wards off.
_WORTH: Final = {RESISTANCE: 0.5, IMMUNITY: 1.0, CONDITION_IMMUNITY: 0.25}


def benefit_to(fight: Fight, holder: Sheet, modifiers: list[Modifier]) -> float:
    """As `benefit`, but a narrow defence counts by how much of the enemy it concerns."""
    total = worth_of_speeds(fight, holder, modifiers) if fight.rules.has_air else 0.0
    for modifier in modifiers:
        usual = benefit(None, [modifier])
        if is_selective(modifier):
            usual = _WORTH.get(modifier.stat, usual) * _share(fight, holder, modifier)
        total += usual
    return total


def is_selective(modifier: Modifier) -> bool:
    stat = modifier.stat
    if stat == RESISTANCE or stat == IMMUNITY or stat == DAMAGE_TAKEN:
        return modifier.types != EVERY
    return stat == CONDITION_IMMUNITY or (stat == ATTACKED and modifier.requires is not None)


def _share(fight: Fight, holder: Sheet, modifier: Modifier) -> float:
    """Of the enemies' might."""
    whole = part = 0.0
    for enemy in sheets(fight):
        if fight.is_standing(enemy) and not fight.are_allies(holder, enemy):
            threat, requires = enemy.rating.threat(), modifier.requires
            whole += threat
            if requires is None or requires.holds(fight, holder, enemy, None):
                part += threat * _concern(enemy, modifier)
    return part / max(1.0, whole)


def _concern(enemy: Sheet, modifier: Modifier) -> float:
    if modifier.stat == ATTACKED:
        return 1.0
    if not enemy.is_studied:
        _study(enemy)
    if modifier.stat == CONDITION_IMMUNITY:
        named = modifier.conditions
        return 1.0 if any(named is None or kind in named for kind in enemy.afflictions) else 0.0
    share = 0.0
    for kind, part in enemy.damage_mix.items():
        share += part if has_bit(modifier.types, kind) else 0.0
    return share


def _study(sheet: Sheet) -> None:
    """Only when first needed: few fights ask."""
    outcomes = within([each for power in sheet.powers for each in power.outcomes])
    outcomes += within([each for weapon in sheet.weapons for each in weapon.riders])
    amounts: list[Amount] = [each for weapon in sheet.weapons for each in weapon.damage]
    kinds: list[EffectKind] = []
    for outcome in outcomes:
        amounts += outcome.damage() + [each for arm in outcome.arms() for each in arm.damage]
        kind = outcome.inflicts()
        kinds += [] if kind is None else [kind]
    whole = max(1.0, sum([mean_amount(amount, 0) for amount in amounts], 0.0))
    mix: dict[int, float] = {}
    for amount in amounts:
        if amount.damage_type >= 0:
            mix[amount.damage_type] = (
                mix.get(amount.damage_type, 0.0) + mean_amount(amount, 0) / whole
            )
    sheet.damage_mix, sheet.afflictions, sheet.is_studied = mix, kinds, True
