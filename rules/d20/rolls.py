"""The d20 test, other dice, and the modifiers that weigh on them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from ..kernel.dice import MAX_DICE, Dice, chance_at_most
from ..kernel.state.bits import has_bit
from ..kernel.state.catalog import EffectKind, Rule
from ..kernel.state.common import EFFECT_HINTS
from ..kernel.state.effects import find
from ..kernel.state.events import Event, Tally
from ..kernel.state.fight import Effect, Fight
from ..kernel.state.scenario import Creature
from .book import SHARED
from .conditions import Condition
from .context import context
from .modifiers import (
    CHECK,
    ENCHANTED,
    EVERY,
    MAGICAL,
    SAVING_THROW,
    WITH_OTHERS,
    WITH_SOURCE,
    Modifier,
)
from .outcomes.outcome import within
from .round.acts import NEGATED, deed
from .round.declaration import hear
from .round.second_chances import reconsider
from .round.windows import FAILED_SAVE, TESTED, Moment
from .sheet import Sheet

if TYPE_CHECKING:
    from .outcomes.applying import Casting

BASE_BONUS: Final = SHARED.rule("base_bonus", "Bonus de base", "roll")
INNATE: Final = SHARED.rule("innate", "Trait permanent", "roll", 0, "Permanent trait")


@mypyc_attr(acyclic=True)
class Sum:
    """Modifiers gathered for one purpose, each under the name of its rule."""

    def __init__(self, fight: Fight) -> None:
        self.bonus = Tally(fight.recording)
        self.edge = Tally(fight.recording)
        self.favoured = False
        self.hindered = False
        self.types: i64 = 0  # the union of those of its modifiers
        self.penalties: i64 = 0  # the sum of their amounts below 0, and the lowest of those
        self.lowest: i64 = 0
        self.dice: list[tuple[Rule, Modifier]] | None = None  # those that have dice to roll
        self.cause: object = None  # the attack whose damage this is, for the `if` of a modifier
        self._best: dict[str, int] | None = None

    def add(self, rule: Rule, amount: i64, stacking: str = "") -> None:
        """Of bonuses that share a `stacking` name only the best counts."""
        if stacking and amount > 0:
            best = self._best
            if best is None:
                best = self._best = {}
            earlier: i64 = best.get(stacking, 0)
            best[stacking] = max(earlier, amount)
            amount = max(0, amount - earlier)
        self.bonus.add(rule, amount)

    def favour(self, rule: Rule, advantage: i64) -> None:
        """Advantage if positive, disadvantage if negative. Any of each cancel out."""
        self.favoured = self.favoured or advantage > 0
        self.hindered = self.hindered or advantage < 0
        self.edge.add(rule, advantage)

    def advantage(self) -> i64:
        return 0 if self.favoured == self.hindered else 1 if self.favoured else -1

    def mean(self) -> float:
        mean = float(self.bonus.total)
        if self.dice is not None:
            for _, modifier in self.dice:
                mean += 0.0 if modifier.dice is None else modifier.dice.mean()
        return mean

    def gather(
        self,
        fight: Fight,
        holder: Sheet,
        stat: i64,
        circumstances: i64 = 0,
        other: i64 = -1,
        which: i64 = EVERY,
    ) -> None:
        """Add the holder's modifiers to one stat. `which` is a save, an ability or a type."""
        for modifier in holder.modifiers:
            if modifier.stat == stat and self.admits(fight, holder, modifier, other, circumstances):
                self._include(modifier.rule or INNATE, modifier, circumstances | WITH_OTHERS, which)
        if fight.get(holder, EFFECT_HINTS):
            for effect in fight.effects:
                if effect.holder == holder.index:
                    towards = WITH_SOURCE if effect.source == other else WITH_OTHERS
                    self._gather_from(fight, effect, stat, circumstances | towards, other, which)

    def _gather_from(
        self, fight: Fight, effect: Effect, stat: i64, circumstances: i64, other: i64, which: i64
    ) -> None:
        kind, holder = effect.kind, fight.actors[effect.holder]
        if isinstance(kind, Condition):
            for modifier in kind.modifiers:
                # A condition counts once, however many times it is held.
                if modifier.stat == stat and (
                    modifier.needs & WITH_SOURCE or find(fight, holder, kind) is effect
                ):
                    self._include(kind.rule, modifier, circumstances, which)
        if effect.value == 0:  # no outcome laid it
            return
        rules = context(fight)
        outcome = rules.outcome_of(effect)
        if outcome is not None:
            for modifier in outcome.modifiers:
                if modifier.stat == stat and not rules.is_eclipsed(fight, effect, outcome):
                    if self.admits(fight, holder, modifier, other, circumstances):
                        rule = rules.owners[outcome.serial].rule
                        self._include(rule, modifier, circumstances, which)

    def admits(
        self, fight: Fight, holder: Creature, modifier: Modifier, other: i64, circumstances: i64
    ) -> bool:
        """Whether the modifier's `if` holds."""
        if modifier.is_narrow and not self.concerns(modifier):
            return False
        requires = modifier.requires
        if requires is None:
            return True
        cause = int(circumstances) if self.cause is None else self.cause
        return requires.holds(fight, holder, holder if other < 0 else fight.actors[other], cause)

    def concerns(self, modifier: Modifier) -> bool:
        """Whether this is the skill, or a save against the conditions, that it names."""
        return False

    def _include(self, rule: Rule, modifier: Modifier, circumstances: i64, which: i64) -> None:
        if modifier.needs & ~circumstances:
            return
        if which != EVERY and not has_bit(modifier.which & modifier.types, which):
            return
        for needed in modifier.unless:
            if not i64(needed) & ~circumstances:
                return
        if modifier.amount < 0:
            self.penalties += modifier.amount
            self.lowest = min(self.lowest, modifier.amount)
        self.types |= modifier.types
        self.favour(rule, modifier.advantage)
        self.add(rule, modifier.amount, modifier.stacking)
        if modifier.dice is not None:
            self.dice = [*(self.dice or []), (rule, modifier)]


