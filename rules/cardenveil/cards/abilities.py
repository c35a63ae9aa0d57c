"""Using an ability: when it is offered, how it is aimed and what it costs."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...kernel.decisions.options import (
    DESTINATION,
    DETAIL,
    PLACEMENT,
    ROLE_VARIES,
    TARGET,
    Menu,
    Pick,
    Preview,
    Question,
    add_for_payers,
    extra_of,
    item_of,
    payer_of,
    target_of,
    verb_of,
    with_extra,
    with_item,
    with_payer,
)
from ...kernel.powers import roll_recharge
from ...kernel.space.areas import AROUND
from ...kernel.state.bits import bit, has_bit
from ...kernel.state.catalog import Rule
from ...kernel.state.common import FREE, LEGENDARY_POOL
from ...kernel.state.fight import Fight, Task
from ...kernel.state.scenario import Creature
from ..book import (
    ACTION,
    AFFECT,
    BONUS,
    BOOK,
    COMBINE,
    FINISH_ABILITY,
    LEGENDARY,
    PHASE,
    REACTION,
    REPEAT,
)
from ..characters.character import Character, character
from ..conditions.kinds import CANNOT_SPEAK
from ..round.actions import Action
from ..round.acts import (
    ACT_LENGTH,
    FROM_AFAR,
    NEGATED,
    REACTIVE,
    REGARDLESS,
    REPEATED,
    SELF_ALTERED,
    Act,
    act_of,
)
from ..round.declaration import declare, open_window
from ..round.economy import hierarchy, pay, purse, refund
from ..round.windows import AFTERMATH, OWN_TURN, Moment
from . import casting
from .ability_data import AS_ACTION, AS_BONUS_ACTION, AS_CONSUMABLE, AS_FREE_ACTION, Ability
from .aiming import Aim, usable_weapons
from .deck import can_afford, choose_payment, pay_cards, take_back
from .forecast import forecast

ALTERATION: Final = BOOK.rule("alteration", "Altération", "reaction", 6)
RECHARGE: Final = BOOK.rule("recharge", "Recharge de capacité", "ability")

_LONGEST_MELEE: Final = 3


def is_ready(fight: Fight, user: Character, index: i64) -> bool:
    """Whether it has the uses, cards, voice and weapon for this ability of its own."""
    ready = is_ready_but_for_cards(fight, user, index)
    return ready and can_afford(fight, user, user.abilities[index])


def is_ready_but_for_cards(fight: Fight, user: Character, index: i64) -> bool:
    ability = user.abilities[index]
    used = fight.get(user, user.first_counter + index)
    if used > 0 and (ability.recharge or ability.uses) and used >= max(1, ability.uses):
        return False
    if not ability.outcomes or not has_bit(ability.phases, max(1, fight.get(user, PHASE))):
        return False
    if ability.verbal and fight.has_trait(user, CANNOT_SPEAK):
        return False
    if is_barred_by_its_if(fight, user, ability):
        return False
    for toll in ability.tolls:
        if not toll.can_pay(fight, user):
            return False
    return _is_armed(fight, user, ability)


def is_barred_by_its_if(fight: Fight, user: Character, ability: Ability) -> bool:
    """As far as that can be told before any target is known."""
    requires = ability.requires
    if requires is None or requires.needs_target() or ability.is_triggered():
        return False
    return not requires.holds(fight, user, user, None)


def _is_armed(fight: Fight, user: Character, ability: Ability) -> bool:
    attack = ability.attack
    return attack is None or usable_weapons(fight, user, attack) != 0


def recharge(fight: Fight, user: Character) -> None:
    for index in range(i64(len(user.abilities))):
        ability = user.abilities[index]
        if ability.recharge and fight.get(user, user.first_counter + index) > 0:
            roll_recharge(fight, user, ability, user.first_counter + index, RECHARGE)


class Use(Action):
    """Offers each of a creature's abilities of one `use`. The option's item says which."""

    def __init__(self, rule: Rule, use: i64, cost: i64, windows: list[int]) -> None:
        super().__init__(rule, cost, windows, ROLE_VARIES)
        self.use = use
        self.is_ability = True
        self.provokes = True
        self.common_payers = []

    def ability(self, fight: Fight, act: Act) -> Ability:
        return act.actor.abilities[item_of(act.option)]

    def known_to(self, actor: Character, window: i64) -> bool:
        return any(ability.use == self.use for ability in actor.abilities)

    def offer(self, fight: Fight, actor: Character, moment: Moment, funds: i64, menu: Menu) -> None:
        payers = self.payers(fight, actor, moment, funds)
        if not payers:
            return
        for index in range(i64(len(actor.abilities))):
            ability = actor.abilities[index]
            if ability.use == self.use and self.is_usable(fight, actor, index):
                option = with_item(self.index, index)
                if Aim(fight, actor, ability, option).is_possible():
                    add_for_payers(menu, option, payers)
                elif len(ability.forms) > 1 and _some_variant_aims(fight, actor, ability, option):
                    add_for_payers(menu, option, _leaving_a_reaction(fight, actor, payers))

    def is_usable(self, fight: Fight, actor: Character, index: i64) -> bool:
        if self.cost == LEGENDARY:
            if fight.get(actor, LEGENDARY_POOL) < actor.abilities[index].points:
                return False
        return is_ready(fight, actor, index)

    def aim(self, fight: Fight, act: Act) -> None:
        ability = self.ability(fight, act)
        if len(ability.forms) > 1 and not act.has(REPEATED | REACTIVE | REGARDLESS):
            _choose_form(fight, act, ability)
        aim = Aim(fight, act.actor, ability, act.option)
        if aim.needs_creature() and target_of(act.option) < 0:
            self.ask(fight, act, TARGET)
        if aim.needs_cell():
            self.ask(fight, act, DESTINATION if aim.leaps else PLACEMENT)
        if ability.suit >= 0 and not act.has(REPEATED):
            choose_payment(fight, act, ability)
        if not act.has(REPEATED):
            for toll in ability.tolls:
                toll.choose(fight, act, ability)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        aim = Aim(fight, act.actor, self.ability(fight, act), act.option)
        if kind == TARGET:
            aim.list_creatures(menu)
        else:
            aim.list_cells(menu)

    def list_targets(self, fight: Fight, actor: Creature, option: i64, menu: Menu) -> None:
        user = cast(Character, actor)
        aim = Aim(fight, user, self.ability(fight, Act(user, option)), option)
        if aim.needs_creature():
            aim.list_creatures(menu)

    def spend(self, fight: Fight, act: Act) -> None:
        user, ability = act.actor, self.ability(fight, act)
        pay(fight, user, payer_of(act.option), self.cost, ability.points)
        fight.add(user, user.first_counter + item_of(act.option), 1)
        if ability.suit >= 0:
            pay_cards(fight, act, ability)
        bundle = ability.bundle
        if bundle is not None:
            # A bare note of a race or of a flaw tells of its innate gift.
            is_plain = bundle.rule.kind == "totem" and ability.name.startswith(bundle.rule.name)
            fight.log("note", bundle.rule, user, None, 0, "" if is_plain else ability.name)
        for toll in ability.tolls:
            toll.pay(fight, act)

    def give_back(self, fight: Fight, act: Act) -> None:
        user = act.actor
        refund(fight, user, payer_of(act.option), self.ability(fight, act).points)
        fight.add(user, user.first_counter + item_of(act.option), -1)
        for toll in self.ability(fight, act).tolls:
            toll.give_back(fight, act)
        take_back(fight, act)

    def is_hostile(self, fight: Fight, actor: Character, option: i64) -> bool:
        return self.ability(fight, Act(actor, option)).hostile

    def element(self, fight: Fight, act: Act) -> i64:
        return self.ability(fight, act).element

    def still_stands(self, fight: Fight, act: Act) -> bool:
        user, ability = act.actor, self.ability(fight, act)
        if not super().still_stands(fight, act) or not _is_armed(fight, user, ability):
            return False
        if ability.verbal and fight.has_trait(user, CANNOT_SPEAK):
            return False
        aim = Aim(fight, user, ability, act.option)
        # An area goes off where it was aimed, even if everyone has got out of it.
        return (aim.shape is not None and not aim.leaps) or aim.is_possible()

    def perform(self, fight: Fight, act: Act) -> None:
        ability = self.ability(fight, act)
        if not act.has(NEGATED):
            casting.begin(fight, act, ability)
            if act.combination >= 0:
                act.schedule(fight, COMBINE)
            if act.repeats + 1 < ability.repeat:
                act.schedule(fight, REPEAT)
        if self.provokes and act.repeats == 0 and _is_from_afar(fight, act, ability):
            act.flags |= FROM_AFAR
            open_window(fight, AFTERMATH, act)

    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        return cast(Character, actor).abilities[item_of(option)].name

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        ability = cast(Character, actor).abilities[item_of(option)]
        return ability.forms[extra_of(option)].name if extra_of(option) else ""

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        forecast(fight, act, self.ability(fight, act), preview)


def _is_from_afar(fight: Fight, act: Act, ability: Ability) -> bool:
    """« Une capacité à distance » carries past any melee weapon, and is not around its user."""
    aim = Aim(fight, act.actor, ability, act.option)
    shape = aim.shape
    if aim.leaps:
        return False
    if shape is not None:
        return shape.form != AROUND
    return (aim.needs_creature() or aim.needs_cell()) and aim.range > _LONGEST_MELEE


def _can_alter(actor: Character) -> bool:
    return not actor.is_npc or ALTERATION.id in actor.reactions


def _some_variant_aims(fight: Fight, actor: Character, ability: Ability, option: i64) -> bool:
    if _can_alter(actor):
        for form in range(1, i64(len(ability.forms))):
            if Aim(fight, actor, ability, with_extra(option, form)).is_possible():
                return True
    return False


def _reaction_payers(fight: Fight, actor: Character, reserved: i64) -> i64:
    return purse(fight, actor) & hierarchy(fight, REACTION, False) & ~bit(reserved)


def _leaving_a_reaction(fight: Fight, actor: Character, payers: i64) -> i64:
    kept: i64 = 0
    for payer in range(i64(8)):
        if has_bit(payers, payer) and _reaction_payers(fight, actor, payer):
            kept |= bit(payer)
    return kept


class Reshaping(Action):
    """Altération's other use [6]: one of the variants that the user's own ability declares."""

    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        return cast(Character, actor).abilities[item_of(option)].name

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        ability = cast(Character, actor).abilities[item_of(option)]
        return ability.forms[extra_of(option)].name if extra_of(option) else "unaltered"

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        forecast(fight, act, act.actor.abilities[item_of(act.option)], preview)


RESHAPE: Final = BOOK.verb(Reshaping(Rule("variant", "Variante", "choice"), FREE, [], ROLE_VARIES))
RESHAPE.common_payers = []


def _choose_form(fight: Fight, act: Act, ability: Ability) -> None:
    user, question = act.actor, Pick(DETAIL, ALTERATION.id)
    payers = _reaction_payers(fight, user, payer_of(act.option)) if _can_alter(user) else 0
    for form in range(i64(len(ability.forms))):
        if Aim(fight, user, ability, with_extra(act.option, form)).is_possible():
            option = with_extra(with_item(RESHAPE.index, item_of(act.option)), form)
            add_for_payers(question.offered, option, payers if form else bit(FREE))
    chosen = fight.ask(user, question)
    if extra_of(chosen):
        fight.log("react", ALTERATION, user, None, 0, ability.forms[extra_of(chosen)].name)
        pay(fight, user, payer_of(chosen), REACTION)
        act.option = with_extra(act.option, extra_of(chosen))
        act.flags |= SELF_ALTERED


def _ability_of(fight: Fight, act: Act) -> Ability:
    return cast(Use, act.action(fight)).ability(fight, act)


def _affect(fight: Fight, task: Task) -> None:
    act, target = act_of(fight, task), character(fight, task.data[ACT_LENGTH])
    casting.affect(fight, act, _ability_of(fight, act), target, task.data[ACT_LENGTH + 1 :])


def _finish(fight: Fight, task: Task) -> None:
    act = act_of(fight, task)
    casting.finish(fight, act, _ability_of(fight, act), task.data[ACT_LENGTH:])


def _repeat(fight: Fight, task: Task) -> None:
    """Aim the ability anew, as for each attack of a multiattack."""
    done = act_of(fight, task)
    user, action = done.actor, done.action(fight)
    option = with_item(with_payer(verb_of(done.option), FREE), item_of(done.option))
    act = Act(user, with_extra(option, extra_of(done.option)), REPEATED)
    act.flags |= done.flags & (REACTIVE | REGARDLESS)
    act.repeats, act.overpaid, act.harmony = done.repeats + 1, done.overpaid, done.harmony
    ability = _ability_of(fight, act)
    able = act.has(REGARDLESS) or Action.still_stands(action, fight, act)
    if able and _is_armed(fight, user, ability):
        if Aim(fight, user, ability, act.option).is_possible():
            action.aim(fight, act)
            declare(fight, act)


def _use(id: str, french: str, kind: str, page: int, use: i64, cost: i64) -> None:
    BOOK.verb(Use(BOOK.rule(id, french, kind, page), use, cost, [OWN_TURN]))


_use("ability", "Capacité", "ability", 1, AS_ACTION, ACTION)
_use("quick_ability", "Capacité en action bonus", "ability", 1, AS_BONUS_ACTION, BONUS)
_use("free_ability", "Capacité gratuite", "ability", 0, AS_FREE_ACTION, FREE)
_use("consumable", "Consommable", "bonus_action", 5, AS_CONSUMABLE, BONUS)
BOOK.handle(AFFECT, _affect)
BOOK.handle(FINISH_ABILITY, _finish)
BOOK.handle(REPEAT, _repeat)
