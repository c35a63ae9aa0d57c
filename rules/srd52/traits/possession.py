"""A spirit that leaves the map, and fights from inside another's body."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.features import EFFECT_TAGS, POWER_TAGS, Feature, While, Word
from ...d20.parts import Power, Weapon
from ...d20.sheet import Sheet, sheet_at, sheets
from ...kernel.state.common import X, Y
from ...kernel.state.effects import remove
from ...kernel.state.fight import Fight
from ..areas.states import State, laid_as
from ..book import BOOK, unlisted
from ..conditions.kinds import POSSESSED
from .common import tag_of

_TURNED: Final = 2.5  # rounds: those that it loses, and those that it gives to the other side


class Possessed(While):
    """The body has only the powers that its possessor brings."""

    def may_wield(self, fight: Fight, attacker: Sheet, weapon: Weapon, opportunity: bool) -> bool:
        return weapon not in attacker.weapons

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        return "of_the_possessor" in power.tags

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        for hold in fight.effects:
            if hold.kind is POSSESSED and hold.holder == mover.index:
                fight.set(fight.actors[hold.source], X, fight.get(mover, X))
                fight.set(fight.actors[hold.source], Y, fight.get(mover, Y))


class Possessing(Feature):
    """It comes out when the body falls, or has nobody left to fight."""

    def words(self) -> list[Word]:
        return [
            Word(EFFECT_TAGS, "while_possessing, tant qu'il possède"),
            Word(POWER_TAGS, "of_the_possessor, du possesseur"),
        ]

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any("while_possessing" in sheet.tags for sheet in everyone)

    def tidy(self, fight: Fight) -> None:
        for hold in fight.effects:
            if hold.kind is POSSESSED and not _is_of_use(fight, sheet_at(fight, hold.holder)):
                remove(fight, hold)
        inside = [hold.source for hold in fight.effects if hold.kind is POSSESSED]
        for absence in fight.effects:
            if tag_of(fight, absence, "while_possessing") and absence.holder not in inside:
                remove(fight, absence)


def _is_of_use(fight: Fight, body: Sheet) -> bool:
    for other in sheets(fight) if fight.is_standing(body) else []:
        if other is not body and fight.is_standing(other) and not fight.are_allies(body, other):
            return True
    return False


BOOK.feature(Possessed(POSSESSED))
BOOK.feature(Possessing(unlisted("possessing")))
laid_as(POSSESSED, lambda: State(POSSESSED, _TURNED))
