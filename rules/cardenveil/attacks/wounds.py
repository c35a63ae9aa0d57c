"""Taking damage, falling, Fatigue, death and healing [17-19]."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from ...kernel.encounter import lose_hp, set_status
from ...kernel.harm import BaseHarm, log_damage, regain_hp
from ...kernel.state.bits import bit, has_bit
from ...kernel.state.catalog import Rule
from ...kernel.state.common import (
    ACTIONS,
    ALLEGIANCE,
    DEAD,
    DISCOVERED,
    DOWN,
    HP,
    IMMUNITIES,
    RESISTANCES,
    STANDING,
    STATUS,
    VERDICT_HELD,
    VULNERABILITIES,
)
from ...kernel.state.effects import UNTIL_REMOVED, attach, detach
from ...kernel.state.fight import Fight
from ...kernel.state.secrets import known_types
from ..book import BOOK, FATIGUE, RELEASE_VERDICT, SCRIPTS
from ..characters.character import Character
from ..characters.checks import FATIGUE_RULE, saving_throw
from ..characters.stats import RESILIENCE
from ..conditions.concentration import leave, test_concentration
from ..conditions.kinds import DOWNED, PRONE
from ..context import context
from .damage_types import ARCANE, NO_TYPE

RESISTANCE: Final = BOOK.rule("resistance", "Résistance", "defence", 18)
IMMUNITY: Final = BOOK.rule("immunity", "Immunité", "defence", 5)
VULNERABILITY: Final = BOOK.rule("vulnerability", "Vulnérabilité", "defence", 18)
DEATH: Final = BOOK.rule("death", "Mort", "injury", 18)
WAKING: Final = BOOK.rule("waking", "Se relever en inconscience", "injury", 17)
HEALING: Final = BOOK.rule("healing", "Soin", "injury", 18)

WAKING_DC: Final = 15
DEADLY_FATIGUE: Final = 5

# What a feature can make of a type of damage. Neither of the last two adds to the creature's own.
WITHERS: Final = 1  # it has no resistance to it
RESISTS: Final = 2
SUFFERS: Final = 3  # it is vulnerable


@mypyc_attr(acyclic=True, free_list_len=1)
class Harm(BaseHarm):
    """A roll that its modifiers take below 0 counts as 0."""

    def __init__(self, fight: Fight, damage_type: i64, rolled: i64) -> None:
        super().__init__(fight, damage_type, max(0, rolled))


def total(wound: list[Harm]) -> i64:
    amount: i64 = 0
    for harm in wound:
        amount += harm.amount()
    return amount


def add_harm(wound: list[Harm], harm: Harm) -> None:
    """A blow holds each type once, so that a resistance rounds down once."""
    for other in wound:
        if other.damage_type == harm.damage_type:
            other.rolled += harm.rolled
            other.changes.merge(harm.changes)
            return
    wound.append(harm)


def absorb(wound: list[Harm], rule: Rule, amount: i64, spared_type: i64) -> None:
    """Take `amount` off the blow, from its first type on."""
    for harm in wound:
        if amount > 0 and harm.damage_type != spared_type:
            taken = min(amount, harm.amount())
            harm.changes.add(rule, -taken)
            amount -= taken


def adjust(wound: list[Harm], rule: Rule, change: i64) -> None:
    """A bonus or a penalty to the whole blow."""
    if change > 0:
        wound[0].changes.add(rule, change)
    elif change < 0:
        absorb(wound, rule, -change, NO_TYPE)


def halve(wound: list[Harm], rule: Rule) -> None:
    """Only the total is rounded down."""
    odd: i64 = 0
    for harm in wound:
        amount = harm.amount() + odd
        odd = amount % 2
        harm.become(rule, amount // 2)


def resist(fight: Fight, target: Character, harm: Harm, viewer: i64) -> None:
    """Immunity, then resistance, then vulnerability, as far as the side `viewer` knows them."""
    kind = harm.damage_type
    resists = has_bit(known_types(fight, target, RESISTANCES, viewer), kind)
    suffers = has_bit(known_types(fight, target, VULNERABILITIES, viewer), kind)
    halving = RESISTANCE if resists else None
    doubling = VULNERABILITY if suffers else None
    withering: Rule | None = None
    for feature in target.on.defence.now(fight, target):
        defence = feature.defence(fight, target, kind)
        if defence == RESISTS and halving is None:
            halving = feature.rule
        elif defence == SUFFERS and doubling is None:
            doubling = feature.rule
        elif defence == WITHERS:
            withering = feature.rule
    if kind != ARCANE:
        if has_bit(known_types(fight, target, IMMUNITIES, viewer), kind):
            harm.become(IMMUNITY, 0)
        if halving is not None and withering is not None:
            harm.changes.note(withering)
        elif halving is not None:
            harm.become(halving, harm.amount() // 2)
    if doubling is not None:
        harm.become(doubling, 2 * harm.amount())


def expected_share(fight: Fight, judge: Character, target: Character, damage_type: i64) -> float:
    """What the side of `judge` expects to get through, as a share of the damage."""
    sample = Harm(fight, damage_type, 4)
    resist(fight, target, sample, fight.get(judge, ALLEGIANCE))
    return float(sample.amount()) / 4.0


def suffer(
    fight: Fight, source: Character, target: Character, wound: list[Harm], fresh: bool = True
) -> bool:
    """One hit, of one or more types. True if it dealt damage. Unless `fresh`, it repeats one that
    has already met the target's defences."""
    if not fight.is_present(target):
        return False
    for harm in wound:
        if fresh:
            for feature in target.on.adjust_harm.now(fight, target):
                feature.adjust_harm(fight, source, target, harm)
            if harm.amount() > 0:
                fight.set(target, DISCOVERED, fight.get(target, DISCOVERED) | bit(harm.damage_type))
            resist(fight, target, harm, target.side)
        for feature in target.on.soak.now(fight, target):
            feature.soak(fight, target, harm)
        lose_hp(fight, source, target, harm.amount())
        if fight.recording:
            log_damage(fight, source, target, harm)
    damage = total(wound)
    if damage == 0:
        return False

    for feature in target.on.wounded.now(fight, target):
        feature.wounded(fight, source, target, wound)
    if fight.get(target, STATUS) == DOWN:
        tire(fight, target)
    elif fight.get(target, HP) == 0:
        fall(fight, target)
    else:
        test_concentration(fight, target, damage)
        if target.has_scripts:
            fight.schedule(SCRIPTS)
    for feature in target.on.after_wound.now(fight, target):
        feature.after_wound(fight, source, target, wound)
    return True


