"""Choosing the few plans to show: the best, and none that merely repeats another."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import chain, islice

from ..deadlines import OutOfTime
from ..search.race import race
from ..search.worlds import Budget, Tryouts
from .plans import Course, Planner, gist, identity, is_padded

_OPENINGS = 32
_VARIATIONS = 4  # lines at each later step
_REFINED = 2  # plans whose later steps are varied
_OPENING_SHARE, _CHOOSING_SHARE = 0.2, 0.35  # of the budget, when each stage ends
_ALIKE = 2  # plans shown that differ only by where they stand or aim


class Shortlist:
    def __init__(self, planner: Planner, budget: Budget, wanted: int) -> None:
        self._planner = planner
        self._budget = budget
        self._wanted = wanted
        self._courses: list[Course] = []
        self._ranked: list[int] = []  # as far as is known
        self._tryouts = Tryouts(
            planner.worlds, budget, lambda at, rollout: planner.follow(self._courses[at], rollout)
        )

    def best(self) -> list[Course]:
        """With no time to draw up a whole turn, the tactician's first action."""
        openings = self._planner.openings()
        first = next(openings)
        with suppress(OutOfTime):
            self._rank(chain([first], openings))
        ranked = self._unrepeated(self._ranked or [*range(len(self._courses))])
        return [self._courses[at] for at in ranked[: self._wanted]] or [first]

    def _rank(self, openings: Iterable[Course]) -> None:
        """Race first actions, then other ways to go on from the best of them."""
        planner, wanted, courses = self._planner, self._wanted, self._courses
        most = min(_OPENINGS, max(wanted, round(self._budget.size() / 10)))
        self._ranked = ranked = self._raced([], islice(openings, most), _OPENING_SHARE)
        others = [
            other
            for best in ranked[:_REFINED]
            for other in planner.variations(courses[best], _VARIATIONS)
        ]
        leaders = self._raced(ranked[:wanted], others[: most // 2], _CHOOSING_SHARE)
        self._ranked = leaders + ranked[wanted:]

    def _raced(self, known: list[int], beginnings: Iterable[Course], share: float) -> list[int]:
        entrants = known.copy()
        for beginning in beginnings:
            if len(self._courses) > 1 and self._budget.time_used() > 0.75 * share:
                break
            course = self._planner.completed(beginning)
            if identity(course) not in map(identity, self._courses):
                self._courses.append(course)
                entrants = self._without_twins([*entrants, len(self._courses) - 1])
        # If the budget runs out in the first worlds, those left untried are the least promising.
        entrants[1:] = sorted(entrants[1:], key=lambda at: -self._glance(at))
        ranked = race(entrants, self._tryouts.outlook, self._budget, share, self._wanted)
        return self._unrepeated(ranked)

    def _glance(self, entrant: int) -> float:
        return self._tryouts.glance(entrant, 0) + self._tryouts.glance(entrant, 1)

    def _unrepeated(self, ranked: list[int]) -> list[int]:
        kept: list[int] = []
        for entrant in ranked:
            course, better = self._courses[entrant], [self._courses[other] for other in kept]
            alike = sum(gist(course) == gist(other) for other in better)
            if alike < _ALIKE and not any(is_padded(course, other) for other in better):
                kept.append(entrant)
        return kept

    def _without_twins(self, entrants: list[int]) -> list[int]:
        """If the last only adds idle steps to another, or the reverse, the shorter one stays."""
        *others, last = entrants
        for place, other in enumerate(others):
            if self._are_twins(last, other):
                others[place] = min(other, last, key=lambda at: len(self._courses[at]))
                return others
        return entrants

    def _are_twins(self, one: int, other: int) -> bool:
        fewer, more = sorted((set(gist(self._courses[at])) for at in (one, other)), key=len)
        if not fewer <= more or (more and not fewer):
            return False
        tryouts = self._tryouts
        if tryouts.footprint(one) == tryouts.footprint(other):
            return True
        return self._glance(one) == self._glance(other) and all(
            tryouts.outlook(one, world) == tryouts.outlook(other, world) for world in (0, 1)
        )
