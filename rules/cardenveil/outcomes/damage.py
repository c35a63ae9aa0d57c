"""Damage. All of an ability's is one hit, which lands with its attack if it has one."""

from __future__ import annotations

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.state.fight import Fight
from ..attacks.attack import HARMONISATION, SAVE
from ..attacks.wounds import Harm, add_harm, adjust, expected_share, halve, suffer
from ..book import BOOK
from ..cards.ability_data import Ability
from ..cards.amounts import is_rolled, mean_amount, roll_amount
from ..characters.character import Character
from .applying import Casting
from .outcome import (
    DAMAGES,
    HARMONISED,
    IN_HAZARD,
    IN_ZONE,
    ON_SELF,
    PER,
    RESISTED,
    Outcome,
    Outlook,
    Rolled,
)


class Damage(Rolled):
    def __init__(self) -> None:
        super().__init__(DAMAGES | RESISTED | HARMONISED | IN_ZONE | IN_HAZARD)

    def apply(self, fight: Fight, casting: Casting) -> None:
        """In the place of the first part."""
        waits = casting.outcomes is casting.ability.outcomes and casting.ability.attack is not None
        if self.on_self or not waits:
            parts = damage_among(casting.outcomes, self.on_self)
            if self is parts[0]:
                deal_damage(fight, casting, parts)

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        if outlook.harms:
            user, ability = outlook.user, outlook.ability
            share = (1.0 + outlook.fails) / 2.0 if ability.half else outlook.fails
            share *= expected_share(fight, user, outlook.target, self.damage_type)
            share *= float(outlook.times)
            preview.damage += outlook.hits * share * mean_amount(user, ability, self)

    def hostile(self) -> bool:
        return True

    def mean_harm(self, user: Character, ability: Ability) -> float:
        return mean_amount(user, ability, self) * (1.0 if ability.save is None else 0.7)

    def types_dealt(self, user: Character) -> list[int]:
        return [self.damage_type]


def damage_among(outcomes: list[Outcome], on_self: bool) -> list[Damage]:
    return [each for each in outcomes if isinstance(each, Damage) and each.on_self == on_self]


def roll_wound(fight: Fight, casting: Casting, parts: list[Damage], is_first: bool) -> list[Harm]:
    """Empty if a save stops it. `is_first` is false if an attack roll began the hit."""
    wound: list[Harm] = []
    for part in parts:
        times = casting.times(fight, part)
        if times and casting.meets(fight, part) and (not casting.saved(fight) or casting.half):
            user, ability = casting.user, casting.ability
            rolled = roll_amount(
                fight, user, ability, part, casting.target, is_first, times, casting.act.supports
            )
            is_first = is_first and not is_rolled(part)
            add_harm(wound, Harm(fight, part.damage_type, rolled))
    return wound


def deal_damage(fight: Fight, casting: Casting, parts: list[Damage]) -> None:
    wound = roll_wound(fight, casting, parts, True)
    if wound:
        adjust(wound, HARMONISATION, casting.act.harmony)
        if casting.saved(fight):
            halve(wound, SAVE)
        suffer(fight, casting.user, casting.target, wound)


BOOK.outcome(
    Wording("damage, dégâts", Damage, ["type", ON_SELF, PER], shows_as="damage", does="harm")
)
