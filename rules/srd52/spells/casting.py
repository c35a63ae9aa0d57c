"""What a few spells ask of their casting."""

from __future__ import annotations

from mypy_extensions import i64

from ...d20.attacks.wounds import hurt
from ...d20.features import POWER_TAGS, Tag, Word
from ...d20.outcomes.applying import Casting
from ...d20.parts import NO_TYPE, Power
from ...d20.powers.casting import slot_of
from ...d20.powers.throws import Throw
from ...d20.powers.using import power_used
from ...d20.rolls import roll_dice
from ...d20.round.acts import LEAPT, Act
from ...d20.sheet import Sheet
from ...kernel.dice import Dice
from ...kernel.state.common import HARMFUL
from ...kernel.state.effects import find
from ...kernel.state.fight import Fight
from ..book import BOOK, this_turn, unlisted
from .states import Bestow, Spelled, register


class SlowToCast(Tag):
    """It takes a minute or more, so only `precast` can use it."""

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        return self.rule.id not in power.tags


class Leaping(Tag):
    """It goes on to another target only if two dice of its damage show the same face."""

    def equip(self, sheet: Sheet) -> None:
        for power in sheet.powers:
            power.leaps = self.rule.id in power.tags

    def rank(self, hook: str) -> int:
        return 1  # once any die has been rolled again

    def shape_throw(self, fight: Fight, casting: Casting, throw: Throw) -> None:
        if casting.power.leaps and len(set(throw.faces)) < len(throw.faces):
            casting.act.flags |= LEAPT


class Strained(Spelled):
    """Each spell that it casts deals it 1d10 damage for each level, which nothing lessens."""

    def merit(self, fight: Fight, outcome: Bestow, holder: Sheet) -> float:
        return -0.5

    def performed(self, fight: Fight, act: Act) -> None:
        power, strain = power_used(fight, act), find(fight, act.actor, self.kind)
        if power is not None and strain is not None and power.is_cast():
            if strain.strength != this_turn(fight):
                dice = Dice(max(power.level, slot_of(act.option)), 10)
                hurt(
                    fight,
                    act.actor,
                    act.actor,
                    roll_dice(fight, act.actor, self.rule, dice),
                    NO_TYPE,
                )

    def take_hold(self, fight: Fight, casting: Casting, outcome: Bestow) -> i64:
        """The spell that brings it is spared."""
        return this_turn(fight)


BOOK.feature(SlowToCast(unlisted("slow_to_cast"), Word(POWER_TAGS, "slow_to_cast, long à lancer")))
BOOK.feature(Leaping(unlisted("leaps"), Word(POWER_TAGS, "leaps, rebondit")))
register(Strained("strained", "Éprouvé", HARMFUL))
