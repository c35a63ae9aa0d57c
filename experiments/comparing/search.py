"""Looks for the whole number at which a measured rate meets a target."""

from collections.abc import Callable, Iterable, Sequence
from itertools import pairwise
from math import sqrt
from typing import Any

WIDENINGS = 8  # doublings or halvings, each way
REFINEMENTS = 8  # values tried between the two that enclose the target

Point = dict[str, Any]


class Search:
    """`measure` plays a value's `fights`. `refusal` says why one cannot be played, if it cannot."""

    def __init__(
        self,
        measure: Callable[[int], Point],
        refusal: Callable[[int], object],
        fights: int,
        is_for_players: bool = True,
    ) -> None:
        self._measure, self._refusal, self._fights = measure, refusal, fights
        self._is_for_players = is_for_players
        self.points: list[Point] = []
        self.between: list[int] | None = None  # the two values that enclose the target
        self.limits: list[dict[str, Any]] = []  # where widening stopped, and why

    def play(self, values: Iterable[int]) -> None:
        self.points += map(self._measure, values)
        self.points.sort(key=lambda point: point["value"])

    def find(self, target: float, widens: bool) -> int | None:
        """The value that came nearest, unless all are clearly on one side of the target."""
        if widens and not enclosing(self.points, target):
            way = self._likely_way(target)
            self._widen(way, target)
            if not enclosing(self.points, target) and not self._is_clearly_nearer(way, target):
                self._widen(-way, target)
        self._refine(target)
        if ends := enclosing(self.points, target):
            self.between = [end["value"] for end in ends]
        best = nearest(ends or self.points, target)
        return best["value"] if ends or holds(best, target) else None

    def _likely_way(self, target: float) -> int:
        """Where all are won or all are lost, the wounds still tell which end is the harder."""
        low, high = self.points[0], self.points[-1]
        wounds = high["cost"]["hp_lost"] - low["cost"]["hp_lost"]
        gain = high["win_rate"] - low["win_rate"] + (-wounds if self._is_for_players else wounds)
        return 1 if gain * (target - high["win_rate"]) >= 0 else -1

    def _is_clearly_nearer(self, way: int, target: float) -> bool:
        """Whether the rate moves towards the target that way, by more than chance."""
        far, near = (self.points[0], self.points[-1])[::way]
        if near["win_rate"] < target:
            return bool(near["interval"][0] > far["interval"][1])
        return bool(near["interval"][1] < far["interval"][0])

    def _widen(self, way: int, target: float) -> None:
        edge, refused = self.points[-1 if way > 0 else 0]["value"], None
        for _ in range(WIDENINGS):
            is_outward = edge * way >= 0
            value = edge + way * max(1, abs(edge) if is_outward else (abs(edge) + 1) // 2)
            if self._refusal(value):
                value = self._last_allowed(edge, value)
                refused = value + way
            if value != edge:
                self.play([edge := value])
            if enclosing(self.points, target):
                return
            if refused is not None:
                break
        cause = None if refused is None else str(self._refusal(refused))
        self.limits.append({"value": edge, "refused": refused, "cause": cause})

    def _last_allowed(self, allowed: int, refused: int) -> int:
        while abs(refused - allowed) > 1:
            middle = (allowed + refused) // 2
            allowed, refused = (allowed, middle) if self._refusal(middle) else (middle, refused)
        return allowed

    def _refine(self, target: float) -> None:
        """Until two neighbours enclose the target, or one is within a standard error of it."""
        error = sqrt(target * (1 - target) / self._fights)
        for _ in range(REFINEMENTS):
            ends = enclosing(self.points, target)
            if not ends or abs(nearest(ends, target)["win_rate"] - target) <= error:
                return
            low, high = (end["value"] for end in ends)
            margin = max(1, (high - low) // 4)  # on a steep curve, a straight line only creeps
            value = min(max(crossing(*ends, target), low + margin), high - margin)
            if high - low == 1 or self._refusal(value):
                return
            self.play([value])


def enclosing(points: Sequence[Point], target: float) -> tuple[Point, Point] | None:
    """Two neighbours on either side of the target; of several such pairs, the middle one."""
    found = [
        (left, right)
        for left, right in pairwise(points)
        if (left["win_rate"] - target) * (right["win_rate"] - target) <= 0
    ]
    return found[len(found) // 2] if found else None


def crossing(left: Point, right: Point, target: float) -> int:
    """Where the line through two points of different rates meets the target."""
    share = (target - left["win_rate"]) / (right["win_rate"] - left["win_rate"])
    return int(round(left["value"] + share * (right["value"] - left["value"])))


def nearest(points: Sequence[Point], target: float) -> Point:
    return min(points, key=lambda point: abs(point["win_rate"] - target))


def holds(point: Point, target: float) -> bool:
    return bool(point["interval"][0] <= target <= point["interval"][1])
