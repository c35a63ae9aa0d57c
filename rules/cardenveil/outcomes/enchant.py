"""More damage on each weapon hit, for a time."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.state.common import BENEFICIAL
from ...kernel.state.effects import has, lay
from ...kernel.state.fight import Effect, Fight
from ..attacks.attack import Coating
from ..book import BOOK
from ..cards.ability_data import DEFAULT_DURATION
from ..cards.amounts import mean_amount, roll_amount
from ..characters.appraisal import rounds_of
from ..characters.character import Character, character
from ..conditions.afflictions import on_creature
from ..conditions.kinds import COATS
from ..context import context
from .applying import Casting
from .outcome import AS_REWARD, ON_SELF, STAYS, TURNS, Outlook, Rolled

if TYPE_CHECKING:
    from ..files.written import Written


class Enchant(Rolled):
    def __init__(self) -> None:
        super().__init__(AS_REWARD | STAYS)
        self.kinds = [_ENCHANTED]
        self.turns: i64 = DEFAULT_DURATION

    def read(self, written: Written) -> None:
        super().read(written)
        self.turns = written.held_turns()

    def apply(self, fight: Fight, casting: Casting) -> None:
        boon = casting.effect(_ENCHANTED, self, 1)
        lay(fight, boon, on_creature(self.turns, _ENCHANTED, boon.sustained))

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        ability, rating = outlook.ability, outlook.target.rating
        if outlook.helps and not has(fight, outlook.target, _ENCHANTED):
            hits = (1.7 if rating.minor > 0.0 else 1.0) * rounds_of(ability, self.turns)
            preview.boost += hits * mean_amount(outlook.user, ability, self) / rating.threat()

    def types_lent(self) -> list[int]:
        return [self.damage_type]


class Enchanted(Coating):
    def damage_type(self, fight: Fight, effect: Effect) -> i64:
        return _enchant(fight, effect).damage_type

    def roll(self, fight: Fight, effect: Effect, target: Character) -> i64:
        enchanter, ability = character(fight, effect.source), context(fight).owners[effect.value]
        return roll_amount(fight, enchanter, ability, _enchant(fight, effect), target, False)

    def mean(self, fight: Fight, effect: Effect) -> float:
        enchanter, ability = character(fight, effect.source), context(fight).owners[effect.value]
        return mean_amount(enchanter, ability, _enchant(fight, effect))


def _enchant(fight: Fight, effect: Effect) -> Enchant:
    return cast(Enchant, context(fight).outcomes[effect.value])


_ENCHANTED: Final = Enchanted("enchanted", "Arme enchantée", 0, BENEFICIAL | COATS).kind
BOOK.outcome(Wording("enchant, enchante", Enchant, ["type", TURNS, ON_SELF], shows_as="effect"))
