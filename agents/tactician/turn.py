"""Scoring a turn's options, so that the best is the one to take first."""

from __future__ import annotations

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from ...rules.kernel.decisions.options import (
    ROLE_ATTACK,
    ROLE_HASTEN,
    ROLE_HINDER,
    ROLE_MOVE,
    ROLE_RECOVER,
    ROLE_SUPPORT,
    Preview,
    payer_of,
    verb_of,
    with_item,
)
from ...rules.kernel.space.paths import reach
from ...rules.kernel.state.bits import bit
from ...rules.kernel.state.catalog import FREE_TIER, MAIN_TIER
from ...rules.kernel.state.common import PASS
from .heights import Flight
from .worth import Appraiser, price


@mypyc_attr(acyclic=True)
class Footwork:
    """An option whose worth lies in where it leaves the creature: a move, a dash, a dodge."""

    def __init__(self, index: i64, tier: i64, preview: Preview) -> None:
        self.index = index
        self.tier = tier
        self.is_move = preview.role == ROLE_MOVE
        self.travel = preview.travel
        self.evades = preview.evades
        self.guard = preview.guard
        self.damage = preview.damage


def score_altitudes(appraiser: Appraiser, scores: vec[float]) -> None:
    """Once it has chosen to go up or down."""
    decision = appraiser.decision
    flight = Flight(appraiser, with_item(decision.codes[0], -1))
    for index in range(len(decision.codes)):
        for place in range(len(flight.options)):
            if flight.options[place] == decision.codes[index]:
                scores[index] = flight.gains[place]


def score_turn(appraiser: Appraiser, scores: vec[float], thorough: bool) -> None:
    """What leaves the main action comes before it; moving goes first only if it gains by that."""
    field, codes = appraiser.field, appraiser.decision.codes
    can_fight = field.can_fight(field.actor, 0)
    footwork = vec[Footwork]()
    main = thrifty = 0.0  # the best use of its main action, and the best that costs no reserves
    spare = 0.0  # and the best that an exclusive option would leave it
    preludes: list[int] = []
    rivals: list[int] = []
    costly: list[int] = []
    recovers, rearmed, poised = False, 0.0, 0.0
    moving: i64 = 0  # the payers of its moves, and of its changes of weapon
    arming: i64 = 0
    lift: i64 = -1
    for index in range(len(codes)):
        option = codes[index]
        if option == PASS.index:
            scores[index] = 0.0
            continue
        if field.actor.leaves_ground and field.fight.rules.catalog.verbs[verb_of(option)].lifts:
            lift, scores[index] = index, -1.0
            continue
        preview, tier = appraiser.foresee(option), appraiser.tier(option)
        role = preview.role
        if role == ROLE_MOVE or role == ROLE_HASTEN or preview.guard > 0.0 or preview.evades:
            footwork = append(footwork, Footwork(index, tier, preview))
            moving |= bit(payer_of(option)) if role == ROLE_MOVE and tier != FREE_TIER else 0
            continue
        damage, cost, tried = preview.damage, preview.cost, preview.tried
        steadies = role == ROLE_SUPPORT and cost == 0.0 and preview.affected.count == 0
        exclusive = preview.exclusive
        score = appraiser.best_net(option, can_fight)
        scores[index] = score
        # Once its action is paid, the attacks left in it are all that it has to lose by moving.
        if tier == MAIN_TIER or (
            tier == FREE_TIER and (role == ROLE_ATTACK or role == ROLE_HINDER)
        ):
            main = max(main, score)
            thrifty = thrifty if cost > 0.0 else max(thrifty, score)
            spare = spare if exclusive else max(spare, score)
        elif score > 0.0 and exclusive:
            rivals.append(index)
        elif score > 0.0:
            (costly if cost > 0.0 and role == ROLE_SUPPORT else preludes).append(index)
            poised = max(poised, field.weights.poise * score) if steadies else poised
            recovers = recovers or tried or (role == ROLE_RECOVER and damage <= 0.0)
            if role == ROLE_RECOVER and field.portrait.main_actions > 0:
                rearmed = max(rearmed, field.weights.rearming * damage * field.typical)
                arming |= bit(payer_of(option)) if rearmed > 0.0 else 0
    forgone = field.weights.rivalry * (main - thrifty)
    first = main = max(main, rearmed)
    for prelude in preludes:
        scores[prelude] += main
        first = max(first, scores[prelude])
    for prelude in rivals:
        scores[prelude] += spare
        first = max(first, scores[prelude])
    for prelude in costly:
        scores[prelude] += main - forgone
        first = max(first, scores[prelude])
    # Standing up may change how far it can go; a change of weapon can wait until it has moved,
    # unless the move would spend what pays for it. A plug-in's option may not survive a move.
    recovers = recovers or moving & arming != 0
    if not recovers and (field.portrait.main_actions > 0 or first <= 0.0):
        main += poised if main > 0.0 else 0.0
        _score_footwork(appraiser, footwork, scores, main, first, thorough)
        if lift >= 0:
            _score_lift(appraiser, footwork, scores, lift, main)


