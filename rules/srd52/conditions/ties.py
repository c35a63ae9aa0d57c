"""Effects that hang on another creature, and the moments at which they are looked over."""

from __future__ import annotations

from mypy_extensions import i64

from ...d20.attacks.wounds import Wound
from ...d20.features import Feature
from ...d20.round.acts import Act
from ...d20.sheet import Sheet
from ...kernel.state.fight import Fight
from ..book import BOOK, unlisted


def tidy_up(fight: Fight, creature: Sheet) -> None:
    if fight.effects:
        for feature in creature.on.tidy.now(fight, creature):
            feature.tidy(fight)


class Ties(Feature):
    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        tidy_up(fight, creature)

    def performed(self, fight: Fight, act: Act) -> None:
        tidy_up(fight, act.actor)

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        if fight.is_present(mover):
            tidy_up(fight, mover)

    def after_wound(self, fight: Fight, wound: Wound) -> None:
        tidy_up(fight, wound.target)


BOOK.feature(Ties(unlisted("ties")))
