"""A condition, modifiers or both, for a while; and curing a condition."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.predicates import Predicate
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import HARMFUL
from ...kernel.state.effects import has, remove
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.scenario import Creature
from ..appraisal import benefit
from ..attacks.attack import Attack, armour_class, mean_damage
from ..book import SHARED
from ..conditions import BANE, BOON, CANNOT_ACT, LYING, Condition
from ..context import context
from ..lasting import afflict, effect_of, ward_against
from ..modifiers import ARMOUR_CLASS
from ..parts import ON_TURN_START
from ..rolls import saves, saving_throw
from ..sheet import Sheet, sheet_at
from ..space.lighting import gain_from
from ..space.senses import has_company
from ..threats import benefit_to, is_selective
from .applying import Casting, preview_all
from .lasting import LASTING, Lasting
from .outcome import CHOOSY, HARMS, HOSTILE, Outcome

if TYPE_CHECKING:
    from ..files.written import Written

_SIDELINED: Final = 0.7  # of a round: it can still help its friends


@mypyc_attr(allow_interpreted_subclasses=True)
class Inflict(Lasting):
    def __init__(self) -> None:
        super().__init__(0)
        self.condition: EffectKind | None = None
        self.source: Creature | None = None  # of one that a creature joins the fight with

    def read(self, written: Written) -> None:
        super().read(written)
        if not self.repeats_save:
            written.refuse(
                "save", "here only goes with `repeats_save`; put this in a save's `failure`"
            )
        self.recur(written, ON_TURN_START)
        if written.gives("inflict"):
            kind: EffectKind = written.condition()
            self.condition, self.nature = kind, HOSTILE if kind.traits & HARMFUL else 0
        elif any(each.hostile() for each in self.outcomes):
            self.nature = HARMS
        if self.changes_sight or any(is_selective(each) for each in self.modifiers):
            self.nature |= CHOOSY

    def inflicts(self) -> EffectKind | None:
        return self.condition

    def enclose(self, save: i64, dc: i64) -> None:
        self.save, self.dc = save if self.save < 0 else self.save, self.dc or dc

    def apply(self, fight: Fight, casting: Casting) -> None:
        power, kind = casting.power, self.condition
        if kind is None:
            kind = BANE if power.hostile and not self.on_self else BOON
            if self.bound_to is not None and benefit(None, self.modifiers) > 0.0:
                kind = BOON  # an aura may shelter some, and bar others
        effect = effect_of(kind, casting.user, casting.target.index, self, casting.levels)
        effect.strength = self.dc
        effect.sustained = casting.is_sustained() and not kind.traits & LYING
        afflict(fight, effect, self.lasts(fight, casting))

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        target, attack = casting.target, casting.answered()
        if self.on_self or not casting.power.hostile:
            if attack is None and fight.is_standing(target):
                preview.boost += chance * self._benefit(fight, casting.user, target)
                if self.when and self.outcomes and not self.nature & HARMS:
                    self._foresee_rounds(fight, casting, chance, preview)
            elif attack is not None and not casting.power.hostile:
                preview.healing += chance * self._averted(fight, casting.user, attack)
        elif casting.can_hinder(fight, self):
            kind, source = self.condition, casting.user.index
            if kind is None or ward_against(fight, target, kind, source, casting.power) is None:
                idle = 0.2 if fight.has_trait(target, CANNOT_ACT) else 1.0
                preview.control += chance * (
                    max(0.0, -self._benefit(fight, casting.user, target)) * idle
                )
            preview_all(fight, casting, self.outcomes, chance, chance, preview)

    def _foresee_rounds(
        self, fight: Fight, casting: Casting, chance: float, preview: Preview
    ) -> None:
        """The good that it does again in each round, unless it is already doing so."""
        if context(fight).grant_of(fight, casting.target, self) is None:
            often = chance * (self.likely_rounds() - 1.0)
            preview_all(fight, casting, self.outcomes, often, often, preview)

    def worth(self, armour: float) -> float:
        """A condition counts as a little damage."""
        return 8.0 * max(0.0, -benefit(self.condition, self.modifiers))

    def _benefit(self, fight: Fight, user: Sheet, target: Sheet) -> float:
        """In rounds of the target's fighting; nothing for what it already bears."""
        kind = self.condition
        if kind is not None and has(fight, target, kind):
            return 0.0
        if kind is None:
            for effect in fight.effects:
                if effect.holder == target.index and context(fight).outcome_of(effect) is self:
                    return 0.0
        stands_up = kind is not None and kind.traits & LYING != 0
        gain = benefit(kind, []) + benefit_to(fight, target, self.modifiers)
        gain += self._sight(fight, user, target) + self.merit(fight, target)
        if isinstance(kind, Condition) and kind.spares_source and not has_company(fight, user):
            # It has nobody left to fight, for as long as the user has others to turn to.
            gain -= _SIDELINED if has_company(fight, target) else 0.0
        return gain * (1.0 if stands_up else self.likely_rounds())

    def merit(self, fight: Fight, holder: Sheet) -> float:
        """Pure. What a rule of its own adds to a round of its holder's fighting."""
        return 0.0

    def _sight(self, fight: Fight, user: Sheet, target: Sheet) -> float:
        """What a sense, or the light that it would shed, adds to its side."""
        if not self.changes_sight:
            return 0.0
        gain = gain_from(fight, user, effect_of(BOON, user, target.index, self))
        return (gain if fight.are_allies(user, target) else -gain) / target.rating.threat()

    def _averted(self, fight: Fight, user: Sheet, attack: Attack) -> float:
        """What better armour spares the target of the blow that it answers."""
        damage, roll = mean_damage(fight, attack, attack.critical, user), attack.roll
        bonus: i64 = 0
        for modifier in self.modifiers:
            bonus += modifier.amount if modifier.stat == ARMOUR_CLASS else 0
        if roll is None:
            return damage * float(bonus) / 20.0
        return 0.0 if roll.reaches(armour_class(fight, attack).bonus.total + bonus) else damage


