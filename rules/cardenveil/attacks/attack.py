"""One weapon attack, from the roll to what follows it."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64, mypyc_attr

from ...kernel.decisions.options import item_of
from ...kernel.state.bits import bit
from ...kernel.state.fight import Effect, Fight
from ..book import AFTER_EFFECT, BOOK, COMBINE, HELD, THROWN_AWAY
from ..cards.amounts import MULTIPLIER
from ..characters.character import Character
from ..conditions.kinds import COATS, Lasting, lasting
from ..context import striking
from ..reactions.parade import armour, armour_against, feint, parade
from ..round.acts import (
    AWAITED,
    CRITICAL_HIT,
    FELLED,
    IN_AREA,
    IN_MELEE,
    MISSED,
    NEGATED,
    WOUNDED,
    Act,
)
from ..round.declaration import open_window
from ..round.windows import AFTERMATH
from .attack_roll import HURLED, AttackRoll, damage_type_of, estimate, is_melee, styled, weapon_of
from .damage_types import NO_TYPE, is_elemental
from .weapons import THROWN
from .wounds import Harm, add_harm, adjust, expected_share, halve, suffer

HARMONISATION: Final = BOOK.rule("harmonisation", "Harmonisation", "reaction", 6)
SAVE: Final = BOOK.rule("save", "Jet de sauvegarde", "ability", 5)


class Extras:
    """The damage that an ability deals beside its weapon attack, as part of the same hit."""

    def add_following(self, fight: Fight, wound: list[Harm]) -> None:
        """What needs the attack to hit, and meets Parade and armour with it."""

    def add_leading(self, fight: Fight, wound: list[Harm]) -> None:
        """What the ability would deal even on a miss, which neither of them stops."""


@mypyc_attr(acyclic=True)
class Sequel:
    """What is added to one hit, at three moments of it."""

    def replaces(self, fight: Fight, act: Act, wound: list[Harm]) -> bool:
        """Before Parade. True if something else happens in the hit's place."""
        return False

    def landed(self, fight: Fight, act: Act, wound: list[Harm]) -> None:
        """`wound` is what it dealt."""

    def follow(self, fight: Fight, act: Act) -> None:
        """What this schedules comes after the reactions to the attack."""


class Coating(Lasting):
    """An effect with the trait COATS: it adds damage to each weapon hit of its holder."""

    def damage_type(self, fight: Fight, effect: Effect) -> i64:
        return effect.value

    def roll(self, fight: Fight, effect: Effect, target: Character) -> i64:
        return effect.strength

    def mean(self, fight: Fight, effect: Effect) -> float:
        return float(effect.strength)


def _coats(fight: Fight, attacker: Character) -> list[Effect]:
    """In the order that they were laid, which is that of their damage."""
    return [
        each for each in fight.effects if each.holder == attacker.index and each.kind.traits & COATS
    ]


def _coating(effect: Effect) -> Coating:
    return cast(Coating, lasting(effect.kind))


