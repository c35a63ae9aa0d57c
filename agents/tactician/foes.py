"""Each near enemy, as a target and as a danger to the creature that decides."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from ...rules.kernel.rating import Rating
from ...rules.kernel.ruleset import Portrait
from ...rules.kernel.space.altitudes import level_of, rise_between
from ...rules.kernel.space.grid import UNREACHABLE, span
from ...rules.kernel.state.common import (
    ALTITUDE,
    HP,
    IMMUNITIES,
    RESISTANCES,
    VULNERABILITIES,
    X,
    Y,
)
from ...rules.kernel.state.scenario import Creature
from ...rules.kernel.state.secrets import believed_cell, known_types
from ..shortlist.altitudes import is_beyond
from .field import Field

_LONG_SHOT: Final = 0.5  # what is left of a shot beyond its normal range, up to four times that
_BURIED: Final = 1 << 12  # farther than anything carries
_LYING: Final = 0.5  # of a round of its fighting


@mypyc_attr(acyclic=True)
class Foe:
    """An enemy as a target, and as a danger."""

    def __init__(self, field: Field, creature: Creature, caution: float, sketch: Portrait) -> None:
        fight, actor, weights = field.fight, field.actor, field.weights
        self.creature = creature
        self.known = fight.is_known(creature, field.side)
        cell, width = believed_cell(fight, creature, field.side), fight.grid.width
        self.x: i64 = cell % width
        self.y: i64 = cell // width
        self.size = fight.grid.size_at(self.x, self.y, creature.size)
        self.steps = fight.grid.steps_to(fight.grid.foothold(cell, creature.size, cell), actor.size)
        self.floor = fight.elevation(creature, cell)

        rating, own = creature.rating, field.rating
        self.reach = rating.reach
        self.charge: i64 = rating.reach + rating.speed
        self.shot: i64 = rating.range + rating.speed if rating.ranged > 0.0 else i64(-1)
        gang: i64 = 0
        instead = 0.0  # the most that it could do to an ally instead
        self.screen: i64 = UNREACHABLE  # how far the nearest ally is, and what it would suffer
        displaced = 0.0
        frailest: i64 = 0
        burst = weights.bursts * rating.burst
        close, afar = rating.melee + burst, rating.ranged + burst
        for ally in fight.creatures:
            if ally is actor or not fight.is_standing(ally) or not field.is_friend(ally):
                continue
            x, y = fight.get(ally, X), fight.get(ally, Y)
            distance = span(x, y, ally.size, self.x, self.y, self.size)
            gang += 1 if distance <= ally.rating.reach else 0
            loss = _blow(field, rating, ally, close) if distance <= self.charge else 0.0
            if distance <= self.shot:
                loss = max(loss, _blow(field, rating, ally, afar))
            instead = max(instead, loss)
            hp = fight.get(ally, HP)
            if distance < self.screen or (distance == self.screen and hp < frailest):
                self.screen, displaced, frailest = distance, loss, hp

        ganging = 1.0 + weights.ganging * field.skill * float(min(2, gang))
        melee = own.melee * _share_through(field, creature, own.melee_types, True)
        ranged = own.ranged * _share_through(field, creature, own.ranged_types, False)
        self.struck = _blow(field, own, creature, melee) * ganging
        self.shot_at = _blow(field, own, creature, ranged) * weights.shooting
        if not fight.is_standing(creature):  # it will rise: keep it within reach
            self.struck = _LYING * field.round_of(creature) if own.melee > 0.0 else 0.0
            self.shot_at = _LYING * field.round_of(creature) if own.ranged > own.melee else 0.0

        fight.rules.portray(fight, creature, field.side, sketch)
        caution *= 0.3 if sketch.disabled else 1.0
        caution *= 1.0 - weights.pending if sketch.has_played else 1.0 + weights.pending
        caution *= 1.0 + weights.shyness if own.ranged > own.melee else 1.0
        eager = 1.0 + weights.first_blow if instead == 0.0 else 1.0
        instead *= weights.spared
        self.screened, self.bait = weights.screened, caution * weights.baiting * displaced
        blow = _blow(field, rating, actor, close)
        self.near = eager * caution * _beyond(field, blow, instead)
        self.far = (
            caution * _beyond(field, blow * rating.after_moving, instead) * weights.far_danger
        )
        self.far *= weights.pinned if gang else eager
        volley = _blow(field, rating, actor, afar) if rating.ranged > 0.0 else 0.0
        self.volley = caution * weights.volleys * _beyond(field, volley, instead)
        self.brawls = rating.melee > rating.ranged
        self.advance: i64 = 0
        if self.brawls and self.screen > self.reach and not sketch.disabled:
            self.advance = int(weights.approach * float(rating.speed))
        # Of two targets as near, it is likelier to strike the frailer.
        exposed = fight.get(actor, HP) <= frailest
        self.tied = 1.0 if exposed else 1.0 - weights.frailest * (1.0 - weights.screened)
        self.tied_bait = weights.frailest * self.bait if exposed else 0.0
        self.blast = 0.0 if sketch.disabled else rating.burst
        distance = span(
            fight.get(actor, X), fight.get(actor, Y), actor.size, self.x, self.y, self.size
        )
        self.aimed = 0.0  # what it would do to the creature as things stand
        if not sketch.disabled and (
            distance < self.screen or (distance == self.screen and exposed)
        ):
            self.aimed = max(
                blow if distance <= self.charge else 0.0, volley if distance <= self.shot else 0.0
            )
        self.crowded = 0.0 if self.brawls or gang else weights.crowding * field.round_of(creature)
        self.rise: i64 = 0  # how far it is above or below, if either is off the ground
        self.lift: i64 = 0  # the cells up or down that the creature must go to strike it
        self.dive: i64 = 0  # and that it must go to strike the creature
        self.carry = 1.0  # the share of its shots that the height leaves
        self.aloof = False  # the creature has no way to get at it
        if self.known and not fight.are_grounded(actor, creature):
            self.rise = rise_between(fight, actor, creature)
            self._as_a_target(field)
            self._as_a_danger(field)
            if self.aloof and not self.brawls:  # there is no running from it, nor crowding it
                self.near, self.far, self.crowded = self.volley, self.volley, 0.0

    def _as_a_target(self, field: Field) -> None:
        fight, actor, own = field.fight, field.actor, field.rating
        if is_beyond(fight, actor, self.creature, own.reach):
            self.struck = 0.0
        elif fight.get(actor, ALTITUDE) < 0 <= fight.get(self.creature, ALTITUDE):
            self.lift, self.rise = self.rise, _BURIED
        elif level_of(fight, actor) < self.floor and fight.rules.rise(fight, actor) == 0:
            self.lift = 0  # a jump will do
        else:
            self.lift = max(0, self.rise - (own.range if own.ranged > own.melee else own.reach))
        if is_beyond(fight, actor, self.creature, own.range):
            buried = fight.get(self.creature, ALTITUDE) < 0
            self.shot_at *= 0.0 if buried or self.rise > 4 * own.range else _LONG_SHOT
        self.aloof = self.struck == 0.0 and self.shot_at == 0.0

    def _as_a_danger(self, field: Field) -> None:
        fight, actor, rating = field.fight, field.actor, self.creature.rating
        if is_beyond(fight, self.creature, actor, rating.reach):
            self.near = self.far = self.crowded = self.bait = self.tied_bait = self.aimed = 0.0
            self.brawls, self.advance = False, 0
        else:
            self.dive = max(0, self.rise - rating.reach)
        if is_beyond(fight, self.creature, actor, rating.range):
            buried = fight.get(actor, ALTITUDE) < 0
            self.carry = 0.0 if buried or self.rise > 4 * rating.range else _LONG_SHOT
            self.volley *= self.carry
            self.shot = max(self.shot, self.rise) if self.shot >= 0 else self.shot

    def danger(self, distance: i64, steps: i64) -> float:
        distance, steps = max(distance, self.rise), steps + self.dive
        danger = self.volley if distance <= self.shot else 0.0
        if distance <= self.reach:
            danger = max(self.near, danger) - self.crowded
        elif steps <= self.charge:
            danger = max(self.far, danger)
        if distance > self.screen:
            return danger * self.screened
        return danger - self.bait if distance < self.screen else danger * self.tied - self.tied_bait


def _blow(field: Field, rating: Rating, target: Creature, damage: float) -> float:
    exposure = target.rating.exposure
    return field.harm(target, damage * exposure, min(0.95, rating.chance * exposure))


def _share_through(field: Field, target: Creature, types: i64, in_melee: bool) -> float:
    share, rules = _share_by_type(field, target, types), field.fight.rules
    if rules.has_wards:
        warded = rules.share_past_wards(field.fight, field.actor, target, in_melee)
        return warded if warded < min(1.0, share) else share
    return share


def _share_by_type(field: Field, target: Creature, types: i64) -> float:
    """With the best of those damage types, by the defences that the side has found out."""
    fight, side = field.fight, field.side
    types_left = types & ~known_types(fight, target, IMMUNITIES, side)
    if types_left & known_types(fight, target, VULNERABILITIES, side):
        return 2.0
    if types == 0 or types_left & ~known_types(fight, target, RESISTANCES, side):
        return 1.0
    return 0.5 if types_left else 0.05


def _beyond(field: Field, blow: float, instead: float) -> float:
    """An enemy that could strike someone else costs the side only the difference."""
    return max(field.weights.unspared * blow, blow - instead)
