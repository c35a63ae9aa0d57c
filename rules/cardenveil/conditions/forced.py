"""Repoussé and Attiré: a straight line away from a point, or towards it [24]."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.space.lines import cells_between, centre, forced_path
from ...kernel.state.fight import Fight, joined
from ..book import WALK
from ..characters.character import Character
from .afflictions import takes_hold
from .kinds import INSTANT, Condition

# The manners of a walk, beside the kernel's SAFE_START.
ON_FOOT: Final = 0
BY_PUSH: Final = 1
BY_PULL: Final = 2
FOR_FREE: Final = 3  # on foot, but spending no movement


def schedule_walk(fight: Fight, mover: Character, manner: i64, path: vec[i64]) -> None:
    fight.schedule(WALK, mover.index, joined(vec[i64]([manner, fight.cell(mover)]), path))


class Shift(Condition):
    def happen(
        self,
        fight: Fight,
        source: Character,
        target: Character,
        origin: tuple[i64, i64],
        distance: i64,
    ) -> None:
        if not takes_hold(fight, self.kind, source, target):
            return
        pulls = self.rule is PULLED.rule
        if pulls:
            distance = min(distance, cells_between(centre(fight, target), origin))
        fight.log("note", self.rule, source, target, distance)
        path = forced_path(fight, target, origin, -distance if pulls else distance)
        if len(path) > 0:
            for feature in target.on.shifted.now(fight, target):
                feature.shifted(fight, target)
            schedule_walk(fight, target, BY_PULL if pulls else BY_PUSH, path)


PUSHED: Final = Shift("pushed", "Repoussé", 24, INSTANT)
PULLED: Final = Shift("pulled", "Attiré", 24, INSTANT)
