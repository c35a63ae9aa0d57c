"""Touch spells: holding the charge, and discharging it."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...d20.attacks.attack import Attack, cover_against, land
from ...d20.attacks.strikes import threatens_with
from ...d20.book import ACTION, FULL_ACTION, NONLETHAL, REACTION, TEMPORARY
from ...d20.context import context
from ...d20.features import ATTACK_TAGS, POWER_TAGS, Feature, Tag, Word
from ...d20.lasting import inflict
from ...d20.outcomes.applying import apply_all
from ...d20.outcomes.attack import MakeAttack
from ...d20.parts import AS_ACTION, NO_TRIGGER, Power
from ...d20.powers.aiming import Aim
from ...d20.powers.casting import affect, casting_on
from ...d20.powers.forecast import forecast
from ...d20.powers.using import power_used
from ...d20.rolls import saving_throw
from ...d20.round.actions import Targeted
from ...d20.round.acts import Act
from ...d20.round.chores import Handling
from ...d20.round.declaration import interrupt
from ...d20.round.windows import LEAVING, OWN_TURN, PROVOKED, Moment
from ...d20.sheet import Sheet, sheet_at, sheets
from ...d20.space.doors import WorkDoor
from ...kernel.decisions.options import (
    ROLE_SUPPORT,
    ROLE_VARIES,
    TARGET,
    Menu,
    Pick,
    Preview,
    add_for_payers,
    item_of,
    target_of,
    with_item,
    with_target,
)
from ...kernel.powers import ANYONE
from ...kernel.state.common import BENEFICIAL, FREE, HP, PASS
from ...kernel.state.effects import detach
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked, mark, unmark
from ...kernel.state.scenario import Creature
from ..attacks.dying import BELOW_ZERO
from ..attacks.strikes import OpenOpportunity
from ..attacks.unarmed import bodily_weapon, is_bodily
from ..book import BOOK, FRESH_CHARGE, FULL_ROUND, HELD_SPELL, NO, SAVES, WILL, YES, Row
from ..conditions import effect_kind
from ..round.table import openings
from .casting import works_as_spell
from .resistance import spell_of

TOUCH: Final = Row("touch", "Délivrer un sort de contact", NO)
TOUCH_FRIENDS: Final = Row("touch_friends", "Toucher jusqu'à six amis", YES, FULL_ROUND)
HOLDING: Final = effect_kind("held_charge", "Sort de contact retenu", BENEFICIAL)
TOUCHES: Final = BOOK.creature_field("touches")  # left in that spell
DISCHARGE: Final = BOOK.rule("discharge", "Décharge par une attaque à mains nues", "magic")
ACCIDENTAL_TOUCH: Final = BOOK.rule("accidental_touch", "Contact accidentel", "magic")
OPPORTUNITY_TOUCH: Final = BOOK.rule(
    "opportunity_touch",
    "Attaque d'opportunité de contact",
    "reaction",
    0,
    "Touch attack of opportunity",
)
_MOST_FRIENDS: Final = 6


def is_touch_spell(power: Power) -> bool:
    if power.range != 1 or power.shape is not None or power.target > ANYONE or power.count > 1:
        return False
    if power.use != AS_ACTION or power.trigger != NO_TRIGGER or power.concentration:
        return False
    direct = all(each.is_aimed() for each in power.outcomes)
    return direct and works_as_spell(power)


def _drop_charge(fight: Fight, caster: Sheet) -> None:
    fight.set(caster, HELD_SPELL, 0)
    detach(fight, caster, HOLDING)


def _use_touch(fight: Fight, caster: Sheet) -> None:
    fight.add(caster, TOUCHES, -1)
    if fight.get(caster, TOUCHES) <= 0:
        _drop_charge(fight, caster)


def _held(fight: Fight, caster: Sheet, target: Sheet) -> tuple[Act, Power]:
    """The spell that it holds, as if just cast at the target."""
    index = fight.get(caster, HELD_SPELL) - 1
    act = Act(caster, with_target(with_item(PASS.index, index), target.index))
    return act, caster.powers[index]


def touch(fight: Fight, caster: Sheet, target: Sheet) -> None:
    """An attack uses the touch up only if it hits: see `HeldCharge.confirm`."""
    act, power = _held(fight, caster, target)
    unmark(fight, caster, FRESH_CHARGE)
    if power.first(MakeAttack) is None:
        _use_touch(fight, caster)
    affect(fight, act, target)


class HeldCharge(Feature):
    """A touch spell stays in the caster's hand until it has been discharged."""

    def words(self) -> list[Word]:
        return [Word(POWER_TAGS, "touches", 100)]

    def belongs_to(self, creature: Creature) -> bool:
        return any(is_touch_spell(power) for power in cast(Sheet, creature).powers)

    def rank(self, hook: str) -> int:
        """A discharge comes once the blow is over."""
        return 1 if hook == "after_attack" else 0

    def goes_off(self, fight: Fight, act: Act, power: Power) -> bool:
        if not is_touch_spell(power):
            return True
        caster = act.actor
        fight.set(caster, HELD_SPELL, item_of(act.option) + 1)
        fight.set(caster, TOUCHES, power.tags.get("touches", 1))
        mark(fight, caster, FRESH_CHARGE)
        if target_of(act.option) >= 0:
            touch(fight, caster, act.target(fight))
        if fight.get(caster, HELD_SPELL):
            inflict(fight, HOLDING, caster, caster)
        return False

    def confirm(self, fight: Fight, attack: Attack) -> None:
        caster, held = attack.attacker, fight.get(attack.attacker, HELD_SPELL)
        if attack.hit and held and spell_of(attack) is caster.powers[held - 1]:
            _use_touch(fight, caster)

    def after_attack(self, fight: Fight, attack: Attack) -> None:
        """A fist or a natural weapon that hits sets off the spell, with no further roll."""
        caster, target = attack.attacker, attack.target
        if not attack.hit or not fight.get(caster, HELD_SPELL) or not is_bodily(attack.weapon):
            return
        act, power = _held(fight, caster, target)
        fight.log("note", DISCHARGE, caster, target, 0, power.name)
        outcome = power.first(MakeAttack)
        if outcome is None:
            touch(fight, caster, target)
            return
        spell = Attack(fight, caster, target, outcome.weapon)
        spell.hit = fight.is_present(target)
        context(fight).confirm(fight, spell)
        if spell.hit:
            land(fight, spell)
            apply_all(fight, casting_on(act, target), spell.weapon.riders)

    def declared(self, fight: Fight, act: Act) -> None:
        power = power_used(fight, act)
        if power is not None and works_as_spell(power):
            _drop_charge(fight, act.actor)

    def performed(self, fight: Fight, act: Act) -> None:
        """A thing that it lays its hand on takes the spell, to no effect."""
        if fight.get(act.actor, HELD_SPELL) and isinstance(act.action(fight), (WorkDoor, Handling)):
            fight.log("note", ACCIDENTAL_TOUCH, act.actor)
            _drop_charge(fight, act.actor)


