"""The actions of a caster: casting, holding a charge, maintaining and dismissing."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...d20.attacks.wounds import Wound, leave
from ...d20.book import ACTION
from ...d20.conditions import CANNOT_ACT, CONCENTRATING, SUMMONED
from ...d20.context import context
from ...d20.features import POWER_TAGS, Feature, Tag, Word
from ...d20.lasting import inflict, lose_concentration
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
    with_item,
)
from ...kernel.state.common import DOWN, FLED, FREE
from ...kernel.state.effects import THROUGH_HOLDER_TURN, detach, find, has, remove
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.resources import is_marked, mark
from ...kernel.state.scenario import Creature
from ..attacks.regeneration import needs_its_slots
from ..book import BOOK, COMPLETING, DEFENSIVELY, MAINTAINED, NO, SPLIT, YES, Row
from ..conditions import IN_GRAPPLE, MUTE, NO_THREAT, effect_kind
from ..round.table import openings
from .casting import (
    CASTING_DEFENSIVELY,
    SPELL_LOST,
    SUSTAINED_LEVEL,
    concentration,
    lose_spell,
    takes_a_round,
)
from .touch import is_touch_spell

HOLD_CHARGE: Final = Row("hold_charge", "Lancer un sort de contact et le retenir", YES)
MAINTAIN_SPELL: Final = Row("maintain_spell", "Se concentrer pour maintenir un sort", NO)
DISMISS_SPELL: Final = Row("dismiss_spell", "Mettre un terme à un sort", NO)
INCANTING: Final = effect_kind("long_casting", "Incantation de 1 round", NO_THREAT)
UNDERWAY: Final = effect_kind("underway", "Action complexe commencée")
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
        if power_of(act).slotted and not preview.finishes and preview.healing <= 0.0:
            preview.squanders = needs_its_slots(fight, act.actor, power_of(act).level)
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


class LongCasting(Feature):
    """It comes into effect as the caster's next turn starts, if nothing has broken it off."""

    def belongs_to(self, creature: Creature) -> bool:
        return any(takes_a_round(power) for power in cast(Sheet, creature).powers)

    def rank(self, hook: str) -> int:
        return -1 if hook == "goes_off" else 0

    def goes_off(self, fight: Fight, act: Act, power: Power) -> bool:
        if not _is_delayed(act):
            return True
        caster, lasts = act.actor, THROUGH_HOLDER_TURN
        fight.set(caster, SUSTAINED_LEVEL, power.level)
        inflict(fight, INCANTING, caster, caster, lasts, item_of(act.option))
        if act.has(SPLIT):
            inflict(fight, UNDERWAY, caster, caster, lasts, item_of(act.option))
        return False

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        return not has(fight, user, INCANTING)

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        if fight.is_standing(creature) and not has(fight, creature, UNDERWAY):
            complete_casting(fight, creature)

    def after_wound(self, fight: Fight, wound: Wound) -> None:
        caster = wound.target
        if has(fight, caster, INCANTING):
            if not context(fight).keeps_concentration(fight, caster, wound.taken):
                detach(fight, caster, INCANTING)
                fight.log("note", SPELL_LOST, caster)

    def afflicted(self, fight: Fight, target: Sheet, effect: Effect) -> None:
        if effect.kind.traits & CANNOT_ACT:
            detach(fight, target, INCANTING)

    def collapses(self, fight: Fight, creature: Sheet, status: i64) -> None:
        if status == DOWN:
            detach(fight, creature, INCANTING)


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
        if context(fight).goes_off(fight, act, power_of(act)):
            unleash(fight, act)


class Maintaining(Feature):
    """A spell that needs concentration ends with any turn in which it is not maintained."""

    def belongs_to(self, creature: Creature) -> bool:
        return any(power.concentration for power in cast(Sheet, creature).powers)

    def goes_off(self, fight: Fight, act: Act, power: Power) -> bool:
        if power.concentration:
            fight.set(act.actor, SUSTAINED_LEVEL, power.level)
            mark(fight, act.actor, MAINTAINED)
        return True

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        if has(fight, creature, CONCENTRATING) and not is_marked(fight, creature, MAINTAINED):
            lose_concentration(fight, creature)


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


BOOK.feature(LongCasting(INCANTING.rule))
BOOK.feature(Maintaining(MAINTAIN_SPELL))
BOOK.feature(Tag(DISMISS_SPELL, Word(POWER_TAGS, "dismissible")))
CAST: Final = BOOK.verb(Cast(POWER, [OWN_TURN, OCCASION]))
BOOK.verb(HoldCharge(HOLD_CHARGE, [OWN_TURN]))
BOOK.verb(Maintain(MAINTAIN_SPELL, ACTION, [OWN_TURN]))
BOOK.verb(EndConcentration(CEASE_CONCENTRATION, FREE))
BOOK.verb(Dismiss(DISMISS_SPELL, ACTION, [OWN_TURN])).common_payers = []
add_ready_verbs(BOOK, FREE, DECLARATION, False)
for _verb in BOOK.verbs:
    if isinstance(_verb, Ready):
        _verb.blocked_by |= IN_GRAPPLE
