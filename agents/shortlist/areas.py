"""The few placements of an area that are worth a learner's attention."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from ...rules.kernel.decisions.decision import Decision
from ...rules.kernel.decisions.options import ROLE_SUPPORT, Menu, Preview, cell_of
from ...rules.kernel.space.grid import magnitude
from ...rules.kernel.state.fight import Fight
from ...rules.kernel.state.secrets import believed_cell
from .approach import FAR, preview_option

MAX_PLACEMENTS: Final = 12
_NOTHING: Final = -1e18


def net_catch(preview: Preview) -> i64:
    """Those that an area is meant for, less those that it should spare."""
    surplus = preview.enemies - preview.allies
    return -surplus if preview.role == ROLE_SUPPORT else surplus


def keep(kept: Menu, index: i64) -> None:
    """Add an option's index once. -1 stands for no option."""
    for position in range(kept.count):
        if kept.options[position] == index:
            return
    if index >= 0:
        kept.add(index)


def shortlist_placements(fight: Fight, decision: Decision, preview: Preview, kept: Menu) -> None:
    """The best aim near each creature, best first, and the best that catches nobody by mistake."""
    codes, width = decision.codes, fight.grid.width
    anchors = _anchors(fight, decision.side_index)
    choices = vec[i64]([-1] * (len(anchors) // 2 + 1))
    scores = vec[float]([_NOTHING] * len(choices))
    cleanest: i64 = -1
    cleanest_score = _NOTHING
    for index in range(len(codes)):
        cell = cell_of(codes[index])
        if cell < 0:
            continue
        anchor, offset = _nearest_anchor(anchors, cell % width, cell // width)
        preview_option(fight, decision, codes[index], preview)
        catch = net_catch(preview)
        score = float(catch) * 1e6 + preview.damage + preview.healing - float(offset) * 1e-4
        if score > scores[anchor]:
            choices[anchor], scores[anchor] = index, score
        if catch > 0 and catch == preview.enemies + preview.allies and score > cleanest_score:
            cleanest, cleanest_score = index, score

    for _ in range(min(len(choices), MAX_PLACEMENTS - 1)):
        best: i64 = 0
        for anchor in range(len(choices)):
            if scores[anchor] > scores[best]:
                best = anchor
        keep(kept, choices[best])
        scores[best] = _NOTHING
    keep(kept, cleanest)


def _anchors(fight: Fight, side: i64) -> vec[i64]:
    """The x and y at which `side` believes each creature on the map to be."""
    anchors, width = vec[i64](), fight.grid.width
    for creature in fight.creatures:
        if fight.is_present(creature):
            cell = believed_cell(fight, creature, side)
            anchors = append(append(anchors, cell % width), cell // width)
    return anchors


def _nearest_anchor(anchors: vec[i64], x: i64, y: i64) -> tuple[i64, i64]:
    nearest: i64 = 0
    least: i64 = FAR
    for at in range(0, len(anchors), 2):
        offset = magnitude(anchors[at] - x) + magnitude(anchors[at + 1] - y)
        if offset < least:
            nearest, least = at >> 1, offset
    return nearest, least
