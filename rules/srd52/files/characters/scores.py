"""Ability scores: the standard array, a background's increases, and what improves them."""

from __future__ import annotations

from collections.abc import Iterable

from ....d20.files.creatures.scores import written_scores
from ....d20.files.schema import ScoresEntry
from ....d20.files.vocabulary import SHORT_ABILITIES
from . import tables
from .grants import Grant
from .order import Order

_ARRAY = (15, 14, 13, 12, 10, 8)
_USUAL_MOST = 20
_TO_MULTICLASS = 13

Scores = dict[str, int]


def given_scores(order: Order) -> Scores:
    node = order.get("stats")
    if node is None:
        return {}
    entry = written_scores(node)
    keys = [key for key in ScoresEntry.model_fields if key != "node"]
    pairs = zip(SHORT_ABILITIES, keys, strict=True)
    return {short: getattr(entry, key) for short, key in pairs if entry.gives(key)}


def priorities(order: Order, nimble: bool) -> list[str]:
    """Best first. Of several classes, what each needs comes before the rest."""
    main = max(order.careers, key=lambda career: career.level)
    usual: list[str] = main.head["priorities"]
    if nimble:
        usual = ["dex", *(each for each in usual if each not in ("dex", "str")), "str"]
    if len(order.careers) == 1:
        return usual
    needs = [each for career in order.careers for each in career.head["primary"]]
    needed = sorted({min(need.split(" or "), key=usual.index) for need in needs}, key=usual.index)
    return list(dict.fromkeys([usual[0], *needed, *usual]))


def scores_of(
    order: Order, ranked: list[str], background: str, improvements: int, grants: list[Grant]
) -> Scores:
    """A score that the file gives is the character's own: only an item changes it."""
    scores = dict(zip(ranked, _ARRAY, strict=True))
    raised = [
        each for each in ranked if each in tables.plain("backgrounds")[background]["abilities"]
    ]
    needs = _needs(order, scores)
    short = [each for each in raised if each in needs and scores[each] == _TO_MULTICLASS - 1]
    scores[raised[0]] += 2
    scores[
        next(
            (each for each in [*short, *raised[1:]] if each in short or scores[each] % 2), raised[1]
        )
    ] += 1
    own = [grant for grant in grants if grant.source != "item"]
    early = [grant for grant in own if "most" not in grant.mapping("bonus")]
    _raise(scores, ranked, early)
    for _ in range(improvements):
        _improve(scores, ranked)
    _raise(scores, ranked, [grant for grant in own if "most" in grant.mapping("bonus")])
    scores |= given_scores(order)
    for ability in _needs(order, scores):
        if scores[ability] < _TO_MULTICLASS:
            order.remarks.append(f"Its classes take {ability} {_TO_MULTICLASS} to combine")
    _raise(scores, ranked, [grant for grant in grants if grant.source == "item"])
    for grant in grants:
        for ability, node in grant.mapping("at_least").items():
            scores[ability] = max(scores[ability], int(node.value))
    return {ability: scores[ability] for ability in SHORT_ABILITIES}


def _needs(order: Order, scores: Scores) -> list[str]:
    needs = [each for career in order.careers for each in career.head["primary"]]
    best = [max(need.split(" or "), key=scores.__getitem__) for need in needs]
    return list(dict.fromkeys(best)) if len(order.careers) > 1 else []


def _improve(scores: Scores, ranked: list[str]) -> None:
    """The best that can still rise; beside an odd score, another odd one."""
    rising = [each for each in ranked if scores[each] < _USUAL_MOST]
    first = rising[0]
    scores[first] += 1
    odd = [each for each in rising[1:4] if scores[each] % 2 and not scores[first] % 2]
    scores[next(each for each in [*odd, *rising] if scores[each] < _USUAL_MOST)] += 1


def _raise(scores: Scores, ranked: list[str], grants: Iterable[Grant]) -> None:
    """Each `bonus` to `str`, `str or dex` or `any` goes to the best one that is below `most`."""
    for grant in grants:
        bonus = grant.mapping("bonus")
        most = int(bonus["most"].value) if "most" in bonus else _USUAL_MOST
        for key, node in bonus.items():
            among = [each for each in ranked if key == "any" or each in key.split(" or ")]
            if ability := next((each for each in among if scores[each] < most), None):
                scores[ability] = min(most, scores[ability] + int(node.value))
