"""What a game master's correction brings with it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ..kernel.state.common import DEAD, HP
from ..kernel.state.fight import Fight
from .attacks.wounds import DEATH, Wound, feel, leave
from .context import context
from .parts import NO_TYPE
from .sheet import Sheet

_ANY_AMOUNT: Final = 1 << 30


def correct_hp(fight: Fight, creature: Sheet, hp: i64) -> None:
    """It falls or gets up as the system says, but no defence or feature changes the number."""
    rules, before = context(fight), fight.get(creature, HP)
    if hp > before:
        fight.set(creature, HP, min(hp, before + rules.mend(fight, creature, _ANY_AMOUNT)))
        rules.healed(fight, creature)
    elif hp < before:
        wound = Wound(creature, creature)
        wound.add(fight, NO_TYPE, 0)  # a wound has at least one part
        wound.hp_before = before
        fight.set(creature, HP, hp)
        feel(fight, wound)
        if hp == 0 and fight.get(creature, HP) > 0:
            fight.set(creature, HP, 0)
            leave(fight, creature, DEAD, DEATH)
