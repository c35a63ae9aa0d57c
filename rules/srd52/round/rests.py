"""What comes just before a fight: hours of waiting, rests and surprise."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.wounds import heal
from ...d20.book import TEMPORARY
from ...d20.features import Feature, Trait, Word
from ...d20.rolls import Roll, roll_dice
from ...d20.ruleset import INITIATIVE_RULE
from ...d20.sheet import CONSTITUTION, Sheet
from ...kernel.dice import Dice
from ...kernel.state.common import HP
from ...kernel.state.effects import detach, has, remove
from ...kernel.state.fight import Fight
from ..book import BOOK
from ..conditions.dying import STABLE, knock_out
from ..conditions.kinds import EXHAUSTION, PRONE, held

STABLE_RECOVERY: Final = BOOK.rule("stable_recovery", "Réveil d'une créature stabilisée", "rest")
KNOCK_OUT_ENDS: Final = BOOK.rule(
    "knock_out_ends", "Réveil d'une créature assommée", "rest", 0, "A knock-out ends"
)


class Waiting(Feature):
    """A Stable creature wakes after 1d4 hours, and one knocked out after a Short Rest."""

    def join(self, fight: Fight, creature: Sheet) -> None:
        hours = creature.trait("hours_waited")
        if creature.trait("knocked_out"):
            if hours or creature.trait("short_rest") or creature.trait("long_rest"):
                fight.log("note", KNOCK_OUT_ENDS, creature)
            else:
                knock_out(fight, creature)
        elif hours and has(fight, creature, STABLE):
            if roll_dice(fight, creature, STABLE_RECOVERY, Dice(1, 4)) <= hours:
                heal(fight, creature, creature, 1)
                detach(fight, creature, PRONE)


class Rest(Trait):
    """It is a key of the sheet, and cannot start without a hit point."""

    def words(self) -> list[Word]:
        return []


class LongRest(Rest):
    def join(self, fight: Fight, creature: Sheet) -> None:
        if fight.get(creature, HP) > 0:
            fight.log("note", self.rule, creature)
            fight.set(creature, TEMPORARY, 0)
            heal(fight, creature, creature, creature.max_hp - fight.get(creature, HP))
            for level in held(fight, creature, EXHAUSTION)[-1:]:
                remove(fight, level)


class ShortRest(Rest):
    """Its number is the Hit Point Dice that it may spend, and `hit_die` their sides."""

    def join(self, fight: Fight, creature: Sheet) -> None:
        die = Dice(1, creature.trait("hit_die"), creature.modifier(CONSTITUTION))
        for _ in range(self.of(creature)):
            if 0 < fight.get(creature, HP) < creature.max_hp:
                heal(fight, creature, creature, max(1, roll_dice(fight, creature, self.rule, die)))


class Surprise(Feature):
    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        if roll.rule is INITIATIVE_RULE and roll.roller.surprised:
            roll.favour(self.rule, -1)


BOOK.feature(Waiting(STABLE_RECOVERY))
BOOK.feature(LongRest(BOOK.rule("long_rest", "Repos long", "rest")))
BOOK.feature(ShortRest(BOOK.rule("short_rest", "Repos court", "rest")))
BOOK.feature(Surprise(BOOK.rule("surprise", "Surprise", "round")))
