"""Ending what a power has left, and counting towards such an end."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.predicates import Predicate, Term
from ...kernel.state.effects import UNTIL_REMOVED, lay, remove
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.scenario import Creature
from ..book import SHARED
from ..conditions import LYING, SUMMONED, condition
from ..context import context
from ..lasting import dismiss, effect_of, relax, restate
from ..parts import Power
from ..sheet import Sheet, sheet_at
from .applying import Casting, apply_all
from .lasting import Lasting
from .outcome import CHOOSY, REMOTE, Outcome

if TYPE_CHECKING:
    from ..files.written import Written

COUNTED: Final = condition(SHARED, "tally", "Décompte", 0, None, "effect")


def is_named(power: Power, name: str) -> bool:
    """A variant, such as `Command (Flee)`, goes by the plain name too."""
    return power.name == name or power.name.startswith(f"{name} (")


def end_effects(fight: Fight, effects: list[Effect]) -> None:
    """With the creatures that they summoned, and a concentration that has nothing left."""
    for effect in effects:
        remove(fight, effect)
        if effect.kind is SUMMONED:
            dismiss(fight, effect.holder)
    for effect in effects:
        if effect.sustained:
            relax(fight, sheet_at(fight, effect.source))


def foresee_end(fight: Fight, user: Sheet, effect: Effect, chance: float, preview: Preview) -> None:
    """Of an effect on a creature."""
    outcome = context(fight).outcome_of(effect)
    gain = 0.0 if outcome is None else chance * outcome.bearing(fight, effect)
    gain += 2.0 * chance if effect.kind is SUMMONED else 0.0
    if fight.are_allies(user, fight.actors[effect.holder]):
        preview.boost -= gain
    else:
        preview.control += gain


class End(Outcome):
    """On its target: this very power, another by its name, or curses. Or this power on all."""

    def __init__(self) -> None:
        super().__init__(REMOTE | CHOOSY)
        self.name = ""
        self.curses = False
        self.everywhere = False
        self.others = False  # on all but the target and the user

    def read(self, written: Written) -> None:
        self.curses = written.says("curses, malédictions")
        self.others = written.says("others, autres")
        self.everywhere = self.others or written.says("all, tout")
        if not (self.curses or self.everywhere or written.is_yes()):
            self.name = written.label("end")

    def apply(self, fight: Fight, casting: Casting) -> None:
        end_effects(fight, self._ended(fight, casting.power, casting.target))

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        for effect in self._ended(fight, casting.power, casting.target):
            if effect.holder == casting.target.index:
                foresee_end(fight, casting.user, effect, chance, preview)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        if self.on_self:  # a price, and no reason to use the power
            return False
        return len(self._ended(fight, context(fight).owners[self.serial], target)) > 0

    def _ended(self, fight: Fight, power: Power, target: Sheet) -> list[Effect]:
        rules, found = context(fight), list[Effect]()
        for effect in fight.effects:
            outcome = rules.outcome_of(effect)
            if self.others and effect.holder in (target.index, effect.source):
                continue
            if outcome is not None and (self.everywhere or effect.holder == target.index):
                root = rules.root_of(rules.owners[outcome.serial])
                if self.curses:
                    named = "curse" in outcome.tags or "curse" in root.tags
                else:
                    named = is_named(root, self.name) if self.name else root is rules.root_of(power)
                found += [effect] if named and not effect.kind.traits & LYING else []
        return found


class Count(Lasting):
    """Its outcomes fall only when it has come about that many times on one creature."""

    def __init__(self) -> None:
        super().__init__(0)
        self.times: i64 = 1

    def read(self, written: Written) -> None:
        self.times, self.outcomes = (
            written.whole("tally", 1, 2, 20),
            written.effects("effects", True),
        )
        if not self.outcomes:
            raise written.error("tally", "`{key}` needs effects", key="tally")

    def apply(self, fight: Fight, casting: Casting) -> None:
        target = casting.target
        earlier = context(fight).grant_of(fight, target, self)
        count = i64(1) if earlier is None else earlier.strength + 1
        if earlier is None:
            effect = effect_of(COUNTED, casting.user, target.index, self)
            effect.strength, effect.sustained = count, casting.is_sustained()
            lay(fight, effect, UNTIL_REMOVED)
        else:
            restate(fight, earlier, count)
        fight.log("note", COUNTED.rule, target, None, count, casting.power.name)
        if count == self.times:
            apply_all(fight, casting, self.outcomes)


class Under(Predicate):
    """It bears something from the user's power of that name."""

    def __init__(self, name: str) -> None:
        self.name = name

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        rules = context(fight)
        for effect in fight.effects:
            if effect.holder == target.index and effect.source == user.index:
                outcome = rules.outcome_of(effect)
                if outcome is not None:
                    if is_named(rules.root_of(rules.owners[outcome.serial]), self.name):
                        return True
        return False


SHARED.outcome(Wording("end, met fin à", End, shows_as="effect_end"))
SHARED.outcome(Wording("tally, décompte", Count, ["effects"], shows_as="note"))
SHARED.predicate(Term("target_under, cible sous l'effet de", "name", Under))