def _score_lift(
    appraiser: Appraiser, footwork: vec[Footwork], scores: vec[float], lift: i64, main: float
) -> None:
    """A change of altitude that gains anything comes before all else."""
    flight, first = Flight(appraiser, appraiser.decision.codes[lift]), 0.0
    for score in scores:
        first = max(first, score)
    gain = flight.best_gain(main)
    scores[lift] = gain + first if gain > 0.0 else max(-1e6, gain) - 1e-6
    for step in footwork:
        if flight.closes_in and step.is_move and flight.is_trifling(main):
            scores[step.index] = max(scores[step.index], first + 1.0)
        elif step.is_move and flight.saves_its_move(main):
            scores[step.index] = min(scores[step.index], -1.0)
        elif step.evades and not step.is_move:
            spent = main if step.tier == MAIN_TIER else 0.0
            saved = flight.gain_by_evading(spent) - price(appraiser.field, step.tier, True, False)
            if saved > 0.0 and (step.tier != MAIN_TIER or saved > gain):
                scores[step.index] = max(scores[step.index], first + max(0.0, gain) + saved)


def _score_footwork(
    appraiser: Appraiser,
    footwork: vec[Footwork],
    scores: vec[float],
    main: float,
    first: float,
    thorough: bool,
) -> None:
    """A dash or a dodge waits until it has walked as far as it wants."""
    field = appraiser.field
    walk = 0.0
    for step in footwork:
        if step.is_move and (thorough or not _is_needless(appraiser, step, main)):
            gain = _gain(appraiser, step, step.travel, main)
            scores[step.index] = gain + first if gain > 0.0 else gain
            walk = max(walk, gain)
    for step in footwork:
        if step.is_move:
            continue
        cost = price(field, step.tier, True, main > 0.0)
        if step.guard > 0.0:
            tempted = main <= 0.0 or step.tier != MAIN_TIER or field.is_in_peril()
            if walk <= 0.0 and (tempted or (field.weights.bracing > 0.0 and step.damage <= 0.0)):
                scores[step.index] = _stand(appraiser, step) - cost
        elif (
            appraiser.ground().is_cornered() if step.evades else _is_stranded(appraiser, walk, main)
        ):
            gain = _gain(appraiser, step, field.portrait.movement + step.travel, main) - cost
            scores[step.index] = gain + first if gain > walk else min(0.0, gain) - 1e-6


def _stand(appraiser: Appraiser, step: Footwork) -> float:
    """What it gains by keeping on its guard, or by holding a blow for whoever comes."""
    field, ground = appraiser.field, appraiser.ground()
    weights = field.weights
    averted = step.guard * weights.guard * ground.danger(ground.here)
    if step.damage > 0.0:
        ambush = 1.0 if ground.is_outflown() else weights.ambush
        return averted + ambush * step.damage * field.typical
    return averted + step.guard * weights.bracing * ground.aimed_at_it() * ground.caution


def _is_needless(appraiser: Appraiser, step: Footwork, main: float) -> bool:
    """A move that it could as well make after acting gains nothing but a better attack."""
    field = appraiser.field
    if main <= 0.0 or field.armed_after(step.tier) != 1.0:
        return False
    ground = appraiser.ground()
    now = max(main, ground.offence(ground.here))
    return ground.best_attack_within(step.travel) < now + field.weights.inertia * field.threat


def _is_stranded(appraiser: Appraiser, walk: float, main: float) -> bool:
    return walk <= 0.0 and (main <= 0.0 or appraiser.ground().has_errand())


def _gain(appraiser: Appraiser, step: Footwork, travel: i64, main: float) -> float:
    """Over acting here, which is worth `main`, and then staying or walking on."""
    field, ground = appraiser.field, appraiser.ground()
    armed = field.armed_after(step.tier if step.is_move or step.tier == MAIN_TIER else FREE_TIER)
    ground.explore(reach(field.fight, field.actor, max(0, travel)), armed, step.evades)
    best, best_rest = ground.best, ground.best_rest
    inertia = field.weights.inertia * field.threat
    if main <= 0.0:
        return best - ground.worth_here(armed) - inertia
    # Both sides of the comparison use the same estimate, unless it has better than that.
    now, stay = max(main, ground.offence(ground.here)), ground.resting_here()
    if step.is_move and armed >= 1.0:
        stay = max(stay, best_rest)
    return best - stay - now - inertia
