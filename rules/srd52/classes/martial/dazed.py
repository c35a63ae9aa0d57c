"""What Abjure Foes and a rogue's Daze leave a creature able to do."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ....d20.book import ACTION, BONUS, HAS_MOVED
from ....d20.features import While
from ....d20.outcomes.applying import Casting
from ....d20.sheet import Sheet
from ....kernel.decisions.options import Preview
from ....kernel.state.common import ACTIONS, ACTIVE, BONUS_ACTIONS, HARMFUL
from ....kernel.state.effects import has
from ....kernel.state.fight import Fight
from ....kernel.state.resources import is_marked
from ...book import BOOK
from ...conditions.kinds import state
from .common import foes_within
from .stances import Hamper, is_laid, special

DAZED: Final = state("dazed", "Hébété", HARMFUL)


class Dazed(While):
    """In its turn it can move, take an action or take a Bonus Action: only one of those."""

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return is_laid(self.kind, everyone)

    def shape_payers(self, fight: Fight, actor: Sheet, cost: i64, payers: i64) -> i64:
        has_chosen = is_marked(fight, actor, HAS_MOVED) or _has_acted(fight, actor)
        return i64(0) if has_chosen and (cost == ACTION or cost == BONUS) else payers

    def shape_speed(self, fight: Fight, mover: Sheet, cells: i64) -> i64:
        return (
            i64(0) if fight.numbers[ACTIVE] == mover.index and _has_acted(fight, mover) else cells
        )


def _has_acted(fight: Fight, creature: Sheet) -> bool:
    return fight.get(creature, ACTIONS) == 0 or fight.get(creature, BONUS_ACTIONS) == 0


class Daze(Hamper):
    def __init__(self) -> None:
        super().__init__(DAZED, 0.1)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """One that must walk before it can strike loses most of its turn."""
        target = casting.target
        rating = target.rating
        if foes_within(fight, target, rating.reach):
            super().preview(fight, casting, chance, preview)
        elif casting.can_hinder(fight, self) and not has(fight, target, DAZED):
            lost = max(0.0, rating.melee - rating.ranged) / rating.threat()
            preview.control += chance * max(self.control, lost * self.likely_rounds())


BOOK.feature(Dazed(DAZED))
special(DAZED.rule, Daze)
