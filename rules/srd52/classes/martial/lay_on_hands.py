"""The paladin's Lay On Hands and Restoring Touch."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ....d20.appraisal import benefit
from ....d20.attacks.wounds import heal
from ....d20.book import BONUS
from ....d20.context import context
from ....d20.features import Trait
from ....d20.parts import AS_BONUS_ACTION, Power
from ....d20.round.actions import Targeted
from ....d20.round.acts import Act
from ....d20.round.economy import draw_on, movement_left, pool_left
from ....d20.round.windows import OWN_TURN
from ....d20.sheet import Sheet, sheets
from ....d20.space.senses import is_friend
from ....kernel.decisions.options import (
    DETAIL,
    ROLE_SUPPORT,
    TARGET,
    Menu,
    Preview,
    Question,
    extra_of,
    with_extra,
)
from ....kernel.rating import RAISING
from ....kernel.state.bits import bit, count_bits, has_bit
from ....kernel.state.catalog import EffectKind, Rule
from ....kernel.state.common import HP
from ....kernel.state.effects import detach, has
from ....kernel.state.fight import Fight
from ....kernel.state.scenario import Creature
from ...book import BOOK, unlisted
from ...conditions.dying import is_bloodied, maximum
from .common import (
    Martial,
)

HANDS: Final = "lay on hands"

_CURED: Final[list[EffectKind]] = [
    BOOK.effect_kinds[id]
    for id in ("poisoned", "blinded", "charmed", "deafened", "frightened", "paralyzed", "stunned")
]
_CURE: Final = 5  # points
_CURE_SHIFT: Final = 8  # an option's extra holds the hit points, then the set of conditions
_MOST_HEALED: Final = (1 << _CURE_SHIFT) - 1

RESTORING_TOUCH: Final = BOOK.feature(Trait(unlisted("restoring_touch", "toucher restaurateur")))


class Touch(Targeted):
    """The amounts on offer are 1, each multiple of 5, and the most that would be of use."""

    def __init__(self, feature: LayOnHands) -> None:
        super().__init__(feature.rule, BONUS, [OWN_TURN], ROLE_SUPPORT)
        self.common_payers = []
        self.feature = feature

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return self.feature.belongs_to(actor)

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        paladin = act.actor
        if not is_friend(fight, paladin, other) or not fight.within(paladin, other, 1):
            return False
        left = _left(fight, act)
        return min(left, _lost(fight, other)) > 0 or (
            left >= _CURE and _curable(fight, paladin, other) != 0
        )

    def still_stands(self, fight: Fight, act: Act) -> bool:
        """Its points are spent only as it is performed."""
        return _points(act.option) <= _left(fight, act) and super().still_stands(fight, act)

    def nearest_target(self, fight: Fight, act: Act) -> Sheet | None:
        """Here, the one that has the smallest share of its hit points, or needs a cure."""
        neediest: Sheet | None = None
        least = 2.0
        for other in sheets(fight):
            if self.can_target(fight, act, other):
                share = float(fight.get(other, HP)) / float(other.max_hp)
                share = min(share, 0.4) if _curable(fight, act.actor, other) else share
                if share < least:
                    neediest, least = other, share
        return neediest

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, TARGET)
        self.ask(fight, act, DETAIL)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        if kind == TARGET:
            super().list_stage(fight, act, kind, menu)
            return
        target = act.target(fight)
        curable = _curable(fight, act.actor, target)
        for cures in range(curable + 1):
            left = _left(fight, act) - _CURE * count_bits(cures)
            if not cures & ~curable and left >= 0:
                most = min(left, _lost(fight, target), _MOST_HEALED)
                for amount in range(i64(0) if cures else i64(1), most + 1):
                    if amount == 1 or amount % 5 == 0 or amount == most:
                        menu.add(with_extra(act.option, amount | cures << _CURE_SHIFT))

    def perform(self, fight: Fight, act: Act) -> None:
        target, extra = act.target(fight), extra_of(act.option)
        draw_on(fight, act.actor, HANDS, _points(act.option))
        for kind in _cures_in(extra):
            detach(fight, target, kind)
        heal(fight, act.actor, target, extra & _MOST_HEALED)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        """Until the amount is chosen, all that it can do. Scratches can wait for a rest."""
        target, extra, left = act.target(fight), extra_of(act.option), _left(fight, act)
        if extra == 0:
            cures = _curable(fight, act.actor, target) if left >= _CURE else i64(0)
            amount = min(_lost(fight, target), left - _CURE * count_bits(cures), _MOST_HEALED)
            extra = max(0, amount) | cures << _CURE_SHIFT
        amount = extra & _MOST_HEALED
        preview.healing = float(amount) * (1.0 if is_bloodied(fight, target) else 0.05)
        preview.boost = RAISING if amount and not fight.is_standing(target) else 0.0
        for kind in _cures_in(extra):
            preview.boost -= 2.0 * benefit(kind, [])
        preview.cost = 2.0 * float(_points(with_extra(0, extra))) / float(act.actor.pools[HANDS])

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        extra = extra_of(option)
        words = [f"{extra & _MOST_HEALED} hp"] if extra & _MOST_HEALED else []
        return ", ".join(words + [kind.rule.id for kind in _cures_in(extra)])


def _left(fight: Fight, act: Act) -> i64:
    return pool_left(fight, act.actor, HANDS)


def _lost(fight: Fight, creature: Sheet) -> i64:
    return maximum(fight, creature) - fight.get(creature, HP)


def _points(option: i64) -> i64:
    extra = extra_of(option)
    return (extra & _MOST_HEALED) + _CURE * count_bits(extra >> _CURE_SHIFT)


def _cures_in(extra: i64) -> list[EffectKind]:
    return [_CURED[at] for at in range(len(_CURED)) if has_bit(extra, _CURE_SHIFT + at)]


def _curable(fight: Fight, paladin: Sheet, target: Sheet) -> i64:
    found: i64 = 0
    for place in range(i64(len(_CURED) if RESTORING_TOUCH.of(paladin) else 1)):
        found |= bit(place) if has(fight, target, _CURED[place]) else i64(0)
    return found


class LayOnHands(Martial):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.pool = HANDS
        BOOK.verb(Touch(self))

    def raises_within(self, fight: Fight, healer: Sheet) -> i64:
        ready = pool_left(fight, healer, HANDS) > 0 and context(fight).payers(fight, healer, BONUS)
        return i64(1) if ready else i64(0)

    def foresee_power(self, fight: Fight, act: Act, power: Power, preview: Preview) -> None:
        """While it could still walk to a fallen ally, its Bonus Action is kept for that."""
        paladin = act.actor
        if power.use != AS_BONUS_ACTION or not self.raises_within(fight, paladin):
            return
        for other in sheets(fight):
            if is_friend(fight, paladin, other) and fight.get(other, HP) == 0:
                if fight.distance(paladin, other) <= movement_left(fight, paladin) + 1:
                    preview.squanders = True


BOOK.feature(
    LayOnHands(BOOK.rule("lay_on_hands", "Imposition des mains", "bonus_action", 0, "Lay On Hands"))
)
