"""Rests and hours of waiting. None fits inside a fight, so they come just before it."""

from __future__ import annotations

from typing import Final

from ...d20.attacks.wounds import heal
from ...d20.book import TEMPORARY
from ...d20.rolls import roll_dice
from ...d20.sheet import CONSTITUTION, Sheet
from ...kernel.dice import Dice
from ...kernel.state.common import HP
from ...kernel.state.effects import detach, has, remove
from ...kernel.state.fight import Fight
from ..book import BOOK
from ..conditions.dying import STABLE, knock_out
from ..conditions.kinds import EXHAUSTION, PRONE, held

SHORT_REST: Final = BOOK.rule("short_rest", "Repos court", "rest")
LONG_REST: Final = BOOK.rule("long_rest", "Repos long", "rest")
STABLE_RECOVERY: Final = BOOK.rule("stable_recovery", "Réveil d'une créature stabilisée", "rest")
KNOCK_OUT_ENDS: Final = BOOK.rule(
    "knock_out_ends", "Réveil d'une créature assommée", "rest", 0, "A knock-out ends"
)


def rest(fight: Fight, creature: Sheet) -> None:
    """The trait `short_rest` is the Hit Point Dice that it may spend, and `hit_die` their sides."""
    _wait(fight, creature)
    if fight.get(creature, HP) == 0:
        return  # a rest cannot start without a hit point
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


def _wait(fight: Fight, creature: Sheet) -> None:
    """A Stable creature wakes after 1d4 hours, and one knocked out after a Short Rest."""
    hours = creature.trait("hours_waited")
    if creature.trait("knocked_out"):
        if hours or creature.trait(SHORT_REST.id) or creature.trait(LONG_REST.id):
            fight.log("note", KNOCK_OUT_ENDS, creature)
        else:
            knock_out(fight, creature)
    elif hours and has(fight, creature, STABLE):
        if roll_dice(fight, creature, STABLE_RECOVERY, Dice(1, 4)) <= hours:
            heal(fight, creature, creature, 1)
            detach(fight, creature, PRONE)
