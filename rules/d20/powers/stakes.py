"""What a creature stands to lose by a save that it has failed."""

from __future__ import annotations

from typing import Final

from ...kernel.state.common import ALTITUDE, HP
from ...kernel.state.fight import Fight
from ..attacks.attack import mean_amount
from ..attacks.defences import expected_share
from ..conditions import LYING
from ..lasting import ward_against
from ..outcomes.applying import touches
from ..outcomes.damage import Damage
from ..rolls import Roll

_SCRATCH: Final = 0.125  # of the hit points that it has left


def is_grave(fight: Fight, roll: Roll | None) -> bool:
    """Anything is, but a scratch, a condition that it is immune to, or a fall from its feet."""
    casting = None if roll is None else roll.casting
    save = None if casting is None else casting.save
    if casting is None or save is None:
        return True
    user, target, damage = casting.user, casting.target, 0.0
    for outcome in save.outcomes:
        kind = outcome.inflicts()
        if not touches(fight, outcome, user, target, casting.attack):
            continue
        if isinstance(outcome, Damage):
            for amount in outcome.amounts:
                share = expected_share(fight, target, target, casting.type_of(amount))
                damage += share * mean_amount(amount, casting.levels)
        elif kind is None:
            return True
        elif ward_against(fight, target, kind, user.index, casting.power) is None:
            if not kind.traits & LYING or fight.get(target, ALTITUDE) > 0:
                return True
    hp = float(fight.get(target, HP))
    return damage * (0.5 if save.half else 1.0) >= _SCRATCH * hp
