"""« Aire de contrôle »: the cells next to a creature, and the attacks that they earn it."""

from __future__ import annotations

from mypy_extensions import i64

from ..d20.attacks.attack import Attack
from ..d20.attacks.strikes import Opportunity, threatens
from ..d20.book import MOVE_ACTION
from ..d20.conditions import CANNOT_ACT
from ..d20.context import context
from ..d20.features import Feature
from ..d20.outcomes.places.move import Stride
from ..d20.powers.using import power_used
from ..d20.rolls import Roll
from ..d20.round.acts import Act
from ..d20.round.windows import LEAVING, PROVOKED
from ..d20.sheet import Sheet, sheets
from ..d20.space.movement import Move, StandUp
from ..d20.space.senses import is_foe
from ..kernel.decisions.options import Preview
from ..kernel.state.common import FREE, ROUTED
from ..kernel.state.fight import Fight
from .book import BOOK, ruled
from .rounds import is_move_action


class ControlZone(Feature):
    def provokes(self, fight: Fight, act: Act, guard: Sheet) -> bool:
        """A move action that is no walk. A walk provokes by its steps, and must not do so twice."""
        if isinstance(act.action(fight), Move) or not is_move_action(fight, act):
            return False
        power = power_used(fight, act)
        if power is not None and power.first(Stride) is not None:
            return False
        return ruled(fight, "any_move_action_provokes") > 0

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if attack.opportunity:
            roll.bonus.note(self.rule)


class Rise(StandUp):
    """Standing up, which foresees the attacks that it allows."""

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        for other in sheets(fight):
            if is_foe(fight, act.actor, other) and fight.distance(act.actor, other) <= 1:
                if threatens(fight, other, act.actor, CANNOT_ACT | ROUTED):
                    preview.provoked += 1 if context(fight).provokes(fight, act, other) else 0


class ZoneAttack(Opportunity):
    """It costs nothing, and a longer weapon does not widen the zone."""

    def __init__(self) -> None:
        super().__init__(FREE, [LEAVING, PROVOKED])
        self.blocked_by |= ROUTED

    def threat(self, fight: Fight, guard: Sheet, mover: Sheet) -> i64:
        return min(1, super().threat(fight, guard, mover))

    def allows(self, fight: Fight, act: Act, index: i64, target: Sheet) -> bool:
        return fight.distance(act.actor, target) <= 1 and super().allows(fight, act, index, target)


BOOK.feature(ControlZone(BOOK.rule("control_zone", "Aire de contrôle", "movement")))
BOOK.verb(Rise(MOVE_ACTION))
BOOK.verb(ZoneAttack())
