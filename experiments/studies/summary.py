"""Means and differences, with intervals from what was drawn independently.

That is the training run if an agent is trained, else the encounter if it is generated, else the
fight. Cells share their seeds and encounters, so a difference is taken within each of those.
"""

import hashlib
import json
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..statistics.standings import Table, clustered_rate
from ..statistics.summaries import score_interval, student_reach
from .fights import Fought, Piece
from .plan import Cell, Study

MEASURES = ("win", "loss", "deaths", "downed", "hp_lost", "rounds", "illegal")
SHARES = ("win", "loss", "hp_lost", "illegal")

_UNITS = ("seed", "encounter", "fight")  # the axes of a cell's values

Interval = tuple[float, float]


class Tally:
    def __init__(self, study: Study) -> None:
        self.study = study
        self._values = {}
        for cell in study.cells:
            units = len(study.seeds), study.scenarios[cell.scenario].encounters, study.fights
            self._values[cell] = np.zeros((*units, len(MEASURES)), np.float32)
        self._digests = {cell: hashlib.sha256() for cell in self._values}
        self._creatures = dict.fromkeys(self._values, 1)
        self._withheld = dict.fromkeys(self._values, 0)

    def add(self, piece: Piece, fights: Sequence[Fought]) -> None:
        cell = piece.cell
        for place, fought in zip(piece.fights, fights, strict=True):
            values = [getattr(fought, measure) for measure in MEASURES]
            self._values[cell][piece.seed, piece.encounter, place] = values
            self._digests[cell].update(json.dumps(fought).encode())
            self._creatures[cell] = max(self._creatures[cell], fought.creatures)
            self._withheld[cell] += fought.withheld

    def digests(self) -> list[str]:
        """Of each cell's rows, whichever format they are written in."""
        return [each.hexdigest()[:32] for each in self._digests.values()]

    def idle_switches(self) -> list[str]:
        """The names of the rulings whose `without` withheld nothing."""
        used = {cell.rulings for cell, fights in self._withheld.items() if fights}
        variants = enumerate(self.study.rulings)
        return [each.name for place, each in variants if each.without and place not in used]

    def cells(self) -> list[dict[str, Any]]:
        return [self._summary(cell) for cell in self._values]

    def _summary(self, cell: Cell) -> dict[str, Any]:
        depth = self._depth(cell)
        means, size = self._means(cell, depth)
        summary: dict[str, Any] = {
            **self.study.names(cell),
            "fights": len(means) * size,
            "unit": _UNITS[depth],
            "units": len(means),
            "measures": {},
        }
        for measure, column in zip(MEASURES, means.T, strict=True):
            most = 1 if measure in SHARES else self._creatures[cell]
            bounds = _interval(column, size, None if measure == "rounds" else most, depth == 0)
            summary["measures"][measure] = _estimate(column, bounds)
        base = cell._replace(rulings=0) if cell.rulings else cell._replace(agents=0)
        return summary | {"change": None if base == cell else self._change(cell, base)}

    def _change(self, cell: Cell, base: Cell) -> dict[str, Any]:
        depth = min(self._depth(cell), self._depth(base))
        (after, size), (before, _) = self._means(cell, depth), self._means(base, depth)
        measures = {}
        for measure, column in zip(MEASURES, (after - before).T, strict=True):
            bounds = student_interval(column, 1 / size)
            if bounds and measure in SHARES:
                bounds = max(-1.0, bounds[0]), min(1.0, bounds[1])
            measures[measure] = _estimate(column, bounds)
        return {"from": self.study.names(base), "measures": measures}

    def _depth(self, cell: Cell) -> int:
        if self.study.agents[cell.agents].trains:
            return 0
        return 2 if self.study.scenarios[cell.scenario].fixed else 1

    def _means(self, cell: Cell, depth: int) -> tuple[Table, int]:
        """Independent units by measures, and the fights in each unit."""
        values = self._values[cell]
        size = int(np.prod(values.shape[depth + 1 : -1]))
        return values.reshape(-1, size, len(MEASURES)).mean(axis=1, dtype=np.float64), size


def _estimate(values: Table, bounds: Interval | None) -> dict[str, Any]:
    interval = bounds and [round(bound, 6) for bound in bounds]
    return {"mean": round(float(values.mean()), 6), "interval": interval}


def _interval(means: Table, size: int, most: int | None, few: bool) -> Interval | None:
    """Of a measure from 0 to `most`. `few` units, as training runs are, call for Student's t."""
    if most is not None and not few:
        fights = np.full(len(means), float(size))
        low, high = clustered_rate([(means * size / most, fights)])[1]
        return low * most, high * most
    bounds = student_interval(means, 1 / size)
    if bounds is None or most is None:
        return bounds and (max(0.0, bounds[0]), bounds[1])
    # Runs that happen to agree do not make their fights any more numerous.
    low, high = score_interval(float(means.mean()) / most, len(means) * size)
    return max(0.0, min(bounds[0], low * most)), min(most, max(bounds[1], high * most))


def student_interval(values: Table, step: float) -> Interval | None:
    """At 95%. One imaginary `step` each way keeps values that are all alike from looking sure."""
    count, mean = len(values), float(values.mean())
    if count < 2:
        return None
    squares = float(((values - mean) ** 2).sum()) + 2 * step**2
    reach = student_reach(squares, count)
    return mean - reach, mean + reach
