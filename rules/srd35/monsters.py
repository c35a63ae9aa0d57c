"""What monsters' special attacks ask for: whom they spare, and the wait between two breaths."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ..d20.context import SERIAL_BITS
from ..d20.features import DICE, EFFECT_TAGS, POWER_TAGS, Tag, Word, dice_in
from ..d20.lasting import afflict, duration, immunity_to
from ..d20.outcomes.save import Save
from ..d20.parts import SOURCE_STARTS, Outcome, Power
from ..d20.powers.using import power_used
from ..d20.rolls import Roll, roll_dice
from ..d20.round.acts import Act
from ..d20.sheet import Sheet
from ..kernel.state.effects import UNTIL_REMOVED, has
from ..kernel.state.fight import Effect, Fight
from ..kernel.state.scenario import Creature
from .book import BOOK
from .conditions import effect_kind

INURED: Final = effect_kind("inured", "Immunisé pour la journée")
WAITING: Final = effect_kind("catching_breath", "Reprend son souffle")


class Inured(Tag):
    """Some saves are made once a day against each creature; others, until they succeed."""

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any("inures" in sheet.tags or "once_each" in sheet.tags for sheet in everyone)

    def belongs_to(self, creature: Creature) -> bool:
        return True

    def befalls(self, fight: Fight, user: Sheet, outcome: Outcome, target: Sheet) -> bool:
        if isinstance(outcome, Save) and ("inures" in outcome.tags or "once_each" in outcome.tags):
            return not has(fight, target, INURED, immunity_to(user, outcome))
        return True

    def save_rolled(self, fight: Fight, user: Sheet, save: Save, roll: Roll, saved: bool) -> None:
        if "once_each" in save.tags or (saved and "inures" in save.tags):
            immunity = Effect(INURED, roll.roller.index, user.index, immunity_to(user, save))
            afflict(fight, immunity, UNTIL_REMOVED)


class CatchingBreath(Tag):
    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        return "wait" not in power.tags or not has(fight, user, WAITING, _wait_of(user, power))

    def performed(self, fight: Fight, act: Act) -> None:
        user, power = act.actor, power_used(fight, act)
        if power is not None and "wait" in power.tags:
            rounds = roll_dice(fight, user, self.rule, dice_in(power.tags["wait"]))
            wait = Effect(WAITING, user.index, user.index, _wait_of(user, power))
            afflict(fight, wait, duration(rounds, SOURCE_STARTS))


def _wait_of(user: Sheet, power: Power) -> i64:
    """All of a dragon's breaths share one."""
    return i64(0) if "breath" in power.tags else i64(user.powers.index(power) + 1) << SERIAL_BITS


_WAIT: Final = Word(POWER_TAGS, "wait, attente", DICE)
BOOK.feature(CatchingBreath(WAITING.rule, _WAIT, Word(POWER_TAGS, "breath, souffle")))
BOOK.feature(Inured(INURED.rule, Word(EFFECT_TAGS, "inures"), Word(EFFECT_TAGS, "once_each")))
