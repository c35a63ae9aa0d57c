"""Dropping to 0 hit points: instant death, knocking out, death saves and stabilising."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.wounds import DEATH, HEALING, Wound, fall, heal, leave
from ...d20.lasting import inflict
from ...d20.modifiers import SAVING_THROW
from ...d20.rolls import Roll, saves, saving_throw
from ...d20.round.acts import Act
from ...d20.round.chores import Tending
from ...d20.sheet import CONSTITUTION, Sheet
from ...kernel.encounter import set_status
from ...kernel.state.catalog import Rule
from ...kernel.state.common import DEAD, DOWN, HP, STANDING, STATUS
from ...kernel.state.effects import detach, has
from ...kernel.state.events import Event
from ...kernel.state.fight import Fight
from ..book import BOOK, RADIANT
from ..round.choices import Offer
from ..traits.mythic import begin_phase, second_life
from ..traits.regeneration import REGENERATION, SEARED, regrows, sear
from .kinds import UNCONSCIOUS, state, tire

BLOODIED: Final = BOOK.rule("bloodied", "En péril", "damage")
MASSIVE_DAMAGE: Final = BOOK.rule("massive_damage", "Dégâts massifs", "damage")
DEATH_SAVE: Final = BOOK.rule("death_save", "Jet de sauvegarde contre la mort", "dying")
DAMAGE_AT_ZERO: Final = BOOK.rule(
    "damage_at_zero", "Dégâts subis à 0 point de vie", "dying", 0, "Damage at 0 hit points"
)
STABILISE: Final = BOOK.rule("stabilise", "Stabiliser", "action")
REDUCED_MAXIMUM: Final = BOOK.rule("reduce_maximum", "Maximum de points de vie réduit", "damage")
UNDEAD_FORTITUDE: Final = BOOK.rule("undead_fortitude", "Robustesse de la non-vie", "trait")
KNOCK_OUT: Final = BOOK.verb(Offer(BOOK.rule("knock_out", "Assommer", "dying"), 0.0))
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
        and _makes_death_saves(creature)
        and not has(fight, creature, STABLE)
    )


def _makes_death_saves(creature: Sheet) -> bool:
    return creature.is_player or creature.trait("death_saves") != 0


def take_wound(fight: Fight, wound: Wound, may_knock_out: bool) -> None:
    target = wound.target
    fight.set(target, LAST_WOUND, wound.taken)
    fight.set(target, LAST_PART, wound.harms[-1].amount())
    if target.rallies:
        sear(fight, wound)
    if fight.get(target, HP) > 0:
        if is_bloodied(fight, target) and 2 * wound.hp_before > maximum(fight, target):
            fight.log("note", BLOODIED, target)
    elif wound.hp_before > 0:
        _drop_to_zero(fight, wound, may_knock_out)
    elif _makes_death_saves(target):
        _damage_at_zero(fight, wound)


def _drop_to_zero(fight: Fight, wound: Wound, may_knock_out: bool) -> None:
    target, attack = wound.target, wound.attack
    may_knock_out = (
        may_knock_out and attack is not None and attack.melee and fight.is_standing(target)
    )
    may_knock_out = may_knock_out and UNCONSCIOUS not in target.condition_immunities
    points = min(second_life(fight, target), maximum(fight, target))
    if points and wound.taken:  # nothing is taken in a game master's correction
        begin_phase(fight, target, points)
    elif may_knock_out and KNOCK_OUT.is_taken(fight, wound.source, target):
        knock_out(fight, target)
    elif _undead_fortitude(fight, wound):
        _keep_one_point(fight, target, UNDEAD_FORTITUDE)
    elif not _makes_death_saves(target) and not regrows(target):
        leave(fight, target, DEAD, DEATH)
    elif _makes_death_saves(target) and wound.excess >= maximum(fight, target):
        leave(fight, target, DEAD, MASSIVE_DAMAGE)
    else:
        _pass_out(fight, target, UNCONSCIOUS.rule)


def start_fallen(fight: Fight, creature: Sheet, stable: bool) -> None:
    if _makes_death_saves(creature) or regrows(creature):
        _pass_out(fight, creature, UNCONSCIOUS.rule)
        if stable:
            stabilise(fight, creature, creature)
    else:
        set_status(fight, creature, DEAD, DEATH)


def knock_out(fight: Fight, creature: Sheet) -> None:
    _keep_one_point(fight, creature, KNOCK_OUT.rule)
    _pass_out(fight, creature, KNOCK_OUT.rule)


def _undead_fortitude(fight: Fight, wound: Wound) -> bool:
    target, attack = wound.target, wound.attack
    if not target.trait(UNDEAD_FORTITUDE.id) or (attack is not None and attack.critical):
        return False
    if any(harm.damage_type == RADIANT and harm.amount() > 0 for harm in wound.harms):
        return False
    roll = saving_throw(fight, target, CONSTITUTION)
    roll.bonus.note(UNDEAD_FORTITUDE)
    return saves(fight, roll, 5 + wound.taken, wound.source)


def _keep_one_point(fight: Fight, creature: Sheet, rule: Rule) -> None:
    fight.set(creature, HP, 1)
    if fight.recording:
        fight.record(Event("heal", rule.id, creature.name, creature.name, 1, against=1))


def _pass_out(fight: Fight, creature: Sheet, rule: Rule) -> None:
    fall(fight, creature, rule)
    inflict(fight, UNCONSCIOUS, creature, creature)


def _damage_at_zero(fight: Fight, wound: Wound) -> None:
    target, attack = wound.target, wound.attack
    if wound.taken >= maximum(fight, target):
        leave(fight, target, DEAD, MASSIVE_DAMAGE)
        return
    failures: i64 = 2 if attack is not None and attack.critical else 1
    detach(fight, target, STABLE)
    fight.log("note", DAMAGE_AT_ZERO, target, None, failures)
    _fail(fight, target, failures)


def death_save(fight: Fight, creature: Sheet) -> None:
    roll = Roll(fight, creature, DEATH_SAVE, 0)
    roll.gather(fight, creature, SAVING_THROW, 0, -1, _NO_ABILITY)
    tire(fight, roll)
    succeeds = roll.meets(fight, DEATH_SAVE_DC)
    if roll.natural == 20:
        heal(fight, creature, creature, 1)
    elif roll.natural == 1 or not succeeds:
        _fail(fight, creature, 2 if roll.natural == 1 else 1)
    else:
        fight.add(creature, SUCCESSES, 1)
        if fight.get(creature, SUCCESSES) == 3:
            stabilise(fight, creature, creature)


def _fail(fight: Fight, creature: Sheet, failures: i64) -> None:
    fight.add(creature, FAILURES, failures)
    if fight.get(creature, FAILURES) >= 3:
        leave(fight, creature, DEAD, DEATH_SAVE)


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


def regenerate(fight: Fight, creature: Sheet) -> None:
    points, hp = creature.trait(REGENERATION.id), fight.get(creature, HP)
    if fight.get(creature, SEARED):
        fight.set(creature, SEARED, 0)
    elif points and hp < maximum(fight, creature) and (hp > 0 or regrows(creature)):
        fight.log("note", REGENERATION, creature)
        heal(fight, creature, creature, points)
    if points and fight.get(creature, HP) == 0 and not _makes_death_saves(creature):
        leave(fight, creature, DEAD, REGENERATION)


def let_die(fight: Fight, creature: Sheet) -> None:
    """The fight is over before the turn at whose start it would die."""
    if fight.get(creature, SEARED) and fight.get(creature, STATUS) == DOWN:
        if fight.get(creature, HP) == 0 and not _makes_death_saves(creature):
            set_status(fight, creature, DEAD, REGENERATION)


def reduce_maximum(fight: Fight, source: Sheet, target: Sheet, taken: i64, least: i64) -> None:
    """By the damage that it has just taken, and to no less than `least`."""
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


BOOK.verb(FirstAid(STABILISE, "medicine", MEDICINE_DC))
