"""A change of shape: the creature takes another stat block for a while.

Each form that a creature could take is a sheet of its own, built with the scenario, which shares
the creature's row. The fight lists that sheet in the creature's place. It is swapped in a beat of
its own, so that no rule holds the old one.
"""

from __future__ import annotations

from math import sqrt
from typing import TYPE_CHECKING, Final, cast

from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.encounter import free_cell_near
from ...kernel.outcomes import Wording
from ...kernel.predicates import Predicate, of_either
from ...kernel.rating import Rating
from ...kernel.state.common import (
    DISCOVERED,
    IMMUNITIES,
    LEGENDARY_POOL,
    RESISTANCES,
    VULNERABILITIES,
)
from ...kernel.state.effects import detach, remove
from ...kernel.state.fight import Effect, Fight, Task
from ...kernel.state.scenario import Creature
from ..appraisal import benefit
from ..attacks.wounds import grant_temporary
from ..book import AFFECT, REPEAT, RESHAPE, RESOLVE, SHARED, SWINGS, TEMPORARY
from ..conditions import READIED, condition
from ..context import context
from ..lasting import afflict, effect_of, restate
from ..parts import ON_BARED, ON_TURN_START
from ..round.economy import slots_left
from ..sheet import Sheet, sheet_at, sheets
from ..space.movement import relocate
from .applying import Casting
from .choice import OneOf
from .lasting import LASTING, Lasting
from .outcome import CHOOSY, ROAMS, UNTOLD, Outcome

if TYPE_CHECKING:
    from ..files.written import Written

SHAPED: Final = condition(SHARED, "shape_shifted", "Métamorphosé", 0, None, "effect")
FORM: Final = SHARED.rule("form", "Forme", "power")
TRUE_FORM: Final = SHARED.rule("true_form", "Forme véritable", "power")

_ENGAGED: Final = 0.7  # what is left of a shot with an enemy at hand
_WORSE: Final = 0.15  # of a round: no temporary hit points pay for a form so much weaker
_FRAIL: Final = 0.6  # the share of its time that a form lasts, if the first blow can end it
_WASTED: Final = 0.5  # of a form's hit points, the share that the fight is too short to use


class Become(Lasting):
    """One form. Whoever builds the scenario reads `request`, and fills `numbers`."""

    def __init__(self) -> None:
        super().__init__(UNTOLD | ROAMS | CHOOSY)
        self.request: object = None
        self.numbers: dict[Creature, int] = {}  # its place among the forms of each who can take it
        self.hit_points: i64 = 0  # temporary ones, which go when it ends
        self.again = False  # it changes the form that its user has already given the target
        self.resizes = False  # it yields to any other form

    def read(self, written: Written) -> None:
        super().read(written)
        self.recur(written, ON_TURN_START)
        self.again, self.resizes = written.flag("again"), written.verb == "resize"

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, target = casting.user, casting.target
        if not self.would_change(fight, user, target):
            return
        earlier = _given_by(fight, user, target)
        if earlier is not None and self.again:
            restate(fight, earlier, self._number(target))
        else:
            if earlier is not None and not self.resizes:
                remove(fight, earlier)
            effect = effect_of(SHAPED, user, target.index, self, casting.levels)
            effect.strength, effect.sustained = self._number(target), casting.is_sustained()
            afflict(fight, effect, self.lasts(fight, casting))
            grant_temporary(fight, user, target, self.hit_points)
        fight.schedule(RESHAPE, target.index)

    def leaves_a_trace(self) -> bool:
        return True

    def ended(self, fight: Fight, effect: Effect) -> None:
        if self.hit_points:
            fight.set(sheet_at(fight, effect.holder), TEMPORARY, 0)
        fight.schedule(RESHAPE, effect.holder)
        super().ended(fight, effect)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        form = self._form(target)
        if form is None or form is target or not fight.is_standing(target):
            return False
        if SHAPED in target.condition_immunities and not self.resizes:
            return False
        if self.again and _given_by(fight, user, target) is None:
            return False
        return form.size <= target.size or free_cell_near(fight, form, fight.cell(target)) >= 0

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        target, form = casting.target, self._form(casting.target)
        if form is None or form is target:
            return
        gain = _gain(fight, target, form) + benefit(None, self.modifiers)
        rounds = self.likely_rounds()
        if fight.are_allies(casting.user, target):
            preview.boost += chance * gain * (rounds - 1.0)
            if target is casting.user and not (self.hit_points or self.resizes):
                own = _gain(fight, target, cast(Sheet, target.true_form or target))
                preview.squanders = gain - own < -_WORSE
            more = max(0, self.hit_points - fight.get(target, TEMPORARY))
            preview.healing += chance * _WASTED * float(more)
        elif casting.can_hinder(fight, self):
            preview.control -= chance * gain * rounds * (_FRAIL if self.ends & ON_BARED else 1.0)

    def bearing(self, fight: Fight, effect: Effect) -> float:
        holder = sheet_at(fight, effect.holder)
        return -2.0 * max(
            -1.0, min(1.0, _gain(fight, holder, cast(Sheet, holder.true_form or holder)))
        )

    def _number(self, target: Creature) -> i64:
        return self.numbers.get(target.true_form or target, 0)

    def _form(self, target: Sheet) -> Sheet | None:
        number = self._number(target)
        return cast(Sheet, (target.true_form or target).forms[number - 1]) if number else None


