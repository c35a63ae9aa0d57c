"""Injury and death. Hit points below 0 are kept apart, since the kernel's stop there."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...d20.attacks.wounds import DEATH, HEALING, Harm, Wound, fall, leave
from ...d20.book import ACTION, MOVE_ACTION, NONLETHAL
from ...d20.conditions import HALF_SPEED
from ...d20.context import context
from ...d20.features import Feature, Trait, While
from ...d20.lasting import IMMUNE, inflict
from ...d20.parts import NO_TYPE
from ...d20.rolls import saving_throw
from ...d20.round.acts import REACTIVE, Act
from ...d20.sheet import Sheet, sheet_at
from ...kernel.decisions.options import payer_of
from ...kernel.encounter import lose_hp, set_status
from ...kernel.harm import log_damage
from ...kernel.state.catalog import EffectKind, Rule
from ...kernel.state.common import DEAD, DOWN, HARMFUL, HP, STANDING
from ...kernel.state.effects import detach, has
from ...kernel.state.fight import Fight, Task
from ...kernel.state.scenario import Creature
from ..book import BOOK, FORTITUDE
from ..conditions import ONE_ACTION, PRONE, effect_kind, is_unliving
from ..rolls import happens

UNCONSCIOUS: Final = BOOK.rule("unconscious", "Inconscient", "damage")
BLEEDING: Final = BOOK.rule("bleeding", "Agonie", "damage")
STRAIN: Final = BOOK.rule("strain", "Effort à 0 point de vie", "damage")
STABLE: Final = BOOK.rule("stable", "Stabilisé", "damage")
DISABLED: Final = effect_kind("disabled", "Hors de combat", HARMFUL | ONE_ACTION | HALF_SPEED)
STAGGERED: Final = effect_kind("staggered", "Chancelant", HARMFUL | ONE_ACTION)
DYING: Final = effect_kind("dying", "Mourant", HARMFUL)
BELOW_ZERO: Final = BOOK.creature_field("hp_below_zero")

_EXERTION: Final = BOOK.step("exertion")
_DEAD_AT: Final = 10
MASSIVE: Final = 50


class Injury(Feature):
    """The living are disabled at 0 hit points, dying below, and dead at -10."""

    def wounded(self, fight: Fight, wound: Wound) -> None:
        _sink(fight, wound.target, wound.excess)

    def drops(self, fight: Fight, wound: Wound) -> bool:
        return True

    def starts_fallen(self, fight: Fight, creature: Sheet, below_zero: i64, stable: bool) -> bool:
        if below_zero >= _DEAD_AT:
            return False
        _sink(fight, creature, below_zero)
        if stable:
            stabilise(fight, creature, creature)
        return True

    def mend(self, fight: Fight, target: Sheet, amount: i64) -> i64:
        climbed = min(amount, fight.get(target, BELOW_ZERO))
        fight.add(target, BELOW_ZERO, -climbed)
        return amount - climbed

    def healed(self, fight: Fight, target: Sheet) -> None:
        stabilise(fight, target, target)
        settle(fight, target)


class Unliving(Feature):
    """The undead and constructs are destroyed at 0 hit points, and ignore non-lethal damage."""

    def belongs_to(self, creature: Creature) -> bool:
        return is_unliving(cast(Sheet, creature))

    def waives(self) -> Rule | None:
        return UNCONSCIOUS

    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        if wound.nonlethal and not wound.target.rallies:
            harm.become(IMMUNE, 0)

    def drops(self, fight: Fight, wound: Wound) -> bool:
        die(fight, wound.target, DEATH)
        return True


class MassiveDamage(Feature):
    def belongs_to(self, creature: Creature) -> bool:
        return not is_unliving(cast(Sheet, creature))

    def wounded(self, fight: Fight, wound: Wound) -> None:
        target = wound.target
        if wound.taken >= MASSIVE and _can_kill(fight, wound) and fight.is_present(target):
            fight.log("note", self.rule, wound.source, target, wound.taken)
            if not saving_throw(fight, target, FORTITUDE).meets(fight, 15):
                die(fight, target, self.rule)


def _can_kill(fight: Fight, wound: Wound) -> bool:
    if not wound.target.rallies:
        return not wound.nonlethal
    return any(harm.amount() > 0 and is_normal(fight, wound, harm) for harm in wound.harms)


def is_normal(fight: Fight, wound: Wound, harm: Harm) -> bool:
    """Whether it is lethal to one that only some damage can kill."""
    attack = wound.attack
    if attack is not None and attack.nonlethal:
        return False
    weapon = None if attack is None else attack.weapon
    return context(fight).harms_for_good(wound.target, harm.damage_type, weapon)


class Disabled(While):
    def performed(self, fight: Fight, act: Act) -> None:
        """A standard action costs it a hit point, once all of it is done."""
        if payer_of(act.option) == ACTION and act.action(fight).cost != MOVE_ACTION:
            if not act.has(REACTIVE):
                fight.schedule(_EXERTION, act.actor.index)


def _exertion(fight: Fight, task: Task) -> None:
    actor = sheet_at(fight, task.actor)
    if has(fight, actor, DISABLED):
        fight.log("note", STRAIN, actor, None, 1)
        _sink(fight, actor, 1)


class Dying(While):
    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        bleed(fight, creature)


def bleed(fight: Fight, creature: Sheet) -> None:
    """One round of dying."""
    if happens(fight, creature, DYING.rule, 10):
        stabilise(fight, creature, creature)
    else:
        fight.log("note", BLEEDING, creature, None, 1)
        _sink(fight, creature, 1)


def stabilise(fight: Fight, healer: Sheet, patient: Sheet) -> None:
    if has(fight, patient, DYING):
        detach(fight, patient, DYING)
        fight.log("note", STABLE, healer, patient)


def _sink(fight: Fight, creature: Sheet, points: i64) -> None:
    """It goes that much further below 0 hit points."""
    fight.add(creature, BELOW_ZERO, points)
    if fight.get(creature, BELOW_ZERO) >= _DEAD_AT:
        die(fight, creature, DEATH)
        return
    if points > 0:
        _hold_while(fight, creature, DYING, True)
    settle(fight, creature)


def settle(fight: Fight, creature: Sheet) -> None:
    hp = fight.get(creature, HP) - fight.get(creature, BELOW_ZERO)
    nonlethal = fight.get(creature, NONLETHAL)
    if hp <= 0 and nonlethal == 0 and fight.is_standing(creature) and _fights_on(fight, creature):
        return
    _hold_while(fight, creature, DISABLED, hp == 0 and nonlethal == 0)
    _hold_while(fight, creature, STAGGERED, hp > 0 and nonlethal == hp)
    if nonlethal <= hp:
        if not fight.is_standing(creature):
            set_status(fight, creature, STANDING, HEALING)
    elif fight.is_standing(creature):
        _collapse(fight, creature, DOWN)
        _hold_while(fight, creature, PRONE, True)
        fall(fight, creature, UNCONSCIOUS)


def _fights_on(fight: Fight, creature: Sheet) -> bool:
    """At 0 hit points or fewer: as if unhurt with ferocity, stable and disabled with Diehard."""
    if _FEROCITY.of(creature):
        fight.log("note", _FEROCITY.rule, creature)
        return True
    if not _DIEHARD.of(creature) or fight.get(creature, BELOW_ZERO) == 0:
        return False
    fight.log("note", _DIEHARD.rule, creature)
    detach(fight, creature, DYING)
    _hold_while(fight, creature, DISABLED, True)
    return True


def sap(fight: Fight, source: Sheet, target: Sheet, points: i64, rule: Rule) -> None:
    """Hit points that go without being damage: no defence applies, and no temporary ones."""
    if points > 0 and fight.is_present(target):
        harm = Harm(fight, NO_TYPE, points)
        harm.changes.note(rule)
        excess = max(0, points - fight.get(target, HP))
        lose_hp(fight, source, target, points)
        if fight.recording:
            log_damage(fight, source, target, harm, fight.get(target, NONLETHAL))
        _sink(fight, target, excess)


def _hold_while(fight: Fight, creature: Sheet, kind: EffectKind, holds: bool) -> None:
    if not holds:
        detach(fight, creature, kind)
    elif not has(fight, creature, kind):
        inflict(fight, kind, creature, creature)


def _collapse(fight: Fight, creature: Sheet, status: i64) -> None:
    for feature in creature.on.collapses.now(fight, creature):
        feature.collapses(fight, creature, status)


def die(fight: Fight, creature: Sheet, rule: Rule) -> None:
    _collapse(fight, creature, DEAD)
    leave(fight, creature, DEAD, rule)


_FEROCITY: Final = BOOK.feature(Trait(BOOK.rule("ferocity", "Férocité", "feature")))
_DIEHARD: Final = BOOK.feature(Trait(BOOK.rule("diehard", "Dur à cuire", "feature")))
BOOK.feature(Injury(UNCONSCIOUS))
BOOK.feature(Unliving(DEATH))
BOOK.feature(MassiveDamage(BOOK.rule("massive_damage", "Dégâts excessifs", "damage")))
BOOK.feature(Disabled(DISABLED))
BOOK.feature(Dying(DYING))
BOOK.handle(_EXERTION, _exertion)
