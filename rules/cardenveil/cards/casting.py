"""Resolving an ability: a leap, then each creature in its own beat, then what it leaves behind."""

from __future__ import annotations

from librt.vecs import append, vec
from mypy_extensions import i64

from ...kernel.decisions.options import cell_of, target_of
from ...kernel.encounter import log_area
from ...kernel.powers import GROUND
from ...kernel.space.areas import AROUND, CIRCLE
from ...kernel.space.lines import centre, centre_of_cell
from ...kernel.state.common import VERDICT_HELD
from ...kernel.state.effects import has
from ...kernel.state.fight import NO_DATA, Fight
from ..attacks.elements import soak_ground
from ..book import AFFECT, FINISH_ABILITY
from ..characters.character import Character, characters
from ..conditions.afflictions import on_ground
from ..conditions.concentration import CONCENTRATING, concentrate, lose_concentration
from ..context import context, ruled
from ..outcomes.applying import Casting, apply, apply_all
from ..outcomes.outcome import LEAPS, ONCE
from ..outcomes.zone import ZONE
from ..round.acts import IN_AREA, Act
from .ability_data import AS_HAZARD, Ability
from .aiming import Aim


def save_dc(fight: Fight, act: Act, ability: Ability) -> i64:
    """The casting score, raised by overpayment and moved by Harmonisation."""
    base = (
        ruled(fight).contextual_dc if ability.use == AS_HAZARD else act.actor.scores[ability.stat]
    )
    return (ability.dc if ability.dc else base) + act.overpaid + act.harmony


def begin(fight: Fight, act: Act, ability: Ability) -> None:
    user = act.actor
    if ability.concentration and act.repeats == 0:
        concentrate(fight, user)
    for witness in context(fight).witnesses:
        for feature in witness.on.saw_cast.always:
            feature.saw_cast(fight, witness, act, ability)
    aim = Aim(fight, user, ability, act.option)
    leap = ability.first(LEAPS)
    if leap is not None:
        leap.apply(fight, Casting(act, ability, user, 0))
    cells = _cells(fight, aim, act)
    log_area(fight, ZONE.rule if aim.shape is None else aim.shape.rule, user, cells)
    fight.numbers[VERDICT_HELD] += 1  # it strikes all at once, whoever is listed first
    for target in _affected(fight, aim, act, cells):
        act.schedule(fight, AFFECT, vec[i64]([target, 0]))
    act.schedule(fight, FINISH_ABILITY, cells)


def affect(fight: Fight, act: Act, ability: Ability, target: Character, place: vec[i64]) -> None:
    """Further attacks on one creature stop once it is down."""
    if fight.is_standing(target) if place[0] else fight.is_present(target):
        apply_all(fight, _casting(fight, act, ability, target), place)


def finish(fight: Fight, act: Act, ability: Ability, cells: vec[i64]) -> None:
    user = act.actor
    on_user = _casting(fight, act, ability, user)
    on_user.save, on_user.cells = None, cells
    fight.numbers[VERDICT_HELD] -= 1
    for outcome in ability.outcomes:
        if outcome.on_self or outcome.nature & (ONCE | LEAPS) == ONCE:
            apply(fight, on_user, outcome)
    if ability.element >= 0 and len(cells) > 0:
        soak_ground(fight, user, cells, ability.element, on_ground(1))
    for feature in user.on.cast_done.always:
        feature.cast_done(fight, act, ability)
    if ability.concentration and not has(fight, user, CONCENTRATING):
        lose_concentration(fight, user)  # broken while it was still resolving


def _cells(fight: Fight, aim: Aim, act: Act) -> vec[i64]:
    if aim.ability.use == AS_HAZARD:
        return vec[i64](aim.ability.cells)
    shape = aim.shape
    if shape is None:
        return NO_DATA
    return aim.area(fight.cell(act.actor) if shape.form == AROUND else cell_of(act.option)).cells()


def _affected(fight: Fight, aim: Aim, act: Act, cells: vec[i64]) -> vec[i64]:
    shape = aim.shape
    if shape is None and aim.ability.use != AS_HAZARD:
        if aim.ability.target == GROUND:
            return NO_DATA
        return vec[i64]([target_of(act.option) if aim.needs_creature() else act.actor.index])
    cell = (
        cell_of(act.option) if shape is not None and shape.form != AROUND else fight.cell(act.actor)
    )
    area = None if aim.ability.use == AS_HAZARD else aim.area(cell)
    caught = vec[i64]()
    for other in characters(fight):
        if fight.covers(other, cells) if area is None else aim.catches(area, other):
            caught = append(caught, other.index)
    return caught


def _casting(fight: Fight, act: Act, ability: Ability, target: Character) -> Casting:
    casting = Casting(act, ability, target, save_dc(fight, act, ability))
    shape = Aim(fight, act.actor, ability, act.option).shape
    middle = cell_of(act.option) if shape is not None and shape.form == CIRCLE else -1
    if ability.use == AS_HAZARD:
        middle = ability.cells[len(ability.cells) // 2]
    casting.origin = centre(fight, act.actor) if middle < 0 else centre_of_cell(fight, middle)
    if shape is not None:
        casting.flags |= IN_AREA
    return casting
