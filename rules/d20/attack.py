"""One attack: the d20 against armour class, the reactions to it, and its damage."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from ..kernel.bits import has_bit, nth_bit
from ..kernel.catalog import Rule
from ..kernel.common import X, Y
from ..kernel.cover import cover
from ..kernel.events import Event
from ..kernel.fight import Fight
from ..kernel.secrets import reveal
from .acts import NEGATED, deed
from .book import SHARED
from .context import context
from .declaration import hear
from .defences import Estimate, expected_share
from .lasting import pass_moment
from .modifiers import (
    ADJACENT,
    ARMOUR_CLASS,
    ATTACK_ROLL,
    ATTACKED,
    BY_WEAPON,
    COUNTS_AS,
    DAMAGE_ROLL,
    DAMAGE_TAKEN,
    DISTANT,
    EVERY,
    HIT_TAKEN,
    MAGICAL,
    MELEE,
    RANGED,
)
from .parts import NO_TYPE, ON_ATTACKED, ON_ATTACKING, Amount, Swing, Weapon
from .rolls import Roll, Sum, roll_dice, types_of
from .senses import range_between
from .sheet import Sheet
from .windows import ATTACK_AIMED, ATTACK_HITS, Moment
from .wounds import Wound, suffer

ARMOUR: Final = SHARED.rule("armour_class", "Classe d'armure", "attack")
CRITICAL: Final = SHARED.rule("critical_hit", "Coup critique", "attack")
ROUTINE: Final = SHARED.rule("multiattack", "Attaques multiples", "attack")
LESSENED: Final = SHARED.rule("lessened", "Dégâts réduits", "damage", 0, "Damage lessened")


@mypyc_attr(acyclic=True)
class Blow:
    """An attack, from its aim to its damage. It is in melee if the weapon reaches."""

    def __init__(self, fight: Fight, attacker: Sheet, target: Sheet, weapon: Weapon) -> None:
        self.attacker = attacker
        self.target = target
        self.weapon = weapon
        distance = fight.distance(attacker, target)
        self.melee = weapon.range == 0 or in_reach(weapon, distance)
        self.distance = distance if self.melee else range_between(fight, attacker, target)
        self.circumstances: i64 = MELEE if self.melee else RANGED
        self.circumstances |= ADJACENT if distance <= 1 else DISTANT
        self.circumstances |= weapon.qualities | (MAGICAL if weapon.spell else BY_WEAPON)
        if has_bit(context(fight).modified, COUNTS_AS):
            self.circumstances |= types_of(fight, attacker, COUNTS_AS, self.circumstances)
        self.damage_type = weapon.damage[0].damage_type if weapon.damage else NO_TYPE
        self.nonlethal = weapon.nonlethal
        self.swing: Swing | None = None
        self.styles: i64 = 0
        self.levels: i64 = 0  # of upcasting
        self.opportunity = False
        self.halves_on_miss = False
        # What comes of it.
        self.roll: Roll | None = None
        self.armour: i64 = 0
        self.hit = False
        self.critical = False
        self.extras: list[tuple[Rule, Amount]] = []
        self.reduction: i64 = 0
        self.halved = False
        self.dealt: i64 = 0
        self.glanced = False  # damage reduction stopped it all, and so its poison and the like

    def add(self, rule: Rule, amount: Amount) -> None:
        """More dice of damage; without a type, they are of the weapon's."""
        self.extras.append((rule, amount))


def in_reach(weapon: Weapon, distance: i64) -> bool:
    return weapon.reach > 0 and weapon.least_reach <= distance <= weapon.reach


def carries(fight: Fight, attacker: Sheet, target: Sheet, weapon: Weapon) -> bool:
    """Whether the weapon reaches that far, walls aside."""
    if in_reach(weapon, fight.distance(attacker, target)):
        return True
    farthest = max(weapon.range, weapon.long_range)
    return weapon.range > 0 and range_between(fight, attacker, target) <= farthest


def cover_against(fight: Fight, attacker: Sheet, target: Sheet, bodies: bool = True) -> i64:
    """A degree from `kernel.cover`. With `bodies`, creatures in between count."""
    x, y = fight.get(attacker, X), fight.get(attacker, Y)
    return cover(fight, x, y, fight.size_of(attacker), target, bodies)


def attack_roll(fight: Fight, blow: Blow) -> Roll:
    """The roll, shaped and not yet thrown."""
    rules, attacker, target = context(fight), blow.attacker, blow.target
    roll = Roll(fight, attacker, blow.weapon.rule, blow.weapon.to_hit)
    roll.naturals = rules.natural_attacks
    if blow.swing is not None:
        roll.add(ROUTINE, blow.swing.bonus)
        if blow.swing.bonus == 0:
            roll.bonus.note(ROUTINE)
    roll.gather(fight, attacker, ATTACK_ROLL, blow.circumstances, target.index)
    roll.gather(fight, target, ATTACKED, blow.circumstances, attacker.index)
    rules.shape_attack(fight, blow, roll)
    for hook in rules.hooks:
        hook.shape_attack(fight, blow, roll)
    return roll


