"""Ending a fight because both sides agree to."""

from __future__ import annotations

from typing import Final

from ...d20.book import ACTION
from ...d20.conditions import CANNOT_ACT
from ...d20.round.actions import Action
from ...d20.round.acts import Act
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import Sheet, sheets
from ...kernel.state.catalog import RulingValue
from ...kernel.state.common import AGREEMENT, CONTROLLED, NOBODY, ROUND
from ...kernel.state.fight import Fight
from ..book import BOOK
from .choices import Offer

OFFER_TRUCE: Final = BOOK.rule("offer_truce", "Proposer une trêve", "action", 0, "Offer a truce")
ACCEPT_TRUCE: Final = BOOK.verb(
    Offer(BOOK.rule("accept_truce", "Accepter la trêve", "encounter", 0, "Accept the truce"), 0.0)
)
BOOK.ruling(
    "truce_from_round",
    0,
    list(range(31)),
    "project",
    "The first round in which a side may offer to end the fight as a draw. With 0, neither does.",
)


def _spokesman(fight: Fight, envoy: Sheet) -> Sheet | None:
    """The first enemy in sight that is fit to answer for its side."""
    for other in sheets(fight):
        if other.side != envoy.side and fight.is_standing(other) and fight.knows(envoy, other):
            if not fight.has_trait(other, CANNOT_ACT | CONTROLLED) and fight.in_sight(envoy, other):
                return other
    return None


class OfferTruce(Action):
    """To negotiate takes an action."""

    def __init__(self) -> None:
        super().__init__(OFFER_TRUCE, ACTION, [OWN_TURN])
        self.blocked_by |= CONTROLLED
        self.common_payers = []

    def is_allowed(self, rulings: dict[str, RulingValue]) -> bool:
        return rulings["truce_from_round"] != 0

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        in_time = fight.numbers[ROUND] >= int(fight.rules.rulings["truce_from_round"])
        return in_time and _spokesman(fight, actor) is not None

    def perform(self, fight: Fight, act: Act) -> None:
        spokesman = _spokesman(fight, act.actor)
        if spokesman is not None and ACCEPT_TRUCE.is_taken(fight, spokesman, act.actor):
            fight.end(AGREEMENT, NOBODY, ACCEPT_TRUCE.rule)


BOOK.verb(OfferTruce())
