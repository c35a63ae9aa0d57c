"""One attack: the d20 against armour class, the reactions to it, and its damage."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64, mypyc_attr

from ...kernel.space.cover import cover
from ...kernel.state.bits import has_bit, nth_bit
from ...kernel.state.catalog import Rule
from ...kernel.state.common import ALTITUDE, X, Y
from ...kernel.state.events import Event
from ...kernel.state.fight import Fight
from ...kernel.state.secrets import reveal
from ..book import SHARED
from ..context import context
from ..lasting import pass_moment
from ..modifiers import (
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
from ..parts import (
    NO_TYPE,
    ON_ATTACKED,
    ON_ATTACKING,
    WHEN_CRITICAL,
    WHEN_MISSED,
    WHEN_MISSING,
    Amount,
    Swing,
    Weapon,
)
from ..rolls import Roll, Sum, roll_dice, types_of
from ..round.acts import NEGATED, deed
from ..round.declaration import answer, hear
from ..round.second_chances import reconsider
from ..round.windows import ATTACK_AIMED, ATTACK_HITS, TESTED, Moment
from ..sheet import Sheet
from ..space.senses import range_between
from .defences import Estimate, expected_share
from .wounds import Wound, set_off, suffer

if TYPE_CHECKING:
    from ..outcomes.applying import Casting

ARMOUR: Final = SHARED.rule("armour_class", "Classe d'armure", "attack")
CRITICAL: Final = SHARED.rule("critical_hit", "Coup critique", "attack")
ROUTINE: Final = SHARED.rule("multiattack", "Attaques multiples", "attack")
LESSENED: Final = SHARED.rule("lessened", "Dégâts réduits", "damage", 0, "Damage lessened")


@mypyc_attr(acyclic=True)
class Attack:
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
        self.casting: Casting | None = None  # of the power that makes it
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


def is_fair_game(fight: Fight, attacker: Sheet, weapon: Weapon, target: Sheet) -> bool:
    """Whether the weapon's `if` lets it be aimed at this creature."""
    requires = weapon.requires
    return requires is None or requires.holds(
        fight, attacker, target, Attack(fight, attacker, target, weapon)
    )


def cover_against(fight: Fight, attacker: Sheet, target: Sheet, bodies: bool = True) -> i64:
    """A degree from `kernel.cover`. With `bodies`, creatures in between count."""
    x, y = fight.get(attacker, X), fight.get(attacker, Y)
    return cover(
        fight, x, y, fight.size_of(attacker), target, bodies, fight.get(attacker, ALTITUDE)
    )


def attack_roll(fight: Fight, attack: Attack) -> Roll:
    """The roll, shaped and not yet thrown."""
    rules, attacker, target = context(fight), attack.attacker, attack.target
    roll = Roll(fight, attacker, attack.weapon.rule, attack.weapon.to_hit)
    roll.naturals = rules.natural_attacks
    if attack.swing is not None:
        roll.add(ROUTINE, attack.swing.bonus)
        if attack.swing.bonus == 0:
            roll.bonus.note(ROUTINE)
    roll.gather(fight, attacker, ATTACK_ROLL, attack.circumstances, target.index)
    roll.gather(fight, target, ATTACKED, attack.circumstances, attacker.index)
    rules.shape_attack(fight, attack, roll)
    return roll


def advantage_of(fight: Fight, attack: Attack) -> i64:
    roll = attack.roll
    return (attack_roll(fight, attack) if roll is None else roll).advantage()


def armour_class(fight: Fight, attack: Attack) -> Sum:
    armour = Sum(fight)
    armour.add(ARMOUR, attack.target.armour_class)
    armour.gather(fight, attack.target, ARMOUR_CLASS, attack.circumstances, attack.attacker.index)
    for feature in attack.target.on.shape_armour.now(fight, attack.target):
        feature.shape_armour(fight, attack, armour)
    return armour