class WillHalf(Tag):
    """A spell's attack that has hit deals half against a Will save."""

    def confirm(self, fight: Fight, attack: Attack) -> None:
        dc = attack.weapon.tags.get("will_half", 0)
        if attack.hit and dc > 0 and spell_of(attack) is not None:
            attack.halved = saving_throw(fight, attack.target, WILL).meets(fight, dc)


class Touch(Targeted):
    """Free in the turn of the casting, and a standard action afterwards."""

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return any(is_touch_spell(power) for power in actor.powers)

    def offer(self, fight: Fight, actor: Sheet, moment: Moment, menu: Menu) -> None:
        if fight.get(actor, HELD_SPELL):
            cost = FREE if is_marked(fight, actor, FRESH_CHARGE) else ACTION
            payers = context(fight).payers(fight, actor, cost)
            if payers and self.is_open(fight, actor, moment):
                add_for_payers(menu, self.index, payers)

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        if not fight.get(act.actor, HELD_SPELL):
            return False
        cast, power = _held(fight, act.actor, other)
        return Aim(fight, cast, power).can_target(other)

    def perform(self, fight: Fight, act: Act) -> None:
        touch(fight, act.actor, act.target(fight))

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        if fight.get(act.actor, HELD_SPELL):
            cast, power = _held(fight, act.actor, act.target(fight))
            forecast(fight, cast, power, preview)
            preview.cost, preview.provoked = 0.0, openings(fight, act)