def fall(fight: Fight, creature: Character) -> None:
    """At 0 PV an NPC dies; a player is Downed and gains a level of Fatigue."""
    for feature in creature.on.falls.now(fight, creature):
        feature.falls(fight, creature)
    for witness in context(fight).witnesses:
        for feature in witness.on.saw_fall.always:
            feature.saw_fall(fight, witness, creature)
    if creature.is_npc:
        leave(fight, creature, DEAD, DEATH)
    else:
        leave(fight, creature, DOWN, DOWNED.rule)
        attach(fight, DOWNED, creature, creature, UNTIL_REMOVED)
        attach(fight, PRONE, creature, creature, UNTIL_REMOVED)
        tire(fight, creature)
    if context(fight).has_scripts:
        # A dying blast may yet change who wins.
        fight.numbers[VERDICT_HELD] += 1
        fight.schedule(SCRIPTS)
        fight.schedule(RELEASE_VERDICT)


def tire(fight: Fight, creature: Character) -> None:
    if creature.undying and fight.get(creature, FATIGUE) == DEADLY_FATIGUE - 1:
        return
    fight.add(creature, FATIGUE, 1)
    fight.log("note", FATIGUE_RULE, creature, None, fight.get(creature, FATIGUE))
    if fight.get(creature, FATIGUE) >= DEADLY_FATIGUE:
        set_status(fight, creature, DEAD, DEATH)


def struggle_to_wake(fight: Fight, creature: Character) -> None:
    for feature in creature.on.may_wake.always:
        if not feature.may_wake(fight, creature):
            return
    if saving_throw(fight, creature, RESILIENCE, WAKING).meets(fight, WAKING_DC):
        wake(fight, creature)


def wake(fight: Fight, creature: Character) -> None:
    """Back at 1 PV or more, still À terre, without this round's Action."""
    fight.set(creature, HP, max(1, fight.get(creature, HP)))
    fight.set(creature, ACTIONS, 0)
    detach(fight, creature, DOWNED)
    set_status(fight, creature, STANDING, WAKING)


def heal(fight: Fight, source: Character, target: Character, amount: i64) -> None:
    if amount <= 0 or fight.get(target, HP) >= target.max_hp or not fight.is_present(target):
        return
    regain_hp(fight, source, target, amount, HEALING)
    if fight.get(target, STATUS) == DOWN:
        wake(fight, target)
