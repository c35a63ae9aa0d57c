"""Rates and ratings from fights that are not independent.

A *cluster* holds fights that share something drawn at random: a seed played from both sides, or a
generated encounter. Clusters are independent. A *field* is a set of clusters whose size the user
chose, such as one scenario's, so that differences between fields are no source of error.
"""

from __future__ import annotations

from collections.abc import Sequence
from math import log

import numpy as np
from numpy.typing import NDArray

from .summaries import score_interval

Table = NDArray[np.float64]

MEAN_RATING = 1500
_ELO = 400 / log(10)
_DOUBT = 2  # imaginary clusters that vary as much as clusters can: a few alike prove little
_RESAMPLES = 400
_NEWTON_STEPS = 30


def clustered_rate(fields: Sequence[tuple[Table, Table]]) -> tuple[float, tuple[float, float]]:
    """A rate and its 95% interval, from each field's points and fights by cluster.

    The interval is Wilson's, for the number of independent fights that would be as precise.
    """
    total = sum(float(fights.sum()) for _, fights in fields)
    rate = sum(float(points.sum()) for points, _ in fields) / total
    squares = sum(float(fights @ fights) for _, fights in fields)
    spread, freedom = 0.0, 0
    for points, fights in fields:
        if len(points) > 1:
            residuals = points - fights * points.sum() / fights.sum()
            spread += float(residuals @ residuals) * len(points) / (len(points) - 1)
            freedom += len(points) - 1
    widest = rate * (1 - rate) * squares  # if the fights of a cluster all ended alike
    dispersion = (freedom * spread / widest + _DOUBT) / (freedom + _DOUBT) if widest else 1.0
    return rate, score_interval(rate, total**2 / squares / dispersion)


def ratings(points: Table, fights: float) -> Table:
    """Bradley-Terry strengths on the Elo scale, from `points[a, b]` scored in `fights` a pair.

    Each pair is credited one drawn fight, which keeps an unbeaten agent's rating finite.
    """
    count = len(points)
    others = 1 - np.eye(count)
    scored = ((points + 0.5) * others).sum(axis=1) / (fights + 1)
    strengths = np.zeros(count)
    for _ in range(_NEWTON_STEPS):
        expected = others / (1 + np.exp(strengths[None, :] - strengths[:, None]))
        weights = expected * expected.T
        curvature = np.diag(weights.sum(axis=1)) - weights
        # The added constant pins the mean, which results leave free.
        step = np.linalg.solve(curvature + 1 / count, scored - expected.sum(axis=1))
        strengths += np.clip(step, -1, 1)
        if np.abs(step).max() < 1e-9:
            break
    return MEAN_RATING + _ELO * (strengths - float(strengths.mean()))


def rating_intervals(fields: Sequence[tuple[Table, Table]]) -> Table:
    """A 95% interval for each agent, by resampling each field's clusters.

    Imaginary clusters join them, in which a coin gives all of a pair's fights to one of the two.
    Otherwise a few clusters that end alike would seem to leave no doubt. They pull every rating
    towards the mean, so the interval also spans what the real clusters give alone.
    """
    count, size = fields[0][0].shape[-1], fields[0][1][0]
    random = np.random.default_rng(0)
    real, doubted = [], []
    for _ in range(_RESAMPLES):
        drawn = [random.integers(len(fights), size=len(fights)) for _, fights in fields]
        pairs = list(zip(fields, drawn, strict=True))
        scored = np.sum([points[rows].sum(axis=0) for (points, _), rows in pairs], axis=0)
        played = sum(fights[rows].sum() for (_, fights), rows in pairs)
        tosses = random.binomial(_DOUBT, 0.5, (count, count))
        imagined = np.triu(tosses, 1) + np.triu(_DOUBT - tosses, 1).T
        real.append(ratings(scored, played))
        doubted.append(ratings(scored + size * imagined, played + size * _DOUBT))
    lows, highs = np.percentile([real, doubted], [2.5, 97.5], axis=1)
    return np.column_stack([lows.min(axis=0), highs.max(axis=0)])
