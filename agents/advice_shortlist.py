"""Choosing the few plans to show: the best, and none that merely repeats another."""

from __future__ import annotations

from .advice_plans import Course, Planner, gist, identity
from .search_race import race
from .search_worlds import Budget

_OPENINGS = 24
_VARIATIONS = 4  # lines at each later step
_REFINED = 2  # plans whose later steps are varied
_OPENING_SHARE, _CHOOSING_SHARE = 0.2, 0.35  # of the budget, when each stage ends
_ALIKE = 2  # plans shown that differ only by where they stand or aim


class Shortlist:
    def __init__(self, planner: Planner, budget: Budget, wanted: int) -> None:
        self._planner = planner
        self._budget = budget
        self._wanted = wanted
        self._outlooks: dict[object, dict[int, float]] = {}  # of each plan, by world

    def best(self) -> list[Course]:
        """Race first actions, then other ways to go on from the best of them."""
        planner, wanted = self._planner, self._wanted
        most = min(_OPENINGS, max(wanted + 1, (self._budget.rollouts or 1000) // 20))
        courses = self._raced([], planner.openings(most), _OPENING_SHARE)
        others = [
            each for best in courses[:_REFINED] for each in planner.variations(best, _VARIATIONS)
        ]
        leaders = self._raced(courses[:wanted], others[: most // 2], _CHOOSING_SHARE)
        return self._unrepeated(leaders + courses[wanted:])[:wanted]

    def _raced(self, known: list[Course], beginnings: list[Course], share: float) -> list[Course]:
        planner, worlds = self._planner, self._planner.worlds
        distinct = {identity(course): course for course in known}
        for beginning in beginnings:
            if len(distinct) > 1 and self._budget.is_late(0.75 * share):
                break
            course = planner.completed(beginning)
            distinct.setdefault(identity(course), course)
        entrants = list(distinct.items())

        def outcome(entrant: int, world: int) -> float:
            key, course = entrants[entrant]
            seen = self._outlooks.setdefault(key, {})
            if world not in seen:
                rollout = worlds.rollout(world)
                planner.follow(course, rollout)
                seen[world] = worlds.outlook(rollout, planner.player)
            return seen[world]

        ranking = race(len(entrants), outcome, self._budget, share, self._wanted)
        return self._unrepeated([entrants[entrant][1] for entrant in ranking])

    def _unrepeated(self, ranked: list[Course]) -> list[Course]:
        kept: list[Course] = []
        for course in ranked:
            twin = next((other for other in kept if self._are_twins(course, other)), None)
            if twin is None and sum(gist(course) == gist(other) for other in kept) < _ALIKE:
                kept.append(course)
            elif twin is not None and len(course) < len(twin):
                kept[kept.index(twin)] = course
        return kept

    def _are_twins(self, one: Course, other: Course) -> bool:
        """Whether one is the other with steps that changed nothing in any world."""
        if identity(one) == identity(other):
            return True
        fewer, more = sorted((set(gist(one)), set(gist(other))), key=len)
        mine, theirs = (self._outlooks.get(identity(course), {}) for course in (one, other))
        same = [mine[world] == theirs[world] for world in mine if world in theirs]
        return fewer <= more and bool(fewer or not more) and bool(same) and all(same)
