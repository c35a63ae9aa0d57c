"""Which of a decision's options an action space shows."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...rules.kernel.decisions.decision import Decision
from ...rules.kernel.decisions.options import (
    DESTINATION,
    PLACEMENT,
    ROLE_MOVE,
    Menu,
    Preview,
    cell_of,
    verb_of,
)
from ...rules.kernel.state.fight import Fight
from .areas import shortlist_placements
from .moves import Moves

_FEW: Final = 16  # so few options are all shown


def show_all(decision: Decision, kept: Menu) -> None:
    kept.count = 0
    for index in range(len(decision.codes)):
        kept.add(index)


def shortlist(fight: Fight, decision: Decision, preview: Preview, kept: Menu) -> None:
    """Fill `kept` with indices of options: all of them, but for destinations and placements."""
    codes, kind = decision.codes, decision.question.kind
    if len(codes) <= _FEW or (kind != DESTINATION and kind != PLACEMENT):
        show_all(decision, kept)
        return
    kept.count = 0
    if kind == DESTINATION:
        Moves(fight, decision, preview, kept).shortlist()
    if kind == PLACEMENT or not is_plain_move(fight, decision):
        shortlist_placements(fight, decision, preview, kept)
    for index in range(len(codes)):
        if cell_of(codes[index]) < 0:
            kept.add(index)


def is_plain_move(fight: Fight, decision: Decision) -> bool:
    """Whether a destination is only walked to, unlike that of a leap that hurts those around."""
    last: i64 = decision.codes[len(decision.codes) - 1]
    return fight.rules.catalog.verbs[verb_of(last)].role == ROLE_MOVE
