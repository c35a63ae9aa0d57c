"""Between two fights of Chroniques, whose text leaves rests to a ruling."""

from __future__ import annotations

from ...d20.attacks.wounds import heal
from ...d20.files.steward import D20Steward
from ...d20.sheet import Sheet
from ...kernel.state.common import HP
from ...kernel.state.fight import Fight
from ...kernel.state.renewals import EACH_FIGHT
from ...loading.days.renewing import Rest
from ...loading.days.steward import hp_regained
from ..wounds import WAKES_AT, forget_blows, wake


class ChroniquesSteward(D20Steward):
    def wind_down(self, fight: Fight, party: list[Sheet]) -> None:
        """The others wait the few minutes that one who is knocked out takes to come to."""
        super().wind_down(fight, party)
        for sheet in party:
            if fight.get(sheet, WAKES_AT):
                wake(fight, sheet)

    def recover(self, fight: Fight, creature: Sheet, rest: Rest) -> None:
        if rest.kind > EACH_FIGHT:
            forget_blows(fight, creature)
            lost = creature.max_hp - fight.get(creature, HP)
            heal(fight, creature, creature, hp_regained(fight, rest, lost))
