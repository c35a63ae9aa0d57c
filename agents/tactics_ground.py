"""What each cell is worth to the creature that decides."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from ..rules.kernel.common import (
    DOWN,
    IMMUNITIES,
    NOBODY,
    REACH_PLACE,
    RESISTANCES,
    STATUS,
    VULNERABILITIES,
    X,
    Y,
)
from ..rules.kernel.encounter import is_routed, steps_to_exit
from ..rules.kernel.fight import NO_DATA, Fight
from ..rules.kernel.grid import UNREACHABLE, span
from ..rules.kernel.might import Might
from ..rules.kernel.paths import ATTACK_TOLL, Reach
from ..rules.kernel.ruleset import Portrait
from ..rules.kernel.scenario import Creature
from ..rules.kernel.secrets import believed_cell, known_types
from .shortlist_moves import steps_to_goal
from .tactics_field import Field, nearest_enemies

NOTHING: Final = -1e18
_FOES: Final = 6
_CLEAR: Final = 14  # cells beyond which more distance from a brawler is no gain
_TYPICAL_CHANCE: Final = 0.65
_RUNNING: Final = 100.0  # for each step nearer an exit, once routed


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
        self.size = creature.size
        self.steps = fight.grid.steps_to(cell, actor.size)
        self.floor = fight.elevation(creature, cell)

        might, own = creature.might, field.might
        self.reach = might.reach
        self.charge: i64 = might.reach + might.speed
        self.shot: i64 = might.range + might.speed if might.ranged > 0.0 else i64(-1)
        gang: i64 = 0
        instead = 0.0  # the most that it could do to an ally instead
        self.screen: i64 = UNREACHABLE  # how far the nearest ally is, and what it would suffer
        displaced = 0.0
        for ally in fight.creatures:
            if ally is actor or not fight.is_standing(ally) or not field.is_friend(ally):
                continue
            x, y = fight.get(ally, X), fight.get(ally, Y)
            distance = span(x, y, ally.size, self.x, self.y, self.size)
            gang += 1 if distance <= ally.might.reach else 0
            loss = _blow(field, might, ally, might.melee) if distance <= self.charge else 0.0
            if distance <= self.shot:
                loss = max(loss, _blow(field, might, ally, might.ranged))
            instead = max(instead, loss)
            if distance < self.screen:
                self.screen, displaced = distance, loss

        ganging = 1.0 + weights.ganging * field.skill * float(min(2, gang))
        melee = own.melee * _share_through(field, creature, own.melee_types)
        ranged = own.ranged * _share_through(field, creature, own.ranged_types)
        self.struck = _blow(field, own, creature, melee) * ganging
        self.shot_at = _blow(field, own, creature, ranged) * weights.shooting

        fight.rules.portray(fight, creature, field.side, sketch)
        caution *= 0.3 if sketch.disabled else 1.0
        instead *= weights.spared
        self.screened, self.bait = weights.screened, caution * weights.baiting * displaced
        blow = _blow(field, might, actor, might.melee)
        self.near = caution * _beyond(field, blow, instead)
        self.far = caution * _beyond(field, blow * might.after_moving, instead) * weights.far_danger
        self.far *= weights.pinned if gang else 1.0
        volley = _blow(field, might, actor, might.ranged)
        self.volley = caution * weights.volleys * _beyond(field, volley, instead)
        self.brawls = might.melee > might.ranged
        self.crowded = 0.0 if self.brawls or gang else weights.crowding * field.round_of(creature)

    def danger(self, distance: i64, steps: i64) -> float:
        danger = self.volley if distance <= self.shot else 0.0
        if distance <= self.reach:
            danger = max(self.near, danger) - self.crowded
        elif steps <= self.charge:
            danger = max(self.far, danger)
        if distance > self.screen:
            return danger * self.screened
        return danger - self.bait if distance < self.screen else danger


def _blow(field: Field, might: Might, target: Creature, damage: float) -> float:
    exposure = target.might.exposure
    return field.harm(target, damage * exposure, min(0.95, might.chance * exposure))


def _share_through(field: Field, target: Creature, types: i64) -> float:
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


@mypyc_attr(acyclic=True)
class Zone:
    def __init__(self, cells: vec[i64], harm: float) -> None:
        self.cells = cells
        self.harm = harm


@mypyc_attr(acyclic=True)
class Ground:
    """A cell's worth is `rest`, what standing there leads to, plus `offence` if it can attack."""

    def __init__(self, field: Field) -> None:
        fight, actor, weights = field.fight, field.actor, field.weights
        self.field = field
        self.fight: Fight = fight
        self.here = fight.cell(actor)
        caution, sketch = field.caution(), Portrait()
        self.foes = vec[Foe]()
        opportunity = 0.0
        for enemy in nearest_enemies(field, _FOES):
            self.foes = append(self.foes, Foe(field, enemy, caution * weights.danger, sketch))
            opportunity = max(opportunity, enemy.might.blow)
        wariness = weights.toll * (0.3 + 0.7 * field.skill) * field.temperament.caution
        self.toll = (
            field.harm(actor, opportunity * actor.might.exposure, _TYPICAL_CHANCE) * wariness
        )
        self.zones = _zones(field)
        self.goal = NO_DATA
        for objective in fight.scenario.objectives:
            if objective.rule is REACH_PLACE and actor in objective.creatures:
                self.goal = steps_to_goal(fight, actor, self.here)
        self.routed = is_routed(fight, actor)
        self.patient: Creature | None = None
        self.raising_range: i64 = 0
        self._find_patient()
        self.best = self.best_rest = NOTHING
        # Of the cell last given to `rest`: the most that `offence` could be, and its pull.
        self._hope = self._pull = 0.0
        self._shoots = field.might.ranged > field.might.melee
        self._tug = weights.pull * field.threat if len(self.foes) > 0 else 0.0
        self._spacing = weights.spacing * field.threat * caution if self._shoots else 0.0
        self._doom = field.wound(actor, float(actor.max_hp)) * caution * weights.doom
        self._per_move = 1.0 / float(max(1, field.might.speed))
        self._on_arrival = weights.walking * field.might.after_moving

    def worth(self, cell: i64, armed: float, provoked: i64) -> float:
        """`armed` is the share of a round's damage that it can still deal from there."""
        return self.worth_above(cell, armed, provoked, NOTHING)

    def explore(self, routes: Reach, armed: float, safe: bool) -> None:
        """Find the worth of the `best` destination, and of the best with no attack to make."""
        best = best_rest = NOTHING
        destinations, tolls = routes.destinations, routes.tolls
        seeking = self.field.portrait.main_actions > 0
        for place in range(len(destinations)):
            cell = destinations[place]
            worth = self.rest(cell, False)
            if tolls[place] >= ATTACK_TOLL and not safe:
                worth -= self.toll * float(tolls[place] // ATTACK_TOLL)
            hoped = worth + armed * self._hope - (self._pull if seeking else 0.0)
            if worth > best_rest or hoped > best:
                worth -= self.zone_harm(cell)
                best_rest = max(best_rest, worth)
                if hoped > best:
                    worth -= self._pull if seeking else 0.0
                    best = max(best, worth + self._offence_with(cell, armed))
        self.best, self.best_rest = best, best_rest

    def resting_here(self) -> float:
        return self.rest(self.here, False) - self.zone_harm(self.here)

    def is_cornered(self) -> bool:
        """Whether it is within an enemy's reach."""
        fight, actor = self.fight, self.field.actor
        for foe in self.foes:
            if foe.known and fight.distance(actor, foe.creature) <= foe.reach:
                return True
        return False

    def has_errand(self) -> bool:
        return self.routed or len(self.goal) > 0

    def worth_above(self, cell: i64, armed: float, provoked: i64, floor: float) -> float:
        """`worth`, or NOTHING if that cannot pass `floor`: sight and zones are dear."""
        worth = self.rest(cell, self.field.portrait.main_actions > 0) - self.toll * float(provoked)
        if worth + armed * self._hope <= floor:
            return NOTHING
        return worth - self.zone_harm(cell) + self._offence_with(cell, armed)

    def _offence_with(self, cell: i64, armed: float) -> float:
        return armed * self.offence(cell) if armed > 0.0 and self._hope > 0.0 else 0.0

    def rest(self, cell: i64, seeking: bool) -> float:
        """Next turn's attack, less the danger until then. One still `seeking` a target draws in."""
        field, fight = self.field, self.fight
        might, weights, size = field.might, field.weights, field.actor.size
        y = cell // fight.grid.width
        x = cell - y * fight.grid.width
        prospect = danger = hope = 0.0
        nearest: i64 = UNREACHABLE
        clearance: i64 = _CLEAR
        for foe in self.foes:
            distance = span(x, y, size, foe.x, foe.y, foe.size)
            steps = foe.steps[cell]
            steps = distance + 50 if steps >= UNREACHABLE else max(distance, steps - foe.size + 1)
            nearest = min(nearest, steps)
            clearance = min(clearance, steps) if foe.brawls else clearance
            if distance <= might.reach:
                hope = max(hope, foe.struck)
            if distance <= might.range:
                hope = max(hope, foe.shot_at * (1.0 + weights.height))
            if foe.struck > prospect:
                prospect = max(prospect, foe.struck * self._readiness(steps - might.reach))
            if foe.shot_at > prospect:
                prospect = max(prospect, foe.shot_at * self._readiness(steps - might.range))
            danger += foe.danger(distance, steps)
        self._hope = hope
        # An archer that is in range draws in only to find a line of sight.
        self._pull = self._tug * float(nearest)
        self._pull *= 0.1 if self._shoots and nearest <= might.range else 1.0
        worth = (
            weights.prospect * prospect - min(danger, self._doom) + self._spacing * float(clearance)
        )
        if self.patient is not None or self.has_errand():
            worth += self._errands(cell, x, y)
        return worth - self._pull if seeking else worth

    def offence(self, cell: i64) -> float:
        """The best attack that it could make from there."""
        field, fight = self.field, self.fight
        actor, might, weights = field.actor, field.might, field.weights
        x, y = cell % fight.grid.width, cell // fight.grid.width
        steadiness = 1.0
        for foe in self.foes:
            if span(x, y, actor.size, foe.x, foe.y, foe.size) <= foe.reach:
                steadiness = weights.engaged
        best, floor = 0.0, fight.elevation(actor, cell)
        for foe in self.foes:
            if foe.known:
                distance = fight.distance_from(actor, x, y, foe.creature)
                worth = foe.struck if distance <= might.reach else 0.0
                if distance <= might.range:
                    height = 1.0 + weights.height if floor > foe.floor else 1.0
                    worth = max(worth, foe.shot_at * steadiness * height)
                if worth > best and fight.in_sight_from(actor, x, y, foe.creature):
                    best = worth
        return best

    def danger(self, cell: i64) -> float:
        width, size = self.fight.grid.width, self.field.actor.size
        danger = 0.0
        for foe in self.foes:
            distance = span(cell % width, cell // width, size, foe.x, foe.y, foe.size)
            danger += foe.danger(distance, distance)
        return danger

    def zone_harm(self, cell: i64) -> float:
        harm = 0.0
        for zone in self.zones:
            if self.fight.grid.overlaps(cell, self.field.actor.size, zone.cells):
                harm += zone.harm
        return harm

    def _readiness(self, gap: i64) -> float:
        """The share of a round's damage left to one that must first cover `gap` cells."""
        if gap <= 0:
            return 1.0
        moves, share = float(gap) * self._per_move, self._on_arrival
        return share * (1.0 - 0.1 * moves) if moves <= 1.0 else share * 0.6 / moves

    def _errands(self, cell: i64, x: i64, y: i64) -> float:
        """Running for an exit, reaching the place that wins, and raising an ally."""
        field, fight, patient = self.field, self.fight, self.patient
        worth = 0.0
        if self.routed:
            worth -= _RUNNING * float(min(1000, steps_to_exit(fight, field.actor, cell)))
        if len(self.goal) > 0 and self.goal[cell] < UNREACHABLE:
            worth -= field.weights.goal * field.threat * float(self.goal[cell])
        if patient is not None:
            if fight.distance_from(field.actor, x, y, patient) <= self.raising_range:
                worth += field.weights.rescue * field.skill * field.round_of(patient)
        return worth

    def _find_patient(self) -> None:
        field, fight = self.field, self.fight
        nearest: Creature | None = None
        for ally in fight.creatures:
            if fight.get(ally, STATUS) == DOWN and field.is_friend(ally):
                distance = fight.distance(field.actor, ally)
                if nearest is None or distance < fight.distance(field.actor, nearest):
                    nearest = ally
        if nearest is not None:
            self.raising_range = fight.rules.raising_range(fight, field.actor)
            self.patient = nearest if self.raising_range > 0 else None


def _zones(field: Field) -> vec[Zone]:
    fight, actor = field.fight, field.actor
    zones = vec[Zone]()
    for effect in fight.effects:
        if effect.holder == NOBODY:
            damage = fight.rules.zone_damage(fight, effect, actor)
            if damage > 0.0:
                zones = append(zones, Zone(effect.cells, field.harm(actor, damage, 1.0)))
    for index in range(i64(len(fight.creatures)), i64(len(fight.actors))):
        hazard = fight.actors[index].might
        zones = append(
            zones, Zone(hazard.cells, field.harm(actor, hazard.burst * field.skill, 1.0))
        )
    return zones
