"""The manners in which one power may be used: with another type of damage, farther, harder.

Its user picks one after the slot. The low styles of the option then hold its place in
`power.manners`, where 0 means that none has been picked.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...kernel.decisions.options import extra_of, item_of, with_extra
from ...kernel.state.bits import bit, has_bit
from ...kernel.state.common import PASS
from ...kernel.state.effects import UNTIL_REMOVED, detach, find, lay
from ...kernel.state.fight import Effect, Fight
from ..conditions import ALTERED
from ..context import SERIAL_BITS
from ..outcomes.outcome import within
from ..round.acts import STYLE_SHIFT, Act

if TYPE_CHECKING:
    from ..parts import Power
    from ..sheet import Sheet

MOST_MANNERS: Final = 255


class Manner:
    def __init__(self, name: str = "") -> None:
        self.name = name
        self.ways: i64 = 0  # a set, which only the features that added it read
        self.range: i64 = 0  # in place of the power's
        self.levels: i64 = 0  # more than its slot gives
        self.replaces: i64 = 0  # the set of damage types that become `damage_type`
        self.damage_type: i64 = 0
        self.prolonged = False  # what lasts a minute or more lasts twice as long
        self.unnoticed = False  # nobody can answer the casting

    def type_for(self, kind: i64) -> i64:
        return self.damage_type if kind >= 0 and has_bit(self.replaces, kind) else kind

    def joined(self, other: Manner) -> Manner:
        both = Manner(", ".join([name for name in (self.name, other.name) if name]))
        both.ways, both.levels = self.ways | other.ways, self.levels + other.levels
        both.range, both.unnoticed = max(self.range, other.range), self.unnoticed or other.unnoticed
        both.prolonged = self.prolonged or other.prolonged
        typed = other if other.replaces else self
        both.replaces, both.damage_type = typed.replaces, typed.damage_type
        return both


PLAIN: Final = Manner()


def retyped(name: str, before: i64, after: i64) -> Manner:
    manner = Manner(name)
    manner.replaces, manner.damage_type = bit(before), after
    return manner


def add_manners(power: Power, more: list[Manner]) -> None:
    """Each of those that it has is joined with each of these. The usual one comes first."""
    joined = [each.joined(other) for each in power.manners[1:] or [PLAIN] for other in more]
    power.manners = [PLAIN, *joined[:MOST_MANNERS]]


def offer_types(power: Power, names: list[str]) -> None:
    """As the scenario is prepared: the choice of types that its damage has, if any."""
    for outcome in within(power.outcomes):
        types = outcome.types_on_offer()
        if types:
            add_manners(power, [retyped(names[kind], types[0], kind) for kind in types])
            return


def place_of(option: i64) -> i64:
    return extra_of(option) >> STYLE_SHIFT & MOST_MANNERS


def with_manner(option: i64, place: i64) -> i64:
    others = extra_of(option) & ~(MOST_MANNERS << STYLE_SHIFT)
    return with_extra(option, others | place << STYLE_SHIFT)


def manner_of(act: Act, power: Power) -> Manner:
    return power.manners[place_of(act.option)] if power.manners else PLAIN


def lasts(power: Power) -> bool:
    return any(each.is_lasting() for each in within(power.outcomes))


def remember(fight: Fight, act: Act, power: Power) -> None:
    """What a power leaves behind keeps the manner of its latest use."""
    user, key = act.actor, (item_of(act.option) + 1) << SERIAL_BITS
    detach(fight, user, ALTERED, key)
    if place_of(act.option) > 1 and lasts(power):
        effect = Effect(ALTERED, user.index, user.index, key)
        effect.strength, effect.sustained = place_of(act.option), power.concentration
        lay(fight, effect, UNTIL_REMOVED)


def recalled(fight: Fight, user: Sheet, power: Power) -> Act:
    """An act that says only in what manner the power was last used."""
    if power.manners and power in user.powers:
        effect = find(fight, user, ALTERED, (user.powers.index(power) + 1) << SERIAL_BITS)
        if effect is not None:
            return Act(user, with_manner(PASS.index, effect.strength))
    return Act(user, PASS.index)
