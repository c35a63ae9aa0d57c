"""Seeing and being seen: special senses, and the Hide, Search and Study actions."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import cover_against
from ...d20.book import ACTION, BONUS
from ...d20.conditions import CANNOT_SEE, CONCEALED, UNSEEN
from ...d20.features import Feature, Trait
from ...d20.modifiers import BLINDSIGHT, OUTLINED, SEE_INVISIBLE, TREMORSENSE, TRUESIGHT
from ...d20.rolls import Roll, check
from ...d20.round.actions import Action, Targeted
from ...d20.round.acts import Act
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import DEXTERITY, INTELLIGENCE, WISDOM, Sheet, sheet_at, sheets
from ...d20.space.light import light_seen, light_seen_at, sense
from ...d20.space.senses import cells_to, conceal, is_foe
from ...kernel.decisions.options import ROLE_OTHER, Preview, payer_of
from ...kernel.space.cover import THREE_QUARTERS_COVER
from ...kernel.space.light import BRIGHT, DARK
from ...kernel.state.bits import bit
from ...kernel.state.common import ALTITUDE, DISCOVERED, HIDDEN, LAST_SEEN
from ...kernel.state.effects import has
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.secrets import is_obscured, reveal
from ..areas.screens import is_screened
from ..book import BOOK
from ..conditions.kinds import DEAFENED, INVISIBLE
from .actions import Manoeuvre

HIDE: Final = BOOK.rule("hide", "Furtivité", "action")
SEARCH: Final = BOOK.rule("search", "Observation", "action")
STUDY: Final = BOOK.rule("study", "Étude", "action")
POOR_LIGHT: Final = BOOK.rule("poor_light", "Lumière insuffisante", "roll")
_HARD_TO_SPOT: Final = BOOK.feature(
    Trait(BOOK.rule("hard_to_spot", "Difficile à repérer", "trait"))
)

HIDE_DC: Final = 15
STUDY_DC: Final = 15


def sees(fight: Fight, watcher: Sheet, other: Sheet) -> bool:
    """Walls aside."""
    return _makes_out(fight, watcher, other, fight.has_trait(other, UNSEEN))


def is_lost_in_darkness(fight: Fight, watcher: Sheet, other: Sheet) -> bool:
    return light_seen(fight, watcher, other) <= DARK


def _makes_out(fight: Fight, watcher: Sheet, other: Sheet, invisible: bool) -> bool:
    blind = fight.has_trait(watcher, CANNOT_SEE) or is_obscured(fight, other, fight.cell(other))
    if not blind and watcher.meets_screens:
        blind = is_screened(fight, watcher, other)
    if not blind and fight.rules.lighting.has_shadows:
        blind = watcher is not other and is_lost_in_darkness(fight, watcher, other)
    if not blind and not (invisible and not sense(fight, other, OUTLINED)):
        return True
    if not blind and _is_tracked(fight, other, watcher):
        return True
    cells = senses_of(fight, watcher, blind)
    return cells > 0 and fight.distance(watcher, other) <= cells


def _is_tracked(fight: Fight, creature: Sheet, watcher: Sheet) -> bool:
    for feature in creature.on.is_tracked_by.now(fight, creature):
        if feature.is_tracked_by(fight, creature, watcher):
            return True
    return False


def senses_of(fight: Fight, watcher: Sheet, blind: bool) -> i64:
    cells = sense(fight, watcher, BLINDSIGHT)
    if not blind:
        cells = max(cells, sense(fight, watcher, TRUESIGHT), sense(fight, watcher, SEE_INVISIBLE))
    for feature in watcher.on.shape_senses.now(fight, watcher):
        cells = feature.shape_senses(fight, watcher, blind, cells)
    return cells


def _feels(fight: Fight, watcher: Sheet, other: Sheet) -> bool:
    """Tremorsense tells where it is, and is no form of sight."""
    cells = sense(fight, watcher, TREMORSENSE)
    return (
        cells > 0
        and fight.distance(watcher, other) <= cells
        and max(fight.get(watcher, ALTITUDE), fight.get(other, ALTITUDE)) <= 0
    )


def _has_clear_view(fight: Fight, watcher: Sheet, hider: Sheet) -> bool:
    return _is_exposed(fight, watcher, hider, has(fight, hider, INVISIBLE))


def _is_exposed(fight: Fight, watcher: Sheet, hider: Sheet, invisible: bool) -> bool:
    if not fight.is_standing(watcher) or fight.are_allies(watcher, hider):
        return False
    if _is_tracked(fight, hider, watcher):
        return True
    return _feels(fight, watcher, hider) or (
        _makes_out(fight, watcher, hider, invisible)
        and fight.in_sight(watcher, hider)
        and cover_against(fight, watcher, hider, False) < THREE_QUARTERS_COVER
        and not any(each.is_screened(fight, hider, watcher) for each in hider.on.is_screened.always)
    )


def look_around(fight: Fight, watcher: Sheet) -> None:
    """It finds the hidden enemies that it has a clear view of."""
    for effect in fight.effects:
        if effect.kind is CONCEALED:
            hider = sheet_at(fight, effect.holder)
            if _has_clear_view(fight, watcher, hider):
                reveal(fight, hider)


class Hidden(Feature):
    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        look_around(fight, creature)

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        look_around(fight, mover)

    def afflicted(self, fight: Fight, target: Sheet, effect: Effect) -> None:
        if fight.has_trait(target, HIDDEN) and sense(fight, target, OUTLINED):
            reveal(fight, target)

    def end_turn(self, fight: Fight, creature: Sheet) -> None:
        """It may cross open ground unseen, but not end its turn there."""
        if fight.has_trait(creature, HIDDEN):
            for watcher in sheets(fight):
                if _has_clear_view(fight, watcher, creature):
                    reveal(fight, creature)


class Hide(Manoeuvre):
    def is_useful(self, fight: Fight, creature: Sheet) -> bool:
        if fight.has_trait(creature, HIDDEN) or sense(fight, creature, OUTLINED):
            return False
        for watcher in sheets(fight):
            if fight.knows(creature, watcher) and _is_exposed(fight, watcher, creature, False):
                return False
        return True

    def apply(self, fight: Fight, creature: Sheet) -> None:
        roll = _stealth(fight, creature)
        if roll.meets(fight, HIDE_DC):
            conceal(fight, creature, roll.total)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        preview.chance = _stealth(fight, act.actor).chance(HIDE_DC)
        if act.actor.extra_d6 and act.actor.built and payer_of(act.option) == BONUS:
            preview.boost = 0.4 * preview.chance  # its next attack is a Sneak Attack


def _stealth(fight: Fight, creature: Sheet) -> Roll:
    return check(fight, creature, HIDE, DEXTERITY, "stealth")


class Search(Action):
    """One check against each hidden enemy's Stealth. What it cannot see, it has to hear."""

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return misses_someone(fight, actor)

    def perform(self, fight: Fight, act: Act) -> None:
        search(fight, act.actor)


