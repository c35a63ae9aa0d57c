"""The actions of a caster: casting, holding a charge, maintaining and dismissing."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...d20.attacks.wounds import leave
from ...d20.book import ACTION
from ...d20.conditions import CANNOT_ACT, CONCENTRATING, SUMMONED
from ...d20.context import context
from ...d20.lasting import inflict
from ...d20.parts import Power
from ...d20.powers.aiming import Aim
from ...d20.powers.casting import power_of, unleash
from ...d20.powers.using import POWER, EndConcentration, Use, is_ready
from ...d20.round.actions import Action
from ...d20.round.acts import Act
from ...d20.round.ready import Ready, add_ready_verbs
from ...d20.round.windows import DECLARATION, OCCASION, OWN_TURN, Moment
from ...d20.sheet import Sheet, sheet_at
from ...kernel.decisions.options import (
    DETAIL,
    ROLE_OTHER,
    Menu,
    Preview,
    Question,
    add_for_payers,
    item_of,
    target_of,
    with_item,
)
from ...kernel.state.common import FLED, FREE
from ...kernel.state.effects import (
    THROUGH_HOLDER_TURN,
    UNTIL_SOURCE_TURN,
    detach,
    find,
    has,
    remove,
)
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.resources import is_marked, mark
from ...kernel.state.scenario import Creature
from ..book import BOOK, COMPLETING, DEFENSIVELY, MAINTAINED, SPLIT, SUSTAINED_LEVEL
from ..conditions import IN_GRAPPLE, INCANTING, MUTE, RECEPTIVE, UNDERWAY
from ..round.table import DISMISS_SPELL, HOLD_CHARGE, LOWER_RESISTANCE, MAINTAIN_SPELL, openings
from .casting import CASTING_DEFENSIVELY, concentration, lose_spell, takes_a_round
from .touch import is_touch_spell, show_charge, take_charge, touch

CEASE_CONCENTRATION: Final = BOOK.rule("cease_concentration", "Cesser de se concentrer", "magic")


def _is_delayed(act: Act) -> bool:
    return takes_a_round(power_of(act)) and not act.has(COMPLETING) and act.repeats == 0


class Cast(Use):
    """Any power. One that takes a round to cast is aimed only as it comes into effect."""

    def take_aim(self, fight: Fight, act: Act) -> None:
        if not _is_delayed(act):
            super().take_aim(fight, act)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        super().foresee(fight, act, preview)
        if act.repeats:
            return
        preview.provoked = openings(fight, act)
        if act.styles() & DEFENSIVELY:
            roll = concentration(fight, act.actor, CASTING_DEFENSIVELY)
            preview.scale(roll.chance(15 + power_of(act).level))


class HoldCharge(Cast):
    """Cast a touch spell without touching anyone yet."""

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return any(is_touch_spell(power) for power in actor.powers)

    def offer(self, fight: Fight, actor: Sheet, moment: Moment, menu: Menu) -> None:
        payers = context(fight).payers(fight, actor, ACTION)
        for index in range(i64(len(actor.powers) if payers else 0)):
            if is_touch_spell(actor.powers[index]) and is_ready(fight, actor, index):
                add_for_payers(menu, with_item(self.index, index), payers)

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, DETAIL)

    def still_stands(self, fight: Fight, act: Act) -> bool:
        return fight.is_standing(act.actor) and not fight.has_trait(act.actor, CANNOT_ACT)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        super().foresee(fight, act, preview)
        preview.role = ROLE_OTHER
        preview.damage = preview.healing = preview.control = preview.boost = 0.0


def goes_off(fight: Fight, act: Act, power: Power) -> bool:
    caster = act.actor
    if _is_delayed(act):
        fight.set(caster, SUSTAINED_LEVEL, power.level)
        lasts = THROUGH_HOLDER_TURN
        inflict(fight, INCANTING, caster, caster, lasts, item_of(act.option))
        if act.has(SPLIT):
            inflict(fight, UNDERWAY, caster, caster, lasts, item_of(act.option))
        return False
    if is_touch_spell(power):
        take_charge(fight, caster, item_of(act.option))
        if target_of(act.option) >= 0:
            touch(fight, caster, act.target(fight))
        show_charge(fight, caster)
        return False
    if power.concentration:
        fight.set(caster, SUSTAINED_LEVEL, power.level)
        mark(fight, caster, MAINTAINED)
    return True


def complete_casting(fight: Fight, caster: Sheet) -> None:
    """A spell begun a round ago comes into effect, if it can still be spoken."""
    effect = find(fight, caster, INCANTING)
    if effect is None:
        return
    detach(fight, caster, INCANTING)
    act = Act(caster, with_item(CAST.index, effect.strength), COMPLETING)
    if "verbal" in power_of(act).tags and fight.has_trait(caster, MUTE):
        lose_spell(fight, act, power_of(act))
    elif Aim(fight, act, power_of(act)).is_possible():
        CAST.take_aim(fight, act)
        if goes_off(fight, act, power_of(act)):
            unleash(fight, act)


class Maintain(Action):
    def known_to(self, actor: Sheet, window: i64) -> bool:
        return any(power.concentration for power in actor.powers)

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return has(fight, actor, CONCENTRATING) and not is_marked(fight, actor, MAINTAINED)

    def perform(self, fight: Fight, act: Act) -> None:
        mark(fight, act.actor, MAINTAINED)


def _left_by(fight: Fight, caster: Sheet, power: Power) -> list[Effect]:
    rules = context(fight)
    effects: list[Effect] = []
    for effect in fight.effects:
        outcome = rules.outcome_of(effect) if effect.source == caster.index else None
        if outcome is not None and rules.owners[outcome.serial] is power:
            effects.append(effect)
    return effects


class Dismiss(Action):
    def known_to(self, actor: Sheet, window: i64) -> bool:
        return any("dismissible" in power.tags for power in actor.powers)

    def offer(self, fight: Fight, actor: Sheet, moment: Moment, menu: Menu) -> None:
        payers = context(fight).payers(fight, actor, ACTION)
        for index in range(i64(len(actor.powers) if payers else 0)):
            power = actor.powers[index]
            if "dismissible" in power.tags and _left_by(fight, actor, power):
                add_for_payers(menu, with_item(self.index, index), payers)

    def perform(self, fight: Fight, act: Act) -> None:
        for effect in _left_by(fight, act.actor, power_of(act)):
            remove(fight, effect)
            if effect.kind is SUMMONED:
                leave(fight, sheet_at(fight, effect.holder), FLED, DISMISS_SPELL)

    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        return cast(Sheet, actor).powers[item_of(option)].name


class LowerResistance(Action):
    def known_to(self, actor: Sheet, window: i64) -> bool:
        return actor.trait("spell_resistance") > 0

    def perform(self, fight: Fight, act: Act) -> None:
        inflict(fight, RECEPTIVE, act.actor, act.actor, UNTIL_SOURCE_TURN)


CAST: Final = BOOK.verb(Cast(POWER, [OWN_TURN, OCCASION]))
BOOK.verb(HoldCharge(HOLD_CHARGE, [OWN_TURN]))
BOOK.verb(Maintain(MAINTAIN_SPELL, ACTION, [OWN_TURN]))
BOOK.verb(EndConcentration(CEASE_CONCENTRATION, FREE))
BOOK.verb(Dismiss(DISMISS_SPELL, ACTION, [OWN_TURN])).common_payers = []
BOOK.verb(LowerResistance(LOWER_RESISTANCE, ACTION, [OWN_TURN]))
add_ready_verbs(BOOK, FREE, DECLARATION, False)
for _verb in BOOK.verbs:
    if isinstance(_verb, Ready):
        _verb.blocked_by |= IN_GRAPPLE
