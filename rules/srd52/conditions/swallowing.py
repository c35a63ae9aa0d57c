"""Being swallowed. The victim keeps a cell beside its swallower, but is shut off from the rest."""

from __future__ import annotations

from typing import Final

from ...d20.attacks.wounds import Wound
from ...d20.conditions import CANNOT_MOVE, FIRST_OWN_TRAIT, TIED_TO_SOURCE
from ...d20.context import context
from ...d20.lasting import afflict, effect_of, inflict
from ...d20.outcomes.lasting import Lasting
from ...d20.rolls import saves, saving_throw
from ...d20.sheet import CONSTITUTION, Sheet, sheet_at
from ...d20.space.movement import relocate
from ...kernel.state.common import HARMFUL
from ...kernel.state.effects import UNTIL_REMOVED, remove
from ...kernel.state.fight import Effect, Fight
from ..book import BOOK
from .kinds import GRAPPLED, PRONE, has_from, held, state

INSIDE: Final = 1 << (FIRST_OWN_TRAIT + 11)
SWALLOWED: Final = state("swallowed", "Avalé", HARMFUL | TIED_TO_SOURCE | CANNOT_MOVE | INSIDE)
GUT_DAMAGE: Final = BOOK.creature_field("damage_from_inside")  # in the present turn


def meals_of(fight: Fight, swallower: Sheet) -> list[Effect]:
    return [e for e in fight.effects if e.kind is SWALLOWED and e.source == swallower.index]


def swallow(fight: Fight, swallower: Sheet, victim: Sheet, outcome: Lasting) -> None:
    if len(meals_of(fight, swallower)) < outcome.tags.get("holds", 1):
        for grip in held(fight, victim, GRAPPLED):
            remove(fight, grip)
        afflict(fight, effect_of(SWALLOWED, swallower, victim.index, outcome), UNTIL_REMOVED)
        carry_meals(fight, swallower)


def carry_meals(fight: Fight, swallower: Sheet) -> None:
    for meal in meals_of(fight, swallower):
        victim = sheet_at(fight, meal.holder)
        if fight.distance(swallower, victim) > 1:
            relocate(fight, victim, fight.cell(swallower), SWALLOWED.rule, True)


def is_shut_off(fight: Fight, actor: Sheet, other: Sheet) -> bool:
    """Whether a stomach's wall stands between them. Its owner can be reached from inside."""
    if actor is other:
        return False
    if fight.has_trait(actor, INSIDE):
        return not has_from(fight, actor, SWALLOWED, other)
    return fight.has_trait(other, INSIDE)


def note_gut_damage(fight: Fight, wound: Wound) -> None:
    if has_from(fight, wound.source, SWALLOWED, wound.target):
        fight.add(wound.target, GUT_DAMAGE, wound.taken)


def retch(fight: Fight, victim: Sheet) -> None:
    """As the victim's turn ends: hurt enough from inside, its swallower may bring all up."""
    for meal in held(fight, victim, SWALLOWED):
        swallower, outcome = sheet_at(fight, meal.source), context(fight).outcome_of(meal)
        taken = fight.get(swallower, GUT_DAMAGE)
        fight.set(swallower, GUT_DAMAGE, 0)
        if outcome is not None and 0 < outcome.tags.get("retches_at", 0) <= taken:
            if not saves(fight, saving_throw(fight, swallower, CONSTITUTION), outcome.dc, victim):
                bring_up(fight, swallower)


def bring_up(fight: Fight, swallower: Sheet) -> None:
    for meal in meals_of(fight, swallower):
        remove(fight, meal)
        inflict(fight, PRONE, swallower, sheet_at(fight, meal.holder))


def leave_corpses(fight: Fight) -> None:
    for effect in fight.effects:
        if effect.kind is SWALLOWED and not fight.is_present(fight.actors[effect.source]):
            bring_up(fight, sheet_at(fight, effect.source))
