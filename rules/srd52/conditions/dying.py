"""Dropping to 0 hit points: instant death, knocking out, death saves and stabilising."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...d20.attacks.wounds import HEALING, Harm, Wound, fall, heal, leave
from ...d20.features import Feature, Trait
from ...d20.lasting import inflict
from ...d20.modifiers import SAVING_THROW
from ...d20.rolls import Roll
from ...d20.round.acts import Act
from ...d20.round.chores import Tending
from ...d20.sheet import Sheet
from ...kernel.encounter import set_status
from ...kernel.ruleset import Portrait
from ...kernel.state.catalog import Rule
from ...kernel.state.common import BENEFICIAL, DEAD, DOWN, HP, STANDING, STATUS
from ...kernel.state.effects import detach, has
from ...kernel.state.events import Event
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..book import BOOK
from ..round.choices import Offer
from .kinds import UNCONSCIOUS, state

BLOODIED: Final = BOOK.rule("bloodied", "En péril", "damage")
MASSIVE_DAMAGE: Final = BOOK.rule("massive_damage", "Dégâts massifs", "damage")
DEATH_SAVE: Final = BOOK.rule("death_save", "Jet de sauvegarde contre la mort", "dying")
DAMAGE_AT_ZERO: Final = BOOK.rule(
    "damage_at_zero", "Dégâts subis à 0 point de vie", "dying", 0, "Damage at 0 hit points"
)
STABILISE: Final = BOOK.rule("stabilise", "Stabiliser", "action")
REDUCED_MAXIMUM: Final = BOOK.rule("reduce_maximum", "Maximum de points de vie réduit", "damage")
KNOCK_OUT: Final = BOOK.rule("knock_out", "Assommer", "dying")
STABLE: Final = state("stable", "Stabilisé", 0)

SUCCESSES: Final = BOOK.creature_field("death_save_successes")
FAILURES: Final = BOOK.creature_field("death_save_failures")
MAXIMUM_LOST: Final = BOOK.creature_field("maximum_hp_lost")
LAST_WOUND: Final = BOOK.creature_field("last_wound")
LAST_PART: Final = BOOK.creature_field("last_part")  # of the last type in that wound

DEATH_SAVE_DC: Final = 10
MEDICINE_DC: Final = 10
_NO_ABILITY: Final = 6  # a save that only modifiers to every save apply to


def maximum(fight: Fight, creature: Sheet) -> i64:
    return creature.max_hp - fight.get(creature, MAXIMUM_LOST)


def is_bloodied(fight: Fight, creature: Sheet) -> bool:
    return 2 * fight.get(creature, HP) <= maximum(fight, creature)


def is_dying(fight: Fight, creature: Sheet) -> bool:
    return (
        fight.get(creature, STATUS) == DOWN
        and fight.get(creature, HP) == 0
        and makes_death_saves(creature)
        and not has(fight, creature, STABLE)
    )


def makes_death_saves(creature: Sheet) -> bool:
    return creature.is_player or creature.trait("death_saves") != 0


class HitPoints(Feature):
    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        fight.set(wound.target, LAST_WOUND, 0)  # in case none of it gets through
        fight.set(wound.target, LAST_PART, 0)

    def wounded(self, fight: Fight, wound: Wound) -> None:
        target = wound.target
        fight.set(target, LAST_WOUND, wound.taken)
        fight.set(target, LAST_PART, wound.harms[-1].amount())
        if fight.get(target, HP) > 0 and is_bloodied(fight, target):
            if 2 * wound.hp_before > maximum(fight, target):
                fight.log("note", BLOODIED, target)

    def mend(self, fight: Fight, target: Sheet, amount: i64) -> i64:
        return min(amount, maximum(fight, target) - fight.get(target, HP))

    def healed(self, fight: Fight, target: Sheet) -> None:
        come_round(fight, target)


class KnockOut(Feature):
    def __init__(self, rule: Rule) -> None:
        super().__init__(rule)
        self.offer = BOOK.verb(Offer(rule, 0.0))

    def drops(self, fight: Fight, wound: Wound) -> bool:
        target, attack = wound.target, wound.attack
        if attack is None or not attack.melee or not fight.rules.rulings["knocking_out"]:
            return False
        if not fight.is_standing(target) or UNCONSCIOUS in target.condition_immunities:
            return False
        spared = self.offer.is_taken(fight, wound.source, target)
        if spared:
            knock_out(fight, target)
        return spared


class DeathSaves(Trait):
    """A character has it, and a monster may. What could keep it on its feet comes first."""

    def belongs_to(self, creature: Creature) -> bool:
        return makes_death_saves(cast(Sheet, creature))

    def rank(self, hook: str) -> int:
        return 1 if hook == "drops" else 0

    def starts_fallen(self, fight: Fight, creature: Sheet, below_zero: i64, stable: bool) -> bool:
        pass_out(fight, creature, UNCONSCIOUS.rule, stable)
        return True

    def drops(self, fight: Fight, wound: Wound) -> bool:
        if wound.excess >= maximum(fight, wound.target):
            leave(fight, wound.target, DEAD, MASSIVE_DAMAGE)
        else:
            pass_out(fight, wound.target, UNCONSCIOUS.rule)
        return True

    def wounded(self, fight: Fight, wound: Wound) -> None:
        target, attack = wound.target, wound.attack
        if wound.hp_before > 0:
            return
        if wound.taken >= maximum(fight, target):
            leave(fight, target, DEAD, MASSIVE_DAMAGE)
            return
        failures: i64 = 2 if attack is not None and attack.critical else 1
        detach(fight, target, STABLE)
        fight.log("note", DAMAGE_AT_ZERO, target, None, failures)
        self._fail(fight, target, failures)

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        if not is_dying(fight, creature):
            return
        roll = Roll(fight, creature, self.rule, 0)
        roll.is_save = True
        roll.gather(fight, creature, SAVING_THROW, 0, -1, _NO_ABILITY)
        for feature in creature.on.shape_plain_roll.now(fight, creature):
            feature.shape_plain_roll(fight, roll, None)
        succeeds = roll.meets(fight, DEATH_SAVE_DC)
        if roll.natural >= roll.sure_from:
            heal(fight, creature, creature, 1)
        elif roll.natural == 1 or not succeeds:
            self._fail(fight, creature, 2 if roll.natural == 1 else 1)
        else:
            fight.add(creature, SUCCESSES, 1)
            if fight.get(creature, SUCCESSES) == 3:
                stabilise(fight, creature, creature)

    def portray(self, fight: Fight, creature: Sheet, viewer: i64, portrait: Portrait) -> None:
        portrait.wear = min(1.0, float(fight.get(creature, FAILURES)) / 3.0)

    def _fail(self, fight: Fight, creature: Sheet, failures: i64) -> None:
        fight.add(creature, FAILURES, failures)
        if fight.get(creature, FAILURES) >= 3:
            leave(fight, creature, DEAD, self.rule)


def knock_out(fight: Fight, creature: Sheet) -> None:
    keep_one_point(fight, creature, KNOCK_OUT)
    pass_out(fight, creature, KNOCK_OUT)


def keep_one_point(fight: Fight, creature: Sheet, rule: Rule) -> None:
    fight.set(creature, HP, 1)
    if fight.recording:
        fight.record(Event("heal", rule.id, creature.name, creature.name, 1, against=1))


def pass_out(fight: Fight, creature: Sheet, rule: Rule, stable: bool = False) -> None:
    fall(fight, creature, rule)
    inflict(fight, UNCONSCIOUS, creature, creature)
    if stable:
        stabilise(fight, creature, creature)


def stabilise(fight: Fight, healer: Sheet, creature: Sheet) -> None:
    _reset_death_saves(fight, creature)
    inflict(fight, STABLE, healer, creature)


def _reset_death_saves(fight: Fight, creature: Sheet) -> None:
    fight.set(creature, SUCCESSES, 0)
    fight.set(creature, FAILURES, 0)


def come_round(fight: Fight, creature: Sheet, rule: Rule = HEALING) -> None:
    """It stays Prone."""
    if fight.get(creature, STATUS) == DOWN and fight.get(creature, HP) > 0:
        _reset_death_saves(fight, creature)
        detach(fight, creature, STABLE)
        detach(fight, creature, UNCONSCIOUS, 0)  # not that of a spell
        set_status(fight, creature, STANDING, rule)


STEADFAST: Final = state("steadfast_maximum", "Maximum protégé", BENEFICIAL)


def reduce_maximum(fight: Fight, source: Sheet, target: Sheet, taken: i64, least: i64) -> None:
    """By the damage that it has just taken, and to no less than `least`."""
    if has(fight, target, STEADFAST):
        return
    lost = min(taken, maximum(fight, target) - least)
    fight.add(target, MAXIMUM_LOST, lost)
    fight.set(target, HP, min(fight.get(target, HP), maximum(fight, target)))
    fight.log("note", REDUCED_MAXIMUM, source, target, lost)
    if maximum(fight, target) == 0:
        leave(fight, target, DEAD, REDUCED_MAXIMUM)


class FirstAid(Tending):
    """The Help action on a creature that is down: it stabilises it, or ends a knock-out."""

    def is_needed(self, fight: Fight, healer: Sheet, patient: Sheet) -> bool:
        knocked_out = fight.get(patient, STATUS) == DOWN and fight.get(patient, HP) > 0
        return knocked_out or is_dying(fight, patient)

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        healer = act.actor
        return (
            self.is_needed(fight, healer, other)
            and fight.knows(healer, other)
            and fight.within(healer, other, 1)
        )

    def succeed(self, fight: Fight, healer: Sheet, patient: Sheet) -> None:
        if fight.get(patient, HP) > 0:
            come_round(fight, patient, STABILISE)
        else:
            stabilise(fight, healer, patient)


BOOK.feature(HitPoints(BLOODIED))
BOOK.feature(KnockOut(KNOCK_OUT))
BOOK.feature(DeathSaves(DEATH_SAVE, names="death_saves, jets contre la mort"))
BOOK.verb(FirstAid(STABILISE, "medicine", MEDICINE_DC))
