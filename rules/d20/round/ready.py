"""Readying an attack, a move or a power, to be taken when an enemy moves or acts."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...kernel.decisions.options import (
    DETAIL,
    ROLE_INTERRUPT,
    Menu,
    Preview,
    Question,
    add_for_payers,
    extra_of,
    item_of,
    payer_of,
    with_extra,
    with_item,
)
from ...kernel.space.paths import can_walk
from ...kernel.state.catalog import Catalog
from ...kernel.state.common import ALTITUDE, HP
from ...kernel.state.effects import UNTIL_SOURCE_TURN, detach, find, has, lay
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..attacks.strikes import Strike
from ..book import ACTION, NONLETHAL, SHARED, TEMPORARY
from ..conditions import CANNOT_MOVE, READIED
from ..context import context
from ..lasting import concentrate, effect_of, relax
from ..outcomes.applying import strike
from ..parts import AS_ACTION, NO_TRIGGER
from ..powers.aiming import Aim
from ..powers.casting import power_of, slot_of
from ..powers.using import Use, is_ready, repeat_at_once, slots_for, use_up
from ..sheet import MAX_POWERS, Sheet, sheets
from ..space.movement import offer_walk
from ..space.senses import is_foe
from .actions import Action
from .acts import ALREADY_CAST, STYLE_SHIFT, Act
from .declaration import interrupt
from .economy import pay
from .windows import DECLARATION, OWN_TURN, STEPPED, Moment

READYING: Final = SHARED.rule("ready", "Préparation", "action")
READIED_ATTACK: Final = SHARED.rule("readied_attack", "Attaque préparée", "reaction")
READIED_MOVE: Final = SHARED.rule("readied_move", "Déplacement préparé", "reaction")
READIED_POWER: Final = SHARED.rule("readied_power", "Pouvoir préparé", "reaction")

# The option that readies is kept as the effect's strength. Its item is a power or one of these.
_AN_ATTACK: Final = MAX_POWERS
_A_MOVE: Final = MAX_POWERS + 1
_WHEN_IT_ACTS: Final = 1 << STYLE_SHIFT  # in its extra; otherwise, when an enemy moves
_AMBUSH: Final = 0.5  # a first blow makes up for about this much of the attacks to come


class Ready(Action):
    """With `holds_spells`, a spell is paid for now and held by concentration."""

    def __init__(self, holds_spells: bool) -> None:
        super().__init__(READYING, ACTION, [OWN_TURN])
        self.holds_spells = holds_spells

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return len(actor.weapons) > 0 and not has(fight, actor, READIED)

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, DETAIL)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        actor = act.actor
        _add_triggers(menu, with_item(act.option, _AN_ATTACK))
        if context(fight).speed(fight, actor) > 0:
            _add_triggers(menu, with_item(act.option, _A_MOVE))
        for index in range(i64(min(len(actor.powers), MAX_POWERS))):
            power = actor.powers[index]
            if power.use == AS_ACTION and power.trigger == NO_TRIGGER:
                if is_ready(fight, actor, index):
                    slots = slots_for(fight, actor, power)
                    for slot in slots if self.holds_spells else slots[:1]:
                        _add_triggers(menu, with_extra(with_item(act.option, index), slot))

    def casts_spell(self, act: Act) -> bool:
        return self.holds_spells and item_of(act.option) < _AN_ATTACK and power_of(act).spell

    def perform(self, fight: Fight, act: Act) -> None:
        actor = act.actor
        effect = effect_of(READIED, actor, actor.index)
        # Without its verb, a saved battle does not depend on how verbs are numbered.
        effect.strength = with_extra(with_item(0, item_of(act.option)), extra_of(act.option))
        if self.casts_spell(act):
            use_up(fight, act)
            concentrate(fight, actor)
            effect.sustained = True
        lay(fight, effect, UNTIL_SOURCE_TURN)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        """Only a blow held for an enemy that can run to within reach is counted on."""
        actor, item = act.actor, item_of(act.option)
        if item >= 0 and (item != _AN_ATTACK or extra_of(act.option) & _WHEN_IT_ACTS):
            return
        for other in sheets(fight):
            rating = other.rating
            if is_foe(fight, actor, other) and fight.is_standing(other):
                gap = fight.distance(actor, other) - rating.reach
                if not fight.are_grounded(actor, other):
                    gap = _gap_in_height(fight, actor, other, gap)
                if rating.melee > rating.ranged and 0 < gap <= 2 * rating.speed:
                    preview.guard, preview.damage = _AMBUSH, actor.rating.one_attack

    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        item = item_of(option)
        if item < 0 or item >= _AN_ATTACK:
            return "" if item < 0 else "an attack" if item == _AN_ATTACK else "a move"
        return cast(Sheet, actor).powers[item].name

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        if item_of(option) < 0:
            return ""
        acts = extra_of(option) & _WHEN_IT_ACTS
        trigger = "when an enemy attacks or casts" if acts else "when an enemy moves"
        upcast = (
            item_of(option) < _AN_ATTACK
            and slot_of(option) > cast(Sheet, actor).powers[item_of(option)].level
        )
        return f"level {slot_of(option)} slot, {trigger}" if upcast else trigger


def _gap_in_height(fight: Fight, actor: Sheet, other: Sheet, gap: i64) -> i64:
    """0 if it will never come within reach. A burrower may come up at any moment."""
    if fight.get(other, ALTITUDE) < 0:
        return max(1, gap)
    if other.rating.reach > actor.rating.reach or fight.get(actor, ALTITUDE) < 0:
        return 0
    return gap if fight.rules.rise(fight, other) >= fight.get(actor, ALTITUDE) else i64(0)


def _add_triggers(menu: Menu, option: i64) -> None:
    menu.add(option)
    menu.add(with_extra(option, extra_of(option) | _WHEN_IT_ACTS))


def _due(fight: Fight, actor: Sheet, moment: Moment) -> i64:
    """What it has readied, if this moment sets it off; else -1."""
    effect, cause = find(fight, actor, READIED), moment.act.actor
    if effect is None or fight.are_allies(actor, cause) or not fight.knows(actor, cause):
        return -1
    if extra_of(effect.strength) & _WHEN_IT_ACTS:
        action = moment.act.action(fight)
        met = moment.window != STEPPED and action.is_attack
    else:
        met = moment.window == STEPPED
    return item_of(effect.strength) if met and fight.in_sight(actor, cause) else i64(-1)


def _release(fight: Fight, act: Act) -> None:
    moment = act.answers
    pay(fight, act.actor, payer_of(act.option))
    detach(fight, act.actor, READIED)
    relax(fight, act.actor)
    if moment is not None:
        context(fight).use_readied(fight, act.actor, moment.act.actor)


class ReadiedStrike(Strike):
    def heeds(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return _due(fight, actor, moment) == _AN_ATTACK

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        moment = act.answers
        return (moment is None or other is moment.act.actor) and super().can_target(
            fight, act, other
        )

    def spend(self, fight: Fight, act: Act) -> None:
        _release(fight, act)

    def perform(self, fight: Fight, act: Act) -> None:
        attack, moment = self.attack(fight, act), act.answers
        strike(fight, attack)
        if moment is not None and moment.window == DECLARATION:
            interrupt(fight, moment.act, attack.dealt, False)


class ReadiedMove(Action):
    def heeds(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return _due(fight, actor, moment) == _A_MOVE and not fight.has_trait(actor, CANNOT_MOVE)

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return can_walk(fight, actor, context(fight).speed(fight, actor))

    def spend(self, fight: Fight, act: Act) -> None:
        _release(fight, act)

    def perform(self, fight: Fight, act: Act) -> None:
        offer_walk(fight, act.actor, context(fight).speed(fight, act.actor), True)


class ReadiedPower(Use):
    def __init__(self, cost: i64, windows: list[int]) -> None:
        super().__init__(READIED_POWER, windows)
        self.cost = cost

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return any(power.use == AS_ACTION for power in actor.powers)

    def heeds(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return 0 <= _due(fight, actor, moment) < _AN_ATTACK

    def offer(self, fight: Fight, actor: Sheet, moment: Moment, menu: Menu) -> None:
        effect = find(fight, actor, READIED)
        if effect is not None:
            index = item_of(effect.strength)
            act = Act(actor, with_item(self.index, index))
            if effect.sustained:
                act.option = with_extra(act.option, slot_of(effect.strength))
            if effect.sustained or is_ready(fight, actor, index):
                if Aim(fight, act, power_of(act)).is_possible():
                    add_for_payers(menu, act.option, context(fight).payers(fight, actor, self.cost))

    def aim(self, fight: Fight, act: Act) -> None:
        if _is_held(fight, act.actor):
            self.take_aim(fight, act)
        else:
            super().aim(fight, act)

    def spend(self, fight: Fight, act: Act) -> None:
        if _is_held(fight, act.actor):
            act.flags |= ALREADY_CAST
        else:
            use_up(fight, act)
        _release(fight, act)

    def perform(self, fight: Fight, act: Act) -> None:
        moment = act.answers
        before = i64(0) if moment is None else _stamina(fight, moment.act.actor)
        super().perform(fight, act)
        if moment is not None and moment.window == DECLARATION:
            if not power_of(act).moves_first:
                repeat_at_once(fight, act.actor)
            damage = before - _stamina(fight, moment.act.actor)
            if damage > 0 and fight.is_standing(moment.act.actor):
                interrupt(fight, moment.act, damage, False)


def _stamina(fight: Fight, creature: Sheet) -> i64:
    """Every kind of damage lowers this."""
    return fight.get(creature, HP) + fight.get(creature, TEMPORARY) - fight.get(creature, NONLETHAL)


def _is_held(fight: Fight, actor: Sheet) -> bool:
    effect = find(fight, actor, READIED)
    return effect is not None and effect.sustained


def add_ready_verbs(catalog: Catalog, cost: i64, acting: int, holds_spells: bool) -> None:
    """`cost` pays for taking it. `acting` is DECLARATION to go before an enemy's act, or ACTED."""
    windows: list[int] = [STEPPED, acting]
    catalog.verb(Ready(holds_spells))
    catalog.verb(ReadiedStrike(READIED_ATTACK, cost, windows)).hint = READIED.hint
    catalog.verb(ReadiedMove(READIED_MOVE, cost, windows, ROLE_INTERRUPT)).hint = READIED.hint
    catalog.verb(ReadiedPower(cost, windows)).hint = READIED.hint
