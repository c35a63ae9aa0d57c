"""What stat blocks ask of a target, in SRD 5.2's own terms, and what a save leaves behind."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ..d20.attacks.attack import Attack
from ..d20.attacks.wounds import Wound
from ..d20.conditions import CANNOT_ACT
from ..d20.context import context
from ..d20.lasting import afflict, immunity_to
from ..d20.outcomes.save import Save
from ..d20.parts import Amount, Outcome, Weapon
from ..d20.rolls import Roll
from ..d20.sheet import Sheet
from ..kernel.dice import Dice
from ..kernel.predicates import All, Has, Not, Predicate, Term, Threshold, of_either
from ..kernel.state.catalog import EffectKind
from ..kernel.state.common import ACTIVE, HP, ROUND
from ..kernel.state.effects import UNTIL_REMOVED, has
from ..kernel.state.fight import Effect, Fight
from ..kernel.state.scenario import Creature
from .book import BOOK
from .conditions.dying import is_bloodied, maximum
from .conditions.kinds import (
    CHARMED,
    DEAFENED,
    FRIGHTENED,
    GRAPPLED,
    INCAPACITATED,
    POISONED,
    has_from,
    state,
)
from .conditions.swallowing import SWALLOWED
from .round.sight import misses_someone, sees

INURED: Final = state("inured", "Immunisé pour la journée", 0)
EDGE: Final = BOOK.rule("preying", "Proie facile", "trait", 0, "Easy prey")

FAILED_BY: Final = BOOK.creature_field("last_save_failed_by")
FELLED: Final = BOOK.creature_field("felled_by_last_wound")
RUN_UP: Final = BOOK.creature_field("run_up")  # the cell where its last walk began, plus one

# An effect with one of these lasts as long as that condition, from the same source.
BONDS: Final[dict[str, EffectKind]] = {
    "while_charmed": CHARMED,
    "while_frightened": FRIGHTENED,
    "while_grappled": GRAPPLED,
    "while_poisoned": POISONED,
    "while_swallowed": SWALLOWED,
}


class Bloodied(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return is_bloodied(fight, cast(Sheet, target))


class Incapacitated(Predicate):
    """As the conditions that include it make a creature."""

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return fight.has_trait(target, CANNOT_ACT)


class SeesUser(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return sees(fight, cast(Sheet, target), cast(Sheet, user)) and fight.in_sight(target, user)


class Searching(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return misses_someone(fight, cast(Sheet, target))


class Felled(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return fight.get(target, FELLED) != 0


class FailedBy(Threshold):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        return fight.get(target, FAILED_BY) >= self.limit


class Charged(Threshold):
    """The walk that the user has just made brought it that much nearer."""

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        start, width = fight.get(user, RUN_UP) - 1, fight.grid.width
        if start < 0 or fight.numbers[ACTIVE] != user.index:
            return False
        before = fight.distance_from(user, start % width, start // width, target)
        return before - fight.distance(user, target) >= self.limit


def _has(kind: EffectKind) -> Predicate:
    return Incapacitated() if kind is INCAPACITATED else Has(kind)


of_either(BOOK, "has", "a", "condition", _has)
of_either(BOOK, "bloodied", "en sang", "flag", Bloodied)
of_either(BOOK, "hears", "entend", "flag", lambda: Not(Has(DEAFENED)))
of_either(BOOK, "searching", "cherche", "flag", Searching)
BOOK.predicate(Term("target_sees_user, cible voit l'utilisateur", "flag", SeesUser))
BOOK.predicate(Term("target_felled, cible abattue", "flag", Felled))
BOOK.predicate(Term("failed_by, raté de", "number", FailedBy))
BOOK.predicate(Term("charged, a chargé", "distance", Charged))


def asks_for(requires: Predicate | None, kind: EffectKind) -> bool:
    """Whether it is written for a target that has this condition."""
    if isinstance(requires, All):
        return any(asks_for(part, kind) for part in requires.parts)
    return isinstance(requires, Has) and requires.kind is kind


def befalls(fight: Fight, user: Sheet, outcome: Outcome, target: Sheet) -> bool:
    tags = outcome.tags
    if "with_the_hit" in tags or "instead" in tags:
        return False  # the blow itself has dealt it
    if isinstance(outcome, Save) and ("inures" in tags or "once_each" in tags):
        if has(fight, target, INURED, immunity_to(user, outcome)):
            return False
    for tag, kind in BONDS.items():
        if tag in tags and not has_from(fight, target, kind, user):
            return False
    return True


def note_save(fight: Fight, user: Sheet, save: Save, roll: Roll, saved: bool) -> None:
    target = roll.roller
    fight.set(target, FAILED_BY, i64(0) if saved else save.dc - roll.total)
    if "once_each" in save.tags or (saved and "inures" in save.tags):
        afflict(
            fight, Effect(INURED, target.index, user.index, immunity_to(user, save)), UNTIL_REMOVED
        )


def note_wound(fight: Fight, wound: Wound) -> None:
    felled = wound.hp_before > 0 and fight.get(wound.target, HP) == 0
    fight.set(wound.target, FELLED, 1 if felled else 0)


def may_strike(fight: Fight, attacker: Sheet, weapon: Weapon, target: Sheet) -> bool:
    if "by_power" in weapon.tags:
        return False
    if "only_its_catch" in weapon.tags:
        rules = context(fight)
        for grip in fight.effects:
            if grip.kind is GRAPPLED and grip.source == attacker.index:
                laid_by = rules.outcome_of(grip)
                if laid_by is not None and rules.owners[laid_by.serial].name == weapon.name:
                    return grip.holder == target.index
    return True


def other_dice(fight: Fight, attack: Attack) -> Dice | None:
    """Those that take the place of the weapon's first, if any do."""
    weapon = attack.weapon
    for rider in weapon.riders:
        if "instead" in rider.tags and _riding(fight, attack, rider):
            return rider.damage()[0].dice
    fewer = weapon.tags.get("bloodied_dice", 0)
    if fewer and is_bloodied(fight, attack.attacker):
        return Dice(fewer, weapon.damage[0].dice.sides, weapon.damage[0].dice.bonus)
    return None


def press_advantage(fight: Fight, attack: Attack, roll: Roll) -> None:
    tags, target = attack.weapon.tags, attack.target
    holds = "advantage_if_held" in tags and has_from(fight, target, GRAPPLED, attack.attacker)
    holds = holds or ("advantage_in_round_1" in tags and fight.numbers[ROUND] == 1)
    holds = holds or ("advantage_if_bloodied" in tags and is_bloodied(fight, attack.attacker))
    if holds or ("advantage_if_hurt" in tags and fight.get(target, HP) < maximum(fight, target)):
        roll.favour(EDGE, 1)


def add_hit_damage(fight: Fight, attack: Attack) -> None:
    """Riders that are part of the blow itself, so that a critical hit doubles them."""
    for rider in attack.weapon.riders:
        if "with_the_hit" in rider.tags:
            for amount in _riding(fight, attack, rider):
                attack.add(context(fight).owners[rider.serial].rule, amount)


def _riding(fight: Fight, attack: Attack, rider: Outcome) -> list[Amount]:
    requires = rider.requires
    met = requires is None or requires.holds(fight, attack.attacker, attack.target, attack)
    return rider.damage() if met else []