def armour_class(fight: Fight, blow: Blow) -> Sum:
    rules, armour = context(fight), Sum(fight)
    armour.add(ARMOUR, blow.target.armour_class)
    armour.gather(fight, blow.target, ARMOUR_CLASS, blow.circumstances, blow.attacker.index)
    rules.shape_armour(fight, blow, armour)
    for hook in rules.hooks:
        hook.shape_armour(fight, blow, armour)
    return armour


def attack(fight: Fight, blow: Blow) -> None:
    """Resolve it, riders aside: `outcomes.strike` adds those."""
    rules, attacker, target = context(fight), blow.attacker, blow.target
    aimed_at = fight.cell(target)
    foiled = _is_foiled(fight, blow, ATTACK_AIMED) or not fight.is_present(target)
    if foiled or (
        fight.cell(target) != aimed_at and not carries(fight, attacker, target, blow.weapon)
    ):
        fight.log("cancel", blow.weapon.rule, attacker, target)
        return
    roll = blow.roll = attack_roll(fight, blow)
    roll.throw(fight)
    _compare(fight, blow, roll)
    reveal(fight, attacker)
    if blow.hit:
        rules.confirm(fight, blow)
    if blow.hit and rules.listeners[ATTACK_HITS]:
        if _is_foiled(fight, blow, ATTACK_HITS):
            blow.hit = False
        elif armour_class(fight, blow).bonus.total != blow.armour:
            _compare(fight, blow, roll)
    blow.critical = blow.critical and blow.hit
    wound = _roll_damage(fight, blow) if blow.hit or blow.halves_on_miss else None
    pass_moment(fight, attacker, ON_ATTACKING)
    pass_moment(fight, target, ON_ATTACKED)
    _deal(fight, blow, wound)
    rules.after_attack(fight, blow)
    for hook in rules.hooks:
        hook.after_attack(fight, blow)


def land(fight: Fight, blow: Blow) -> None:
    """Deal the damage of a blow that needs no roll to hit; `blow.critical` counts."""
    blow.hit = True
    _deal(fight, blow, _roll_damage(fight, blow))


def _deal(fight: Fight, blow: Blow, wound: Wound | None) -> None:
    if wound is not None:
        suffer(fight, wound)
        blow.dealt = wound.taken
        blow.glanced = wound.taken == 0 and wound.reduced > 0


def _is_foiled(fight: Fight, blow: Blow, window: i64) -> bool:
    if not context(fight).listeners[window]:
        return False
    moment = Moment(window, deed(blow.attacker, blow.target))
    moment.blow = blow
    moment.amount = i64(0) if blow.roll is None else blow.roll.total
    hear(fight, moment)
    return moment.act.has(NEGATED) or not fight.is_standing(blow.attacker)


def _compare(fight: Fight, blow: Blow, roll: Roll) -> None:
    armour = armour_class(fight, blow)
    blow.armour = armour.bonus.total
    blow.hit = roll.reaches(blow.armour)
    if fight.recording:
        name, total, parts = blow.target.name, int(blow.armour), armour.bonus.parts()
        if len(parts) > 1:
            fight.record(Event("note", ARMOUR.id, name, amount=total, modifiers=parts))
        fight.record(roll.event("attack")._replace(target=name, against=total, success=blow.hit))


def _damage_bonus(fight: Fight, blow: Blow) -> Sum:
    """The fixed bonus to the weapon's first part. Bonus dice go into the blow's extras."""
    rules, bonus = context(fight), Sum(fight)
    bonus.gather(fight, blow.attacker, DAMAGE_ROLL, blow.circumstances, blow.target.index)
    bonus.gather(fight, blow.target, HIT_TAKEN, blow.circumstances, blow.attacker.index)
    rules.shape_damage(fight, blow, bonus)
    for hook in rules.hooks:
        hook.shape_damage(fight, blow, bonus)
    if bonus.dice is not None:
        for rule, modifier in bonus.dice:
            if modifier.dice is not None:
                kind = i64(NO_TYPE) if modifier.types == EVERY else nth_bit(modifier.types)
                amount = Amount(modifier.dice, kind)
                amount.extra = True
                blow.add(rule, amount)
    return bonus


def _parts(blow: Blow) -> list[tuple[Rule, Amount]]:
    return [(blow.weapon.rule, amount) for amount in blow.weapon.damage] + blow.extras


def _type_of(blow: Blow, amount: Amount) -> i64:
    first = amount is blow.weapon.damage[0]
    return blow.damage_type if first or amount.damage_type == NO_TYPE else amount.damage_type


