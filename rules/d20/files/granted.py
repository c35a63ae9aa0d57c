"""Putting the powers that an effect grants on the sheet of whoever could come to hold it."""

from __future__ import annotations

from itertools import chain, count

from ...kernel.powers import ALLY, ENEMY, SELF
from ...loading.data.nodes import Node
from ..outcomes.empower import Empower
from ..outcomes.outcome import Outcome, within
from ..sheet import Sheet


def hand_out(giver: Sheet, everyone: list[Sheet], node: Node, most: int) -> None:
    """`node` is the giver's entry."""
    sources: list[tuple[list[Outcome], int]] = [(giver.opening, SELF)]
    sources += [(weapon.riders, ENEMY) for weapon in giver.weapons]
    sources += [(each.outcomes, each.target) for each in giver.powers if not each.granted_by]
    for outcomes, target in sources:
        for outcome in within(outcomes):
            if isinstance(outcome, Empower):
                holders = [each for each in everyone if target != ALLY or each.side == giver.side]
                _give(
                    outcome,
                    [giver] if outcome.on_self or target == SELF else holders,
                    node,
                    most,
                )


def _give(outcome: Empower, holders: list[Sheet], node: Node, most: int) -> None:
    for power in outcome.powers:
        if power.is_stamped() and len(holders) > 1:
            raise node.error(
                "{name} is granted to others: it cannot be `once_per_turn`", name=power.name
            )
        taken, name = {own.name for holder in holders for own in holder.powers}, power.name
        others = (f"{name} {number}" for number in count(2))
        power.name = next(each for each in chain([name], others) if each not in taken)
        for holder in holders:
            if len(holder.powers) >= most:
                raise node.error("the limit is {limit} powers and spells", limit=most)
            holder.add_power(power)
