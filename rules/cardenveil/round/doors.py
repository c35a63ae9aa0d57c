"""Doors. To open or close one is to interact, which takes the Action."""

from __future__ import annotations

from mypy_extensions import i64

from ...kernel.decisions.options import (
    DETAIL,
    ROLE_VARIES,
    Menu,
    Preview,
    Question,
    add_for_cells,
    cell_of,
)
from ...kernel.space.doorways import door_role, doors_to_work, work_door
from ...kernel.state.catalog import Rule
from ...kernel.state.common import CLOSE_DOOR, OPEN_DOOR
from ...kernel.state.fight import Fight
from ..book import ACTION, BOOK
from ..characters.character import Character
from .actions import Action
from .acts import Act
from .windows import OWN_TURN, Moment


class WorkDoor(Action):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule, ACTION, [OWN_TURN], ROLE_VARIES)
        self.common_payers = []
        self.escapes = rule is OPEN_DOOR

    def known_to(self, actor: Character, window: i64) -> bool:
        return actor.meets_doors

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        return len(doors_to_work(fight, actor, self.rule)) > 0

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, DETAIL)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        add_for_cells(menu, act.option, doors_to_work(fight, act.actor, self.rule))

    def still_stands(self, fight: Fight, act: Act) -> bool:
        in_reach = cell_of(act.option) in doors_to_work(fight, act.actor, self.rule)
        return in_reach and super().still_stands(fight, act)

    def perform(self, fight: Fight, act: Act) -> None:
        work_door(fight, act.actor, self.rule, cell_of(act.option))

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        doors = doors_to_work(fight, act.actor, self.rule)
        preview.role = door_role(fight, act.actor, self.rule, doors, cell_of(act.option))


BOOK.verb(WorkDoor(OPEN_DOOR))
BOOK.verb(WorkDoor(CLOSE_DOOR))