def roll_amount(
    fight: Fight, roller: Sheet, rule: Rule, amount: Amount, levels: i64, times: tuple[i64, i64]
) -> i64:
    total = roll_dice(fight, roller, rule, amount.dice, times[0], times[1])
    more = amount.per_level
    if more is not None and levels:
        total += roll_dice(fight, roller, rule, more, times[0] * levels, times[1] * levels)
    return total


def mean_amount(amount: Amount, levels: i64) -> float:
    more = amount.per_level
    return amount.dice.mean() + (0.0 if more is None else more.mean() * float(levels))


def _roll_damage(fight: Fight, blow: Blow) -> Wound | None:
    if not blow.weapon.damage:
        return None
    rules, bonus = context(fight), _damage_bonus(fight, blow)
    wound = Wound(blow.attacker, blow.target, blow)
    wound.nonlethal = blow.nonlethal
    if blow.critical:
        fight.log("note", CRITICAL, blow.attacker, blow.target)
    once: tuple[i64, i64] = (1, 1)
    for rule, amount in _parts(blow):
        times = rules.critical_times(blow, amount) if blow.critical else once
        if rule is blow.weapon.rule:
            rolled = rules.weapon_dice(fight, blow, amount, times)
        else:
            rolled = roll_amount(fight, blow.attacker, rule, amount, blow.levels, times)
        harm = wound.add(fight, _type_of(blow, amount), rolled)
        if amount is blow.weapon.damage[0]:
            harm.changes.merge(bonus.bonus)
            harm.changes.add(CRITICAL, bonus.bonus.total * (times[1] - 1))
            harm.rolled += max(0, rules.least_damage - harm.amount())
    reduction = blow.reduction
    for harm in wound.harms:
        lost = max(0, min(reduction, harm.amount()))
        reduction -= lost
        harm.become(LESSENED, harm.amount() - lost)
    if blow.halved or not blow.hit:
        wound.scale(LESSENED, 1)
    return wound


def mean_damage(fight: Fight, blow: Blow, critical: bool, judge: Sheet) -> float:
    """Of a hit, as far as the side of `judge` knows. The blow is left as it was."""
    plain, worst = _mean_damages(fight, blow, critical, judge)
    return worst if critical else plain


def _mean_damages(fight: Fight, blow: Blow, critical: bool, judge: Sheet) -> tuple[float, float]:
    """Of a plain hit and, if asked, of a critical one."""
    if not blow.weapon.damage:
        return 0.0, 0.0
    rules, extras, nonlethal = context(fight), blow.extras, blow.nonlethal
    blow.extras = extras.copy()
    bonus = _damage_bonus(fight, blow).bonus.total
    amounts = blow.weapon.damage
    if blow.extras:
        amounts = amounts + [amount for _, amount in blow.extras]
    blow.extras, blow.nonlethal = extras, nonlethal
    if has_bit(rules.modified, DAMAGE_TAKEN):
        worst = _adjusted_mean(fight, blow, amounts, bonus, True, judge) if critical else 0.0
        return _adjusted_mean(fight, blow, amounts, bonus, False, judge), worst
    plain = worst = 0.0
    for amount in amounts:
        rolled = mean_amount(amount, blow.levels) - float(amount.dice.bonus)
        fixed = float(amount.dice.bonus + (bonus if amount is amounts[0] else i64(0)))
        share = expected_share(
            fight, judge, blow.target, _type_of(blow, amount), blow.circumstances
        )
        plain += (rolled + fixed) * share
        if critical:
            times = rules.critical_times(blow, amount)
            worst += (rolled * float(times[0]) + fixed * float(times[1])) * share
    return max(0.0, plain), max(0.0, worst)


def _adjusted_mean(
    fight: Fight, blow: Blow, amounts: list[Amount], bonus: i64, critical: bool, judge: Sheet
) -> float:
    estimate = Estimate(judge, blow.attacker, blow.target, blow.circumstances)
    once: tuple[i64, i64] = (1, 1)
    for amount in amounts:
        dice = amount.dice
        times = context(fight).critical_times(blow, amount) if critical else once
        mean = (mean_amount(amount, blow.levels) - float(dice.bonus)) * float(times[0])
        mean += float((dice.bonus + (bonus if amount is amounts[0] else i64(0))) * times[1])
        estimate.add(fight, _type_of(blow, amount), mean, dice.count * times[0], dice.sides)
    return estimate.total(fight)


def expected_damage(fight: Fight, blow: Blow) -> tuple[float, float]:
    """The chance to hit, and the mean damage with misses included."""
    roll = attack_roll(fight, blow)
    hits = roll.chance(armour_class(fight, blow).bonus.total)
    crits = min(hits, context(fight).critical_chance(fight, blow, roll, hits))
    plain = hits - crits + ((1.0 - hits) / 2.0 if blow.halves_on_miss else 0.0)
    usual, critical = _mean_damages(fight, blow, crits > 0.0, blow.attacker)
    return hits, plain * usual + crits * critical
