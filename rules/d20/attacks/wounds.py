"""Damage and healing: adjustments, resistance, vulnerability, temporary and non-lethal points."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.dice import Dice
from ...kernel.encounter import count_damage, lose_hp, set_status
from ...kernel.harm import BaseHarm, log_damage, regain_hp
from ...kernel.state.bits import bit, has_bit
from ...kernel.state.catalog import Rule
from ...kernel.state.common import (
    DEAD,
    DISCOVERED,
    DOWN,
    HP,
    IMMUNITIES,
    RESISTANCES,
    UNJUDGED,
    VERDICT_HELD,
    VULNERABILITIES,
)
from ...kernel.state.effects import has
from ...kernel.state.fight import NO_DATA, Fight, joined
from ..book import NONLETHAL, RESHAPE, SHARED, TEMPORARY, UNBIDDEN
from ..conditions import CONCENTRATING
from ..context import context
from ..lasting import IMMUNE, betray, let_go, lose_concentration, pass_moment
from ..modifiers import IMMUNITY, RESISTANCE, VULNERABILITY
from ..parts import (
    NO_TYPE,
    ON_BARED,
    ON_DAMAGE,
    ON_HARMING,
    WHEN_DAMAGED,
    WHEN_FELLING,
    WHEN_SLAIN,
    WHEN_UNHARMED,
)
from ..rolls import roll_dice, types_of
from ..round.acts import deed
from ..round.declaration import open_window
from ..round.windows import DAMAGED
from ..sheet import Sheet
from .defences import adjustment, is_reduced_together, overcomes

if TYPE_CHECKING:
    from .attack import Attack

ADJUSTMENT: Final = SHARED.rule("damage_adjustment", "Ajustement des dégâts", "damage")
RESISTED: Final = SHARED.rule("resistance", "Résistance", "damage")
VULNERABLE: Final = SHARED.rule("vulnerability", "Vulnérabilité", "damage")
TEMPORARY_POINTS: Final = SHARED.rule(
    "temporary_hp", "Points de vie temporaires", "damage", 0, "Temporary hit points"
)
NONLETHAL_DAMAGE: Final = SHARED.rule("nonlethal", "Dégâts non létaux", "damage", 0, "Non-lethal")
HEALING: Final = SHARED.rule("healing", "Soins", "damage")
DEATH: Final = SHARED.rule("death", "Mort", "damage")


class Harm(BaseHarm):
    """The damage of one type in a wound."""

    def __init__(self, fight: Fight, damage_type: i64, rolled: i64) -> None:
        super().__init__(fight, damage_type, rolled)
        self.resisted = False


class Wound:
    """Everything that one blow or one effect deals to one creature."""

    def __init__(self, source: Sheet, target: Sheet, attack: Attack | None = None) -> None:
        self.source = source
        self.target = target
        self.attack = attack
        self.circumstances = i64(0) if attack is None else attack.circumstances
        self.reduced: i64 = 0  # so far, of the types that share one reduction
        self.harms: list[Harm] = []
        self.nonlethal = False
        self.taken: i64 = 0  # after defences, temporary hit points included
        self.excess: i64 = 0  # what was left over at 0 hit points
        self.hp_before: i64 = 0

    def add(self, fight: Fight, damage_type: i64, rolled: i64) -> Harm:
        """Parts of one type are added up, so that resistance rounds once."""
        for harm in self.harms:
            if harm.damage_type == damage_type:
                harm.rolled += rolled
                return harm
        self.harms.append(Harm(fight, damage_type, rolled))
        return self.harms[-1]

    def scale(self, rule: Rule, halves: i64) -> None:
        """Take that many halves of the whole, rounding down only once."""
        before: i64 = 0
        for harm in self.harms:
            after = before + max(0, harm.amount())
            harm.become(rule, after * halves // 2 - before * halves // 2)
            before = after


def hurt(
    fight: Fight,
    source: Sheet,
    target: Sheet,
    amount: i64,
    damage_type: i64,
    circumstances: i64 = 0,
) -> None:
    wound = Wound(source, target)
    wound.circumstances = circumstances
    wound.add(fight, damage_type, amount)
    suffer(fight, wound)


def suffer(fight: Fight, wound: Wound) -> None:
    rules, source, target = context(fight), wound.source, wound.target
    if not fight.is_present(target):
        return
    wound.hp_before, stood = fight.get(target, HP), fight.is_standing(target)
    for harm in wound.harms:
        harm.rolled = max(harm.rolled, -harm.changes.total)
        _defend(fight, wound, harm)
        _take(fight, wound, harm)
    if wound.taken == 0:
        set_off(fight, target, WHEN_UNHARMED, source, wound)
        return
    pass_moment(fight, target, ON_DAMAGE)
    if rules.endings >= ON_HARMING:
        _end_by_wound(fight, source, target)
    feel(fight, wound)
    if target.rallies:
        fight.numbers[UNJUDGED] = 1  # it may have been down already, and now stay so
    if has(fight, target, CONCENTRATING):
        if not rules.keeps_concentration(fight, target, wound.taken):
            lose_concentration(fight, target)
    if fight.is_standing(target):
        set_off(fight, target, WHEN_DAMAGED, source, wound)
        if rules.listeners[DAMAGED]:
            blow = deed(source, target)
            blow.memo = _barred(fight, target, WHEN_DAMAGED, source, wound)
            open_window(fight, DAMAGED, blow, wound.taken)
    elif stood and source.triggers and not fight.are_allies(source, target):
        set_off(fight, source, WHEN_FELLING, target, wound)


def _end_by_wound(fight: Fight, source: Sheet, target: Sheet) -> None:
    betray(fight, source, target)
    if source is not target:
        pass_moment(fight, source, ON_HARMING)
    if fight.get(target, TEMPORARY) == 0:
        pass_moment(fight, target, ON_BARED)


def feel(fight: Fight, wound: Wound) -> None:
    """The system says what becomes of it. Whatever that is, its features then follow."""
    context(fight).wounded(fight, wound)
    for feature in wound.target.on.after_wound.now(fight, wound.target):
        feature.after_wound(fight, wound)


def _defend(fight: Fight, wound: Wound, harm: Harm) -> None:
    """Adjustments first, then resistance, then vulnerability; neither counts twice."""
    rules, target, kind = context(fight), wound.target, harm.damage_type
    circumstances = wound.circumstances
    if kind != NO_TYPE and harm.amount() > 0:
        fight.set(target, DISCOVERED, fight.get(target, DISCOVERED) | bit(kind))
    change = adjustment(fight, wound.source, target, kind, circumstances)
    if change < 0 and is_reduced_together(fight, kind):
        change = max(-harm.amount(), min(0, change + wound.reduced))
        wound.reduced -= change
    if change:
        harm.become(ADJUSTMENT, harm.amount() + change)
    for feature in target.on.adjust_harm.now(fight, target):
        feature.adjust_harm(fight, wound, harm)
    if kind == NO_TYPE or harm.amount() == 0:
        return
    immune = fight.get(target, IMMUNITIES) | types_of(fight, target, IMMUNITY, circumstances)
    if has_bit(immune, kind):
        harm.become(IMMUNE, 0)
    resists = fight.get(target, RESISTANCES) | types_of(fight, target, RESISTANCE, circumstances)
    if (harm.resisted or has_bit(resists, kind)) and not overcomes(wound.source, kind):
        harm.become(RESISTED, harm.amount() // 2)
    weak = fight.get(target, VULNERABILITIES) | types_of(
        fight, target, VULNERABILITY, circumstances
    )
    if has_bit(weak, kind):
        harm.become(VULNERABLE, harm.amount() * rules.vulnerable_halves // 2)


def _take(fight: Fight, wound: Wound, harm: Harm) -> None:
    target, amount = wound.target, harm.amount()
    wound.taken += amount
    absorbed: i64 = 0
    if wound.nonlethal:
        unhurt = max(0, fight.get(target, HP) - fight.get(target, NONLETHAL))
        count_damage(fight, wound.source, target, min(amount, unhurt))
        fight.add(target, NONLETHAL, amount)
        harm.changes.note(NONLETHAL_DAMAGE)
    else:
        absorbed = min(amount, fight.get(target, TEMPORARY))
        fight.add(target, TEMPORARY, -absorbed)
        wound.excess += max(0, amount - absorbed - fight.get(target, HP))
        lose_hp(fight, wound.source, target, amount - absorbed)
    if fight.recording:
        log_damage(fight, wound.source, target, harm, fight.get(target, NONLETHAL))
        if absorbed:
            fight.log("note", TEMPORARY_POINTS, target, None, absorbed, "absorbed")


def heal(fight: Fight, source: Sheet, target: Sheet, amount: i64) -> None:
    """Healing also removes as much non-lethal damage."""
    if not fight.is_present(target) or amount <= 0:
        return
    rules = context(fight)
    fight.set(target, NONLETHAL, max(0, fight.get(target, NONLETHAL) - amount))
    regain_hp(fight, source, target, rules.mend(fight, target, amount), HEALING)
    rules.healed(fight, target)


def heals_fully(fight: Fight, patient: Sheet) -> bool:
    for feature in patient.on.heals_fully.now(fight, patient):
        if feature.heals_fully(fight, patient):
            return True
    return False


def heal_by_dice(fight: Fight, creature: Sheet, rule: Rule, dice: Dice) -> None:
    """It heals itself."""
    full = heals_fully(fight, creature)
    amount = (
        dice.count * dice.sides + dice.bonus if full else roll_dice(fight, creature, rule, dice)
    )
    heal(fight, creature, creature, amount)


def grant_temporary(fight: Fight, source: Sheet, target: Sheet, amount: i64) -> None:
    """They do not add up: the larger amount is kept."""
    if amount > fight.get(target, TEMPORARY):
        fight.set(target, TEMPORARY, amount)
        fight.log("note", TEMPORARY_POINTS, source, target, amount)


def fall(fight: Fight, creature: Sheet, rule: Rule) -> None:
    """It is down, but stays on the map. `set_status` with STANDING gets it up again."""
    if fight.is_standing(creature):
        let_go(fight, creature)
        set_status(fight, creature, DOWN, rule)


def leave(fight: Fight, creature: Sheet, status: i64, rule: Rule) -> None:
    """It is dead, has fled or has surrendered."""
    let_go(fight, creature)
    set_status(fight, creature, status, rule)
    if status == DEAD:
        set_off(fight, creature, WHEN_SLAIN, creature)
    if creature.true_form is not None:
        fight.schedule(RESHAPE, creature.index)


def set_off(fight: Fight, owner: Sheet, trigger: i64, other: Sheet, cause: object = None) -> None:
    """Schedule its powers that have this trigger."""
    if has_bit(owner.triggers, trigger):
        fight.numbers[VERDICT_HELD] += 1  # a dying burst may yet make it a draw
        data = vec[i64]([trigger, other.index])
        fight.schedule(
            UNBIDDEN, owner.index, joined(data, _barred(fight, owner, trigger, other, cause))
        )


def _barred(fight: Fight, owner: Sheet, trigger: i64, other: Sheet, cause: object) -> vec[i64]:
    """The places of those whose `if` fails. Asked now: the cause will not outlive the beat."""
    barred = NO_DATA
    for index in range(i64(len(owner.powers))):
        power = owner.powers[index]
        requires = power.requires if power.trigger == trigger else None
        if requires is not None and not requires.holds(fight, owner, other, cause):
            barred = joined(barred, vec[i64]([index]))
    return barred
