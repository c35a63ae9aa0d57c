"""Opportunity attacks: with the Unarmed Strike's other options."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.strikes import Opportunity
from ...d20.book import REACTION
from ...d20.round.acts import STYLE_SHIFT, Act
from ...d20.round.windows import LEAVING
from ...kernel.decisions.options import DETAIL, Menu, Preview, with_extra, with_item
from ...kernel.state.bits import bit, has_bit
from ...kernel.state.fight import Fight
from ..book import BOOK
from ..conditions.kinds import OFF_GUARD
from .unarmed import TACKLES, Tackle, fists_of

STYLE_NAMES: Final = [tackle.rule.name.lower() for tackle in TACKLES]


class Opening(Opportunity):
    """Its styles, with the Unarmed Strike, are the grapple and the two shoves."""

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        super().list_stage(fight, act, kind, menu)
        for place in range(i64(len(TACKLES) if kind == DETAIL else 0)):
            if TACKLES[place].can_target(fight, act, act.target(fight)):
                unarmed = with_item(act.option, fists_of(act.actor))
                menu.add(with_extra(unarmed, bit(place + STYLE_SHIFT)))

    def perform(self, fight: Fight, act: Act) -> None:
        tackle = _tackle_of(act)
        if tackle is None:
            super().perform(fight, act)
        else:
            fight.log("note", tackle.rule, act.actor, act.target(fight))
            tackle.perform(fight, act)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        tackle = _tackle_of(act)
        if tackle is None:
            super().foresee_on(fight, act, preview)
        else:
            tackle.foresee_on(fight, act, preview)


def _tackle_of(act: Act) -> Tackle | None:
    for place in range(i64(len(TACKLES))):
        if has_bit(act.styles(), place):
            return TACKLES[place]
    return None


BOOK.verb(Opening(REACTION, [LEAVING])).blocked_by |= OFF_GUARD
