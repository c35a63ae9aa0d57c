"""What a sheet needs for a rest: Hit Point Dice, and the features that give something back."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, NamedTuple

from ...d20.files.formulas import evaluate
from ...d20.files.measures import dice_sum
from ...d20.sheet import CONSTITUTION, Sheet
from ...loading.data.entries import Entry, Flag, Label, reads
from ...loading.data.names import Names
from ...loading.data.nodes import Node
from ...loading.data.values import label, tidy, whole
from ...loading.errors import BadValue
from ..classes.magic.pact_blade import HIT_DICE

_BY_SIZE = (4, 6, 8, 10, 12, 20, 20)
_MOST_DICE = 100

Amount = Annotated[int, reads(lambda value: whole(0, 1000)(evaluate(value, {})))]


class RecoveryEntry(Entry):
    """Once between two Long Rests, it gives back `slot_levels`, or `points` of a `pool`."""

    what = "a recovery"
    synonyms: ClassVar = {
        "name": "nom",
        "slot_levels": "niveaux d'emplacements",
        "pool": "réserve",
        "without_rest": "sans repos",
    }

    name: Label
    slot_levels: Amount = 0
    pool: Annotated[str, reads(label)] = ""
    points: Amount = 0
    without_rest: Flag = False


class Resting(NamedTuple):
    hit_dice: list[int]  # the sides of each, the largest first
    recoveries: list[RecoveryEntry]


def prepare_rests(sheet: Sheet, entry: Any) -> None:
    dice = entry.hit_dice.read(_hit_dice, "hit_dice") if entry.hit_dice else _likely_dice(sheet)
    recoveries = _recoveries(sheet, entry.recovers)
    sheet.resting = Resting(sorted(dice, reverse=True), recoveries)
    if sheet.is_player and HIT_DICE not in sheet.pools:
        sheet.add_counter(f"spent:{HIT_DICE}")
    for recovery in recoveries:
        sheet.add_counter(f"recovered:{recovery.name}")


def _recoveries(sheet: Sheet, nodes: Sequence[Node]) -> list[RecoveryEntry]:
    """A later one of the same name replaces the earlier."""
    found = {}
    for entry in map(RecoveryEntry.read, nodes):
        if entry.gives("slot_levels") == (entry.gives("pool") and entry.gives("points")):
            raise entry.node.error("a recovery gives `slot_levels`, or a `pool` and its `points`")
        if entry.pool:
            pools = Names("pool", [(name, [name]) for name in sheet.pools])
            entry = entry.model_copy(update={"pool": entry.node.value["pool"].read(pools.find)})
        found[entry.name] = entry
    return list(found.values())


def _hit_dice(value: Any) -> list[int]:
    terms = dice_sum(tidy(value))
    if any(dice.count < 1 or dice.bonus for dice in terms):
        raise BadValue("expected Hit Point Dice such as 5d10 or 3d8 + 2d6, with no bonus")
    return [dice.sides for dice in terms for _ in range(dice.count)]


def _likely_dice(sheet: Sheet) -> list[int]:
    """A character has the die that best explains its hit points; a monster, that of its size."""
    constitution, level = int(sheet.modifier(CONSTITUTION)), max(1, sheet.level)
    if sheet.challenge >= 0:
        sides = _BY_SIZE[sheet.category]
        count = round(int(sheet.max_hp) / max(1.0, (sides + 1) / 2 + constitution))
        return [sides] * min(_MOST_DICE, max(1, count))

    def miss(sides: int) -> int:
        return abs(sides + (level - 1) * (sides // 2 + 1) + level * constitution - sheet.max_hp)

    return [min((6, 8, 10, 12), key=miss)] * level
