"""Where a creature can walk, and by which path."""

from __future__ import annotations

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from ..state.bits import bit, count_bits, nth_bit
from ..state.common import SLOWS_GROUND, X, Y
from ..state.effects import ground_has, is_level_with
from ..state.fight import NO_DATA, Fight
from ..state.scenario import Creature
from .altitudes import is_at_the_ceiling, is_by_a_face, least_rise, level_of
from .grid import EVERY_WAY, ROCK, STEP_X, STEP_Y, Footing, Grid, span

# A gait is a set of these.
WALKS: Final = 1 << 0  # in every gait
FLIES: Final = 1 << 1  # over difficult ground, water and heights
SWIMS: Final = 1 << 2
CLIMBS: Final = 1 << 3
BURDENED: Final = 1 << 4  # as when crawling: each cell costs one more
LONG_DIAGONALS: Final = 1 << 5  # a diagonal costs one and a half; a total is rounded down
ALWAYS_PROVOKES: Final = 1 << 6  # any step from a threatened cell, not only one out of the zone
AMPHIBIOUS: Final = 1 << 7  # across the shore from its start, `crossing_budget` is the limit
NARROWS_DOUBLE: Final = 1 << 8  # squeezing doubles a step, instead of being difficult ground
SURE_FOOTED: Final = 1 << 10  # nothing is difficult to it
SEEPS: Final = 1 << 13  # a narrow place does not slow it
OFF_GROUND: Final = 1 << 14  # it then goes only where FLIES or one of the next three takes it
CLINGS: Final = 1 << 15  # along walls and cliffs
HANGS: Final = 1 << 16  # along ceilings
BURROWS: Final = 1 << 17
HELD_UP: Final = 1 << 18  # by another creature, or by magic
FLOATS: Final = 1 << 19  # up and down, at will
BORES: Final = 1 << 20  # it burrows in rock too
FLOUNDERS: Final = 1 << 21  # without a swim speed, it swims at a quarter of its speed
UNROPED: Final = 1 << 22  # heights cost it what they do without a gait
AT_HOME_IN_WATER: Final = 1 << 23  # no water is difficult to it
_CROSSING: Final = 24  # in a survey, above the gait lies that budget or, OFF_GROUND, its level

# Marks on a cell. Above them, one bit for each enemy whose zone covers it.
_OCCUPIED: Final = 1
_BLOCKED: Final = 2
_SLOW: Final = 4

# Passages: what a creature's space is to a mover.
SHARED_SPACE: Final = 0  # it may even stop there
OPEN_SPACE: Final = _OCCUPIED
SLOW_SPACE: Final = _OCCUPIED | _SLOW
SHUT_SPACE: Final = _OCCUPIED | _BLOCKED

_SLOW_GROUND: Final = 8
_FIRST_THREAT: Final = 5
_THREAT_BITS: Final = 57

# What a zone may be to a mover. With no mark, it is difficult ground.
UPHILL: Final = _SLOW  # difficult, for flyers too
THICKET: Final = 16  # each cell costs four
BARRED: Final = _BLOCKED

# A route's score is its cost in half cells, then the attacks that it provokes.
_HALVES: Final = 12
_COST: Final = _HALVES + 1
ATTACK_TOLL: Final = 1 << 20
_UNREACHED: Final = 1 << 40

_LEAST_CLIMB: Final = 2  # a smaller budget, such as that of a sidestep, begins no long climb

_HEADER: Final = 6  # a survey starts with x, y, size, budget, gait and what it has climbed
_ENTRY: Final = 5  # then holds x, y, size, margin and mark for everything in the way


def _onward(way: i64) -> i64:
    """After a step this way, the directions that lead beyond the neighbours of the cell left."""
    ways: i64 = 0
    for then in range(i64(8)):
        if span(0, 0, 1, STEP_X[way] + STEP_X[then], STEP_Y[way] + STEP_Y[then], 1) == 2:
            ways |= bit(then)
    return ways


_ONWARD: Final = vec[i64]([_onward(way) for way in range(8)])
_FIRST_WAY: Final = vec[i64]([nth_bit(ways) for ways in range(EVERY_WAY + 1)])


