"""An action that a blocked card keeps, and gives back as its user unblocks it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ...kernel.decisions.options import ROLE_SUPPORT, Preview
from ...kernel.outcomes import Wording
from ...kernel.state.common import ACTIONS, BENEFICIAL
from ...kernel.state.effects import UNTIL_REMOVED, lay
from ...kernel.state.fight import Fight
from ..book import ACTION, BOOK
from ..characters.character import Character
from ..conditions.kinds import Lasting
from ..outcomes.applying import Casting
from ..outcomes.outcome import NEEDS_BLOCK, STAYS, Outcome, Outlook
from ..outcomes.resources import has_foe_within, regain

if TYPE_CHECKING:
    from ..files.written import Written

_STORED: Final = Lasting("stored_action", "Action en réserve", 0, BENEFICIAL).kind


class Store(Outcome):
    def __init__(self) -> None:
        super().__init__(STAYS | NEEDS_BLOCK)
        self.payer = ACTION
        self.kinds = [_STORED]

    def read(self, written: Written) -> None:
        self.payer, self.on_self = written.payer(), True

    def apply(self, fight: Fight, casting: Casting) -> None:
        lay(fight, casting.effect(_STORED, self, 0), UNTIL_REMOVED)

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        """Later is worth less than now, unless nobody can be struck in this turn."""
        user = outlook.user
        reach = fight.rules.striking_range(fight, user) + user.speed
        preview.boost += self._worth() * (0.1 if has_foe_within(fight, user, reach) else 0.8)

    def let_go(self, fight: Fight, user: Character, willingly: bool) -> None:
        if willingly and self.lasts(fight, user):
            regain(fight, user, self.payer)
        super().let_go(fight, user, willingly)

    def preview_end(self, fight: Fight, user: Character, preview: Preview) -> None:
        if self.lasts(fight, user) and fight.get(user, ACTIONS) == 0:
            if has_foe_within(fight, user, fight.rules.striking_range(fight, user)):
                preview.role = ROLE_SUPPORT
                preview.boost += self._worth()

    def _worth(self) -> float:
        return 0.7 if self.payer == ACTION else 0.3


BOOK.outcome(Wording("store, réserve", Store, shows_as="effect"))