class TouchFriends(Touch):
    """After the first friend, it chooses each of the others or stops."""

    def offer(self, fight: Fight, actor: Sheet, moment: Moment, menu: Menu) -> None:
        payers = context(fight).payers(fight, actor, FULL_ACTION)
        if payers and self.is_open(fight, actor, moment):
            add_for_payers(menu, self.index, payers)

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        if fight.get(act.actor, TOUCHES) < 2 or not fight.are_allies(act.actor, other):
            return False
        return super().can_target(fight, act, other)

    def perform(self, fight: Fight, act: Act) -> None:
        caster, friend = act.actor, act.target(fight)
        cast, power = _held(fight, caster, friend)
        aim, touched = Aim(fight, cast, power), [friend]
        touch(fight, caster, friend)
        while fight.get(caster, HELD_SPELL) and len(touched) < _MOST_FRIENDS:
            question = Pick(TARGET, TOUCH_FRIENDS.id)
            question.offered.add(PASS.index)
            for other in sheets(fight):
                if other not in touched and fight.are_allies(caster, other):
                    if aim.can_target(other):
                        question.offered.add(with_target(act.option, other.index))
            chosen = target_of(fight.ask(caster, question))
            if chosen < 0:
                return
            touched.append(sheet_at(fight, chosen))
            touch(fight, caster, touched[-1])


class OpportunityTouch(OpenOpportunity):
    """One that holds a harmful spell is armed with it."""

    def __init__(self) -> None:
        super().__init__(REACTION, [LEAVING, PROVOKED], OPPORTUNITY_TOUCH)
        self.common_payers = []  # a fixed slot would move those that weights were trained on

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return any(power.hostile and is_touch_spell(power) for power in actor.powers)

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        caster, moment = act.actor, act.answers
        if not fight.get(caster, HELD_SPELL) or (moment and other is not moment.act.actor):
            return False
        cast, power = _held(fight, caster, other)
        if not power.hostile or not threatens_with(fight, caster, bodily_weapon(caster)):
            return False
        return Aim(fight, cast, power).can_target(other) and not cover_against(fight, caster, other)

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, TARGET)

    def perform(self, fight: Fight, act: Act) -> None:
        caster, target, moment = act.actor, act.target(fight), act.answers
        self.note_passage(fight, act)
        before = _vigour(fight, target)
        touch(fight, caster, target)
        if moment is not None and moment.window != LEAVING:
            interrupt(fight, moment.act, max(0, before - _vigour(fight, target)), True)

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        if fight.get(act.actor, HELD_SPELL):
            cast, power = _held(fight, act.actor, act.target(fight))
            preview.reset(preview.role)  # the forecast names its target again
            forecast(fight, cast, power, preview)
            preview.cost = 0.0


def _vigour(fight: Fight, creature: Sheet) -> i64:
    """It falls by whatever damage is taken."""
    left = fight.get(creature, HP) + fight.get(creature, TEMPORARY)
    return left - fight.get(creature, BELOW_ZERO) - fight.get(creature, NONLETHAL)


BOOK.feature(HeldCharge(HOLDING.rule))
BOOK.feature(WillHalf(SAVES[WILL], Word(ATTACK_TAGS, "will_half", 100)))
BOOK.verb(OpportunityTouch())
BOOK.verb(Touch(TOUCH, ACTION, [OWN_TURN], ROLE_VARIES))
TOUCH_ALL: Final = BOOK.verb(TouchFriends(TOUCH_FRIENDS, FULL_ACTION, [OWN_TURN], ROLE_SUPPORT))
