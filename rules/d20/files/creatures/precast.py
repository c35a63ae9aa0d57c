"""A sheet's `precast`: the powers that it has used before the fight."""

from __future__ import annotations

from collections import Counter
from typing import Annotated, Any, ClassVar

from ....kernel.powers import ENEMY, SELF
from ....loading.data.entries import Entry, NameList, Needed, Point, reads
from ....loading.data.names import Names
from ....loading.data.values import whole
from ....loading.scenario.board import Board
from ....loading.scenario.cast import Cast
from ...outcomes.outcome import ON_GROUND
from ...parts import Power, Precast
from ...sheet import MAX_SLOT_LEVEL, Sheet, slot_pool
from ..schema import SheetEntry


class PrecastEntry(Entry):
    what = "`precast`"
    synonyms: ClassVar = {
        "spell": "power, sort, pouvoir",
        "slot": "level, emplacement",
        "targets": "target, cibles, cible",
        "at": "position",
    }

    spell: Needed
    slot: Annotated[int, reads(whole(1, MAX_SLOT_LEVEL))] = 0
    targets: NameList = ()
    at: Point = None


def read_precast(sheet: Sheet, entry: SheetEntry, cast: Cast[Any, Sheet], board: Board) -> None:
    if not entry.precast:
        return
    own = [(at, [each.name]) for at, each in enumerate(sheet.powers) if each.granted_by is None]
    powers, spent, sustained = Names("spell", own), Counter[int](), ""
    allies = [each for each, _ in cast.members if each.side == sheet.side and each is not sheet]
    everyone = [each for each, _ in cast.members]
    for node in entry.precast:
        order = PrecastEntry.read(
            node if isinstance(node.value, dict) else node.holding({"spell": node})
        )
        item = order.spell.read(powers.find, "precast")
        power = sheet.powers[item]
        marks_ground = any(each.nature & ON_GROUND for each in power.outcomes)
        if power.trigger or (power.target == ENEMY and not marks_ground):
            raise node.error("precast: {name} cannot be cast before the fight", name=power.name)
        if power.concentration and sustained:
            template = "precast: it cannot concentrate on both {name} and {other}"
            raise node.error(template, name=sustained, other=power.name)
        sustained = power.name if power.concentration else sustained
        targets = [each for name in order.targets for each in name.read(cast.named.find, "targets")]
        if power.target == SELF:
            order.refuse("targets", "does not go with a spell that falls on its caster")
        usual = [sheet] if power.target == SELF else [sheet, *allies]
        places = [everyone.index(each) for each in targets or usual]
        sheet.precast.append(Precast(item, _slot(sheet, power, order, spent), places))
        if order.at is not None:
            sheet.precast[-1].cell = board.cell(order.at, order.node.value["at"])


def _slot(sheet: Sheet, power: Power, order: PrecastEntry, spent: Counter[int]) -> int:
    """The one that is asked for, or else the lowest that is left."""
    if not power.slotted:
        order.refuse("slot", "only goes with a spell that spends a slot")
        return power.tags.get("cast_at", 0)
    wanted = [[order.slot] if order.slot else range(power.level, MAX_SLOT_LEVEL + 1)]
    wanted += [[second]] if (second := power.tags.get("second_slot")) else []
    taken: list[int] = []
    for levels in wanted:
        left = [each for each in levels if spent[each] < sheet.pools.get(slot_pool(each), 0)]
        if not left or (not taken and left[0] < power.level):
            template = "precast: {name} has no such slot left for {other}"
            raise order.error("slot", template, name=sheet.name, other=power.name)
        spent[left[0]] += 1
        taken.append(left[0])
    return taken[0]
