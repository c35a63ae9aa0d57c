"""The provisos of stat blocks: whom an effect or an attack needs, and what a save leaves behind.

A file writes each as a tag of the effect or the attack.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ..d20.attacks.attack import Attack
from ..d20.attacks.wounds import Wound
from ..d20.conditions import CANNOT_ACT
from ..d20.context import context
from ..d20.lasting import afflict, immunity_to
from ..d20.parts import Outcome, Power, Weapon
from ..d20.rolls import Roll
from ..d20.sheet import Sheet
from ..kernel.dice import Dice
from ..kernel.state.catalog import EffectKind
from ..kernel.state.common import ACTIVE, HP, ROUND
from ..kernel.state.effects import UNTIL_REMOVED, has
from ..kernel.state.fight import Effect, Fight
from .book import BOOK
from .conditions.dying import is_bloodied, maximum
from .conditions.kinds import (
    CHARMED,
    DEAFENED,
    EXHAUSTION,
    FRIGHTENED,
    GRAPPLED,
    POISONED,
    PRONE,
    RESTRAINED,
    has_from,
    state,
)
from .conditions.swallowing import SWALLOWED
from .round.sight import sees

INURED: Final = state("inured", "Immunisé pour la journée", 0)
EDGE: Final = BOOK.rule("preying", "Proie facile", "trait", 0, "Easy prey")

FAILED_BY: Final = BOOK.creature_field("last_save_failed_by")
FELLED: Final = BOOK.creature_field("felled_by_last_wound")
RUN_UP: Final = BOOK.creature_field("run_up")  # the cell where its last walk began, plus one

# A creature needs any one of those that are named.
_STATES: Final[dict[str, EffectKind]] = {
    "if_charmed": CHARMED,
    "if_frightened": FRIGHTENED,
    "if_grappled": GRAPPLED,
    "if_prone": PRONE,
    "if_restrained": RESTRAINED,
    "if_swallowed": SWALLOWED,
}
# An effect with one of these lasts as long as that condition, from the same source.
BONDS: Final[dict[str, EffectKind]] = {
    "while_charmed": CHARMED,
    "while_frightened": FRIGHTENED,
    "while_grappled": GRAPPLED,
    "while_poisoned": POISONED,
    "while_swallowed": SWALLOWED,
}


def is_fulfilled(fight: Fight, user: Sheet, tags: dict[str, int], target: Sheet) -> bool:
    if not _has_requirement(tags):
        return True
    hp = fight.get(target, HP)
    return not (
        ("if_hears" in tags and has(fight, target, DEAFENED))
        or ("if_sees" in tags and not _beholds(fight, target, user))
        or ("if_out_of_sight" in tags and fight.in_sight(target, user))
        or ("if_down" in tags and hp > 0)
        or ("if_bloodied" in tags and not is_bloodied(fight, target))
        or ("if_user_bloodied" in tags and not is_bloodied(fight, user))
        or ("if_felled" in tags and not fight.get(target, FELLED))
        or ("if_above_hp" in tags and hp <= tags["if_above_hp"])
        or ("if_failed_by" in tags and fight.get(target, FAILED_BY) < tags["if_failed_by"])
        or ("if_charging" in tags and _closed_in(fight, user, target) < tags["if_charging"])
        or ("if_size_up_to" in tags and target.category >= tags["if_size_up_to"])
        or ("if_it_tires" in tags and EXHAUSTION in target.condition_immunities)
        or ("unless_held" in tags and has_from(fight, target, GRAPPLED, user))
    ) and _is_in_state(fight, user, tags, target)


def _has_requirement(tags: dict[str, int]) -> bool:
    """Most tags, such as a weapon's properties, are none."""
    for tag in tags:
        if tag.startswith("if_") or tag.startswith("unless_"):
            return True
    return False


def _beholds(fight: Fight, watcher: Sheet, other: Sheet) -> bool:
    return sees(fight, watcher, other) and fight.in_sight(watcher, other)


def _is_in_state(fight: Fight, user: Sheet, tags: dict[str, int], target: Sheet) -> bool:
    asked = "if_incapacitated" in tags
    if asked and fight.has_trait(target, CANNOT_ACT):
        return True
    for tag, kind in _STATES.items():
        if tag in tags:
            asked = True
            if (
                has_from(fight, target, kind, user)
                if "by_user" in tags
                else has(fight, target, kind)
            ):
                return True
    return not asked


def _closed_in(fight: Fight, mover: Sheet, target: Sheet) -> i64:
    """How much nearer the walk that it has just made brought it."""
    start, width = fight.get(mover, RUN_UP) - 1, fight.grid.width
    if start < 0 or fight.numbers[ACTIVE] != mover.index:
        return 0
    before = fight.distance_from(mover, start % width, start // width, target)
    return before - fight.distance(mover, target)


def befalls(fight: Fight, user: Sheet, outcome: Outcome, target: Sheet) -> bool:
    tags = outcome.tags
    if "with_the_hit" in tags or "instead" in tags:
        return False  # the blow itself has dealt it
    if "inures" in tags or "once_each" in tags:
        if has(fight, target, INURED, immunity_to(user, outcome)):
            return False
    for tag, kind in BONDS.items():
        if tag in tags and not has_from(fight, target, kind, user):
            return False
    return is_fulfilled(fight, user, tags, target)


def note_save(fight: Fight, user: Sheet, save: Outcome, roll: Roll, saved: bool) -> None:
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
    return is_fulfilled(fight, attacker, weapon.tags, target)


def is_in_a_state_to(fight: Fight, user: Sheet, power: Power) -> bool:
    if "if_user_bloodied" in power.tags and not is_bloodied(fight, user):
        return False
    for grip in fight.effects if "unless_holding" in power.tags else []:
        if grip.kind is GRAPPLED and grip.source == user.index:
            return False
    return True


def other_dice(fight: Fight, attack: Attack, advantage: bool) -> Dice | None:
    """Those that take the place of the weapon's first, if any do."""
    weapon = attack.weapon
    for rider in weapon.riders:
        if "instead" in rider.tags and rider.amounts and _rides(fight, attack, rider, advantage):
            return rider.amounts[0].dice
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


def add_hit_damage(fight: Fight, attack: Attack, advantage: bool) -> None:
    """Riders that are part of the blow itself, so that a critical hit doubles them."""
    for rider in attack.weapon.riders:
        if "with_the_hit" in rider.tags and _rides(fight, attack, rider, advantage):
            for amount in rider.amounts:
                attack.add(context(fight).owners[rider.serial].rule, amount)


def _rides(fight: Fight, attack: Attack, rider: Outcome, advantage: bool) -> bool:
    if attack.target.category > rider.largest or ("if_advantage" in rider.tags and not advantage):
        return False
    return is_fulfilled(fight, attack.attacker, rider.tags, attack.target)