def resolve_attack(fight: Fight, attack: Attack) -> None:
    """Resolve it, riders aside: `outcomes.strike` adds those."""
    rules, attacker, target = context(fight), attack.attacker, attack.target
    aimed_at = fight.cell(target)
    foiled = _is_foiled(fight, attack, ATTACK_AIMED) or not fight.is_present(target)
    if foiled or (
        fight.cell(target) != aimed_at and not carries(fight, attacker, target, attack.weapon)
    ):
        fight.log("cancel", attack.weapon.rule, attacker, target)
        return
    roll = attack.roll = attack_roll(fight, attack)
    roll.throw(fight)
    _compare(fight, attack, roll)
    reveal(fight, attacker)
    if rules.listeners[TESTED] and reconsider(fight, roll, attack.armour, attack):
        _compare(fight, attack, roll)
    if attack.hit:
        rules.confirm(fight, attack)
    if attack.hit and rules.listeners[ATTACK_HITS]:
        if _is_foiled(fight, attack, ATTACK_HITS):
            attack.hit = False
        elif armour_class(fight, attack).bonus.total != attack.armour:
            _compare_again(fight, attack, roll)
        attack.hit = attack.hit and not _is_foiled(fight, attack, ATTACK_HITS, True)
    attack.critical = attack.critical and attack.hit
    wound = _roll_damage(fight, attack) if attack.hit or attack.halves_on_miss else None
    pass_moment(fight, attacker, ON_ATTACKING)
    pass_moment(fight, target, ON_ATTACKED)
    _deal(fight, attack, wound)
    if not attack.hit:
        set_off(fight, attacker, WHEN_MISSING, target, attack)
        set_off(fight, target, WHEN_MISSED, attacker, attack)
    elif attack.critical:
        set_off(fight, attacker, WHEN_CRITICAL, target, attack)
    rules.after_attack(fight, attack)


def land(fight: Fight, attack: Attack) -> None:
    """Deal the damage of a blow that needs no roll to hit; `attack.critical` counts."""
    attack.hit = True
    _deal(fight, attack, _roll_damage(fight, attack))


def _deal(fight: Fight, attack: Attack, wound: Wound | None) -> None:
    if wound is not None:
        suffer(fight, wound)
        attack.dealt = wound.taken
        attack.glanced = wound.taken == 0 and wound.reduced > 0


def _is_foiled(fight: Fight, attack: Attack, window: i64, own: bool = False) -> bool:
    """The attacker answers its `own` hit last, so as to spend nothing on one that is parried."""
    if not context(fight).listeners[window]:
        return False
    moment = Moment(window, deed(attack.attacker, attack.target))
    moment.attack = attack
    moment.amount = i64(0) if attack.roll is None else attack.roll.total
    if own:
        answer(fight, attack.attacker, moment)
    else:
        hear(fight, moment, attack.attacker if window == ATTACK_HITS else None)
    return moment.act.has(NEGATED) or not fight.is_standing(attack.attacker)


def _compare(fight: Fight, attack: Attack, roll: Roll) -> None:
    armour = armour_class(fight, attack)
    attack.armour = armour.bonus.total
    attack.hit = roll.reaches(attack.armour)
    if fight.recording:
        name, total, parts = attack.target.name, int(attack.armour), armour.bonus.parts()
        if len(parts) > 1:
            fight.record(Event("note", ARMOUR.id, name, amount=total, modifiers=parts))
        fight.record(roll.event("attack")._replace(target=name, against=total, success=attack.hit))


def _compare_again(fight: Fight, attack: Attack, roll: Roll) -> None:
    """A hit that a reaction has turned into a miss is a failed test like any other."""
    natural = roll.natural
    _compare(fight, attack, roll)
    if not attack.hit and context(fight).listeners[TESTED]:
        if reconsider(fight, roll, attack.armour, attack):
            _compare(fight, attack, roll)
            if attack.hit and roll.natural != natural:
                context(fight).confirm(fight, attack)


def _damage_bonus(fight: Fight, attack: Attack) -> Sum:
    """The fixed bonus to the weapon's first part. Bonus dice go into the blow's extras."""
    bonus = Sum(fight)
    bonus.cause = attack
    bonus.gather(fight, attack.attacker, DAMAGE_ROLL, attack.circumstances, attack.target.index)
    bonus.gather(fight, attack.target, HIT_TAKEN, attack.circumstances, attack.attacker.index)
    for feature in attack.attacker.on.shape_damage.now(fight, attack.attacker):
        feature.shape_damage(fight, attack, bonus)
    if bonus.dice is not None:
        for rule, modifier in bonus.dice:
            if modifier.dice is not None:
                kind = i64(NO_TYPE) if modifier.types == EVERY else nth_bit(modifier.types)
                amount = Amount(modifier.dice, kind)
                amount.extra = True
                attack.add(rule, amount)
    return bonus


def _parts(attack: Attack) -> list[tuple[Rule, Amount]]:
    return [(attack.weapon.rule, amount) for amount in attack.weapon.damage] + attack.extras


def _type_of(attack: Attack, amount: Amount) -> i64:
    first = amount is attack.weapon.damage[0]
    return attack.damage_type if first or amount.damage_type == NO_TYPE else amount.damage_type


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


