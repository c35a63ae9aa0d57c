"""Planque: staying hidden, and being found [5]."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.state.common import HIDDEN, LAST_SEEN
from ...kernel.state.effects import UNTIL_REMOVED, attach
from ...kernel.state.fight import Fight
from ...kernel.state.secrets import is_watched, reveal
from ..characters.character import Character, characters
from ..characters.checks import Contest
from ..characters.stats import PERCEPTION, STEALTH
from ..conditions.kinds import CANNOT_SEE, SENSELESS, Lasting


class Concealed(Lasting):
    def moved(self, fight: Fight, mover: Character, came_from: i64, forced: bool) -> None:
        """A hidden creature that steps into an enemy's view rolls again."""
        cell = fight.cell(mover)
        for watcher in characters(fight):
            if _watches(fight, watcher, mover, cell):
                if not _watches(fight, watcher, mover, came_from):
                    stay_hidden(fight, mover)
                    return


CONCEALED: Final = Concealed("hidden", "Planqué", 5, HIDDEN).kind


def can_see(fight: Fight, creature: Character) -> bool:
    return fight.is_standing(creature) and not fight.has_trait(creature, CANNOT_SEE | SENSELESS)


def is_in_view(fight: Fight, creature: Character) -> bool:
    cell = fight.cell(creature)
    for watcher in characters(fight):
        if fight.knows(creature, watcher) and _watches(fight, watcher, creature, cell):
            return True
    return False


def stealth_contest(fight: Fight, creature: Character) -> Contest | None:
    """Discrétion against the keenest enemy's Perception; None if no enemy can look."""
    keenest: Character | None = None
    for watcher in characters(fight):
        if can_see(fight, watcher) and not fight.are_allies(creature, watcher):
            if keenest is None or watcher.skill_bonus(PERCEPTION) > keenest.skill_bonus(PERCEPTION):
                keenest = watcher
    if keenest is None:
        return None
    return Contest(fight, CONCEALED.rule, creature, STEALTH, keenest, PERCEPTION)


def hide(fight: Fight, creature: Character) -> None:
    if _goes_unnoticed(fight, creature):
        fight.set(creature, LAST_SEEN, fight.cell(creature))
        attach(fight, CONCEALED, creature, creature, UNTIL_REMOVED)


def stay_hidden(fight: Fight, creature: Character) -> None:
    if fight.has_trait(creature, HIDDEN) and not _goes_unnoticed(fight, creature):
        reveal(fight, creature)


def _watches(fight: Fight, watcher: Character, creature: Character, cell: i64) -> bool:
    return can_see(fight, watcher) and is_watched(fight, creature, cell, watcher)


def _goes_unnoticed(fight: Fight, creature: Character) -> bool:
    contest = stealth_contest(fight, creature)
    return contest is None or contest.is_won(fight)
