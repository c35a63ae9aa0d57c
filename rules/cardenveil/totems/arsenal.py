"""A summoned weapon, which fills its user's hands in place of what they held."""

from __future__ import annotations

from typing import TYPE_CHECKING

from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.state.bits import bit, nth_bit
from ...kernel.state.effects import detach, has, lay
from ...kernel.state.fight import Fight
from ..attacks.arms import at_hand, longest_range
from ..attacks.equipment import CONJURED
from ..book import BOOK, THROWN_AWAY, UNLOADED
from ..cards.ability_data import DEFAULT_DURATION
from ..characters.appraisal import rounds_of
from ..characters.character import Character
from ..conditions.afflictions import on_creature
from ..outcomes.applying import Casting
from ..outcomes.outcome import STAYS, TURNS, Outcome, Outlook
from ..outcomes.resources import has_foe_within

if TYPE_CHECKING:
    from ..files.written import Written


class Conjure(Outcome):
    def __init__(self) -> None:
        super().__init__(STAYS)
        self.weapon: i64 = 0
        self.turns: i64 = DEFAULT_DURATION
        self.kinds = [CONJURED]

    def read(self, written: Written) -> None:
        self.weapon, self.turns, self.on_self = written.conjured(), written.held_turns(), True

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, effect = casting.user, casting.effect(CONJURED, self, self.weapon)
        detach(fight, user, CONJURED)
        fight.set(user, THROWN_AWAY, fight.get(user, THROWN_AWAY) & ~bit(self.weapon))
        fight.set(user, UNLOADED, fight.get(user, UNLOADED) & ~bit(self.weapon))
        lay(fight, effect, on_creature(self.turns, CONJURED, effect.sustained))

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        user = outlook.user
        now = _round_with(fight, user, nth_bit(at_hand(fight, user)))
        gain = (_round_with(fight, user, self.weapon) - now) / user.rating.threat()
        preview.boost += gain * rounds_of(outlook.ability, self.turns)

    def would_change(self, fight: Fight, target: Character) -> bool:
        return not has(fight, target, CONJURED, self.serial)


def _round_with(fight: Fight, user: Character, index: i64) -> float:
    """Its damage in a round, halved if it would first have to close in. A shooter stays put."""
    rating, reach = user.ratings[index], longest_range(fight, user.weapons[index])
    damage = max(rating.melee, rating.ranged)
    if user.rating.melee > user.rating.ranged:
        reach += user.speed // 2
    elif rating.melee > rating.ranged and not has_foe_within(fight, user, reach):
        return 0.0
    return damage if has_foe_within(fight, user, reach) else damage / 2.0


BOOK.outcome(Wording("conjure, matérialise", Conjure, [TURNS], shows_as="effect"))
