"""Regeneration: what stops it, and whether a fallen creature will get up."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.finishing import FINISHED
from ...d20.attacks.wounds import Wound
from ...d20.sheet import Sheet
from ...kernel.state.common import HP
from ...kernel.state.fight import Fight
from ..book import ACID, BOOK, FIRE, RADIANT

REGENERATION: Final = BOOK.rule("regeneration", "Régénération", "trait")
STOPPED: Final = BOOK.rule("regeneration_stopped", "Régénération interrompue", "trait")

SEARED: Final = BOOK.creature_field("seared")  # it will not regenerate on its next turn

_SEARING: Final = {
    ACID: "regeneration_stopped_by_acid",
    FIRE: "regeneration_stopped_by_fire",
    RADIANT: "regeneration_stopped_by_radiant",
}


def regrows(creature: Sheet) -> bool:
    """Like a troll, it dies only by starting its turn at 0 hit points without regenerating."""
    if creature.trait(REGENERATION.id) == 0 or creature.trait("regeneration_needs_hp"):
        return False
    if creature.trait("regeneration_at_zero"):
        return True
    return sears(creature, FIRE) or sears(creature, ACID)  # radiance alone marks a vampire


def sears(creature: Sheet, kind: i64) -> bool:
    return creature.trait(REGENERATION.id) > 0 and creature.trait(_SEARING.get(kind, "")) != 0


def sear(fight: Fight, wound: Wound) -> None:
    target = wound.target
    for harm in wound.harms:
        if harm.amount() > 0 and sears(target, harm.damage_type) and not fight.get(target, SEARED):
            fight.set(target, SEARED, 1)
            fight.log("note", STOPPED, target)


def will_rise(fight: Fight, creature: Sheet) -> bool:
    """One that is only knocked out wakes as soon as it regains a hit point."""
    if creature.trait(REGENERATION.id) == 0 or creature.trait("never_heals"):
        return False
    hp = fight.get(creature, HP)
    if hp > 0:
        return hp < creature.max_hp
    return regrows(creature) and not fight.get(creature, SEARED)


def keeping_down(fight: Fight, target: Sheet, kind: i64, damage: float) -> float:
    """Fire also counts on one that stands, since it may fall before its turn."""
    stops = sears(target, kind) and not fight.get(target, SEARED)
    if not fight.is_standing(target):
        ends = stops or not regrows(target) or fight.get(target, SEARED) != 0
        return FINISHED if ends and will_rise(fight, target) else 0.0
    if not stops:
        return 0.0
    spent = min(1.0, 1.0 - (float(fight.get(target, HP)) - damage) / float(target.max_hp))
    return 0.25 + (FINISHED * spent * spent if regrows(target) else 0.0)
