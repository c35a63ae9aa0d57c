"""What standing on each of many cells leads to. It is the tactician's hottest loop."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ...rules.kernel.space.grid import UNREACHABLE, span
from ...rules.kernel.state.common import X, Y
from .field import Field
from .foes import Foe

_CLEAR: Final = 14  # cells beyond which more distance from a brawler is no gain
_APART: Final = 6  # cells between two that one area seldom catches
_DETOUR: Final = 50  # steps counted beyond the straight line where there is no way through


@mypyc_attr(acyclic=True)
class Outlook:
    """What is the same for every cell."""

    def __init__(self, field: Field, foes: vec[Foe], caution: float) -> None:
        rating, weights = field.rating, field.weights
        self.field = field
        self.foes = foes
        self.shoots = rating.ranged > rating.melee
        self.tug = weights.pull * field.threat if len(foes) > 0 else 0.0
        self.spacing = weights.spacing * field.threat * caution if self.shoots else 0.0
        life = field.wound(field.actor, float(field.actor.max_hp)) * caution
        self.doom = life * weights.doom
        self.swarming = (
            weights.swarming / (life * weights.danger) if life * weights.danger > 0.0 else 0.0
        )
        blast = 0.0
        for foe in foes:
            blast += foe.blast
        self.bunching = weights.bunching * caution * blast * field.exchange
        self.height = 1.0 + weights.height if field.fight.grid.relief > 0 else 1.0
        self.per_move = 1.0 / float(max(1, rating.speed))
        self.on_arrival = weights.walking * rating.after_moving

    def best_attack_within(self, cell: i64, travel: i64) -> float:
        rating, size, width = self.field.rating, self.field.actor.size, self.field.fight.grid.width
        best = 0.0
        for foe in self.foes:
            gap = span(cell % width, cell // width, size, foe.x, foe.y, foe.size) - travel
            gap = max(gap, foe.rise) if foe.rise else gap
            if gap <= rating.reach:
                best = max(best, foe.struck)
            if gap <= rating.range:
                best = max(best, foe.shot_at * self.height)
        return best


@mypyc_attr(acyclic=True)
class Scan:
    """For each cell, `rest`: next turn's attack, less the danger until then.

    `pull` is what its distance from the enemy costs one that seeks a target, and `hope` the most
    that an attack from there could be worth.
    """

    def __init__(self, outlook: Outlook, cells: vec[i64]) -> None:
        count = len(cells)
        self.cells = cells
        self.rest = vec[float]([0.0] * count)  # these two first gather prospects and dangers
        self.pull = vec[float]([0.0] * count)
        self.hope = vec[float]([0.0] * count)
        self._nearest = vec[i64]([UNREACHABLE] * count)
        self._clearance = vec[i64]([_CLEAR] * count)
        places = _coordinates(cells, outlook.field.fight.grid.width)
        for foe in outlook.foes:
            self._add(outlook, foe, places)
        self._sum_up(outlook)
        if outlook.bunching > 0.0:
            self._spread_out(outlook, places)

    def likeliest(self, armed: float, seeking: bool) -> i64:
        """The cell to examine first, since it will rule out most of the others."""
        rest, hope, pull = self.rest, self.hope, self.pull
        best: i64 = 0
        most = -1e18
        for place in range(len(rest)):
            hoped = rest[place] + armed * hope[place] - (pull[place] if seeking else 0.0)
            if hoped > most:
                best, most = place, hoped
        return best

    def _add(self, outlook: Outlook, foe: Foe, places: vec[i64]) -> None:
        """Neighbours often lie as far from the foe, and then share their figures."""
        field = outlook.field
        reach, shot, size = field.rating.reach, field.rating.range, field.actor.size
        cells, prospects, dangers, hopes = self.cells, self.rest, self.pull, self.hope
        nearest, clearance, walks = self._nearest, self._clearance, foe.steps
        heights = field.fight.grid.footing(size).heights
        left, right = foe.x - size + 1, foe.x + foe.size - 1
        top, bottom = foe.y - size + 1, foe.y + foe.size - 1
        bulk, floor, keeps_clear = foe.size - 1, foe.floor, foe.brawls and outlook.spacing != 0.0
        last_distance: i64 = -1
        last_walk: i64 = -1
        steps: i64 = 0
        prospect = danger = level = above = 0.0
        for place in range(len(cells)):
            cell, x, y = cells[place], places[place] & 0xFFFF, places[place] >> 16
            across, down = max(left - x, x - right), max(top - y, y - bottom)
            distance = max(across, down) if across > 0 or down > 0 else i64(0)
            walk = walks[cell]
            if distance != last_distance or walk != last_walk:
                last_distance, last_walk = distance, walk
                steps = distance + _DETOUR if walk >= UNREACHABLE else max(distance, walk - bulk)
                danger = foe.danger(distance, steps)
                steps = _DETOUR if foe.aloof else steps + foe.lift
                prospect = foe.struck * _readiness(outlook, steps - reach - foe.advance)
                if foe.shot_at > prospect:
                    prospect = max(
                        prospect, foe.shot_at * _readiness(outlook, steps - shot - foe.advance)
                    )
                level = above = foe.struck if distance <= reach else 0.0
                if distance <= shot:
                    level, above = max(level, foe.shot_at), max(level, foe.shot_at * outlook.height)
            prospects[place] = max(prospects[place], prospect)
            dangers[place] += danger
            nearest[place] = min(nearest[place], steps)
            if above > 0.0:
                hopes[place] = max(hopes[place], above if heights[cell] > floor else level)
            if keeps_clear:
                clearance[place] = min(clearance[place], steps)

    def _sum_up(self, outlook: Outlook) -> None:
        rest, pull, nearest, clearance = self.rest, self.pull, self._nearest, self._clearance
        prospect, doom, spacing = outlook.field.weights.prospect, outlook.doom, outlook.spacing
        # An archer that is in range draws in only to find a line of sight.
        in_range = outlook.field.rating.range if outlook.shoots else i64(-1)
        for place in range(len(rest)):
            danger = pull[place]
            danger += outlook.swarming * danger * max(0.0, danger)
            worth = prospect * rest[place] - min(danger, doom)
            rest[place] = worth + spacing * float(clearance[place])
            steps = nearest[place]
            pull[place] = outlook.tug * float(steps) * (0.1 if steps <= in_range else 1.0)

    def _spread_out(self, outlook: Outlook, places: vec[i64]) -> None:
        """One area can catch those who stand together."""
        field, rest = outlook.field, self.rest
        fight, size = field.fight, field.actor.size
        for ally in fight.creatures:
            if ally is not field.actor and fight.is_standing(ally) and field.is_friend(ally):
                x, y = fight.get(ally, X), fight.get(ally, Y)
                for place in range(len(rest)):
                    apart = span(places[place] & 0xFFFF, places[place] >> 16, size, x, y, ally.size)
                    if apart < _APART:
                        rest[place] -= outlook.bunching * float(_APART - apart) / float(_APART)


def add_aura(field: Field, foes: vec[Foe], scan: Scan) -> None:
    """A cell gains the harm to each enemy that the zone around the actor would cover from it."""
    fight, actor, width = field.fight, field.actor, field.fight.grid.width
    for foe in foes:
        damage = fight.rules.aura_damage(fight, actor, foe.creature) if foe.known else 0.0
        gain = field.harm(foe.creature, damage, 1.0)
        for place in range(len(scan.cells) if gain > 0.0 else i64(0)):
            x, y = scan.cells[place] % width, scan.cells[place] // width
            if fight.distance_from(actor, x, y, foe.creature) <= field.rating.aura:
                scan.rest[place] += gain


def _coordinates(cells: vec[i64], width: i64) -> vec[i64]:
    """Each cell's y << 16 | x. They come row by row, which spares most divisions."""
    places = vec[i64]([0] * len(cells))
    y: i64 = 0
    for place in range(len(cells)):
        x = cells[place] - y * width
        if x < 0 or x >= width:
            y = cells[place] // width
            x = cells[place] - y * width
        places[place] = y << 16 | x
    return places


def _readiness(outlook: Outlook, gap: i64) -> float:
    """The share of a round's damage left to one that must first cover `gap` cells."""
    if gap <= 0:
        return 1.0
    moves, share = float(gap) * outlook.per_move, outlook.on_arrival
    return share * (1.0 - 0.1 * moves) if moves <= 1.0 else share * 0.6 / moves
