"""Catching on fire, and bleeding."""

from __future__ import annotations

from typing import Final

from ...d20.attacks.wounds import hurt
from ...d20.book import FULL_ACTION
from ...d20.conditions import condition
from ...d20.features import While
from ...d20.rolls import roll_dice
from ...d20.round.actions import Action
from ...d20.round.acts import Act
from ...d20.round.chores import Tending
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import INTELLIGENCE, Sheet, sheet_at
from ...d20.space.senses import is_in_water
from ...kernel.decisions.options import ROLE_SUPPORT, Menu, Preview, add_for_payers
from ...kernel.dice import Dice
from ...kernel.state.common import HARMFUL
from ...kernel.state.effects import detach, find, has
from ...kernel.state.fight import Fight
from ..attacks.dying import sap
from ..book import BOOK, FIRE, FULL_ROUND, YES, Row
from ..conditions import IN_GRAPPLE
from ..round.economy import payers_to_end

BURNING: Final = condition(BOOK, "burning", "En feu", HARMFUL)
WOUNDED: Final = condition(BOOK, "wounded", "Blessure ouverte", HARMFUL)
PUT_OUT: Final = Row("put_out_flames", "Éteindre les flammes", YES, FULL_ROUND)
_FLAMES: Final = Dice(1, 6)


class Burning(While):
    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        fire = find(fight, creature, BURNING)
        if is_in_water(fight, creature):
            detach(fight, creature, BURNING)
        elif fire is not None:
            source = sheet_at(fight, fire.source)
            hurt(fight, source, creature, roll_dice(fight, source, self.rule, _FLAMES), FIRE)


class PutOut(Action):
    def __init__(self) -> None:
        super().__init__(PUT_OUT, FULL_ACTION, [OWN_TURN], ROLE_SUPPORT)
        self.hint, self.common_payers = BURNING.hint, []

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return has(fight, actor, BURNING)

    def offer(self, fight: Fight, actor: Sheet, moment: Moment, menu: Menu) -> None:
        if self.is_open(fight, actor, moment):
            add_for_payers(menu, self.index, payers_to_end(fight, actor, BURNING))

    def perform(self, fight: Fight, act: Act) -> None:
        detach(fight, act.actor, BURNING)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        preview.affect(act.actor.index, True)
        preview.healing = 1.5 * _FLAMES.mean()


class Wounded(While):
    """It loses a hit point each round, however many wounds it has, until it is healed."""

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        wound = find(fight, creature, WOUNDED)
        if wound is not None:
            sap(fight, sheet_at(fight, wound.source), creature, 1, self.rule)

    def healed(self, fight: Fight, target: Sheet) -> None:
        detach(fight, target, WOUNDED)


class Stanch(Tending):
    def __init__(self) -> None:
        super().__init__(Row("stanch", "Arrêter un saignement", YES), "heal", 10)
        self.blocked_by |= IN_GRAPPLE
        self.common_payers = []

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        for effect in fight.effects:
            if effect.kind is WOUNDED:
                return super().is_open(fight, actor, moment)
        return False

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        if other is act.actor:
            return self.is_needed(fight, other, other)
        return super().can_target(fight, act, other)

    def is_needed(self, fight: Fight, healer: Sheet, patient: Sheet) -> bool:
        return has(fight, patient, WOUNDED) and healer.scores[INTELLIGENCE] > 2

    def succeed(self, fight: Fight, healer: Sheet, patient: Sheet) -> None:
        detach(fight, patient, WOUNDED)


BOOK.verb(Stanch())
BOOK.feature(Burning(BURNING))
BOOK.feature(Wounded(WOUNDED))
BOOK.verb(PutOut())
