"""Attacking with a weapon: in one's turn, or when an enemy leaves an opening."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...kernel.decisions.options import (
    DETAIL,
    ROLE_ATTACK,
    TARGET,
    Menu,
    Preview,
    Question,
    cell_of,
    extra_of,
    item_of,
    payer_of,
    with_item,
    with_payer,
)
from ...kernel.state.bits import bit, has_bit
from ...kernel.state.catalog import Rule
from ...kernel.state.common import FREE, HIDDEN
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked
from ...kernel.state.scenario import Creature
from ..book import ACTION, BONUS, DISENGAGED, FULL_ACTION, SHARED, SWINGS
from ..context import context
from ..outcomes.applying import strike
from ..parts import Swing, Weapon
from ..round.actions import Targeted
from ..round.acts import STYLE_SHIFT, Act, add_for_styles, style_text
from ..round.chores import weapon_name
from ..round.declaration import interrupt
from ..round.economy import pay
from ..round.windows import LEAVING, OWN_TURN, PROVOKED, Moment
from ..sheet import Sheet
from ..space.senses import is_foe
from .attack import Attack, carries, expected_damage, in_reach, is_fair_game
from .finishing import worth_of_attack
from .routines import find_swing, open_swings, swings_after, take_swing

ATTACKING: Final = SHARED.rule("attack", "Attaque", "action")
OPPORTUNITY: Final = SHARED.rule("opportunity_attack", "Attaque d'opportunité", "reaction")

_TYPE_MASK: Final = (1 << STYLE_SHIFT) - 1


class Strike(Targeted):
    """One weapon attack, chosen in stages: the target, then the weapon and its styles."""

    def __init__(self, rule: Rule, cost: i64, windows: list[int]) -> None:
        super().__init__(rule, cost, windows, ROLE_ATTACK)
        self.is_attack = True

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return len(actor.weapons) > 0

    def allows(self, fight: Fight, act: Act, index: i64, target: Sheet) -> bool:
        """Whether this weapon of the actor's will do, walls aside."""
        weapon = act.actor.weapons[index]
        if not carries(fight, act.actor, target, weapon):
            return False
        if weapon.tags and not context(fight).may_strike(fight, act.actor, weapon, target):
            return False
        if not is_fair_game(fight, act.actor, weapon, target):
            return False
        return context(fight).may_wield(fight, act.actor, weapon, False)

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        if not is_foe(fight, act.actor, other):
            return False
        chosen = item_of(act.option)
        for index in range(i64(len(act.actor.weapons))):
            if (chosen < 0 or chosen == index) and self.allows(fight, act, index, other):
                return fight.in_sight(act.actor, other)
        return False

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, TARGET)
        self.ask(fight, act, DETAIL)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        if kind == TARGET:
            super().list_stage(fight, act, kind, menu)
            return
        for index in range(i64(len(act.actor.weapons))):
            if self.allows(fight, act, index, act.target(fight)):
                armed = _with_weapon(act, index)
                attack = self.attack(fight, armed)
                styles: i64 = 0
                for feature in act.actor.on.attack_styles.now(fight, act.actor):
                    styles |= feature.attack_styles(fight, attack)
                for variant in range(i64(len(attack.weapon.other_types) + 1)):
                    add_for_styles(menu, armed.option, variant, styles)

    def attack(self, fight: Fight, act: Act) -> Attack:
        """The attack that a fully chosen option describes."""
        weapon = act.actor.weapons[item_of(act.option)]
        attack = Attack(fight, act.actor, act.target(fight), weapon)
        attack.styles = act.styles()
        variant = extra_of(act.option) & _TYPE_MASK
        if variant:
            attack.damage_type = weapon.other_types[variant - 1]
        return attack

    def perform(self, fight: Fight, act: Act) -> None:
        strike(fight, self.attack(fight, act))

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        """Until a weapon is chosen, that of the best."""
        chosen, target = item_of(act.option), act.target(fight)
        picked: Attack | None = None
        best = 0.0
        for index in range(i64(len(act.actor.weapons))):
            if chosen == index or (chosen < 0 and self.allows(fight, act, index, target)):
                armed = _with_weapon(act, index)
                attack = self.attack(fight, armed)
                chance, damage = expected_damage(fight, attack)
                damage += self.damage_to_follow(fight, armed)
                kept_down = chance * worth_of_attack(fight, attack) if target.rallies else 0.0
                merit = damage if fight.is_standing(target) or not target.rallies else kept_down
                if picked is None or merit > best:
                    best, preview.chance, preview.damage = merit, chance, damage
                    riding = attack.weapon.riders and (
                        fight.is_standing(target) or not target.rallies
                    )
                    preview.control = kept_down + (0.15 * chance if riding else 0.0)
                    picked = attack
        if picked is not None:
            for feature in act.actor.on.foresee_attack.now(fight, act.actor):
                feature.foresee_attack(fight, picked, preview)

    def damage_to_follow(self, fight: Fight, act: Act) -> float:
        return 0.0

    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        return weapon_name(actor, option)

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        sheet, variant = cast(Sheet, actor), extra_of(option) & _TYPE_MASK
        words = style_text(sheet, option)
        if variant:
            words.append(sheet.type_names[sheet.weapons[item_of(option)].other_types[variant - 1]])
        return ", ".join(words)


