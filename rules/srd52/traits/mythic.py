"""A mythic monster's second phase, which begins the first time that it would drop."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.wounds import grant_temporary
from ...d20.book import RESISTANCES_USED
from ...d20.sheet import Sheet
from ...kernel.harm import regain_hp
from ...kernel.state.fight import Fight
from ..book import BOOK

MYTHIC: Final = BOOK.rule("mythic", "Phase mythique", "trait", 0, "Mythic phase")

_BEGUN: Final = BOOK.creature_field("mythic_phase")


def is_mythic(fight: Fight, creature: Sheet) -> bool:
    return fight.get(creature, _BEGUN) != 0 or creature.trait("mythic_active") != 0


def second_life(fight: Fight, creature: Sheet) -> i64:
    """The hit points that it has yet to come back with."""
    points = min(creature.trait(MYTHIC.id), creature.max_hp)
    return i64(0) if points == 0 or is_mythic(fight, creature) else points


def begin_phase(fight: Fight, creature: Sheet, points: i64) -> None:
    fight.set(creature, _BEGUN, 1)
    regain_hp(fight, creature, creature, points, MYTHIC)
    grant_temporary(fight, creature, creature, creature.trait("mythic_temporary_hp"))
    if creature.trait("mythic_resistances"):
        fight.set(creature, RESISTANCES_USED, 0)
    for index, power in enumerate(creature.powers):
        counter = creature.first_counter + index
        if power.recharge and fight.get(creature, counter) and creature.trait("mythic_recharges"):
            fight.set(creature, counter, 0)
            fight.log("note", MYTHIC, creature, None, 0, f"{power.name} is back")
