"""The triggers that another creature's turn, move or wound sets off."""

from __future__ import annotations

from typing import Final

from ...kernel.decisions.options import ROLE_MOVE
from ...kernel.state.catalog import Rule
from ...kernel.state.fight import Fight
from ..attacks.attack import Attack
from ..attacks.wounds import Wound, set_off
from ..book import SHARED
from ..features import Feature
from ..parts import (
    AT_ANY_TURN_END,
    AT_OTHER_START,
    WHEN_DEFLECTING,
    WHEN_OTHER_MOVED,
    WHEN_WOUNDING,
)
from ..round.acts import Act
from ..sheet import Sheet, sheets


class Watching(Feature):
    """Everyone has it, but only in a fight where some power waits for such a moment."""

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        for sheet in everyone:
            for power in sheet.powers:
                if AT_OTHER_START <= power.trigger <= WHEN_DEFLECTING:
                    return True
        return False

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        for watcher in sheets(fight):
            if watcher is not creature and fight.is_standing(watcher):
                set_off(fight, watcher, AT_OTHER_START, creature)

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        for watcher in sheets(fight):
            if fight.is_standing(watcher):
                set_off(fight, watcher, AT_ANY_TURN_END, creature)

    def performed(self, fight: Fight, act: Act) -> None:
        """The walk is already scheduled, so it ends before anyone answers it."""
        for watcher in sheets(fight) if act.action(fight).role == ROLE_MOVE else []:
            if watcher is not act.actor and fight.is_standing(watcher):
                set_off(fight, watcher, WHEN_OTHER_MOVED, act.actor)

    def after_wound(self, fight: Fight, wound: Wound) -> None:
        if wound.source is not wound.target and fight.is_standing(wound.source):
            set_off(fight, wound.source, WHEN_WOUNDING, wound.target, wound)

    def after_attacked(self, fight: Fight, attack: Attack) -> None:
        if attack.hit and attack.reduction > 0 and attack.dealt == 0:
            set_off(fight, attack.target, WHEN_DEFLECTING, attack.attacker, attack)


WATCHING: Final = SHARED.feature(Watching(Rule("watching", "watching", "trait")))
