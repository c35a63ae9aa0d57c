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
    from scipy.optimize import root
    from scipy.special import expit

    count = len(points)
    others = 1 - np.eye(count)
    scored = ((points + 0.5) * others).sum(axis=1) / (fights + 1)

    def excess(strengths: Table) -> Table:
        """Of expected points over those scored. The mean, which results leave free, is pinned."""
        expected: Table = others * expit(strengths[:, None] - strengths[None, :])
        return np.asarray(expected.sum(axis=1) - scored + strengths.mean())

    strengths: Table = root(excess, np.zeros(count), method="lm", tol=1e-12).x
    return MEAN_RATING + _ELO * (strengths - float(strengths.mean()))


def rating_intervals(fields: Sequence[tuple[Table, Table]]) -> Table:
    """A 95% interval for each agent, by resampling each field's clusters.

    Imaginary clusters join them, in which a coin gives all of a pair's fights to one of the two.
    Otherwise a few clusters that end alike would seem to leave no doubt. They pull every rating
    towards the mean, so the interval also spans what the real clusters give alone.
    """
    from scipy.stats import bootstrap

    count, size = fields[0][0].shape[-1], fields[0][1][0]
    random = np.random.default_rng(0)

    def real_and_doubted(*drawn: NDArray[np.int64]) -> Table:
        scored, played = np.zeros((count, count)), 0.0
        for (points, fights), rows in zip(fields, drawn, strict=True):
            scored += points[rows[: len(fights)]].sum(axis=0)
            played += fights[rows[: len(fights)]].sum()
        tosses = random.binomial(_DOUBT, 0.5, (count, count))
        imagined = np.triu(tosses, 1) + np.triu(_DOUBT - tosses, 1).T
        doubted = ratings(scored + size * imagined, played + size * _DOUBT)
        return np.concatenate([ratings(scored, played), doubted])

    lows, highs = bootstrap(
        # SciPy refuses a sample of one, so a lone cluster is listed twice and counted once.
        [np.arange(max(2, len(fights))) % len(fights) for _, fights in fields],
        real_and_doubted,
        n_resamples=_RESAMPLES,
        batch=1,
        vectorized=False,
        method="percentile",
        random_state=random,
    ).confidence_interval
    return np.column_stack([lows.reshape(2, -1).min(axis=0), highs.reshape(2, -1).max(axis=0)])
