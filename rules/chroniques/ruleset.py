"""Chroniques as the shared engine sees it: its switches, its initiative and its plain actions."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ..d20.attacks.strikes import AttackAction
from ..d20.book import BONUS, MOVE_ACTION
from ..d20.plugins import Extension
from ..d20.powers.using import add_power_verbs
from ..d20.ruleset import D20
from ..d20.sheet import Sheet
from ..d20.space.doors import WorkDoor
from ..d20.space.movement import Flee, Move
from ..kernel.state.catalog import RulingValue
from ..kernel.state.common import CLOSE_DOOR, OPEN_DOOR
from ..kernel.state.fight import Fight
from .book import BOOK
from .rounds import roll_initiatives, spring_surprise

_FIRST_TEAM: Final = 1 << 30  # above any rank of initiative

BOOK.verb(AttackAction())
BOOK.verb(Move(MOVE_ACTION))
BOOK.verb(WorkDoor(OPEN_DOOR, BONUS))
BOOK.verb(WorkDoor(CLOSE_DOOR, BONUS))
BOOK.verb(Flee())
add_power_verbs(BOOK)


class Chroniques(D20):
    def __init__(self, extension: Extension, rulings: dict[str, RulingValue]) -> None:
        super().__init__(extension, rulings)
        self.always_provokes = True
        self.natural_attacks = self.healing_revives = False
        self.team_turns = bool(self.rulings["team_turns"])

    def roll_initiative(self, fight: Fight, creature: Sheet) -> i64:
        """The bare score orders a surprise round; each other round rolls anew."""
        return creature.initiative

    def start_round(self, fight: Fight) -> None:
        super().start_round(fight)
        if not spring_surprise(fight):
            roll_initiatives(fight, self)

    def turn_rank(self, fight: Fight, creature: Sheet) -> i64:
        first = self.team_turns and creature.side != fight.scenario.gm
        return super().turn_rank(fight, creature) + (_FIRST_TEAM if first else 0)
