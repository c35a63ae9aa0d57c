"""Resolving an ability: a leap, then each creature in its own beat, then what it leaves behind."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from ...kernel.decisions.options import cell_of, target_of
from ...kernel.encounter import log_area, summon
from ...kernel.powers import GROUND
from ...kernel.space.areas import AROUND, CIRCLE
from ...kernel.space.lines import centre, centre_of_cell
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import NOBODY, VERDICT_HELD
from ...kernel.state.effects import UNTIL_REMOVED, has, lay
from ...kernel.state.fight import NO_DATA, Effect, Fight
from ..attacks.elements import soak_ground
from ..book import AFFECT, BOOK, FINISH_ABILITY
from ..characters.character import Character, character, characters
from ..conditions.afflictions import on_ground
from ..conditions.concentration import CONCENTRATING, SUMMONED, concentrate, lose_concentration
from ..conditions.kinds import DIFFICULT_ZONE, OBSCURING_ZONE, ZONE
from ..context import ruled
from ..round.acts import IN_AREA, Act
from ..round.arrivals import join
from ..round.movement import arrive, relocate
from .ability_data import AS_HAZARD, LAY_ZONE, NEXT_PHASE, SUMMON, Ability, Outcome
from .aiming import Aim
from .outcomes import Casting, apply, apply_all

LEAPING: Final = BOOK.rule("leap", "Bond", "ability")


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
    aim = Aim(fight, user, ability, act.option)
    if aim.leaps and fight.is_standing(user):
        start = fight.cell(user)
        relocate(fight, user, cell_of(act.option), LEAPING, False)
        arrive(fight, user, start)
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
    on_user.save = None
    fight.numbers[VERDICT_HELD] -= 1
    for outcome in ability.outcomes:
        if outcome.kind == LAY_ZONE:
            _lay_zone(fight, on_user, outcome, cells)
        elif outcome.kind == SUMMON:
            _summon(fight, act, ability, outcome)
        elif outcome.on_self or outcome.kind == NEXT_PHASE:
            apply(fight, on_user, ability.outcomes, outcome)
    if ability.element >= 0 and len(cells) > 0:
        soak_ground(fight, user, cells, ability.element, on_ground(1))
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


def _lay_zone(fight: Fight, casting: Casting, outcome: Outcome, cells: vec[i64]) -> None:
    kinds: list[EffectKind] = [ZONE] if outcome.outcomes else []
    kinds += [DIFFICULT_ZONE] if outcome.difficult else []
    kinds += [OBSCURING_ZONE] if outcome.obscured else []
    for kind in kinds:
        zone = Effect(kind, NOBODY, casting.user.index, outcome.serial)
        zone.cells, zone.strength = cells, casting.dc
        zone.sustained = casting.ability.concentration
        lay(fight, zone, on_ground(outcome.turns, zone.sustained))


def _summon(fight: Fight, act: Act, ability: Ability, outcome: Outcome) -> None:
    near = cell_of(act.option) if cell_of(act.option) >= 0 else fight.cell(act.actor)
    wanted = outcome.count
    for spare in outcome.creatures:
        creature = character(fight, spare.index)
        if wanted and summon(fight, creature, near):
            wanted -= 1
            join(fight, creature)
            if ability.concentration:
                bond = Effect(SUMMONED, creature.index, act.actor.index, 0)
                bond.sustained = True
                lay(fight, bond, UNTIL_REMOVED)