@mypyc_attr(acyclic=True)
class Roll(Sum):
    """A d20 test. Shape it, then either `meets` a number or ask for its `chance`."""

    def __init__(self, fight: Fight, roller: Sheet, rule: Rule, base: i64) -> None:
        super().__init__(fight)
        self.roller = roller
        self.rule = rule
        self.sides: i64 = 20
        self.naturals = False  # a 20 always succeeds and a 1 always fails
        self.sure_from: i64 = 20  # with `naturals`, the least face that always succeeds
        self.skill = ""  # of a check
        self.lowest_face: i64 = 0  # what is lower counts as these two
        self.lowest_total: i64 = 0
        self.doomed = False
        self.assured = False  # it has been made to succeed, whatever the die
        self.is_save = False
        self.skill = ""  # of a check
        self.casting: Casting | None = None  # what a save is made against
        self.natural: i64 = 0  # these three are set by `throw`
        self.total: i64 = 0
        self.faces: tuple[int, ...] = ()
        self.bonus.add(BASE_BONUS, base)

    def concerns(self, modifier: Modifier) -> bool:
        conditions = modifier.conditions
        return modifier.skill == self.skill if conditions is None else self.is_against(conditions)

    def is_against(self, conditions: list[EffectKind]) -> bool:
        """Whether it is a save to avoid or end one of them."""
        casting = self.casting
        if casting is None:
            return False
        at_stake = casting.power.outcomes if casting.save is None else casting.save.outcomes
        return any(outcome.inflicts() in conditions for outcome in within(at_stake))

    def doom(self, rule: Rule) -> None:
        """It fails, whatever the die."""
        self.doomed = True
        self.bonus.note(rule)

    def throw(self, fight: Fight) -> i64:
        """Roll it without a word, and return the total."""
        advantage = self.advantage()
        first = self.natural = fight.roll(self.roller, self.sides, self.rule)
        second = fight.roll(self.roller, self.sides, self.rule) if advantage else i64(0)
        if first == 1:
            first = self.natural = self._in_place_of_one(fight)
        elif second == 1:
            second = self._in_place_of_one(fight)
        if advantage:
            self.natural = max(first, second) if advantage > 0 else min(first, second)
            self.faces = (int(first), int(second))
        elif fight.recording:
            self.faces = (int(first),)
        if self.dice is not None:
            for rule, modifier in self.dice:
                if modifier.dice is not None:
                    self.bonus.add(rule, roll_dice(fight, self.roller, rule, modifier.dice))
            self.dice = None
        if self.lowest_face | self.lowest_total:
            self.natural = max(self.natural, self._floor())
        self.total = self.natural + self.bonus.total
        return self.total

    def _floor(self) -> i64:
        """The least that the die counts for."""
        for_total = self.lowest_total - self.bonus.total if self.lowest_total else i64(0)
        return max(self.lowest_face, for_total)

    def _in_place_of_one(self, fight: Fight) -> i64:
        for feature in self.roller.on.reroll_one.always:
            return feature.reroll_one(fight, self)
        return 1

    def reaches(self, number: i64) -> bool:
        """Whether the roll, already thrown, succeeds against a number."""
        if self.doomed or self.assured or (self.naturals and self.natural == 1):
            return self.assured
        return self.total >= number or (self.naturals and self.natural >= self.sure_from)

    def roll(self, fight: Fight) -> i64:
        """For initiative or half a contest: the total, against no number."""
        self.throw(fight)
        if fight.recording:
            fight.record(self.event("check"))
        return self.total

    def meets(self, fight: Fight, dc: i64) -> bool:
        if not self.doomed:
            self.throw(fight)
        success = self._judge(fight, dc)
        if context(fight).listeners[TESTED] and reconsider(fight, self, dc):
            return self._judge(fight, dc)
        return success

    def _judge(self, fight: Fight, dc: i64) -> bool:
        success = self.reaches(dc)
        if fight.recording:
            fight.record(self.event("check")._replace(against=int(dc), success=success))
        return success

    def chance(self, dc: i64) -> float:
        """Bonus dice count as their mean, so with them it is an estimate."""
        if self.doomed:
            return 0.0
        if self.dice is None:
            return self.chance_of_face(dc - self.bonus.total)
        doubled: i64 = int(2.0 * self.mean())
        lower = doubled >> 1
        return (self.chance_of_face(dc - lower) + self.chance_of_face(dc - doubled + lower)) / 2.0

    def chance_of_face(self, least: i64) -> float:
        """That the kept die shows at least this."""
        if self.naturals:
            least = max(2, min(self.sure_from, least))
        elif self.lowest_face | self.lowest_total and least <= self._floor():
            return 1.0
        return 1.0 - chance_at_most(least - 1, self.sides, self.advantage())

    def event(self, kind: str) -> Event:
        return Event(
            kind,
            self.rule.id,
            self.roller.name,
            amount=int(self.natural + self.bonus.total),
            dice=self.faces,
            sides=int(self.sides),
            kept=int(self.natural),
            modifiers=self.bonus.parts(),
            advantage=self.edge.parts(),
        )


