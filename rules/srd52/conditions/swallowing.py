"""Being swallowed. The victim keeps a cell beside its swallower, but is shut off from the rest."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...d20.attacks.wounds import Wound
from ...d20.conditions import CANNOT_MOVE, FIRST_OWN_TRAIT, TIED_TO_SOURCE
from ...d20.context import context
from ...d20.features import EFFECT_TAGS, Feature, Word
from ...d20.lasting import afflict, effect_of, inflict
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.lasting import Lasting
from ...d20.parts import Outcome, Power
from ...d20.rolls import saves, saving_throw
from ...d20.sheet import CONSTITUTION, Sheet, sheet_at
from ...d20.space.falls import go_along
from ...d20.space.movement import relocate
from ...kernel.predicates import All, Has, Predicate
from ...kernel.space.paths import HELD_UP
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import HARMFUL
from ...kernel.state.effects import UNTIL_REMOVED, remove
from ...kernel.state.fight import Effect, Fight
from ..book import BOOK
from .kinds import GRAPPLED, PRONE, has_from, has_room, held, state
from .ties import tidy_up

if TYPE_CHECKING:
    from ...d20.files.written import Written

INSIDE: Final = 1 << (FIRST_OWN_TRAIT + 11)
SWALLOWED: Final = state("swallowed", "Avalé", HARMFUL | TIED_TO_SOURCE | CANNOT_MOVE | INSIDE)
GUT_DAMAGE: Final = BOOK.creature_field("damage_from_inside")  # in the present turn


def meals_of(fight: Fight, swallower: Sheet) -> list[Effect]:
    return [e for e in fight.effects if e.kind is SWALLOWED and e.source == swallower.index]


class Swallow(Lasting):
    def read(self, written: Written) -> None:
        super().read(written)
        self.tags[SWALLOWED.rule.id] = 1  # which brings `Swallowed` into play

    def apply(self, fight: Fight, casting: Casting) -> None:
        swallower, victim = casting.user, casting.target
        if has_room(fight, self, meals_of(fight, swallower), victim):
            for grip in held(fight, victim, GRAPPLED):
                remove(fight, grip)
            afflict(fight, effect_of(SWALLOWED, swallower, victim.index, self), UNTIL_REMOVED)
            carry_meals(fight, swallower)


def carry_meals(fight: Fight, swallower: Sheet) -> None:
    for meal in meals_of(fight, swallower):
        victim = sheet_at(fight, meal.holder)
        go_along(fight, victim, swallower, SWALLOWED.rule)
        if fight.distance(swallower, victim) > 1:
            relocate(fight, victim, fight.cell(swallower), SWALLOWED.rule, True)


def bring_up(fight: Fight, swallower: Sheet) -> None:
    for meal in meals_of(fight, swallower):
        outcome = context(fight).outcome_of(meal)
        remove(fight, meal)
        if outcome is None or "pulled_out" not in outcome.tags:  # the engulfed are on their feet
            inflict(fight, PRONE, swallower, sheet_at(fight, meal.holder))


class Disgorge(Outcome):
    def apply(self, fight: Fight, casting: Casting) -> None:
        bring_up(fight, casting.user)


def asks_for(requires: Predicate | None, kind: EffectKind) -> bool:
    """Whether it is written for a target that has this condition."""
    if isinstance(requires, All):
        return any(asks_for(part, kind) for part in requires.parts)
    return isinstance(requires, Has) and requires.kind is kind


class Swallowed(Feature):
    """It concerns everyone, in a fight where something can swallow."""

    def words(self) -> list[Word]:
        return [Word(EFFECT_TAGS, "retches_at", 1_000_000, 1)]

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(self.rule.id in sheet.tags for sheet in everyone)

    def may_harm(self, fight: Fight, actor: Sheet, other: Sheet) -> bool:
        """Not through a stomach's wall, though its owner can be reached from inside."""
        if actor is other:
            return True
        if fight.has_trait(actor, INSIDE):
            return has_from(fight, actor, SWALLOWED, other)
        return not fight.has_trait(other, INSIDE)

    def may_affect(self, fight: Fight, user: Sheet, power: Power, target: Sheet) -> bool:
        return self.may_harm(fight, user, target)

    def reaches(self, fight: Fight, casting: Casting) -> bool:
        if self.may_harm(fight, casting.user, casting.target):
            return True
        return asks_for(casting.power.outcomes[0].requires, SWALLOWED)

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        if fight.is_present(mover) and not fight.has_trait(mover, INSIDE):
            carry_meals(fight, mover)

    def shape_gait(self, fight: Fight, mover: Sheet, gait: i64) -> i64:
        return gait | HELD_UP if fight.has_trait(mover, INSIDE) else gait

    def shape_fall(self, fight: Fight, creature: Sheet, fallers: list[Sheet]) -> None:
        if fight.has_trait(creature, INSIDE):
            fallers.clear()

    def wounded(self, fight: Fight, wound: Wound) -> None:
        if has_from(fight, wound.source, SWALLOWED, wound.target):
            fight.add(wound.target, GUT_DAMAGE, wound.taken)

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        """Hurt enough from inside, its swallower may bring all up."""
        for meal in held(fight, creature, SWALLOWED):
            swallower, outcome = sheet_at(fight, meal.source), context(fight).outcome_of(meal)
            taken = fight.get(swallower, GUT_DAMAGE)
            fight.set(swallower, GUT_DAMAGE, 0)
            if outcome is not None and 0 < outcome.tags.get("retches_at", 0) <= taken:
                roll = saving_throw(fight, swallower, CONSTITUTION)
                if not saves(fight, roll, outcome.dc, creature):
                    bring_up(fight, swallower)
            tidy_up(fight, creature)

    def tidy(self, fight: Fight) -> None:
        for effect in fight.effects:
            if effect.kind is SWALLOWED and not fight.is_present(fight.actors[effect.source]):
                bring_up(fight, sheet_at(fight, effect.source))


BOOK.feature(Swallowed(SWALLOWED.rule))
