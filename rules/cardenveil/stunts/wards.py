"""Temporary PV. They take damage once every defence has, and two grants do not add up."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.state.common import BENEFICIAL
from ...kernel.state.effects import detach, find, has, lay, reindex, remove
from ...kernel.state.fight import Fight
from ..attacks.wounds import Harm
from ..book import BOOK
from ..cards.ability_data import WHOLE_FIGHT
from ..cards.amounts import mean_amount, roll_amount
from ..characters.character import Character
from ..conditions.afflictions import on_creature
from ..conditions.kinds import Lasting
from ..outcomes.applying import Casting
from ..outcomes.outcome import AS_REWARD, ON_SELF, STAYS, TURNS, Outlook, Rolled

if TYPE_CHECKING:
    from ..files.written import Written

_USED: Final = 0.7  # the share of them that an enemy is likely to take off


class Warded(Lasting):
    """Its strength is what is left of them."""

    def soak(self, fight: Fight, target: Character, harm: Harm) -> None:
        ward = find(fight, target, self.kind)
        if ward is None or harm.amount() == 0:
            return
        taken = min(ward.strength, harm.amount())
        harm.changes.add(self.rule, -taken)
        if taken == ward.strength:
            remove(fight, ward)
            return
        worn = ward.as_kind(self.kind)
        worn.strength -= taken
        fight.effects = [worn if each is ward else each for each in fight.effects]
        reindex(fight, target)


_WARDED: Final = Warded("temporary_hp", "PV temporaires", 0, BENEFICIAL).kind


class Ward(Rolled):
    def __init__(self) -> None:
        super().__init__(AS_REWARD | STAYS)
        self.kinds = [_WARDED]
        self.turns: i64 = WHOLE_FIGHT

    def read(self, written: Written) -> None:
        self.halves, self.dice, self.damage_type = written.amount(typed=False)
        self.turns = written.turns() if written.gives("turns") else WHOLE_FIGHT

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, target = casting.user, casting.target
        amount = roll_amount(fight, user, casting.ability, self, target, False)
        if amount > _left(fight, target):
            detach(fight, target, _WARDED)
            lay(fight, casting.effect(_WARDED, self, amount), on_creature(self.turns, _WARDED))
            fight.log("note", _WARDED.rule, target, None, amount)

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        target = outlook.target
        if outlook.helps and fight.is_standing(target) and not has(fight, target, _WARDED):
            preview.healing += _USED * mean_amount(outlook.user, outlook.ability, self)

    def would_change(self, fight: Fight, target: Character) -> bool:
        return fight.is_standing(target)


def _left(fight: Fight, creature: Character) -> i64:
    ward = find(fight, creature, _WARDED)
    return i64(0) if ward is None else ward.strength


BOOK.outcome(Wording("temporary_hp, pv temporaires", Ward, [TURNS, ON_SELF], shows_as="effect"))
