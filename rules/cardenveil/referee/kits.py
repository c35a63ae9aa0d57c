"""The means of a Cardenveil character. Armour never stops a whole blow: only immunity does."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from ...kernel.powers import SELF
from ...kernel.space.grid import MAX_SIDE
from ...kernel.state.fight import Fight
from ...referee.harmless.means import Kit, Means, always
from ..attacks.arms import melee_reach
from ..attacks.damage_types import NO_TYPE, PIERCING
from ..attacks.properties import GUARD
from ..attacks.weapons import UNARMED
from ..attacks.wounds import expected_share
from ..cards.ability_data import Ability
from ..characters.character import Character, characters
from ..outcomes.outcome import LEAPS, SUMMONS, within


def kits(fight: Fight) -> list[Kit]:
    added: dict[int, set[int]] = {0: set(), 1: set()}
    for each in characters(fight):
        for ability in each.abilities:
            added[each.side].update(_added_types(ability))
    return [_kit(fight, each, added[each.side]) for each in characters(fight)]


def _added_types(ability: Ability) -> Iterator[int]:
    """Those that it can give to a weapon."""
    if ability.coating != NO_TYPE:
        yield ability.coating
    yield from (kind for each in within(ability.outcomes) for kind in each.types_lent())


def _kit(fight: Fight, character: Character, added: set[int]) -> Kit:
    means = []
    for weapon in character.weapons:
        types = {weapon.damage_type, *added, *([PIERCING] if weapon.has(GUARD) else [])}
        reach = max(weapon.range, melee_reach(fight, weapon))
        means.append(
            Means(reach, partial(_passes, fight, character, types), True, weapon is UNARMED)
        )
    arm = max(each.range for each in means)
    nature = 0
    for ability in character.abilities:
        nature |= ability.nature
        aimed = [each for each in within(ability.outcomes) if not each.on_self]
        types = {kind for outcome in aimed for kind in outcome.types_dealt(character)}
        for form in ability.forms if types else []:
            reach = (form.range or arm) + (form.shape.extent if form.shape else 0)
            means.append(Means(reach, partial(_passes, fight, character, types), not form.shape))
    if nature & SUMMONS:
        means.append(Means(MAX_SIDE, always, needs_sight=False))
    return Kit(
        means,
        defences=character.immunities,
        moves=character.speed + character.boots > 0,
        roams=bool(nature & (LEAPS | SUMMONS)),
        helps=any(each.target != SELF and not each.hostile for each in character.abilities),
        boxes=True,
    )


def _passes(fight: Fight, user: Character, types: set[int], target: Character) -> bool:
    return any(kind == NO_TYPE or expected_share(fight, user, target, kind) > 0 for kind in types)