class Cure(Outcome):
    def __init__(self) -> None:
        super().__init__(CHOOSY)
        self.condition: EffectKind = BANE
        self.once = False  # only the latest of several, such as one level
        self.of: Predicate | None = None  # what its source must be

    def read(self, written: Written) -> None:
        self.condition, self.once = written.state(), written.flag("once")
        self.of = written.predicate("from_one_that")

    def apply(self, fight: Fight, casting: Casting) -> None:
        held = self._held(fight, casting.user, casting.target)
        for effect in held[-1:] if self.once else held:
            if not _clings(fight, effect):
                remove(fight, effect)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        if self.would_change(fight, casting.user, casting.target):
            preview.boost += chance * (-2.0 * benefit(self.condition, []))

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return has(fight, target, self.condition) and len(self._held(fight, user, target)) > 0

    def _held(self, fight: Fight, user: Sheet, target: Sheet) -> list[Effect]:
        return [
            each
            for each in fight.effects
            if each.kind is self.condition
            and each.holder == target.index
            and (self.of is None or self.of.holds(fight, user, fight.actors[each.source], None))
        ]


def _clings(fight: Fight, effect: Effect) -> bool:
    """One tagged `clinging` yields to a cure only if its holder makes its save."""
    outcome = context(fight).outcome_of(effect)
    if outcome is None or outcome.save < 0 or "clinging" not in outcome.tags:
        return False
    roll = saving_throw(fight, sheet_at(fight, effect.holder), outcome.save)
    return not saves(fight, roll, outcome.dc, sheet_at(fight, effect.source))


SHARED.outcome(
    Wording("inflict, inflige, condition", Inflict, LASTING, shows_as="effect", does="harm")
)
SHARED.outcome(Wording("modifiers", Inflict, LASTING, shows_as="effect"))
SHARED.outcome(
    Wording(
        "cure, guérit",
        Cure,
        ["once, une fois", "from_one_that, venant de"],
        shows_as="effect_end",
        does="help",
    )
)