def _with_weapon(act: Act, index: i64) -> Act:
    armed = Act(act.actor, with_item(act.option, index))
    armed.answers = act.answers
    return armed


class AttackAction(Strike):
    """An action buys one attack, or begins a routine. Any other payer needs a swing."""

    def __init__(self) -> None:
        super().__init__(ATTACKING, ACTION, [OWN_TURN])
        self.common_payers = [FREE, FULL_ACTION, ACTION, BONUS]

    def offer(self, fight: Fight, actor: Sheet, moment: Moment, menu: Menu) -> None:
        rules = context(fight)
        if fight.get(actor, SWINGS) and self._offer_for(fight, actor, FREE, menu):
            return
        for payer in self.common_payers:
            if payer != FREE and rules.payers(fight, actor, payer) & bit(payer):
                if payer == ACTION or (
                    not has_bit(actor.stand_ins, payer) and open_swings(fight, actor, payer)
                ):
                    self._offer_for(fight, actor, payer, menu)

    def _offer_for(self, fight: Fight, actor: Sheet, payer: i64, menu: Menu) -> bool:
        option = with_payer(self.index, payer)
        possible = self.has_target(fight, Act(actor, option))
        if possible:
            menu.add(option)
        return possible

    def allows(self, fight: Fight, act: Act, index: i64, target: Sheet) -> bool:
        payer = payer_of(act.option)
        if act.swing < 0 and payer != ACTION and not has_bit(act.actor.stand_ins, payer):
            if _swing_for(fight, act, index) < 0:
                return False
        return super().allows(fight, act, index, target)

    def spend(self, fight: Fight, act: Act) -> None:
        payer = payer_of(act.option)
        act.swing = take_swing(fight, act.actor, payer, item_of(act.option), False)
        pay(fight, act.actor, payer)

    def attack(self, fight: Fight, act: Act) -> Attack:
        attack = super().attack(fight, act)
        place = act.swing if act.swing >= 0 else _swing_for(fight, act, item_of(act.option))
        attack.swing = act.actor.swings[place] if place >= 0 else None
        return attack

    def damage_to_follow(self, fight: Fight, act: Act) -> float:
        """That of the rest of the routine, on the same target."""
        actor, target = act.actor, act.target(fight)
        place = _swing_for(fight, act, item_of(act.option))
        if place < 0:
            return 0.0
        rest = swings_after(actor, open_swings(fight, actor, payer_of(act.option)), place)
        total = each = 0.0
        last: Swing | None = None
        for later in range(i64(len(actor.swings))):
            if has_bit(rest, later):
                swing = actor.swings[later]
                if last is None or swing.bonus != last.bonus or swing.weapons != last.weapons:
                    last, each = swing, _expected_of(fight, actor, target, swing)
                total += each
        return total


def _expected_of(fight: Fight, actor: Sheet, target: Sheet, swing: Swing) -> float:
    """With the first of its weapons that carries."""
    for index in swing.weapons:
        if carries(fight, actor, target, actor.weapons[index]):
            attack = Attack(fight, actor, target, actor.weapons[index])
            attack.swing = swing
            return expected_damage(fight, attack)[1]
    return 0.0