def may_modify(fight: Fight, holder: Sheet, stat: i64) -> bool:
    if has_bit(holder.modified, stat):
        return True
    return fight.get(holder, EFFECT_HINTS) != 0 and has_bit(context(fight).modifiable, stat)


def total_of(fight: Fight, holder: Sheet, stat: i64) -> i64:
    """What its modifiers add to a stat whatever the circumstances."""
    if not may_modify(fight, holder, stat):
        return 0
    gathered = Sum(fight)
    gathered.gather(fight, holder, stat)
    return gathered.bonus.total


def types_of(fight: Fight, holder: Sheet, stat: i64, circumstances: i64) -> i64:
    """The damage types for which its modifiers give it a resistance or the like."""
    if not may_modify(fight, holder, stat):
        return 0
    gathered = Sum(fight)
    gathered.gather(fight, holder, stat, circumstances)
    return gathered.types


def roll_dice(
    fight: Fight, roller: Sheet, rule: Rule, dice: Dice, times: i64 = 1, bonus_times: i64 = 1
) -> i64:
    """The dice `times` over, plus their bonus `bonus_times` over. A negative count subtracts."""
    count, bonus = dice.count * times, dice.bonus * bonus_times
    if count == 0:
        return bonus
    faces: list[int] = []
    kept: i64 = 0
    for _ in range(min(MAX_DICE, count if count > 0 else -count)):
        face = fight.roll(roller, dice.sides, rule)
        kept += face
        if fight.recording:
            faces.append(face)
    if fight.recording:
        event = Event("roll", rule.id, roller.name, amount=int(kept + bonus), dice=tuple(faces))
        parts = ((BASE_BONUS.id, int(bonus)),) if bonus else ()
        fight.record(event._replace(sides=int(dice.sides), kept=int(kept), modifiers=parts))
    return (kept if count > 0 else -kept) + bonus


def check(fight: Fight, roller: Sheet, rule: Rule, ability: i64, skill: str = "") -> Roll:
    """An ability check, with the skill's bonus if the sheet has one."""
    roll = Roll(fight, roller, rule, roller.skill(skill, ability))
    roll.skill = skill
    roll.skill = skill
    roll.gather(fight, roller, CHECK, 0, -1, ability)
    context(fight).shape_check(fight, roll, ability)
    return roll


def saving_throw(fight: Fight, roller: Sheet, save: i64, casting: Casting | None = None) -> Roll:
    rules = context(fight)
    roll = Roll(fight, roller, rules.saves[save], roller.saves[save])
    roll.naturals, roll.is_save, roll.casting = rules.natural_saves, True, casting
    magical = MAGICAL | ENCHANTED if casting is not None and casting.power.spell else 0
    source = i64(-1) if casting is None else casting.user.index
    roll.gather(fight, roller, SAVING_THROW, magical, source, save)
    for feature in roller.on.shape_save.now(fight, roller):
        feature.shape_save(fight, roll, save, casting)
    if casting is not None:
        for feature in casting.user.on.shape_forced_save.now(fight, casting.user):
            feature.shape_forced_save(fight, roll, casting)
    return roll


def saves(fight: Fight, roll: Roll, dc: i64, source: Sheet) -> bool:
    """Roll a saving throw. If it fails, a reaction may still turn it into a success."""
    saved = roll.meets(fight, dc)
    for feature in roll.roller.on.save_made.now(fight, roll.roller):
        feature.save_made(fight, roll.roller)
    if saved:
        return True
    moment = Moment(FAILED_SAVE, deed(source, roll.roller))
    moment.amount, moment.roll = dc, roll
    hear(fight, moment)
    return moment.act.has(NEGATED)
