"""What monsters' special attacks ask for: whom they spare, and the wait between two breaths."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ..d20.context import SERIAL_BITS
from ..d20.lasting import afflict, duration, immunity_to
from ..d20.outcomes.save import Save
from ..d20.parts import SOURCE_STARTS, Outcome, Power
from ..d20.rolls import roll_dice
from ..d20.sheet import Sheet
from ..kernel.dice import Dice
from ..kernel.state.effects import UNTIL_REMOVED, has
from ..kernel.state.fight import Effect, Fight
from .conditions import INURED, WAITING

WAIT_BITS: Final = 10  # the tag `wait` holds a count of dice, their faces, then a bonus
_WAIT_MASK: Final = (1 << WAIT_BITS) - 1


def befalls(fight: Fight, user: Sheet, outcome: Outcome, target: Sheet) -> bool:
    tags = outcome.tags
    if isinstance(outcome, Save) and ("inures" in tags or "once_each" in tags):
        return not has(fight, target, INURED, immunity_to(user, outcome))
    return True


def note_save(fight: Fight, user: Sheet, save: Save, target: Sheet, saved: bool) -> None:
    if "once_each" in save.tags or (saved and "inures" in save.tags):
        immunity = Effect(INURED, target.index, user.index, immunity_to(user, save))
        afflict(fight, immunity, UNTIL_REMOVED)


def _wait_of(user: Sheet, power: Power) -> i64:
    """All of a dragon's breaths share one."""
    return i64(0) if "breath" in power.tags else i64(user.powers.index(power) + 1) << SERIAL_BITS


def is_waiting(fight: Fight, user: Sheet, power: Power) -> bool:
    return "wait" in power.tags and has(fight, user, WAITING, _wait_of(user, power))


def begin_wait(fight: Fight, user: Sheet, power: Power) -> None:
    wait: i64 = power.tags["wait"]
    dice = Dice(wait >> 2 * WAIT_BITS, wait >> WAIT_BITS & _WAIT_MASK, wait & _WAIT_MASK)
    lasts = duration(roll_dice(fight, user, WAITING.rule, dice), SOURCE_STARTS)
    afflict(fight, Effect(WAITING, user.index, user.index, _wait_of(user, power)), lasts)
