"""What the target of an attack or a harmful power may do to turn it away."""

from __future__ import annotations

from ...d20.attacks.strikes import Strike
from ...d20.features import Feature
from ...d20.powers.casting import power_of
from ...d20.powers.using import Use
from ...d20.round.acts import NEGATED, REACTIVE, Act
from ...d20.sheet import Sheet
from ...kernel.decisions.acts import log_declaration
from ...kernel.decisions.options import TARGET, Menu, Pick, target_of, with_target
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
                spared: list[int] = []
                while not act.has(NEGATED) and is_turned_away(fight, act.actor, act.target(fight)):
                    spared.append(target_of(act.option))
                    _turn_elsewhere(fight, act, spared)


def _turn_elsewhere(fight: Fight, act: Act, spared: list[int]) -> None:
    """It chooses another target, or loses the act."""
    action, others, question = act.action(fight), Menu(), Pick(TARGET, act.action(fight).rule.id)
    if not act.has(REACTIVE):
        action.list_targets(fight, act.actor, with_target(act.option, -1), others)
    for option in others.options[: others.count]:
        if target_of(option) not in spared and not fight.are_allies(
            act.actor, fight.actors[target_of(option)]
        ):
            question.offered.add(option)
    if question.offered.count == 0:
        act.flags |= NEGATED
        return
    act.option = fight.ask(act.actor, question)
    if fight.recording:
        log_declaration(fight, act.actor, action, act.option, False)


def _hurts(act: Act) -> bool:
    for outcome in power_of(act).outcomes:
        for each in [outcome, *outcome.inner()]:
            if each.arms() or each.damage():
                return True
    return False


BOOK.feature(Wards(unlisted("wards")))