def misses_someone(fight: Fight, seeker: Sheet) -> bool:
    for effect in fight.effects:
        if effect.kind is CONCEALED and not fight.knows(seeker, fight.actors[effect.holder]):
            return True
    return False


def search(fight: Fight, seeker: Sheet) -> None:
    roll = check(fight, seeker, SEARCH, WISDOM, "perception")
    if fight.rules.lighting.has_shadows and _peers_into_gloom(fight, seeker):
        roll.favour(POOR_LIGHT, -1)
    missing = [each for each in sheets(fight) if fight.is_present(each)]
    missing = [each for each in missing if not fight.knows(seeker, each)]
    if missing and all(_HARD_TO_SPOT.of(each) for each in missing):
        roll.favour(_HARD_TO_SPOT.rule, -1)
    total = roll.roll(fight)
    for effect in fight.effects:
        if effect.kind is CONCEALED and total >= effect.strength:
            hider = sheet_at(fight, effect.holder)
            if not fight.are_allies(seeker, hider) and _could_notice(fight, seeker, hider):
                reveal(fight, hider)


def _peers_into_gloom(fight: Fight, seeker: Sheet) -> bool:
    """Whether it lost each of its hidden enemies in a place that it sees dimly, or not at all."""
    for effect in fight.effects:
        if effect.kind is CONCEALED and not fight.knows(seeker, fight.actors[effect.holder]):
            cell = fight.get(fight.actors[effect.holder], LAST_SEEN)
            distance = cells_to(fight, seeker, cell)
            if distance <= senses_of(fight, seeker, True):
                return False
            if light_seen_at(fight, seeker, cell, distance) >= BRIGHT:
                return False
    return True


def _could_notice(fight: Fight, seeker: Sheet, hider: Sheet) -> bool:
    if not has(fight, seeker, DEAFENED):
        return True
    invisible = has(fight, hider, INVISIBLE)
    return fight.in_sight(seeker, hider) and _makes_out(fight, seeker, hider, invisible)


class Study(Targeted):
    """Recall an enemy's resistances, immunities and vulnerabilities."""

    def can_target(self, fight: Fight, act: Act, other: Sheet) -> bool:
        return (
            is_foe(fight, act.actor, other)
            and fight.is_standing(other)
            and fight.get(other, DISCOVERED) != _every_type(fight)
            and fight.in_sight(act.actor, other)
        )

    def perform(self, fight: Fight, act: Act) -> None:
        if check(fight, act.actor, STUDY, INTELLIGENCE).meets(fight, STUDY_DC):
            fight.set(act.target(fight), DISCOVERED, _every_type(fight))

    def foresee_on(self, fight: Fight, act: Act, preview: Preview) -> None:
        preview.chance = check(fight, act.actor, STUDY, INTELLIGENCE).chance(STUDY_DC)


def _every_type(fight: Fight) -> i64:
    return bit(len(fight.rules.damage_types)) - 1


BOOK.feature(Hidden(HIDE))
HIDING: Final = BOOK.verb(Hide(HIDE, ROLE_OTHER))
BOOK.verb(Search(SEARCH, ACTION, [OWN_TURN]))
BOOK.verb(Study(STUDY, ACTION, [OWN_TURN]))