@mypyc_attr(acyclic=True)
class Reach:
    """The cheapest routes within a budget; among equals, the one that provokes least."""

    def __init__(self, grid: Grid, survey: vec[i64]) -> None:
        x, y, budget = survey[0], survey[1], survey[3]
        self.grid = grid
        self.survey = survey
        # Work stays inside the square that the budget allows, however large the map.
        self.left = max(0, x - budget)
        self.top = max(0, y - budget)
        self.width = min(grid.width, x + budget + 1) - self.left
        self.height = min(grid.height, y + budget + 1) - self.top
        self.marks = vec[i64]([0] * (self.width * self.height))
        self.scores = vec[i64]([_UNREACHED] * (self.width * self.height))
        self.arrivals = vec[i64]([0] * (self.width * self.height))
        self.destinations = NO_DATA
        self.tolls = NO_DATA  # of each destination
        self.unfinished = NO_DATA  # destinations beyond a cliff that the budget only starts on
        self._mark()
        if survey[4] & (OFF_GROUND | FLIES) == OFF_GROUND:
            self._mark_holds()
        self._search()
        if grid.has_cliffs and budget >= _LEAST_CLIMB:
            self._begin_climbs()
        self._collect()

    def can_stop_at(self, cell: i64) -> bool:
        return cell in self.destinations

    def cost(self, cell: i64) -> i64:
        return self.scores[self._local(cell)] >> _COST

    def provoked(self, cell: i64) -> i64:
        return self.scores[self._local(cell)] & ((1 << _HALVES) - 1)

    def toll(self, cell: i64) -> i64:
        """Orders routes by the attacks that they provoke, then by their cost."""
        return _toll(self.scores[self._local(cell)])

    def path(self, cell: i64) -> vec[i64]:
        """The cells entered on the way to `cell`, in order."""
        backwards = vec[i64]()
        while self.scores[self._local(cell)] != 0:
            backwards = append(backwards, cell)
            direction = self.arrivals[self._local(cell)]
            cell -= STEP_Y[direction] * self.grid.width + STEP_X[direction]
        last = len(backwards) - 1
        return vec[i64]([backwards[last - position] for position in range(last + 1)])

    def _local(self, cell: i64) -> i64:
        row = cell // self.grid.width
        return (row - self.top) * self.width + cell - row * self.grid.width - self.left

    def _mark(self) -> None:
        survey, marks, own_size = self.survey, self.marks, self.survey[2]
        squeezes = own_size > 1 and self.grid.narrows(own_size).exist
        for entry in range(_HEADER, len(survey), _ENTRY):
            x, y = survey[entry] - self.left, survey[entry + 1] - self.top
            before = own_size - 1 + survey[entry + 3]
            after = survey[entry + 2] + survey[entry + 3]
            mark = survey[entry + 4]
            for row in range(max(0, y - before), min(self.height, y + after)):
                for column in range(max(0, x - before), min(self.width, x + after)):
                    if squeezes:
                        side = self.grid.size_at(column + self.left, row + self.top, own_size)
                        if max(x - column, y - row) > before - own_size + side:
                            continue
                    marks[row * self.width + column] |= mark

    def _mark_holds(self) -> None:
        grid, gait = self.grid, self.survey[4]
        for here in range(i64(len(self.marks))):
            cell = (here // self.width + self.top) * grid.width + here % self.width + self.left
            if not can_be_at(grid, gait, self.survey[2], cell, gait >> _CROSSING):
                self.marks[here] |= _BLOCKED | _OCCUPIED

    def _search(self) -> None:
        grid, marks, scores, arrivals = self.grid, self.marks, self.scores, self.arrivals
        footing = grid.footing(self.survey[2])
        steps, effort, flat = footing.steps, footing.effort, grid.relief == 0
        on_map = vec[i64]([STEP_Y[way] * grid.width + STEP_X[way] for way in range(i64(8))])
        in_square = vec[i64]([STEP_Y[way] * self.width + STEP_X[way] for way in range(i64(8))])
        gait, open_ground = self.survey[4], footing.open_ground
        too_far = (self.survey[3] + 1) << _COST
        start = self.survey[1] * grid.width + self.survey[0]
        scores[self._local(start)] = 0
        # An entry holds the directions worth trying, a cell, and its place in the square.
        first = EVERY_WAY << 32 | start << 16 | self._local(start)
        queue = append(vec[i64](capacity=2 * len(scores)), first)
        head: i64 = 0
        while head < len(queue):
            entry = queue[head]
            cell, here = entry >> 16 & 0xFFFF, entry & 0xFFFF
            head += 1
            least = scores[here] + (1 << _COST)
            if least >= too_far:
                continue
            threats, ways = marks[here] >> _FIRST_THREAT, steps[cell] & entry >> 32
            # From open ground, no detour to a neighbour can beat the direct step.
            direct = gait == 0 and open_ground[cell] != 0
            while ways:
                direction = _FIRST_WAY[ways]
                ways &= ways - 1
                there = here + in_square[direction]
                if scores[there] <= least or marks[there] & _BLOCKED:
                    continue
                to, score = cell + on_map[direction], least
                if gait:
                    halves = _halves(footing, gait, marks[there], to, direction >= 4)
                    if not flat:
                        climbed = self.survey[5] if cell == start else i64(0)
                        halves += 2 * climb_cost(footing, gait, cell, to, climbed)
                    score += (halves - 2) << _HALVES
                    if gait & AMPHIBIOUS and footing.wet[to] != footing.wet[start]:
                        if score >> _COST > gait >> _CROSSING:
                            continue
                else:
                    if effort[to] > 1 or marks[there] & _SLOW_GROUND:
                        score += 1 << _COST
                    if not flat:
                        score += footing.climb(cell, to) << _COST
                if threats:
                    spared = marks[there]
                    if gait & ALWAYS_PROVOKES:  # once, for the first step taken inside each zone
                        spared = (
                            i64(0) if cell == start else marks[here - in_square[arrivals[here]]]
                        )
                    score += count_bits(threats & ~(spared >> _FIRST_THREAT))
                if score < scores[there] and score < too_far:
                    scores[there] = score
                    arrivals[there] = direction
                    if score + (1 << _COST) < too_far:
                        onward = _ONWARD[direction] if direct else i64(EVERY_WAY)
                        queue = append(queue, onward << 32 | to << 16 | there)

    def _begin_climbs(self) -> None:
        """A cliff too high for what is left of a move takes that rest, and more moves after it.

        One that has begun a climb goes on from where it is.
        """
        grid, survey, walked = self.grid, self.survey, self.scores[:]
        footing, budget, climbed = grid.footing(survey[2]), survey[3], survey[5]
        origins, unfinished = vec[i64]([_UNREACHED] * len(walked)), vec[i64]()
        for here in range(i64(len(walked))):
            score = walked[here]
            if (score >> _COST) + _LEAST_CLIMB > budget:
                continue
            if score != 0 and (climbed != 0 or self.marks[here] & _OCCUPIED):
                continue
            cell = (here // self.width + self.top) * grid.width + here % self.width + self.left
            for way in range(i64(8)):
                to = cell + STEP_Y[way] * grid.width + STEP_X[way]
                there = here + STEP_Y[way] * self.width + STEP_X[way]
                if not footing.steps[cell] >> way & 1 or walked[there] != _UNREACHED:
                    continue
                if score < origins[there] and not self.marks[there] & _OCCUPIED:
                    if climb_cost(footing, survey[4], cell, to, climbed) > 0:
                        if origins[there] == _UNREACHED:
                            unfinished = append(unfinished, to)
                        origins[there], self.arrivals[there] = score, way
                        self.scores[there] = budget << _COST | score & ((1 << _HALVES) - 1)
        self.unfinished = unfinished

    def _collect(self) -> None:
        marks, scores = self.marks, self.scores
        destinations, tolls = vec[i64]([0] * len(scores)), vec[i64]([0] * len(scores))
        count: i64 = 0
        for row in range(self.height):
            first, first_on_map = row * self.width, (row + self.top) * self.grid.width + self.left
            for column in range(self.width):
                score = scores[first + column]
                if score != _UNREACHED and score != 0 and not marks[first + column] & _OCCUPIED:
                    destinations[count] = first_on_map + column
                    tolls[count] = _toll(score)
                    count += 1
        self.destinations, self.tolls = destinations[:count], tolls


def can_be_at(grid: Grid, gait: i64, size: i64, cell: i64, level: i64) -> bool:
    """Whether one that is OFF_GROUND at that level can get there by its own means."""
    if gait & BURROWS:
        x, y = cell % grid.width, cell // grid.width
        hard = i64(0) if gait & BORES else i64(ROCK)
        return (
            grid.footing(size).wet[cell] == 0
            and grid.admits(x, y, size)
            and not any(
                grid.terrain[each] & hard for each in grid.footprint(x, y, grid.size_at(x, y, size))
            )
        )
    if gait & FLIES or (gait & CLINGS and is_by_a_face(grid, cell, size, level)):
        return True
    return gait & HANGS != 0 and is_at_the_ceiling(grid, cell, size, level)


def _toll(score: i64) -> i64:
    return (score & ((1 << _HALVES) - 1)) * ATTACK_TOLL + (score >> _COST)


def reach(fight: Fight, mover: Creature, budget: i64) -> Reach:
    """Routes by what the mover's side knows: through allies and the fallen, around enemies."""
    survey = _survey(fight, mover, budget)
    latest = fight.latest_search  # a move is listed, described and walked: one serves all three
    if latest is None or latest.grid is not fight.grid or not _same(latest.survey, survey):
        latest = Reach(fight.grid, survey)
        fight.latest_search = latest
    return latest


def can_walk(fight: Fight, mover: Creature, budget: i64) -> bool:
    """Whether `reach` has any destination, mostly without a search."""
    if budget <= 0:
        return False
    x, y, cell = fight.get(mover, X), fight.get(mover, Y), fight.cell(mover)
    footing, gait = fight.grid.footing(mover.size), fight.rules.gait(fight, mover)
    for direction in range(i64(0) if gait & OFF_GROUND else i64(8)):
        if footing.steps[cell] >> direction & 1:
            to_x, to_y = x + STEP_X[direction], y + STEP_Y[direction]
            to = to_y * fight.grid.width + to_x
            dearest = 2 + footing.climb(cell, to)
            if gait:
                marks = _SLOW | ground_marks(fight, mover, to)
                if marks & _BLOCKED:
                    continue
                dearest = _halves(footing, gait, marks, to, direction >= 4) >> 1
                dearest += climb_cost(footing, gait, cell, to, 0)
            if gait & AMPHIBIOUS and footing.wet[to] != footing.wet[cell]:
                continue
            if dearest <= budget and _is_empty(fight, mover, to_x, to_y):
                return True
    return len(reach(fight, mover, budget).destinations) > 0


def _is_empty(fight: Fight, mover: Creature, x: i64, y: i64) -> bool:
    """At any height: whether it may stop under a flyer is for the search to say."""
    for other in fight.creatures:
        if other is not mover and fight.is_present(other):
            if fight.span_from(mover, x, y, other) == 0:
                return False
    return True


def occupant(fight: Fight, mover: Creature, x: i64, y: i64, known_only: bool) -> Creature | None:
    """Who keeps `mover` from standing at x, y."""
    for other in fight.creatures:
        if other is not mover and fight.is_present(other) and fight.overlaps(mover, x, y, other):
            if not known_only or fight.knows(mover, other):
                if not fight.rules.is_underfoot(fight, other):
                    return other
    return None


def blocks(fight: Fight, other: Creature, mover: Creature) -> bool:
    return fight.is_standing(other) and not fight.are_allies(mover, other)


def step_cost(fight: Fight, mover: Creature, to: i64) -> i64:
    """What entering a neighbouring cell costs; the same as in `reach`."""
    footing = fight.grid.footing(mover.size)
    effort = i64(2) if ground_has(fight, mover, to, SLOWS_GROUND) else footing.effort[to]
    return effort + footing.climb(fight.cell(mover), to)


def step_halves(fight: Fight, mover: Creature, to: i64) -> i64:
    """The same for a mover that has a gait, in half cells."""
    width, cell = fight.grid.width, fight.cell(mover)
    x, y = to % width, to // width
    marks = ground_marks(fight, mover, to)
    for other in fight.creatures:
        if other is not mover and fight.overlaps(mover, x, y, other) and fight.knows(mover, other):
            marks |= fight.rules.passage(fight, mover, other)
    diagonal = x != fight.get(mover, X) and y != fight.get(mover, Y)
    gait = _with_level(fight, mover, fight.rules.gait(fight, mover))
    footing = fight.grid.footing(mover.size)
    halves = _halves(footing, gait, marks, to, diagonal)
    if fight.grid.has_cliffs:
        halves += 2 * climb_cost(footing, gait, cell, to, fight.rules.climbed(fight, mover))
    return halves


def ground_marks(fight: Fight, mover: Creature, cell: i64) -> i64:
    """What the zones would be to it, standing at that cell."""
    marks: i64 = 0
    for effect in fight.effects:
        if effect.kind.traits & SLOWS_GROUND and is_level_with(fight, mover, effect):
            mark, cells = fight.rules.hindrance(fight, effect, mover)
            if fight.grid.overlaps(cell, mover.size, cells):
                marks |= mark or _SLOW_GROUND
    return marks


def _halves(footing: Footing, gait: i64, marks: i64, to: i64, diagonal: bool) -> i64:
    """Difficulty, swimming and a burden each add the step's own length."""
    grounded = not gait & (FLIES | OFF_GROUND)
    lengths: i64 = 2 if gait & BURDENED else 1
    length: i64 = 3 if diagonal and gait & LONG_DIAGONALS else 2
    slow = marks & _SLOW != 0 or (grounded and marks & _SLOW_GROUND != 0)
    if footing.effort[to] > 1:
        narrow = footing.narrow[to]
        slow = slow or (grounded and narrow != 1)
        if narrow and gait & NARROWS_DOUBLE:
            length *= 2
        elif narrow and not gait & SEEPS:
            slow = True
    if grounded and marks & THICKET:
        lengths += 3
    elif slow and not gait & SURE_FOOTED and not (gait & AT_HOME_IN_WATER and footing.wet[to]):
        lengths += 1
    if grounded and footing.wet[to] and not gait & SWIMS:
        lengths += 3 if gait & FLOUNDERS else 1
    return lengths * length


def climb_cost(footing: Footing, gait: i64, cell: i64, to: i64, climbed: i64) -> i64:
    """What a cliff adds to a step, less what is already `climbed` that way. A flyer glides down."""
    if gait & UNROPED:
        return footing.climb(cell, to)
    if gait & (OFF_GROUND | BURROWS) == OFF_GROUND:
        return max(0, footing.heights[to] - max(footing.heights[cell], gait >> _CROSSING) - 1)
    units = footing.cliff(cell, to)
    if units == 0:
        return 0
    if footing.heights[to] < footing.heights[cell]:
        if gait & FLIES:
            return 0
        climbed = -climbed
    cost = units if gait & (CLIMBS | FLIES) else units * footing.climbing
    return max(0, cost - max(0, climbed))


def _with_level(fight: Fight, mover: Creature, gait: i64) -> i64:
    return gait | max(0, level_of(fight, mover)) << _CROSSING if gait & OFF_GROUND else gait


def _survey(fight: Fight, mover: Creature, budget: i64) -> vec[i64]:
    """Everything that a search depends on."""
    x, y = fight.get(mover, X), fight.get(mover, Y)
    gait = _with_level(fight, mover, fight.rules.gait(fight, mover))
    if gait & AMPHIBIOUS:
        gait |= fight.rules.crossing_budget(fight, mover, budget) << _CROSSING
    climbed = fight.rules.climbed(fight, mover) if fight.grid.has_cliffs else i64(0)
    survey = vec[i64]([x, y, mover.size, budget, gait, climbed], capacity=96)
    threats: i64 = 0
    for other in fight.creatures:
        if other is mover or not fight.knows(mover, other):
            continue
        other_x, other_y, size = fight.get(other, X), fight.get(other, Y), fight.size_of(other)
        hostile = blocks(fight, other, mover)
        zone = fight.rules.threat_range(fight, other, mover) if hostile else i64(0)
        if span(x, y, mover.size, other_x, other_y, size) > budget + zone:
            continue
        mark: i64 = SHUT_SPACE if hostile else OPEN_SPACE
        if gait:
            mark = fight.rules.passage(fight, mover, other)
        rise = i64(0) if fight.are_grounded(mover, other) else least_rise(fight, mover, other)
        if rise == 0:
            survey = _noted(survey, other_x, other_y, size, 0, mark)
        if zone and rise <= zone:
            threat = bit(_FIRST_THREAT + threats % _THREAT_BITS)
            survey = _noted(survey, other_x, other_y, size, zone, threat)
            threats += 1
    for effect in fight.effects:
        if effect.kind.traits & SLOWS_GROUND and is_level_with(fight, mover, effect):
            mark, cells = fight.rules.hindrance(fight, effect, mover)
            for cell in cells:
                width = fight.grid.width
                survey = _noted(survey, cell % width, cell // width, 1, 0, mark or _SLOW_GROUND)
    return survey


def _noted(survey: vec[i64], x: i64, y: i64, size: i64, margin: i64, mark: i64) -> vec[i64]:
    return append(append(append(append(append(survey, x), y), size), margin), mark)


def _same(first: vec[i64], second: vec[i64]) -> bool:
    if len(first) != len(second):
        return False
    for position in range(len(first)):
        if first[position] != second[position]:
            return False
    return True
