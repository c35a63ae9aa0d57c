"""What features ask about a spell: whose it is, what it deals, and whom it may spare."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ....d20.outcomes.applying import Casting
from ....d20.outcomes.outcome import within
from ....d20.outcomes.save import Save
from ....d20.parts import Amount, Power
from ....d20.powers.using import Use
from ....d20.round.acts import Act
from ....d20.sheet import Sheet
from ....kernel.state.fight import Fight, joined

# A spell's tag `class` is a place in this list, from 1. One without it counts for any class.
CLASSES: Final = [
    "bard",
    "cleric",
    "druid",
    "paladin",
    "ranger",
    "sorcerer",
    "warlock",
    "wizard",
    "none",
]
BARD: Final = 1
CLERIC: Final = 2
DRUID: Final = 3
SORCERER: Final = 6
WARLOCK: Final = 7
WIZARD: Final = 8


def is_of(power: Power, caster: int) -> bool:
    return power.spell and power.tags.get("class", caster) == caster


def is_cantrip_of(power: Power, caster: int) -> bool:
    return power.level == 0 and is_of(power, caster)


def own_spells(sheet: Sheet) -> list[Power]:
    """Those to be altered as the scenario is prepared. A form shares its true form's."""
    return [power for power in sheet.powers if power.is_cast() and sheet.true_form is None]


def damage_of(power: Power) -> list[Amount]:
    amounts: list[Amount] = []
    for outcome in within(power.outcomes):
        amounts += outcome.damage()
        for weapon in outcome.arms():
            amounts += weapon.damage
    return amounts


def forces_a_save(power: Power) -> bool:
    return any(isinstance(outcome, Save) for outcome in within(power.outcomes))


def is_being_cast(fight: Fight, casting: Casting) -> bool:
    """Rather than at work later, through what it has left behind."""
    return isinstance(casting.act.action(fight), Use) and casting.power.is_cast()


# What an act remembers from one of its targets to the next. `powers.aiming` has the keys above.
SPARED: Final = -101
BLESSED: Final = -102
DEALT: Final = -103
EMPOWERED: Final = -104


def jot(act: Act, key: i64, value: i64) -> None:
    act.memo = joined(act.memo, vec[i64]([key, value]))


def jotted(act: Act, key: i64) -> list[int]:
    memo = act.memo
    return [int(memo[place + 1]) for place in range(0, len(memo), 2) if memo[place] == key]


def spare(fight: Fight, casting: Casting, most: i64) -> bool:
    """Whether the target is an ally of the caster's, among the first `most` that it catches."""
    user, target = casting.user, casting.target
    if target is user or not fight.are_allies(user, target):
        return False
    if len(jotted(casting.act, SPARED)) >= most:
        return False
    jot(casting.act, SPARED, target.index)
    return True
