"""What the target of an attack or a harmful power may do to turn it away."""

from __future__ import annotations

from ...d20.attacks.strikes import Strike
from ...d20.features import Feature
from ...d20.powers.casting import power_of
from ...d20.powers.using import Use
from ...d20.round.acts import NEGATED, Act
from ...d20.sheet import Sheet
from ...kernel.decisions.options import target_of
from ...kernel.state.fight import Fight
from ..book import BOOK, unlisted


def is_turned_away(fight: Fight, attacker: Sheet, target: Sheet) -> bool:
    for feature in target.on.turns_away.now(fight, target):
        if feature.turns_away(fight, attacker, target):
            return True
    return False


class Wards(Feature):
    def declared(self, fight: Fight, act: Act) -> None:
        if fight.effects and target_of(act.option) >= 0:
            action = act.action(fight)
            if isinstance(action, Strike) or (isinstance(action, Use) and _hurts(act)):
                if is_turned_away(fight, act.actor, act.target(fight)):
                    act.flags |= NEGATED


def _hurts(act: Act) -> bool:
    for outcome in power_of(act).outcomes:
        for each in [outcome, *outcome.inner()]:
            if each.arms() or each.damage():
                return True
    return False


BOOK.feature(Wards(unlisted("wards")))
