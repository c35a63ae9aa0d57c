"""Opening and closing a door, at the price that a book sets. A stuck one takes an action."""

from __future__ import annotations

from librt.vecs import append, vec
from mypy_extensions import i64

from ...kernel.decisions.options import (
    DETAIL,
    ROLE_VARIES,
    Menu,
    Preview,
    add_for_cells,
    cell_of,
    payer_of,
    with_payer,
)
from ...kernel.space.doorways import door_role, doors_to_work, work_door
from ...kernel.space.grid import STUCK
from ...kernel.state.bits import has_bit
from ...kernel.state.catalog import Rule
from ...kernel.state.common import OPEN_DOOR
from ...kernel.state.fight import Fight
from ..book import ACTION, BONUS
from ..context import context
from ..round.actions import Action
from ..round.acts import Act
from ..round.windows import OWN_TURN, Moment
from ..sheet import Sheet


class WorkDoor(Action):
    def __init__(self, rule: Rule, cost: i64) -> None:
        super().__init__(rule, cost, [OWN_TURN], ROLE_VARIES)
        self.common_payers = []
        self.escapes = rule is OPEN_DOOR

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return actor.meets_doors

    def usual_payers(self, fight: Fight, actor: Sheet) -> i64:
        return context(fight).payers(fight, actor, self.cost)

    def offer(self, fight: Fight, actor: Sheet, moment: Moment, menu: Menu) -> None:
        if len(doors_to_work(fight, actor, self.rule)) == 0:
            return
        payers = self.usual_payers(fight, actor) | context(fight).payers(fight, actor, ACTION)
        for payer in range(i64(len(fight.rules.catalog.payers))):
            option = with_payer(self.index, payer)
            if has_bit(payers, payer) and len(self._doors(fight, Act(actor, option))) > 0:
                menu.add(option)

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, DETAIL)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        add_for_cells(menu, act.option, self._doors(fight, act))

    def still_stands(self, fight: Fight, act: Act) -> bool:
        in_reach = cell_of(act.option) in doors_to_work(fight, act.actor, self.rule)
        return in_reach and super().still_stands(fight, act)

    def perform(self, fight: Fight, act: Act) -> None:
        work_door(fight, act.actor, self.rule, cell_of(act.option))

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        doors = self._doors(fight, act)
        preview.role = door_role(fight, act.actor, self.rule, doors, cell_of(act.option))

    def _doors(self, fight: Fight, act: Act) -> vec[i64]:
        """Those that the option's payer pays for."""
        payer, cells = payer_of(act.option), vec[i64]()
        usual = has_bit(self.usual_payers(fight, act.actor), payer)
        if payer == BONUS and not usual:  # a feature lets it stand in for an action
            return doors_to_work(fight, act.actor, self.rule)
        for cell in doors_to_work(fight, act.actor, self.rule):
            stuck = self.rule is OPEN_DOOR and fight.grid.terrain[cell] & STUCK != 0
            if (stuck and payer == ACTION) or (usual and not stuck):
                cells = append(cells, cell)
        return cells
