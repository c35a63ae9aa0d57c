"""What shapes an attack roll: sight, range, water and cover."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack, cover_against
from ...d20.attacks.wounds import Harm, Wound
from ...d20.conditions import CANNOT_ACT
from ...d20.context import context
from ...d20.features import ATTACK_TAGS, POWER_TAGS, TRAITS, Feature, Word
from ...d20.outcomes.applying import Casting
from ...d20.parts import Weapon
from ...d20.rolls import Roll, Sum
from ...d20.sheet import DEXTERITY, Sheet, sheets
from ...d20.space.senses import is_in_water
from ...d20.space.speeds import swim_speed
from ...kernel.space.cover import HALF_COVER, THREE_QUARTERS_COVER, cover
from ...kernel.state.fight import Fight
from ..book import BOOK, FIRE, PIERCING
from ..movement.terrain import is_flying
from ..round.sight import is_lost_in_darkness, sees

UNSEEN_TARGET: Final = BOOK.rule("unseen_target", "Cible non visible", "attack")
UNSEEN_ATTACKER: Final = BOOK.rule("unseen_attacker", "Assaillant non visible", "attack")
TARGET_IN_DARKNESS: Final = BOOK.rule("target_in_darkness", "Cible dans les ténèbres", "attack")
ATTACKER_IN_DARKNESS: Final = BOOK.rule(
    "attacker_in_darkness", "Assaillant dans les ténèbres", "attack"
)
CLOSE_COMBAT: Final = BOOK.rule(
    "close_combat", "Attaque à distance en combat rapproché", "attack", 0, "Ranged in close combat"
)
BEST_COVER: Final = "cover"  # only the best counts
HALF: Final = BOOK.rule("half_cover", "Abri partiel", "attack")
THREE_QUARTERS: Final = BOOK.rule(
    "three_quarters_cover", "Abri supérieur", "attack", 0, "Three-quarters cover"
)


def attack_made(fight: Fight, attacker: Sheet, target: Sheet | None) -> None:
    """What lasted until its next attack roll ends."""
    if fight.effects:
        for feature in attacker.on.attack_made.now(fight, attacker):
            feature.attack_made(fight, attacker, target)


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
    for feature in creature.on.keeps_dry.now(fight, creature):
        if feature.keeps_dry(fight, creature):
            return False
    return is_in_water(fight, creature) and not is_flying(fight, creature)


class Unseen(Feature):
    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        attacker, target = attack.attacker, attack.target
        if not sees(fight, attacker, target):
            dark = is_lost_in_darkness(fight, attacker, target)
            roll.favour(TARGET_IN_DARKNESS if dark else UNSEEN_TARGET, -1)
        if not sees(fight, target, attacker):
            dark = is_lost_in_darkness(fight, target, attacker)
            roll.favour(ATTACKER_IN_DARKNESS if dark else UNSEEN_ATTACKER, 1)


class Range(Feature):
    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if not attack.melee:
            self.shape_shot(fight, roll, attack.weapon, attack.distance)

    def shape_shot(self, fight: Fight, roll: Roll, weapon: Weapon, distance: i64) -> None:
        shooter = roll.roller
        if distance > weapon.range:
            roll.favour(self.rule, -1)
        for other in sheets(fight):
            if not fight.are_allies(shooter, other) and _is_able_beside(fight, other, shooter):
                if fight.knows(shooter, other) and sees(fight, other, shooter):
                    roll.favour(CLOSE_COMBAT, -1)
                    return


class Underwater(Feature):
    def words(self) -> list[Word]:
        return [Word(TRAITS, "scalding")]

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if not attack.weapon.spell:
            shot = i64(0) if attack.melee else max(1, attack.distance)
            self.shape_roll(fight, roll, attack.weapon, attack.damage_type, shot)

    def shape_roll(self, fight: Fight, roll: Roll, weapon: Weapon, kind: i64, shot: i64) -> None:
        """`shot` is the distance of a ranged attack, and 0 in melee."""
        if not is_underwater(fight, roll.roller):
            return
        if shot > weapon.range:
            roll.doom(self.rule)
        elif shot or not (swim_speed(fight, roll.roller) or weapon.unarmed or kind == PIERCING):
            roll.favour(self.rule, -1)

    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        if harm.damage_type == FIRE and is_underwater(fight, wound.target):
            if not wound.source.trait("scalding"):
                harm.resisted = True
                harm.changes.note(self.rule)


class Cover(Feature):
    def words(self) -> list[Word]:
        return [Word(POWER_TAGS, "ignores_cover"), Word(ATTACK_TAGS, "ignores_cover")]

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        if attack.weapon.spell and "ignores_cover" in attack.weapon.tags:
            return
        bodies = context(fight).creature_cover
        self._add(armour, cover_against(fight, attack.attacker, attack.target, bodies))

    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        """From an area's point of origin. Those caught in an area do not shelter each other."""
        if save != DEXTERITY or casting is None or casting.save is None:
            return
        if "ignores_cover" in casting.power.tags:
            return
        user, target, origin, width = casting.user, casting.target, casting.origin, fight.grid.width
        if origin >= 0:
            self._add(roll, cover(fight, origin % width, origin // width, 1, target, False))
        elif user is not target and fight.is_present(user):
            bodies = context(fight).creature_cover and casting.power.shape is None
            self._add(roll, cover_against(fight, user, target, bodies))

    def _add(self, total: Sum, degree: i64) -> None:
        if degree == HALF_COVER:
            total.add(HALF, 2, BEST_COVER)
        elif degree == THREE_QUARTERS_COVER:
            total.add(THREE_QUARTERS, 5, BEST_COVER)


BOOK.feature(Unseen(UNSEEN_TARGET))
RANGE: Final = BOOK.feature(Range(BOOK.rule("long_range", "Portée longue", "attack")))
UNDERWATER: Final = BOOK.feature(
    Underwater(BOOK.rule("underwater_combat", "Combat subaquatique", "attack"))
)
COVER: Final = BOOK.feature(Cover(HALF))