def _roll_damage(fight: Fight, attack: Attack) -> Wound | None:
    if not attack.weapon.damage:
        return None
    rules, bonus = context(fight), _damage_bonus(fight, attack)
    wound = Wound(attack.attacker, attack.target, attack)
    wound.nonlethal = attack.nonlethal
    if attack.critical:
        fight.log("note", CRITICAL, attack.attacker, attack.target)
    once: tuple[i64, i64] = (1, 1)
    for rule, amount in _parts(attack):
        times = rules.critical_times(attack, amount) if attack.critical else once
        if rule is attack.weapon.rule:
            rolled = rules.weapon_dice(fight, attack, amount, times)
        else:
            rolled = roll_amount(fight, attack.attacker, rule, amount, attack.levels, times)
        harm = wound.add(fight, _type_of(attack, amount), rolled)
        if amount is attack.weapon.damage[0]:
            harm.changes.merge(bonus.bonus)
            harm.changes.add(CRITICAL, bonus.bonus.total * (times[1] - 1))
            harm.rolled += max(0, rules.least_damage - harm.amount())
    reduction = attack.reduction
    for harm in wound.harms:
        lost = max(0, min(reduction, harm.amount()))
        reduction -= lost
        harm.become(LESSENED, harm.amount() - lost)
    if attack.halved or not attack.hit:
        wound.scale(LESSENED, 1)
    return wound


def mean_damage(fight: Fight, attack: Attack, critical: bool, judge: Sheet) -> float:
    """Of a hit, as far as the side of `judge` knows. The blow is left as it was."""
    plain, worst = _mean_damages(fight, attack, critical, judge)
    return worst if critical else plain


def _mean_damages(
    fight: Fight, attack: Attack, critical: bool, judge: Sheet
) -> tuple[float, float]:
    """Of a plain hit and, if asked, of a critical one."""
    if not attack.weapon.damage:
        return 0.0, 0.0
    rules, extras, nonlethal = context(fight), attack.extras, attack.nonlethal
    attack.extras = extras.copy()
    bonus = _damage_bonus(fight, attack).bonus.total
    amounts = attack.weapon.damage
    if attack.extras:
        amounts = amounts + [amount for _, amount in attack.extras]
    attack.extras, attack.nonlethal = extras, nonlethal
    if has_bit(rules.modified, DAMAGE_TAKEN):
        worst = _adjusted_mean(fight, attack, amounts, bonus, True, judge) if critical else 0.0
        return _adjusted_mean(fight, attack, amounts, bonus, False, judge), worst
    plain = worst = 0.0
    for amount in amounts:
        rolled = mean_amount(amount, attack.levels) - float(amount.dice.bonus)
        fixed = float(amount.dice.bonus + (bonus if amount is amounts[0] else i64(0)))
        share = expected_share(
            fight, judge, attack.target, _type_of(attack, amount), attack.circumstances
        )
        plain += (rolled + fixed) * share
        if critical:
            times = rules.critical_times(attack, amount)
            worst += (rolled * float(times[0]) + fixed * float(times[1])) * share
    return max(0.0, plain), max(0.0, worst)


def _adjusted_mean(
    fight: Fight, attack: Attack, amounts: list[Amount], bonus: i64, critical: bool, judge: Sheet
) -> float:
    estimate = Estimate(judge, attack.attacker, attack.target, attack.circumstances)
    once: tuple[i64, i64] = (1, 1)
    for amount in amounts:
        dice = amount.dice
        times = context(fight).critical_times(attack, amount) if critical else once
        mean = (mean_amount(amount, attack.levels) - float(dice.bonus)) * float(times[0])
        mean += float((dice.bonus + (bonus if amount is amounts[0] else i64(0))) * times[1])
        estimate.add(fight, _type_of(attack, amount), mean, dice.count * times[0], dice.sides)
    return estimate.total(fight)


def expected_damage(fight: Fight, attack: Attack) -> tuple[float, float]:
    """The chance to hit, and the mean damage with misses included."""
    roll = attack_roll(fight, attack)
    hits = roll.chance(armour_class(fight, attack).bonus.total)
    crits = min(hits, context(fight).critical_chance(fight, attack, roll, hits))
    plain = hits - crits + ((1.0 - hits) / 2.0 if attack.halves_on_miss else 0.0)
    usual, critical = _mean_damages(fight, attack, crits > 0.0, attack.attacker)
    return hits, plain * usual + crits * critical
