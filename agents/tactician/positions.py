"""What each cell is worth to the creature that decides."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from ...rules.kernel.encounter import is_routed, steps_to_exit, will_rise
from ...rules.kernel.rating import RAISING
from ...rules.kernel.ruleset import Portrait
from ...rules.kernel.space.grid import UNREACHABLE, span
from ...rules.kernel.space.light import BEST_EDGE
from ...rules.kernel.space.paths import ATTACK_TOLL, Reach, reach
from ...rules.kernel.state.common import DOWN, HP, NOBODY, REACH_PLACE, STATUS
from ...rules.kernel.state.effects import is_level_with
from ...rules.kernel.state.fight import NO_DATA, Effect, Fight
from ...rules.kernel.state.scenario import Creature
from ..shortlist.moves import steps_to_goal
from .bodies import body_in_the_way
from .field import Field, nearest_enemies
from .foes import Foe
from .scan import Outlook, Scan, add_aura

NOTHING: Final = -1e18
_FOES: Final = 6
_TYPICAL_CHANCE: Final = 0.65
_TYPICAL_HEALING: Final = 0.33  # of a creature's hit points
_MOST_EDGE: Final = 3.0  # the most that a plug-in's rule is taken to multiply an attack
_RUNNING: Final = 100.0  # for each step nearer an exit, once routed
_CROSSING: Final = 0.5  # of the harm on its way, since waiting behind a zone has its price too
_FINISHING: Final = 0.5  # of a fallen regenerator's round, for each cell too far to finish it


@mypyc_attr(acyclic=True)
class Zone:
    def __init__(self, cells: vec[i64], harm: float, safe: i64 = -1) -> None:
        self.cells = cells
        self.harm = harm
        self.safe = safe  # where the actor stands, if staying there does no harm


@mypyc_attr(acyclic=True)
class Positions:
    """A cell's worth is `rest`, what standing there leads to, plus `offence` if it can attack."""

    def __init__(self, field: Field) -> None:
        fight, actor, weights = field.fight, field.actor, field.weights
        self.field = field
        self.fight: Fight = fight
        self.here = fight.cell(actor)
        caution, sketch = field.caution(), Portrait()
        self.caution = caution
        self.foes = vec[Foe]()
        opportunity = 0.0
        for enemy in nearest_enemies(field, _FOES):
            self.foes = append(self.foes, Foe(field, enemy, caution * weights.danger, sketch))
            opportunity = max(opportunity, enemy.rating.one_attack)
        wariness = weights.toll * (0.3 + 0.7 * field.skill) * field.temperament.caution
        self.toll = (
            field.harm(actor, opportunity * actor.rating.exposure, _TYPICAL_CHANCE) * wariness
        )
        self.zones = _zones(field)
        self.goal = NO_DATA
        for objective in fight.scenario.objectives:
            if objective.rule is REACH_PLACE and objective.names(actor):
                self.goal = steps_to_goal(fight, actor, self.here)
        self.routed = is_routed(fight, actor)
        self.patient: Creature | None = None
        self.raising_range: i64 = 0
        self._find_patient()
        self.quarry: Creature | None = None  # a fallen enemy that it could finish, and from where
        self.quarry_range: i64 = 0
        self._find_quarry()
        self.body = body_in_the_way(field)
        self.ward: Creature | None = None  # the ally most worth healing, and that worth
        self.care = 0.0
        if weights.nursing > 0.0 and field.portrait.main_actions > 0:
            self._find_ward()
        self.best = self.best_rest = NOTHING
        self._edge = fight.rules.catalog.edge
        self._minds_light = fight.rules.lighting.matters()
        # Where light tells, a shot counts in full, or a better place for it would never seem so.
        self._full_shot = 1.0 / min(1.0, max(0.1, weights.shooting)) if self._minds_light else 1.0
        self._outlook = Outlook(field, self.foes, caution)
        self._here = self.scan(vec[i64]([self.here]))
        self._latest = self._here
        self._latest_routes: Reach | None = None

    def scan(self, cells: vec[i64]) -> Scan:
        scan = Scan(self._outlook, cells)
        busy = self.patient is not None or self.quarry is not None or self.body is not None
        if busy or self.has_errand():
            for place in range(len(cells)):
                scan.rest[place] += self._errands(cells[place])
        if self.field.rating.aura > 0:
            add_aura(self.field, self.foes, scan)
        if self._edge is not None:
            for place in range(len(cells)):
                scan.hope[place] *= _MOST_EDGE
        if self._minds_light:
            for place in range(len(cells)):
                scan.hope[place] *= BEST_EDGE * self._full_shot
        if self.ward is not None:
            for place in range(len(cells)):
                scan.hope[place] = max(scan.hope[place], self._care_from(cells[place]))
        return scan

    def scan_routes(self, routes: Reach) -> Scan:
        """A move is weighed, and then its destination is chosen: one scan serves both."""
        if routes is not self._latest_routes:
            self._latest, self._latest_routes = self.scan(routes.destinations), routes
            for place in range(len(routes.destinations) if len(routes.unfinished) > 0 else 0):
                if routes.destinations[place] in routes.unfinished:
                    self._latest.hope[place] = 0.0  # it will still be climbing
            for effect in self.fight.effects:
                if effect.holder == NOBODY:
                    self._charge_crossing(routes, effect)
        return self._latest

    def _charge_crossing(self, routes: Reach, zone: Effect) -> None:
        """What walking through a zone costs, on the way to each destination."""
        field, fight, actor = self.field, self.fight, self.field.actor
        if fight.rules.zone_toll(fight, zone, actor, 1) <= 0.0:
            return
        for place in range(len(routes.destinations)):
            path, crossed = routes.path(routes.destinations[place]), i64(0)
            for step in range(i64(len(path)) - 1):
                crossed += 1 if fight.grid.overlaps(path[step], actor.size, zone.cells) else 0
            if crossed:
                toll = fight.rules.zone_toll(fight, zone, actor, crossed)
                self._latest.rest[place] -= _CROSSING * field.harm(actor, toll, 1.0)

    def worth(self, scan: Scan, place: i64, armed: float, provoked: i64, floor: float) -> float:
        """Of one cell of a scan, or NOTHING if that is below `floor`: sight and zones are dear.

        `armed` is the share of a round's damage that it can still deal from there.
        """
        worth = scan.rest[place]
        if self.field.portrait.main_actions > 0:  # one still seeking a target draws in
            worth -= scan.pull[place]
        worth -= self.toll * float(provoked)
        if worth + armed * scan.hope[place] < floor:
            return NOTHING
        return worth - self.zone_harm(scan.cells[place]) + self._offence_with(scan, place, armed)

    def worth_here(self, armed: float) -> float:
        return self.worth(self._here, 0, armed, 0, NOTHING)

    def resting_here(self) -> float:
        return self._here.rest[0] - self.zone_harm(self.here)

    def explore(self, routes: Reach, armed: float, safe: bool) -> None:
        """Find the worth of the `best` destination, and of the best with no attack to make."""
        scan, tolls = self.scan_routes(routes), routes.tolls
        rest, hope, pulls = scan.rest, scan.hope, scan.pull
        seeking = self.field.portrait.main_actions > 0
        best = best_rest = NOTHING
        for turn in range(-1 if len(rest) > 0 else 0, len(rest)):
            place = scan.likeliest(armed, seeking) if turn < 0 else turn
            worth, pull = rest[place], pulls[place] if seeking else 0.0
            if tolls[place] >= ATTACK_TOLL and not safe:
                worth -= self.toll * float(tolls[place] // ATTACK_TOLL)
            hoped = worth + armed * hope[place] - pull
            if worth > best_rest or hoped > best:
                worth -= self.zone_harm(scan.cells[place])
                best_rest = max(best_rest, worth)
                if hoped > best:
                    best = max(best, worth - pull + self._offence_with(scan, place, armed))
        self.best, self.best_rest = best, best_rest

    def best_attack_within(self, travel: i64) -> float:
        """The most that `offence` could be, that many cells from here."""
        best = self._outlook.best_attack_within(self.here, travel)
        best *= BEST_EDGE * self._full_shot if self._minds_light else 1.0
        return max(self.care, best if self._edge is None else best * _MOST_EDGE)

    def is_cornered(self) -> bool:
        """Whether it is within an enemy's reach."""
        fight, actor = self.fight, self.field.actor
        for foe in self.foes:
            if foe.known and fight.distance(actor, foe.creature) <= foe.reach:
                return True
        return False

    def is_outflown(self) -> bool:
        """Whether it can get at no enemy until one comes to it."""
        for foe in self.foes:
            if not foe.aloof:
                return False
        return len(self.foes) > 0

    def has_errand(self) -> bool:
        return self.routed or len(self.goal) > 0

    def _offence_with(self, scan: Scan, place: i64, armed: float) -> float:
        if armed > 0.0 and scan.hope[place] > 0.0:
            return armed * self.offence(scan.cells[place])
        return 0.0

    def offence(self, cell: i64) -> float:
        """The best attack that it could make from there, or the healing that it could give."""
        field, fight = self.field, self.fight
        actor, rating, weights = field.actor, field.rating, field.weights
        x, y = cell % fight.grid.width, cell // fight.grid.width
        steadiness = 1.0
        for foe in self.foes:
            if max(foe.rise, span(x, y, actor.size, foe.x, foe.y, foe.size)) <= foe.reach:
                steadiness = weights.engaged
        best, floor = self._care_from(cell), fight.elevation(actor, cell)
        for foe in self.foes:
            if foe.known:
                distance = fight.distance_from(actor, x, y, foe.creature)
                worth = self._struck(foe, cell) if distance <= rating.reach else 0.0
                if distance <= rating.range:
                    height = 1.0 + weights.height if floor > foe.floor else 1.0
                    worth = max(worth, foe.shot_at * steadiness * height * self._full_shot)
                if self._minds_light and worth * BEST_EDGE > best:
                    worth *= fight.rules.sight_edge(fight, actor, cell, foe.creature)
                if worth > best and fight.in_sight_from(actor, x, y, foe.creature):
                    best = worth
        return best

    def _struck(self, foe: Foe, cell: i64) -> float:
        """A plug-in may reward where it strikes from, as flanking does."""
        edge = self._edge
        if edge is None:
            return foe.struck
        ratio = edge(self.fight, self.field.actor, cell, foe.creature)
        return foe.struck * min(_MOST_EDGE, ratio)

    def danger(self, cell: i64) -> float:
        width, size = self.fight.grid.width, self.field.actor.size
        danger = 0.0
        for foe in self.foes:
            distance = span(cell % width, cell // width, size, foe.x, foe.y, foe.size)
            danger += foe.danger(distance, distance)
        return danger

    def aimed_at_it(self) -> float:
        """The blows of the enemies to which it is now the nearest target."""
        total = 0.0
        for foe in self.foes:
            total += foe.aimed
        return total

    def zone_harm(self, cell: i64) -> float:
        harm = 0.0
        for zone in self.zones:
            if self.fight.grid.overlaps(cell, self.field.actor.size, zone.cells):
                harm += 0.0 if cell == zone.safe else zone.harm
        if self._minds_light:
            actor = self.field.actor
            harm += self.field.harm(
                actor, self.fight.rules.light_damage(self.fight, actor, cell), 1.0
            )
        return harm

    def _errands(self, cell: i64) -> float:
        """Running for an exit, reaching the place that wins, raising an ally, ending a troll."""
        field, fight, patient = self.field, self.fight, self.patient
        worth = 0.0
        if self.routed:
            worth -= _RUNNING * float(min(1000, steps_to_exit(fight, field.actor, cell)))
        if len(self.goal) > 0 and self.goal[cell] < UNREACHABLE:
            worth -= field.weights.goal * field.threat * float(self.goal[cell])
            worth += field.weights.arrival * field.threat if self._wins_at(cell) else 0.0
        if patient is not None:
            x, y = cell % fight.grid.width, cell // fight.grid.width
            if fight.distance_from(field.actor, x, y, patient) <= self.raising_range:
                worth += field.weights.rescue * field.skill * field.round_of(patient)
        quarry = self.quarry
        if quarry is not None:
            worth -= _FINISHING * field.round_of(quarry) * float(self._shortfall(quarry, cell))
        return worth if self.body is None else worth + self._unblocking(self.body, cell)

    def _shortfall(self, quarry: Creature, cell: i64) -> i64:
        """The cells by which it is too far to finish it, and one more without a clear aim."""
        fight, actor = self.fight, self.field.actor
        x, y = cell % fight.grid.width, cell // fight.grid.width
        gap = max(0, fight.distance_from(actor, x, y, quarry) - self.quarry_range)
        if not self.field.mops_up:
            return gap
        return (
            i64(0)
            if gap == 0 and fight.rules.has_clear_aim(fight, actor, quarry, cell)
            else gap + 1
        )

    def is_out_of_place(self) -> bool:
        """Whether a move would bring it nearer to finishing its quarry."""
        quarry, field = self.quarry, self.field
        now = i64(0) if quarry is None else self._shortfall(quarry, self.here)
        if quarry is not None and now > 0:
            for cell in reach(self.fight, field.actor, field.rating.speed).destinations:
                if self._shortfall(quarry, cell) < now:
                    return True
        return False

    def _unblocking(self, body: Creature, cell: i64) -> float:
        """It walks up to an enemy's body to finish it, and backs off from an ally's."""
        field, width = self.field, self.fight.grid.width
        distance = self.fight.distance_from(field.actor, cell % width, cell // width, body)
        if field.is_friend(body):
            return -field.threat if distance <= self.foes[0].size else 0.0
        return -field.threat if distance > field.rating.reach else 0.0

    def _wins_at(self, cell: i64) -> bool:
        actor = self.field.actor
        for objective in self.fight.scenario.objectives:
            if objective.rule is REACH_PLACE and objective.names(actor):
                if self.fight.grid.overlaps(cell, actor.size, objective.cells):
                    return True
        return False

    def _care_from(self, cell: i64) -> float:
        fight, ward = self.fight, self.ward
        if ward is None:
            return 0.0
        x, y = cell % fight.grid.width, cell // fight.grid.width
        return (
            self.care
            if fight.distance_from(self.field.actor, x, y, ward) <= self.raising_range
            else 0.0
        )

    def _find_quarry(self) -> None:
        fight = self.fight
        for foe in self.foes:
            if self.quarry is None and will_rise(fight, foe.creature):
                self.quarry_range = fight.rules.finishing_range(
                    fight, self.field.actor, foe.creature
                )
                self.quarry = foe.creature if self.quarry_range > 0 else None

    def _find_ward(self) -> None:
        field, fight = self.field, self.fight
        if self.patient is not None and not fight.is_present(self.patient):
            self.ward = self.patient  # the dead come first
            self.care = RAISING * field.weights.boost * field.skill * field.round_of(self.patient)
            return
        within = self.raising_range = fight.rules.raising_range(fight, field.actor)
        for ally in fight.creatures if within > 0 else []:
            if ally is field.actor or not fight.is_present(ally) or not field.is_friend(ally):
                continue
            healing = _TYPICAL_HEALING * float(ally.max_hp)
            if float(ally.max_hp - fight.get(ally, HP)) < healing:
                continue
            care = field.relief(ally, healing)
            if not fight.is_standing(ally):
                care += RAISING * field.weights.boost * field.round_of(ally)
            care *= field.weights.nursing * field.skill
            if (
                care > self.care
                and fight.distance(field.actor, ally) <= within + field.rating.speed
            ):
                self.ward, self.care = ally, care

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
        if self.patient is None and fight.rules.has_revivers:
            for ally in fight.creatures:
                within = fight.rules.reviving_range(fight, field.actor, ally)
                if within > 0:
                    self.patient, self.raising_range = ally, within


def _zones(field: Field) -> vec[Zone]:
    fight, actor = field.fight, field.actor
    zones = vec[Zone]()
    for effect in fight.effects:
        if effect.holder == NOBODY and is_level_with(fight, actor, effect):
            damage = fight.rules.zone_damage(fight, effect, actor)
            if damage > 0.0:
                safe = fight.cell(actor) if fight.rules.spares_the_still(fight, effect) else i64(-1)
                zones = append(zones, Zone(effect.cells, field.harm(actor, damage, 1.0), safe))
    for index in range(i64(len(fight.creatures)), i64(len(fight.actors))):
        hazard = fight.actors[index].rating
        zones = append(
            zones, Zone(hazard.cells, field.harm(actor, hazard.burst * field.skill, 1.0))
        )
    return zones
