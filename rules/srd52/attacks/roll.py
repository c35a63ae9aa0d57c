"""What shapes an attack roll: sight, range, water, cover and help; and when a hit is critical."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack, cover_against
from ...d20.conditions import CANNOT_ACT
from ...d20.parts import Weapon
from ...d20.rolls import Roll, Sum
from ...d20.sheet import Sheet, sheets
from ...d20.space.senses import is_in_water
from ...kernel.space.cover import HALF_COVER, THREE_QUARTERS_COVER
from ...kernel.state.effects import detach, remove
from ...kernel.state.fight import Effect, Fight
from ..book import BOOK, PIERCING
from ..conditions.dying import is_bloodied
from ..conditions.kinds import (
    AIMING,
    DISTRACTED,
    DODGING,
    HELPLESS,
    SAPPED,
    VEXED,
    daunt,
    held,
    tire,
)
from ..movement.terrain import is_flying
from ..round.actions import is_dodging
from ..round.sight import sees

UNSEEN_TARGET: Final = BOOK.rule("unseen_target", "Cible non visible", "attack")
UNSEEN_ATTACKER: Final = BOOK.rule("unseen_attacker", "Assaillant non visible", "attack")
LONG_RANGE: Final = BOOK.rule("long_range", "Portée longue", "attack")
CLOSE_COMBAT: Final = BOOK.rule(
    "close_combat", "Attaque à distance en combat rapproché", "attack", 0, "Ranged in close combat"
)
UNDERWATER: Final = BOOK.rule("underwater_combat", "Combat subaquatique", "attack")
HALF: Final = BOOK.rule("half_cover", "Abri partiel", "attack")
THREE_QUARTERS: Final = BOOK.rule(
    "three_quarters_cover", "Abri supérieur", "attack", 0, "Three-quarters cover"
)
PACK_TACTICS: Final = BOOK.rule("pack_tactics", "Tactique de meute", "trait")
BLOODIED_FURY: Final = BOOK.rule("bloodied_fury", "Frénésie du péril", "trait")
IMPROVED_CRITICAL: Final = BOOK.rule("improved_critical", "Critique amélioré", "feature")


def shape_roll(fight: Fight, attack: Attack, roll: Roll) -> None:
    attacker, target = attack.attacker, attack.target
    roll.sure_from = least_critical(attack)
    if not sees(fight, attacker, target):
        roll.favour(UNSEEN_TARGET, -1)
    if not sees(fight, target, attacker):
        roll.favour(UNSEEN_ATTACKER, 1)
    elif is_dodging(fight, target):
        roll.favour(DODGING.rule, -1)
    if not attack.melee:
        if attack.distance > attack.weapon.range:
            roll.favour(LONG_RANGE, -1)
        if is_pressed(fight, attacker):
            roll.favour(CLOSE_COMBAT, -1)
    if not attack.weapon.spell:
        shot = i64(0) if attack.melee else max(1, attack.distance)
        shape_underwater(fight, roll, attack.weapon, attack.damage_type, shot)
    if attacker.trait(PACK_TACTICS.id) and has_ally_beside(fight, attacker, target):
        roll.favour(PACK_TACTICS, 1)
    if fight.effects:
        for opening in _openings(fight, attack):
            roll.favour(opening.kind.rule, 1)
        daunt(fight, roll)
        tire(fight, roll)
    enrage(fight, roll)


def enrage(fight: Fight, roll: Roll) -> None:
    if roll.roller.trait(BLOODIED_FURY.id) and is_bloodied(fight, roll.roller):
        roll.favour(BLOODIED_FURY, 1)


def is_pressed(fight: Fight, shooter: Sheet) -> bool:
    for other in sheets(fight):
        if not fight.are_allies(shooter, other) and _is_able_beside(fight, other, shooter):
            if fight.knows(shooter, other) and sees(fight, other, shooter):
                return True
    return False


def has_ally_beside(fight: Fight, attacker: Sheet, target: Sheet) -> bool:
    for other in sheets(fight):
        if other is not attacker and fight.are_allies(attacker, other):
            if _is_able_beside(fight, other, target):
                return True
    return False


def _is_able_beside(fight: Fight, creature: Sheet, other: Sheet) -> bool:
    return (
        fight.is_standing(creature)
        and not fight.has_trait(creature, CANNOT_ACT)
        and fight.within(creature, other, 1)
    )


def is_underwater(fight: Fight, creature: Sheet) -> bool:
    return is_in_water(fight, creature) and not is_flying(fight, creature)


def shape_underwater(fight: Fight, roll: Roll, weapon: Weapon, damage_type: i64, shot: i64) -> None:
    """`shot` is the distance of a ranged attack, and 0 in melee."""
    attacker = roll.roller
    if not is_underwater(fight, attacker):
        return
    if shot == 0:
        if not (attacker.swim_speed or weapon.unarmed or damage_type == PIERCING):
            roll.favour(UNDERWATER, -1)
    elif shot > weapon.range:
        roll.doom(UNDERWATER)
    else:
        roll.favour(UNDERWATER, -1)


def _openings(fight: Fight, attack: Attack) -> list[Effect]:
    """An ally's Help, and its own Vex: each gives advantage to one attack."""
    attacker = attack.attacker
    openings = [each for each in held(fight, attack.target, VEXED) if each.source == attacker.index]
    for effect in held(fight, attack.target, DISTRACTED):
        helper = fight.actors[effect.source]
        if helper is not attacker and fight.are_allies(attacker, helper):
            openings.append(effect)
    return openings


def use_up_edges(fight: Fight, attack: Attack) -> None:
    """What lasted until the next attack roll."""
    if fight.effects:
        for opening in _openings(fight, attack):
            remove(fight, opening)
        detach(fight, attack.attacker, SAPPED)
        detach(fight, attack.attacker, AIMING)


def add_cover(total: Sum, degree: i64) -> None:
    """To armour class, or to a Dexterity save."""
    if degree == HALF_COVER:
        total.add(HALF, 2)
    elif degree == THREE_QUARTERS_COVER:
        total.add(THREE_QUARTERS, 5)


def shelter(fight: Fight, attack: Attack, armour: Sum, bodies: bool) -> None:
    add_cover(armour, cover_against(fight, attack.attacker, attack.target, bodies))


def least_critical(attack: Attack) -> i64:
    improved = not attack.weapon.spell and attack.attacker.trait(IMPROVED_CRITICAL.id) != 0
    return min(attack.weapon.critical_from, 19 if improved else 20)


def is_at_mercy(fight: Fight, attack: Attack) -> bool:
    return attack.distance <= 1 and fight.has_trait(attack.target, HELPLESS)


def settle_critical(fight: Fight, attack: Attack) -> None:
    natural = 0 if attack.roll is None else attack.roll.natural
    attack.critical = natural >= least_critical(attack) or is_at_mercy(fight, attack)
    if least_critical(attack) <= natural < attack.weapon.critical_from:
        fight.log("note", IMPROVED_CRITICAL, attack.attacker, attack.target)
