"""The options of Metamagic, but for Quickened Spell."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ....d20.conditions import ALTERED
from ....d20.context import SERIAL_BITS, context
from ....d20.outcomes.applying import Casting
from ....d20.outcomes.lasting import Lasting
from ....d20.outcomes.outcome import within
from ....d20.outcomes.sway import Reroll, weigh
from ....d20.parts import FOREVER, WHEN_ENEMY_CASTS, Power
from ....d20.powers.aiming import Aim
from ....d20.powers.manners import Manner, lasts, place_of, recalled
from ....d20.powers.throws import Throw
from ....d20.powers.using import is_ready, power_used
from ....d20.rolls import Roll
from ....d20.round.actions import Action
from ....d20.round.acts import Act
from ....d20.round.second_chances import D20Test
from ....d20.round.windows import TESTED, Moment
from ....d20.sheet import CHARISMA, Sheet, sheet_at, sheets
from ....kernel.decisions.options import ROLE_ATTACK, ROLE_HINDER, ROLE_SUPPORT, Preview, item_of
from ....kernel.powers import ANYONE, SELF
from ....kernel.state.bits import bit
from ....kernel.state.catalog import Rule
from ....kernel.state.common import FREE, HARMFUL, REACTIONS
from ....kernel.state.effects import UNTIL_REMOVED, lay, remove
from ....kernel.state.fight import Effect, Fight
from ...book import BOOK, DAMAGE_TYPES
from ...conditions.kinds import held, state
from ...round.proposals import Proposal, proposed
from ..active import named
from .metamagic import Metamagic, can_pay, cost_of, pay_for
from .spells import EMPOWERED, damage_of, forces_a_save, jot, jotted, spare

_TOUCH_BECOMES: Final = 6  # cells
_MINUTE: Final = 10  # rounds
_ELEMENTS: Final = [
    kind
    for kind, rule in enumerate(DAMAGE_TYPES)
    if rule.id in ("acid", "cold", "fire", "lightning", "poison", "thunder")
]
_COUNTERED: Final = 0.5  # the usual chance that a counterspell works
_STEADIER: Final = 0.05  # what advantage on Concentration adds to a spell
_ON_ONE_SAVE: Final = 0.4  # what disadvantage adds to what a failed save does


def _at_least_one(sorcerer: Sheet) -> i64:
    return max(1, sorcerer.modifier(CHARISMA))


class CarefulSpell(Metamagic):
    def manners(self, power: Power) -> list[Manner]:
        catches_allies = power.shape is not None and power.target == ANYONE
        return [self.manner()] if catches_allies and forces_a_save(power) else []

    def reaches(self, fight: Fight, casting: Casting) -> bool:
        if self.is_used(casting.act, casting.power):
            if spare(fight, casting, _at_least_one(casting.user)):
                fight.log("note", self.rule, casting.user, casting.target)
                return False
        return True

    def spares(self, fight: Fight, act: Act, power: Power) -> i64:
        """Until a manner is picked, it counts on this one if it can be had."""
        used = self.is_used(act, power)
        if place_of(act.option) == 0 and can_pay(fight, act.actor, self.way):
            used = any(manner.ways == self.way for manner in power.manners)
        return _at_least_one(act.actor) if used else i64(0)


class DistantSpell(Metamagic):
    def manners(self, power: Power) -> list[Manner]:
        shape, manner = power.shape, self.manner()
        if power.target == SELF or power.trigger or (shape is not None and not shape.is_placed()):
            return []
        manner.range = 2 * power.range if power.range > 1 else _TOUCH_BECOMES
        return [manner]


class ExtendedSpell(Metamagic):
    """`Lasting.lasts` doubles the duration."""

    def manners(self, power: Power) -> list[Manner]:
        manner = self.manner()
        manner.prolonged = True
        for outcome in within(power.outcomes):
            if isinstance(outcome, Lasting):
                if outcome.rounds >= _MINUTE or (power.concentration and outcome.rounds == FOREVER):
                    return [manner]
        return []

    def shape_concentration(self, fight: Fight, roll: Roll) -> None:
        owners = context(fight).owners
        for effect in fight.effects if held(fight, roll.roller, ALTERED) else []:
            outcome = context(fight).outcome_of(effect)
            if effect.sustained and effect.source == roll.roller.index and outcome is not None:
                power = owners[outcome.serial]
                if self.is_used(recalled(fight, roll.roller, power), power):
                    roll.favour(self.rule, 1)
                    return

    def foresee_power(self, fight: Fight, act: Act, power: Power, preview: Preview) -> None:
        if power.concentration and self.is_used(act, power):
            preview.control *= 1.0 + _STEADIER
            preview.boost *= 1.0 + _STEADIER


class HeightenedSpell(Metamagic):
    """Its effect marks the one target, for as long as the spell may call for saves."""

    def __init__(self, rule: Rule, points: i64) -> None:
        super().__init__(rule, points)
        self.marked = state("heightened", "Visé par un sort intensifié", HARMFUL)
        self.verb = proposed(rule)

    def manners(self, power: Power) -> list[Manner]:
        return [self.manner()] if power.hostile and forces_a_save(power) else []

    def goes_off(self, fight: Fight, act: Act, power: Power) -> bool:
        user, key = act.actor, (item_of(act.option) + 1) << SERIAL_BITS
        for effect in self._marks(fight, user):
            if effect.value == key:
                remove(fight, effect)
        if self.is_used(act, power):
            question, caught = (
                Proposal(self.verb, user, user, False),
                Aim(fight, act, power).affected(),
            )
            foes = [sheet_at(fight, at) for at in caught]
            foes = [each for each in foes if not fight.are_allies(user, each)]
            for foe in foes:
                question.add(fight, ROLE_HINDER, foe).control = _ON_ONE_SAVE
            if foes:
                effect = Effect(self.marked, foes[question.settle(fight)].index, user.index, key)
                lay(fight, effect, UNTIL_REMOVED)
        return True

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        """A mark goes once its spell has left nothing behind."""
        owners = context(fight).owners
        for effect in self._marks(fight, creature):
            power, at_work = _spell_at(creature, effect), False
            for other in fight.effects if power is not None and lasts(power) else []:
                outcome = context(fight).outcome_of(other)
                at_work = at_work or (outcome is not None and owners[outcome.serial] is power)
            if not at_work:
                remove(fight, effect)

    def shape_forced_save(self, fight: Fight, roll: Roll, casting: Casting) -> None:
        power, act = casting.power, casting.act
        if self.is_used(act, power) and power.shape is None and power_used(fight, act) is not None:
            if act.repeats == 0:
                roll.favour(self.rule, -1)
            return
        for effect in self._marks(fight, casting.user):
            if effect.holder == roll.roller.index and _spell_at(casting.user, effect) is power:
                roll.favour(self.rule, -1)

    def foresee_power(self, fight: Fight, act: Act, power: Power, preview: Preview) -> None:
        """Of those in an area, only one gains from it."""
        if power.shape is not None and preview.enemies > 0 and self.is_used(act, power):
            preview.control *= 1.0 + _ON_ONE_SAVE / float(preview.enemies)
            preview.damage *= 1.0 + _ON_ONE_SAVE / 3.0 / float(preview.enemies)

    def _marks(self, fight: Fight, sorcerer: Sheet) -> list[Effect]:
        return [e for e in fight.effects if e.kind is self.marked and e.source == sorcerer.index]


def _spell_at(sorcerer: Sheet, mark: Effect) -> Power | None:
    place = (mark.value >> SERIAL_BITS) - 1
    return sorcerer.powers[place] if place < len(sorcerer.powers) else None


class SubtleSpell(Metamagic):
    def manners(self, power: Power) -> list[Manner]:
        manner = self.manner()
        manner.unnoticed = True
        return [manner]

    def foresee_power(self, fight: Fight, act: Act, power: Power, preview: Preview) -> None:
        """Against the other manners, each of which could be countered."""
        if self.is_used(act, power) and _could_be_countered(fight, act.actor):
            chance = preview.chance
            preview.scale(1.0 / (1.0 - _COUNTERED))
            preview.chance = chance


def _could_be_countered(fight: Fight, caster: Sheet) -> bool:
    for other in sheets(fight):
        if fight.is_standing(other) and not fight.are_allies(caster, other):
            for index in range(i64(len(other.powers) if fight.get(other, REACTIONS) else 0)):
                power = other.powers[index]
                if power.trigger == WHEN_ENEMY_CASTS and fight.within(caster, other, power.range):
                    if fight.knows(caster, other) and is_ready(fight, other, index):
                        return True
    return False


class TransmutedSpell(Metamagic):
    def manners(self, power: Power) -> list[Manner]:
        """A spell that offers those types by itself has no use for it."""
        own = [each.damage_type for each in damage_of(power) if each.damage_type in _ELEMENTS]
        if not own or any(each.types_on_offer() for each in within(power.outcomes)):
            return []
        manners: list[Manner] = []
        for kind in _ELEMENTS:
            if kind != own[0]:
                manners.append(self.manner(DAMAGE_TYPES[kind].name.lower()))
                manners[-1].replaces, manners[-1].damage_type = bit(own[0]), kind
        return manners


class TwinnedSpell(Metamagic):
    def manners(self, power: Power) -> list[Manner]:
        manner = self.manner()
        manner.levels = 1
        return [manner] if power.count_per_level > 0 and power.distinct else []


class EmpoweredSpell(Metamagic):
    """The dice rolled again are those that fell farthest below their mean."""

    def __init__(self, rule: Rule, points: i64) -> None:
        super().__init__(rule, points)
        self.verb = proposed(rule)

    def shape_throw(self, fight: Fight, casting: Casting, throw: Throw) -> None:
        user, act, faces, sides = casting.user, casting.act, throw.faces, throw.sides
        if throw.heals or throw.maximised or not casting.power.spell or jotted(act, EMPOWERED):
            return
        lacks = sorted([(2 * faces[at] - sides[at] - 1, at) for at in range(len(faces))])
        low = [(lack, at) for lack, at in lacks[: _at_least_one(user)] if lack < 0]
        if not low or not can_pay(fight, user, self.way):
            return
        question = Proposal(self.verb, user, casting.target)
        dropped = " + ".join([str(faces[at]) for _, at in low])
        preview = question.add(fight, ROLE_ATTACK, None, dropped)
        preview.damage = -0.5 * float(sum([lack for lack, _ in low]) * (1 + len(act.queue)))
        preview.cost = cost_of(fight, user, self.way)
        if question.settle(fight) == 0:
            pay_for(fight, user, self.way, f"instead of {dropped}")
            jot(act, EMPOWERED, 1)
            throw.bonus.note(self.rule)
            for _, at in low:
                faces[at] = int(fight.roll(user, sides[at], self.rule))


class Seeking(Action):
    def __init__(self, option: Metamagic) -> None:
        super().__init__(option.rule, FREE, [TESTED], ROLE_SUPPORT)
        self.common_payers = []
        self.option = option
        self.reroll = Reroll()
        self.reroll.one_die = True

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return self.option.belongs_to(actor)

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        attack = moment.attack
        if attack is None or attack.attacker is not actor or not isinstance(moment, D20Test):
            return False
        for_a_spell = attack.casting is not None and attack.casting.power.spell
        if not for_a_spell or moment.succeeds() or self.reroll.chance(moment) == 0.0:
            return False
        return can_pay(fight, actor, self.option.way)

    def perform(self, fight: Fight, act: Act) -> None:
        if isinstance(act.answers, D20Test):
            pay_for(fight, act.actor, self.option.way)
            self.reroll.roll_again(fight, act.answers, self.rule)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        if isinstance(act.answers, D20Test):
            weigh(fight, act.answers, act.actor, self.reroll.chance(act.answers), preview)
            preview.cost = cost_of(fight, act.actor, self.option.way)


BOOK.feature(CarefulSpell(named("careful_spell", "Sort prévenant"), 1))
BOOK.feature(DistantSpell(named("distant_spell", "Sort ample"), 1))
BOOK.feature(ExtendedSpell(named("extended_spell", "Sort étendu"), 1))
BOOK.feature(HeightenedSpell(named("heightened_spell", "Sort intensifié"), 2))
BOOK.feature(SubtleSpell(named("subtle_spell", "Sort subtil"), 1))
BOOK.feature(TransmutedSpell(named("transmuted_spell", "Sort transmuté"), 1))
BOOK.feature(TwinnedSpell(named("twinned_spell", "Sort jumeau"), 1))
BOOK.feature(EmpoweredSpell(named("empowered_spell", "Sort renforcé"), 1))
BOOK.verb(Seeking(BOOK.feature(Metamagic(named("seeking_spell", "Sort chercheur"), 1))))