class Forms(OneOf):
    """The choice among those that `become` lists."""

    def read(self, written: Written) -> None:
        forms: list[Outcome] = []
        for name, request in written.forms():
            form = Become()
            form.read(written)
            form.request, form.tags = request, self.tags
            self.names.append(name)
            forms.append(form)
        self.hold(forms)
        self.nature |= ROAMS

    def announce(self, fight: Fight, casting: Casting, name: str) -> None:
        """The change itself is logged."""


class Revert(Outcome):
    """It leaves a form that it took by itself, or from an ally."""

    def __init__(self) -> None:
        super().__init__(0)

    def apply(self, fight: Fight, casting: Casting) -> None:
        for effect in _willing(fight, casting.target):
            remove(fight, effect)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return target.true_form is not None and len(_willing(fight, target)) > 0

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """Worth it once the form protects it no more, if it fights better as it was."""
        target, true_form = casting.target, casting.target.true_form
        if true_form is not None and fight.get(target, TEMPORARY) == 0:
            preview.boost += chance * _gain(fight, target, cast(Sheet, true_form))


class InForm(Predicate):
    def __init__(self, name: str) -> None:
        self.name = name.casefold()

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return target.form_name.casefold() == self.name


class Shifted(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return target.true_form is not None


def _gain(fight: Fight, present: Sheet, form: Sheet) -> float:
    """What the form adds to a round of its fighting, as a share of what that is now."""
    now = context(fight).appraise(fight, present)
    then = context(fight).appraise(fight, form) if form.true_form is None else form.rating
    if now.threat() <= 1.0 and then.threat() <= 1.0:
        return 0.0
    before, after = _at_hand(fight, present, now), _at_hand(fight, present, then)
    return (after * sqrt(now.exposure / then.exposure) - before) / now.threat()


def _at_hand(fight: Fight, creature: Sheet, rating: Rating) -> float:
    """Its threat as things stand: with the slots that are left, and any enemy at its side."""
    best = left = i64(0)
    for level in range(i64(len(creature.slot_counts))):
        best = level if creature.slot_counts[level] > 0 else best
        left = level if slots_left(fight, creature, level) > 0 else left
    shot = rating.ranged
    for other in sheets(fight):
        if fight.is_standing(other) and not fight.are_allies(creature, other):
            if fight.knows(creature, other) and fight.within(creature, other, 1):
                shot = _ENGAGED * rating.ranged
    burst = rating.burst * (float(left) / float(best) if best else 1.0)
    return max(1.0, max(rating.melee, shot) + burst)


def _shapes(fight: Fight, holder: Sheet) -> list[Effect]:
    return [each for each in fight.effects if each.kind is SHAPED and each.holder == holder.index]


def _only_resizes(fight: Fight, effect: Effect) -> bool:
    outcome = context(fight).outcome_of(effect)
    return isinstance(outcome, Become) and outcome.resizes


def _given_by(fight: Fight, user: Sheet, holder: Sheet) -> Effect | None:
    for effect in _shapes(fight, holder):
        if effect.source == user.index and not _only_resizes(fight, effect):
            return effect
    return None


def _willing(fight: Fight, holder: Sheet) -> list[Effect]:
    return [
        effect
        for effect in _shapes(fight, holder)
        if fight.are_allies(holder, fight.actors[effect.source])
        and not _only_resizes(fight, effect)
    ]


def _is_acting(task: Task | None, creature: i64) -> bool:
    """Whether an act of its own is under way. It names an attack or a power by its place."""
    while task is not None:
        if task.actor == creature:
            if task.step is RESOLVE or task.step is AFFECT or task.step is REPEAT:
                return True
        task = task.below
    return False


def _wait(fight: Fight, creature: i64, following: Task) -> None:
    """Go behind the next task, with any others that wait: two would pass each other for ever."""
    waiting = [int(creature)]
    while following.step is RESHAPE and following.below is not None:
        if _is_acting(following.below, following.actor):
            waiting.append(int(following.actor))
        else:
            fight.schedule(RESHAPE, following.actor)
        following = following.below
    fight.agenda, fight.depth = following.below, following.depth
    fight.schedule(following.step, following.actor, following.data, following.option)
    for each in waiting:
        fight.schedule(RESHAPE, each)


def _reshape(fight: Fight, task: Task) -> None:
    """It takes the form of the latest of its effects."""
    following = fight.agenda
    if following is not None and _is_acting(following, task.actor):
        _wait(fight, task.actor, following)
        return
    old, number, is_whole = sheet_at(fight, task.actor), i64(0), False
    for effect in _shapes(fight, old):
        if not (is_whole and _only_resizes(fight, effect)):
            number, is_whole = effect.strength, not _only_resizes(fight, effect)
    if number == fight.get(old, old.form_field):
        return
    fight.set(old, old.form_field, number)
    fight.follow_forms()
    new = sheet_at(fight, task.actor)
    _carry_over(fight, old, new)
    fight.unsettle(new)
    fight.log("note", FORM if number else TRUE_FORM, new, None, 0, new.form_name)
    if new.size > old.size and fight.is_present(new):
        relocate(fight, new, fight.cell(new), FORM)
    for feature in new.on.reshaped.now(fight, new):
        feature.reshaped(fight, old, new)


def _carry_over(fight: Fight, old: Sheet, new: Sheet) -> None:
    """What it has used of the powers and pools that it keeps stays used."""
    true_form = old.true_form or old
    if old is not true_form:
        _copy_counters(fight, old, true_form)
    if new is not true_form:
        for place in range(i64(len(new.counters))):
            fight.set(new, new.first_counter + place, 0)
        _copy_counters(fight, true_form, new)
    _swap_defences(fight, new, RESISTANCES, old.resistances, new.resistances)
    _swap_defences(fight, new, IMMUNITIES, old.immunities, new.immunities)
    _swap_defences(fight, new, VULNERABILITIES, old.vulnerabilities, new.vulnerabilities)
    fight.set(new, LEGENDARY_POOL, min(fight.get(new, LEGENDARY_POOL), new.legendary_actions))
    fight.set(new, SWINGS, 0)
    detach(fight, new, READIED)


def _copy_counters(fight: Fight, source: Creature, target: Creature) -> None:
    for place in range(i64(len(target.counters))):
        name = target.counters[place]
        if name in source.counters and not name.startswith("when:"):  # stamps are shared
            used = fight.get(source, source.first_counter + source.counters.index(name))
            fight.set(target, target.first_counter + place, used)


def _swap_defences(fight: Fight, creature: Sheet, field: i64, old: i64, new: i64) -> None:
    if old != new:
        fight.set(creature, field, fight.get(creature, field) & ~old | new)
        fight.set(creature, DISCOVERED, 0)


_OPTIONS: Final = [
    "keeps, conserve",
    "form_hp, pv de la forme",
    "up_to, jusqu'à",
    "count",
    "again, de nouveau",
]
SHARED.outcome(Wording("become, devient", Forms, LASTING + _OPTIONS, shows_as="effect"))
SHARED.outcome(Wording("resize, change de taille", Forms, LASTING, shows_as="effect"))
SHARED.outcome(Wording("revert, reprend forme", Revert, shows_as="effect_end"))
SHARED.handle(RESHAPE, _reshape)
of_either(SHARED, "form", "sous forme de", "name", InForm)
of_either(SHARED, "shifted", "métamorphosé", "flag", Shifted)