def attack(
    fight: Fight,
    act: Act,
    halved: bool = False,
    extras: Extras | None = None,
    sequel: Sequel | None = None,
) -> bool:
    """True on a hit. `halved` is for an ability's attack that its target has saved against."""
    attacker, target = act.actor, act.target(fight)
    roll = None if act.has(NEGATED) else AttackRoll(fight, act)
    for feature in attacker.on.rerolls.always:
        if roll is not None and not roll.hit:
            if feature.rerolls(fight, attacker, estimate(fight, act)[0]):
                roll = AttackRoll(fight, act)
    hit = roll is not None and roll.hit
    wound = _wound(fight, act, roll.total, halved, extras) if roll is not None and hit else []
    _use_up(fight, act)
    if hit:
        for feature in attacker.on.basic_hit.always:
            if sequel is None and act.serial < 0:
                sequel = feature.basic_hit(fight, act, wound)
        if sequel is not None and sequel.replaces(fight, act, wound):
            return True
        parade(fight, act, wound)
        armour(fight, act, wound)
        if extras is not None:
            extras.add_leading(fight, wound)
        stood = fight.is_standing(target)
        if suffer(fight, attacker, target, wound):
            act.flags |= WOUNDED | (FELLED if stood and not fight.is_standing(target) else 0)
        if roll is not None and roll.critical:
            act.flags |= CRITICAL_HIT
        if fight.is_standing(target):
            for feature in weapon_of(act).on.after_hit.always:
                feature.after_hit(fight, act, act.has(CRITICAL_HIT))
        if sequel is not None:
            sequel.landed(fight, act, wound)
    else:
        act.flags |= MISSED
        feint(fight, target, attacker)
    for feature in target.on.after_attacked.now(fight, target):
        feature.after_attacked(fight, act, hit)
    for feature in weapon_of(act).on.after_attack.always:
        feature.after_attack(fight, act, hit)
    for feature in attacker.on.after_attack.now(fight, attacker):
        feature.after_attack(fight, act, hit)

    if hit and act.combination >= 0:
        act.schedule(fight, COMBINE)
    if act.has(AWAITED):
        fight.schedule(AFTER_EFFECT)
    if is_melee(act) and not act.has(IN_AREA):
        act.flags |= IN_MELEE
    if act.has(IN_MELEE) or target.has_reaction_abilities or attacker.follows_attacks:
        open_window(fight, AFTERMATH, act)
    if sequel is not None:
        sequel.follow(fight, act)
    return hit


def _wound(fight: Fight, act: Act, rolled: i64, halved: bool, extras: Extras | None) -> list[Harm]:
    """The weapon's own damage, then what its coatings and its ability add."""
    attacker, target = act.actor, act.target(fight)
    own = Harm(fight, damage_type_of(fight, act), rolled)
    if act.serial >= 0:
        own.become(MULTIPLIER, own.amount() * striking(fight, act.serial).halves // 2)
    wound = [own]
    for feature in target.on.attacked_damage.now(fight, target):
        feature.attacked_damage(fight, act, wound)
    if fight.has_trait(attacker, COATS):
        for coat in _coats(fight, attacker):
            amount = _coating(coat).roll(fight, coat, target)
            add_harm(wound, Harm(fight, _coating(coat).damage_type(fight, coat), amount))
    if extras is not None:
        extras.add_following(fight, wound)
        adjust(wound, HARMONISATION, act.harmony)
    if halved:
        halve(wound, SAVE)
    return wound


def _use_up(fight: Fight, act: Act) -> None:
    """Spend all that was good for one attack: openings, a coating, a bolt, a thrown weapon."""
    attacker, weapon = act.actor, weapon_of(act)
    for feature in attacker.on.attack_spent.now(fight, attacker):
        feature.attack_spent(fight, act)
    for feature in weapon.on.attack_spent.always:
        feature.attack_spent(fight, act)
    if styled(act, HURLED) and not weapon.natural:
        used = bit(item_of(act.option))
        fight.set(attacker, HELD, fight.get(attacker, HELD) & ~used)
        fight.set(attacker, THROWN_AWAY, fight.get(attacker, THROWN_AWAY) | used)
        fight.log("note", THROWN.rule, attacker, None, 0, weapon.name)


def attack_element(fight: Fight, act: Act) -> i64:
    """The element that an attack would bring: its own, else a coating's."""
    if is_elemental(damage_type_of(fight, act)):
        return damage_type_of(fight, act)
    if fight.has_trait(act.actor, COATS):
        for coat in _coats(fight, act.actor):
            if is_elemental(_coating(coat).damage_type(fight, coat)):
                return _coating(coat).damage_type(fight, coat)
    return NO_TYPE


def expected_damage(fight: Fight, act: Act, judge: Character) -> tuple[float, float]:
    """The chance to hit, and the damage past armour and the resistances that `judge` knows of."""
    attacker, target = act.actor, act.target(fight)
    hit, damage = estimate(fight, act)
    if act.serial >= 0:
        damage *= float(striking(fight, act.serial).halves) / 2.0
    damage -= min(hit * float(armour_against(fight, act)), damage / 2.0)
    damage *= expected_share(fight, judge, target, damage_type_of(fight, act))
    if fight.has_trait(attacker, COATS):
        for coat in _coats(fight, attacker):
            damage += hit * _coating(coat).mean(fight, coat)
    return hit, damage if fight.is_standing(target) else 0.0
