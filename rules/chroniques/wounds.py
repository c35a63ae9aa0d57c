"""Defeat at 0 PV, and being knocked out by non-lethal damage."""

from __future__ import annotations

from typing import Final

from ..d20.attacks.wounds import HEALING, fall, leave
from ..d20.book import NONLETHAL
from ..d20.lasting import inflict
from ..d20.rolls import roll_dice
from ..d20.sheet import Sheet, sheets
from ..kernel.dice import Dice
from ..kernel.encounter import set_status
from ..kernel.state.catalog import Rule
from ..kernel.state.common import DEAD, DOWN, HP, ROUND, STANDING, STATUS
from ..kernel.state.fight import Fight
from .book import BOOK, PRONE, ruled

DEFEATED: Final = BOOK.rule("defeated", "Vaincu", "damage")
UNCONSCIOUS: Final = BOOK.rule("unconscious", "Inconscient", "damage")
WAKING: Final = BOOK.rule("waking", "Réveil", "damage")
WAKES_AT: Final = BOOK.creature_field("wakes_at")  # the round at whose start it comes to

_MINUTES: Final = Dice(1, 6)


def take_stock(fight: Fight, target: Sheet) -> None:
    """After any damage: lethal damage, too, can bring the hit points down to the gauge."""
    if fight.get(target, HP) == 0:
        fight.set(target, WAKES_AT, 0)
        fight.set(target, NONLETHAL, 0)
        if target.is_player:
            fall(fight, target, DEFEATED)
        else:
            leave(fight, target, DEAD, DEFEATED)
    elif fight.is_standing(target) and fight.get(target, NONLETHAL) >= fight.get(target, HP):
        rounds = roll_dice(fight, target, UNCONSCIOUS, _MINUTES) * ruled(fight, "rounds_per_minute")
        fight.set(target, WAKES_AT, fight.numbers[ROUND] + rounds)
        fall(fight, target, UNCONSCIOUS)


def wake_sleepers(fight: Fight) -> None:
    for creature in sheets(fight):
        if 0 < fight.get(creature, WAKES_AT) <= fight.numbers[ROUND]:
            fight.set(creature, WAKES_AT, 0)
            fight.set(creature, NONLETHAL, 0)
            _come_to(fight, creature, WAKING)


def revive(fight: Fight, healed: Sheet) -> None:
    """Healing brings back the defeated. It does not shorten the minutes of the unconscious."""
    if fight.get(healed, WAKES_AT) == 0:
        _come_to(fight, healed, HEALING)


def _come_to(fight: Fight, creature: Sheet, rule: Rule) -> None:
    if fight.get(creature, STATUS) == DOWN:
        set_status(fight, creature, STANDING, rule)
        inflict(fight, PRONE, creature, creature)
