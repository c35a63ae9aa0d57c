"""Rests. None fits inside a fight, so a creature takes its own just before it joins."""

from __future__ import annotations

from typing import Final

from ..d20.book import TEMPORARY
from ..d20.rolls import roll_dice
from ..d20.sheet import CONSTITUTION, Sheet
from ..d20.wounds import heal
from ..kernel.common import HP
from ..kernel.dice import Dice
from ..kernel.effects import remove
from ..kernel.fight import Fight
from .book import BOOK
from .conditions import EXHAUSTION, held

SHORT_REST: Final = BOOK.rule("short_rest", "Repos court", "rest")
LONG_REST: Final = BOOK.rule("long_rest", "Repos long", "rest")


def rest(fight: Fight, creature: Sheet) -> None:
    """The trait `short_rest` is the Hit Point Dice that it may spend, and `hit_die` their sides."""
    if creature.trait(LONG_REST.id):
        fight.log("note", LONG_REST, creature)
        fight.set(creature, TEMPORARY, 0)
        heal(fight, creature, creature, creature.max_hp - fight.get(creature, HP))
        for level in held(fight, creature, EXHAUSTION)[-1:]:
            remove(fight, level)
    die = Dice(1, creature.trait("hit_die"), creature.modifier(CONSTITUTION))
    for _ in range(creature.trait(SHORT_REST.id)):
        if fight.get(creature, HP) < creature.max_hp:
            heal(fight, creature, creature, max(1, roll_dice(fight, creature, SHORT_REST, die)))
