"""The outcomes that only SRD 5.2 has, which files write as `special`."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ..d20.attacks.wounds import DEATH, heal, hurt, leave
from ..d20.book import DASHES, DISENGAGED, TEMPORARY
from ..d20.conditions import CANNOT_ACT
from ..d20.lasting import afflict, effect_of, lose_concentration
from ..d20.outcomes.applying import Casting, apply_all
from ..d20.outcomes.lasting import Lasting
from ..d20.outcomes.outcome import Outcome
from ..d20.parts import NO_TYPE
from ..d20.sheet import Sheet, sheets
from ..kernel.decisions.options import Preview
from ..kernel.outcomes import Wording
from ..kernel.state.catalog import EffectKind, Rule
from ..kernel.state.common import ALTITUDE, DEAD, HP, UNDERGROUND
from ..kernel.state.effects import has
from ..kernel.state.fight import Effect, Fight
from ..kernel.state.resources import mark
from .attacks.hands import drop_weapon
from .book import BOOK, unlisted
from .conditions.afflictions import AFFLICTIONS
from .conditions.dying import (
    LAST_PART,
    LAST_WOUND,
    REDUCED_MAXIMUM,
    STABILISE,
    is_dying,
    reduce_maximum,
    stabilise,
)
from .conditions.swallowing import SWALLOWED, Disgorge, Swallow
from .movement.bounds import CHARGE, LEAP, charge, leap
from .round.sight import SEARCH, search

if TYPE_CHECKING:
    from ..d20.files.written import Written

SLAY: Final = BOOK.rule("slay", "Mise à mort", "damage")
DROP_TO_ZERO: Final = BOOK.rule("drop_to_zero", "Chute à 0 point de vie", "damage")
DISARM: Final = BOOK.rule("disarm", "Désarmement", "power")
BURST: Final = BOOK.rule("burst", "Éclats", "power")
BREAK_SPELL: Final = BOOK.rule("break_spell", "Sort rompu", "power")
FEED: Final = BOOK.rule("feed", "Drain de vie", "damage")


# The share of each round of its fighting that a creature loses to these.
_CRIPPLING: Final = {"dominated": 2.0, "no_actions": 0.85, "fleeing": 0.8}

_GROUND_GAINED: Final = 0.15  # of a round of the jumper's fighting


class Stabilise(Outcome):
    def apply(self, fight: Fight, casting: Casting) -> None:
        if is_dying(fight, casting.target):
            stabilise(fight, casting.user, casting.target)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return is_dying(fight, target)


class ReduceMaximum(Outcome):
    def apply(self, fight: Fight, casting: Casting) -> None:
        taken, by_spell = _taken(fight, casting, self), 1 if casting.power.spell else 0
        reduce_maximum(fight, casting.user, casting.target, taken, by_spell)


class Feed(Outcome):
    def apply(self, fight: Fight, casting: Casting) -> None:
        taken = _taken(fight, casting, self) // (2 if "halved" in self.tags else 1)
        fight.log("note", FEED, casting.user, casting.target, taken)
        heal(fight, casting.user, casting.user, taken)


def _taken(fight: Fight, casting: Casting, outcome: Outcome) -> i64:
    return fight.get(casting.target, LAST_PART if "last_part" in outcome.tags else LAST_WOUND)


class BreakSpell(Outcome):
    def apply(self, fight: Fight, casting: Casting) -> None:
        fight.log("note", BREAK_SPELL, casting.target, casting.user, 0, casting.power.name)
        lose_concentration(fight, casting.user)


class Search(Outcome):
    def apply(self, fight: Fight, casting: Casting) -> None:
        search(fight, casting.target)


class Slay(Outcome):
    def apply(self, fight: Fight, casting: Casting) -> None:
        target = _named(fight, casting, SLAY)
        for feature in target.on.cheats_death.now(fight, target):
            if feature.cheats_death(fight, target):
                return
        leave(fight, target, DEAD, DEATH)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        if casting.is_in_play(fight, self):
            preview.damage += chance * 1.4 * float(fight.get(casting.target, HP))  # a sure kill


class DropToZero(Outcome):
    def apply(self, fight: Fight, casting: Casting) -> None:
        target = _named(fight, casting, DROP_TO_ZERO)
        left = fight.get(target, HP) + fight.get(target, TEMPORARY)
        hurt(fight, casting.user, target, left, NO_TYPE)


class Disarm(Outcome):
    def apply(self, fight: Fight, casting: Casting) -> None:
        drop_weapon(fight, _named(fight, casting, DISARM))


class Dash(Outcome):
    def apply(self, fight: Fight, casting: Casting) -> None:
        fight.add(_named(fight, casting, BOOK.rules["dash"]), DASHES, 1)


class Disengage(Outcome):
    def apply(self, fight: Fight, casting: Casting) -> None:
        mark(fight, _named(fight, casting, BOOK.rules["disengage"]), DISENGAGED)


def _named(fight: Fight, casting: Casting, rule: Rule) -> Sheet:
    """The target, once the log says what befalls it."""
    user, target = casting.user, casting.target
    fight.log("note", rule, user, None if target is user else target)
    return target


class Bound(Outcome):
    def __init__(self) -> None:
        super().__init__()
        self.distance: i64 = 0

    def read(self, written: Written) -> None:
        self.distance = written.cells("distance")


class Leap(Bound):
    def apply(self, fight: Fight, casting: Casting) -> None:
        leap(fight, casting.user, self.distance)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return fight.get(user, ALTITUDE) != UNDERGROUND

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """It gains ground, which is of use while no enemy is within reach."""
        user = casting.user
        for other in sheets(fight):
            if fight.is_standing(other) and not fight.are_allies(user, other):
                if fight.within(user, other, user.rating.reach):
                    return
        preview.boost += chance * _GROUND_GAINED


class Charge(Bound):
    def apply(self, fight: Fight, casting: Casting) -> None:
        charge(fight, casting.user, casting.target, self.distance)


class Burst(Outcome):
    """Its outcomes fall on the target, and on everyone within `distance` of it."""

    def __init__(self) -> None:
        super().__init__()
        self.distance: i64 = 0
        self.outcomes: list[Outcome] = []

    def read(self, written: Written) -> None:
        self.distance, self.outcomes = written.cells("distance"), written.effects("effects")

    def apply(self, fight: Fight, casting: Casting) -> None:
        middle = casting.target
        fight.log("note", BURST, casting.user, middle)
        present = [other for other in sheets(fight) if fight.is_present(other)]
        for other in [each for each in present if fight.within(middle, each, self.distance)]:
            caught = Casting(casting.act, casting.power, other, casting.levels)
            apply_all(fight, caught, self.outcomes)

    def inner(self) -> list[Outcome]:
        return self.outcomes


class Afflict(Lasting):
    def __init__(self, kind: EffectKind) -> None:
        super().__init__()
        self.kind = kind

    def apply(self, fight: Fight, casting: Casting) -> None:
        effect = effect_of(self.kind, casting.user, casting.target.index, self)
        effect.sustained = casting.is_sustained()
        afflict(fight, effect, self.lasts(fight, casting))

    def inflicts(self) -> EffectKind | None:
        return self.kind

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        target, loss = casting.target, _CRIPPLING.get(self.kind.rule.id, 0.0)
        if loss == 0.0:
            super().preview(fight, casting, chance, preview)
        elif casting.can_hinder(fight, self) and not fight.has_trait(target, CANNOT_ACT):
            preview.control += (
                0.0 if has(fight, target, self.kind) else chance * loss * self.likely_rounds()
            )

    def bearing(self, fight: Fight, effect: Effect) -> float:
        return min(super().bearing(fight, effect), -_CRIPPLING.get(self.kind.rule.id, 0.0))


def _special(rule: Rule, make: Callable[[], Outcome]) -> None:
    BOOK.outcome(Wording(f"{rule.id}, {rule.french}", make, special=True))


_special(STABILISE, Stabilise)
_special(REDUCED_MAXIMUM, ReduceMaximum)
_special(FEED, Feed)
_special(BURST, Burst)
_special(BREAK_SPELL, BreakSpell)
_special(SEARCH, Search)
_special(SLAY, Slay)
_special(DROP_TO_ZERO, DropToZero)
_special(DISARM, Disarm)
_special(BOOK.rules["dash"], Dash)
_special(BOOK.rules["disengage"], Disengage)
_special(SWALLOWED.rule, Swallow)
_special(unlisted("disgorge", "régurgite"), Disgorge)
_special(LEAP.rule, Leap)
_special(CHARGE, Charge)
for _kind in AFFLICTIONS:
    _special(_kind.rule, partial(Afflict, _kind))
