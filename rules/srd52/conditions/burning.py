"""The glossary's Burning."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.wounds import hurt
from ...d20.book import ACTION
from ...d20.conditions import condition
from ...d20.features import While
from ...d20.lasting import inflict
from ...d20.rolls import roll_dice
from ...d20.round.actions import Action
from ...d20.round.acts import Act
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import Sheet, sheet_at
from ...kernel.decisions.options import ROLE_RECOVER, Preview
from ...kernel.dice import Dice
from ...kernel.state.common import HARMFUL
from ...kernel.state.effects import detach, has
from ...kernel.state.fight import Fight
from ..attacks.roll import is_underwater
from ..book import BOOK, FIRE
from .kinds import PRONE, held

BURNING: Final = condition(BOOK, "burning", "En feu", HARMFUL)
_FLAMES: Final = Dice(1, 4)


class Burning(While):
    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        if not self._is_quenched(fight, creature):
            fire = sheet_at(fight, held(fight, creature, BURNING)[0].source)
            hurt(fight, fire, creature, roll_dice(fight, creature, self.rule, _FLAMES), FIRE)

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        self._is_quenched(fight, mover)

    def _is_quenched(self, fight: Fight, creature: Sheet) -> bool:
        if is_underwater(fight, creature):
            detach(fight, creature, BURNING)
        return not has(fight, creature, BURNING)


class Extinguish(Action):
    """By rolling on the ground."""

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return has(fight, actor, BURNING)

    def perform(self, fight: Fight, act: Act) -> None:
        inflict(fight, PRONE, act.actor, act.actor)
        detach(fight, act.actor, BURNING)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        preview.healing = 3.0 * _FLAMES.mean()  # over the rounds that a fight has left
        preview.affect(act.actor.index, True)


BOOK.feature(Burning(BURNING))
_EXTINGUISH: Final = BOOK.rule("extinguish", "Éteindre le feu", "action")
BOOK.verb(Extinguish(_EXTINGUISH, ACTION, [OWN_TURN], ROLE_RECOVER)).common_payers = []