def _swing_for(fight: Fight, act: Act, index: i64) -> i64:
    if not act.actor.routines:
        return -1
    return find_swing(act.actor, open_swings(fight, act.actor, payer_of(act.option)), index, False)


def threatens_with(fight: Fight, guard: Sheet, weapon: Weapon) -> bool:
    return weapon.reach > 0 and context(fight).may_wield(fight, guard, weapon, True)


def threatens(fight: Fight, guard: Sheet, other: Sheet, blocked_by: i64) -> bool:
    """Whether it could strike there in melee, having none of the traits `blocked_by`."""
    if not fight.is_standing(guard) or fight.has_trait(guard, blocked_by):
        return False
    distance = fight.distance(guard, other)
    if distance > guard.longest_reach:
        return False
    for weapon in guard.weapons:
        if in_reach(weapon, distance) and threatens_with(fight, guard, weapon):
            return fight.in_sight(guard, other)
    return False


def leaves_zone(fight: Fight, guard: Sheet, mover: Sheet, to: i64, radius: i64) -> bool:
    """Whether the step provokes one that guards this far. One up or down has been judged to."""
    if radius == 0 or fight.distance(guard, mover) > radius:
        return False
    width = fight.grid.width
    return (
        context(fight).always_provokes
        or to == fight.cell(mover)
        or fight.distance_from(mover, to % width, to // width, guard) > radius
    )


class Opportunity(Strike):
    """A melee attack on an enemy that leaves or, with PROVOKED among the windows, that provokes."""

    def __init__(self, cost: i64, windows: list[int], rule: Rule = OPPORTUNITY) -> None:
        super().__init__(rule, cost, windows)

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return any(weapon.reach > 0 for weapon in actor.weapons)

    def threat(self, fight: Fight, guard: Sheet, mover: Sheet) -> i64:
        rules = context(fight)
        if is_marked(fight, mover, DISENGAGED) or fight.has_trait(mover, HIDDEN):
            return 0
        for feature in mover.on.slips_past.now(fight, mover):
            if feature.slips_past(fight, mover, guard):
                return 0
        radius: i64 = 0
        if rules.payers(fight, guard, self.cost) and rules.can_see(fight, guard, mover):
            for weapon in guard.weapons:
                if weapon.reach > radius and threatens_with(fight, guard, weapon):
                    radius = weapon.reach
        return radius

    def heeds(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        provoker = moment.act.actor
        if fight.are_allies(actor, provoker) or not fight.is_standing(provoker):
            return False
        return fight.distance(actor, provoker) <= actor.longest_reach

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        rules, provoker = context(fight), moment.act.actor
        if moment.window == PROVOKED:
            if not rules.provokes(fight, moment.act, actor):
                return False
            if not rules.can_see(fight, actor, provoker):
                return False
        else:
            radius = self.threat(fight, actor, provoker)
            if not leaves_zone(fight, actor, provoker, cell_of(moment.act.option), radius):
                return False
        act = Act(actor, self.index)
        act.answers = moment
        return self.can_target(fight, act, provoker)

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        moment = act.answers
        if moment is not None and other is not moment.act.actor:
            return False
        return super().can_target(fight, act, other)

    def allows(self, fight: Fight, act: Act, index: i64, target: Sheet) -> bool:
        weapon = act.actor.weapons[index]
        if weapon.tags and not context(fight).may_strike(fight, act.actor, weapon, target):
            return False
        if not is_fair_game(fight, act.actor, weapon, target):
            return False
        return in_reach(weapon, fight.distance(act.actor, target)) and threatens_with(
            fight, act.actor, weapon
        )

    def attack(self, fight: Fight, act: Act) -> Attack:
        attack = super().attack(fight, act)
        attack.opportunity = True
        return attack

    def perform(self, fight: Fight, act: Act) -> None:
        attack, moment = self.attack(fight, act), act.answers
        strike(fight, attack)
        if moment is not None and moment.window != LEAVING:
            interrupt(fight, moment.act, attack.dealt, True)
