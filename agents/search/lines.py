"""The few things worth trying at a decision: what a guide would do, and its nearest rivals."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple, Protocol

from ...rules.kernel.decisions.battle import Battle
from ...rules.kernel.decisions.decision import Decision
from ...rules.kernel.decisions.options import (
    DESTINATION,
    DETAIL,
    PLACEMENT,
    ROLE_ATTACK,
    ROLE_INTERRUPT,
    ROLE_MOVE,
    ROLE_PASS,
    ROLE_VARIES,
    TARGET,
    TURN,
    Menu,
    Preview,
    cell_of,
    verb_of,
    with_payer,
)
from ...rules.kernel.space.grid import span
from ..shortlist.options import shortlist

# A guide is most often wrong about these. The rest is seldom worth more than it thinks.
_STAPLES = (ROLE_PASS, ROLE_MOVE, ROLE_ATTACK, ROLE_VARIES)
_MOST_PLACES = 8
_APART = 3  # cells between two places that count as different


class Guide(Protocol):
    def scores(self, battle: Battle, decision: Decision) -> Sequence[float]:
        """Higher is better, one for each option."""


class Line(NamedTuple):
    """One whole action: an option for each of its stages that asks."""

    codes: tuple[int, ...]
    stays: bool = False  # a move that the guide did not want, and must not take back at once


class _Branch(NamedTuple):
    """Where a line leaves the guide's. The lower its `doubt`, the sooner it is tried."""

    doubt: float
    before: tuple[int, ...]
    battle: Battle
    option: int


def pending(battle: Battle) -> Decision:
    decision = battle.decision
    if decision is None:
        raise ValueError("the fight is over: there is nothing left to choose")
    return decision


def is_move(battle: Battle, code: int) -> bool:
    return _role(battle, code) == ROLE_MOVE


def is_interrupt(battle: Battle, code: int) -> bool:
    return _role(battle, code) == ROLE_INTERRUPT


def _role(battle: Battle, code: int) -> int:
    return battle.rules.catalog.verbs[verb_of(code)].role


def preference(battle: Battle, guide: Guide, stays: bool) -> list[int]:
    """The options, the guide's favourite first. One that `stays` has no move among them."""
    decision = pending(battle)
    scores, codes = guide.scores(battle, decision), decision.codes
    ranked = sorted(range(len(codes)), key=lambda index: -scores[index])
    if stays and decision.question.kind == TURN:
        return [index for index in ranked if not is_move(battle, codes[index])] or ranked
    return ranked


def lines(fork: Battle, guide: Guide, stays: bool = False) -> Iterator[Line]:
    """The guide's own line, then others, the least doubtful first."""
    branches: list[_Branch] = []
    yield Line(_finish(fork, guide, (), None, stays, branches, 0.0))
    while branches:
        branch = min(branches, key=lambda each: each.doubt)
        branches.remove(branch)
        codes = _finish(
            branch.battle, guide, branch.before, branch.option, False, branches, branch.doubt
        )
        yield Line(codes, is_move(fork, codes[0]))


def _finish(
    battle: Battle,
    guide: Guide,
    before: tuple[int, ...],
    option: int | None,
    stays: bool,
    branches: list[_Branch],
    doubt: float,
) -> tuple[int, ...]:
    """Take `option`, then follow the guide through the stages, noting what it passes over."""
    stage: Battle | None = battle
    while stage is not None:
        decision = pending(stage)
        if option is None:
            ranked = preference(stage, guide, stays)
            option = ranked[0]
            for cost, rival in _rivals(stage, decision, ranked):
                branches.append(_Branch(doubt + cost, before, stage, rival))
        before = (*before, decision.codes[option])
        stage, option = _next_stage(stage, option), None
    return before


def _next_stage(battle: Battle, option: int) -> Battle | None:
    """A question that follows a roll is a decision of its own."""
    decision, after = pending(battle), battle.clone()
    after.choose(option)
    stage = after.decision
    if stage is None or stage.creature is not decision.creature:
        return None
    if not TARGET <= stage.question.kind <= DETAIL:
        return None
    if verb_of(stage.codes[len(stage.codes) - 1]) != verb_of(decision.codes[option]):
        return None
    return after if list(after.generator) == list(battle.generator) else None


def _rivals(battle: Battle, decision: Decision, ranked: list[int]) -> Iterator[tuple[float, int]]:
    """Options that differ enough from those ranked above them, each with the doubt it adds."""
    kind, codes = decision.question.kind, decision.codes
    if kind in (DESTINATION, PLACEMENT):
        for rank, index in enumerate(islice(_places(battle, decision, ranked), _MOST_PLACES), 1):
            yield 0.6 * rank, index
    elif kind == TURN:
        deeds, staples, tricks = {with_payer(codes[ranked[0]], 0)}, 0, 0
        for index in ranked[1:]:
            role, deed = _role(battle, codes[index]), with_payer(codes[index], 0)
            if role in _STAPLES and deed not in deeds:
                staples += 1
                yield 0.4 * staples, index
            else:
                tricks += 1
                yield 1.5 + 0.4 * tricks, index
            deeds.add(deed)
    else:
        for rank, index in enumerate(ranked[1:], 1):
            yield (1.5 if kind == DETAIL else 0.7) * rank, index


def _places(battle: Battle, decision: Decision, ranked: list[int]) -> Iterator[int]:
    """Of the shortlisted cells, those far from a better one or in reach of other creatures."""
    kept, width = Menu(), battle.grid.width
    shortlist(battle, decision, Preview(), kept)
    listed = {*kept.options[: kept.count], ranked[0]}
    actor, side = decision.creature, decision.side_index
    reach = actor.rating.reach
    others = [
        (battle.cell(other) % width, battle.cell(other) // width, other.size)
        for other in battle.creatures
        if other is not actor and battle.is_known(other, side)
    ]
    taken: list[tuple[int, int, list[bool]]] = []
    for index in ranked:
        if index not in listed:
            continue
        y, x = divmod(int(cell_of(decision.codes[index])), int(width))
        near = [span(x, y, actor.size, *other) <= reach for other in others]
        if decision.question.kind == PLACEMENT or not any(
            near == their_near and max(abs(x - their_x), abs(y - their_y)) < _APART
            for their_x, their_y, their_near in taken
        ):
            taken.append((x, y, near))
            if index != ranked[0]:
                yield index
