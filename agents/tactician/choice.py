"""Scoring the options of one decision, by its kind."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...rules.kernel.decisions.decision import Decision
from ...rules.kernel.decisions.options import (
    DESTINATION,
    DETAIL,
    ORDER,
    PLACEMENT,
    REACTION,
    ROLE_INTERRUPT,
    ROLE_MOVE,
    ROLE_OTHER,
    ROLE_RECOVER,
    SPECIAL,
    TURN,
    Preview,
    cell_of,
    target_of,
    verb_of,
)
from ...rules.kernel.encounter import is_in_play
from ...rules.kernel.space.grid import span
from ...rules.kernel.space.paths import ATTACK_TOLL
from ...rules.kernel.state.catalog import FREE_TIER
from ...rules.kernel.state.common import PASS
from ...rules.kernel.state.secrets import believed_cell
from ..shortlist.approach import Tolls
from .field import Field
from .positions import NOTHING, Positions
from .scan import Scan
from .turn import score_altitudes, score_turn
from .worth import Appraiser, price

_STRIDE: Final = 1e-4  # for each cell walked, so that of equal places it takes the nearest


def score_options(appraiser: Appraiser, thorough: bool) -> vec[float]:
    """Passing scores 0. Unless `thorough`, an option that cannot be best may get NOTHING."""
    decision = appraiser.decision
    kind, scores = decision.question.kind, vec[float]([NOTHING] * len(decision.codes))
    if kind == TURN:
        score_turn(appraiser, scores, thorough or decision.codes[0] != PASS.index)
    elif kind == REACTION or kind == SPECIAL:
        _score_answers(appraiser, scores)
    elif kind == DESTINATION:
        _score_destinations(appraiser, scores, thorough)
    elif kind == ORDER:
        _score_order(appraiser, scores)
    elif appraiser.field.fight.rules.catalog.verbs[verb_of(decision.codes[0])].lifts:
        score_altitudes(appraiser, scores)
    else:
        _score_stage(appraiser, scores)
    return scores


def _score_answers(appraiser: Appraiser, scores: vec[float]) -> None:
    field, codes = appraiser.field, appraiser.decision.codes
    can_fight = field.can_fight(field.actor, field.portrait.movement)
    for index in range(len(codes)):
        option = codes[index]
        if option == PASS.index:
            scores[index] = 0.0
        elif appraiser.foresee(option).role != ROLE_INTERRUPT:
            scores[index] = appraiser.net(option, False, can_fight)
        else:
            tier, weights = appraiser.tier(option), field.weights
            gain = weights.borrowing if tier != FREE_TIER else 0.0
            gain = weights.tempo if field.portrait.main_actions > 0 else gain
            gain *= appraiser.preview.chance * field.threat if can_fight else 0.0
            scores[index] = gain - price(field, tier, False, can_fight) if gain > 0.0 else -1.0


def _score_destinations(appraiser: Appraiser, scores: vec[float], thorough: bool) -> None:
    field, decision, ground = appraiser.field, appraiser.decision, appraiser.ground()
    codes = decision.codes
    last = codes[len(codes) - 1]
    plain = appraiser.foresee(last).role == ROLE_MOVE
    safe, armed = appraiser.preview.evades, field.armed_after(appraiser.tier(last))
    tolls, scan = Tolls(field.fight, decision, Preview()), _scan(ground, decision)
    best = NOTHING
    for turn in range(-1 if plain else 0, len(codes)):
        index = scan.likeliest(armed, field.portrait.main_actions > 0) if turn < 0 else turn
        cell = cell_of(codes[index])
        if cell < 0 or (plain and cell == ground.here):
            scores[index] = ground.worth_here(armed)
        elif plain:
            toll = tolls.of(index)
            provoked = i64(0) if safe else toll // ATTACK_TOLL
            score = ground.worth(scan, index, armed, provoked, NOTHING if thorough else best)
            scores[index] = score - _STRIDE * float(toll % ATTACK_TOLL)
        elif best == NOTHING or _is_worth_aiming_at(field, cell):
            score = ground.worth(scan, index, armed, 0, NOTHING)
            scores[index] = score + appraiser.net(codes[index], True, False)
        best = max(best, scores[index])


def _scan(ground: Positions, decision: Decision) -> Scan:
    """Of each option's cell, in order."""
    codes, routes = decision.codes, decision.question.routes
    if routes is not None and len(routes.destinations) == len(codes):
        if cell_of(codes[0]) == routes.destinations[0]:
            return ground.scan_routes(routes)
    return ground.scan(vec[i64]([max(0, cell_of(code)) for code in codes]))


def _score_order(appraiser: Appraiser, scores: vec[float]) -> None:
    """Those who can strike from where they stand go first, the hardest hitter leading."""
    field, codes = appraiser.field, appraiser.decision.codes
    for index in range(len(codes)):
        creature = field.fight.actors[max(0, target_of(codes[index]))]
        scores[index] = creature.rating.threat() * (1.0 if field.can_fight(creature, 0) else 0.1)


def _score_stage(appraiser: Appraiser, scores: vec[float]) -> None:
    field, decision, preview = appraiser.field, appraiser.decision, appraiser.preview
    codes, kind = decision.codes, decision.question.kind
    for index in range(len(codes)):
        option = codes[index]
        if option == PASS.index:
            scores[index] = 0.0
        elif kind != PLACEMENT or index == 0 or _is_worth_aiming_at(field, cell_of(option)):
            scores[index] = appraiser.net(option, False, True)
            # Such numbers only compare the ways of doing what is already decided.
            if kind == DETAIL and (preview.role == ROLE_OTHER or preview.role == ROLE_RECOVER):
                scores[index] += preview.damage + preview.guard + preview.control * field.threat


def _is_worth_aiming_at(field: Field, cell: i64) -> bool:
    """Every cell beside a creature, and one in four of those a little farther off."""
    fight = field.fight
    width = fight.grid.width
    x, y = cell % width, cell // width
    near: i64 = 4 if (x | y) & 1 == 0 else 1
    for other in fight.creatures:
        if is_in_play(fight, other):
            at = believed_cell(fight, other, field.side)
            if span(x, y, 1, at % width, at // width, other.size) <= near:
                return True
    return cell < 0 or field.mops_up
