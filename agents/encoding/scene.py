"""The part of an observation that describes the fight and its creatures, as one side knows them."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...rules.kernel.decisions.options import Question
from ...rules.kernel.space.grid import span
from ...rules.kernel.state.common import (
    ACTIVE,
    ALLEGIANCE,
    HIDDEN,
    HP,
    ROUND,
    ROUNDS_ENDED,
    SURVIVE,
    X,
    Y,
)
from ...rules.kernel.state.fight import NO_DATA, Fight
from ...rules.kernel.state.scenario import MAX_CREATURES, MAX_HAZARDS, Creature
from ...rules.kernel.state.secrets import believed_cell
from ..shortlist.approach import near_edge
from ..shortlist.moves import steps_to_goal
from .gallery import Gallery
from .layout import ALLY_ROWS, ENEMY_ROWS
from .outlook import Outlook
from .rows import EIGHTH, Canvas, Rows

# A creature's rank packs whether it is down, its distance and its index, so that ranks sort.
_DISTANCE: Final = 10
_DOWN: Final = 1 << 30


class Team:
    """The nearest creatures of one side, and sums over them all."""

    def __init__(self, rows: Rows, capacity: i64) -> None:
        self.rows = rows
        self.ranks = vec[i64]([0] * (capacity + 1))  # the last place holds the one that drops out
        self.listed: i64 = 0
        self.written: i64 = 0
        self.standing: i64 = 0
        self.down: i64 = 0
        self.hp: i64 = 0
        self.max_hp: i64 = 0
        self.unlisted: i64 = 0
        self.unlisted_hp: i64 = 0

    def reset(self) -> None:
        self.listed = self.standing = self.down = self.hp = self.max_hp = 0
        self.unlisted = self.unlisted_hp = 0

    def enlist(self, fight: Fight, rank: i64) -> None:
        ranks, place = self.ranks, self.listed
        while place > 0 and ranks[place - 1] > rank:
            ranks[place] = ranks[place - 1]
            place -= 1
        ranks[place] = rank
        if self.listed < len(ranks) - 1:
            self.listed += 1
        else:
            self.unlisted += 1
            self.unlisted_hp += fight.get(self.creature(fight, self.listed), HP)

    def creature(self, fight: Fight, place: i64) -> Creature:
        return fight.actors[self.ranks[place] & ((1 << _DISTANCE) - 1)]


class Scene:
    """Writes the blocks `fight`, `totals`, `actor`, `allies` and `enemies`."""

    def __init__(self, canvas: Canvas, lane: i64) -> None:
        # Where the viewer believes each creature to be. Nothing reads a position but from here.
        self.xs = vec[i64]([0] * (MAX_CREATURES + MAX_HAZARDS))
        self.ys = vec[i64]([0] * (MAX_CREATURES + MAX_HAZARDS))
        self.allies = Team(canvas.rows(lane, "allies"), ALLY_ROWS)
        self.enemies = Team(canvas.rows(lane, "enemies"), ENEMY_ROWS)
        self.row_numbers = vec[i64]([0] * (MAX_CREATURES + MAX_HAZARDS))  # from 1; 0 for no row
        self.outlook = Outlook()
        self.floor: i64 = 0  # the height at which the actor stands
        self._fight = canvas.rows(lane, "fight")
        self._totals = canvas.rows(lane, "totals")
        self._actor = canvas.rows(lane, "actor")
        self._gallery = Gallery()
        self._goal = NO_DATA
        self._viewer: i64 = 0
        self._source: i64 = -1
        self._target: i64 = -1

    def write(self, fight: Fight, actor: Creature, viewer: i64, question: Question | None) -> None:
        self._viewer = viewer
        self._source = self._target = -1
        if question is not None:
            self._source, self._target = question.source, question.target
        self._locate(fight)
        here = self.ys[actor.index] * fight.grid.width + self.xs[actor.index]
        self.floor = fight.elevation(actor, here)
        self._goal = steps_to_goal(fight, actor, here)
        self._muster(fight, actor)
        self._look_around(fight, actor, here)
        self._write_fight(fight, here)
        self._totals.begin(0)
        self._write_team(fight, actor, self.allies, 2)
        self._write_team(fight, actor, self.enemies, 2 + ALLY_ROWS)
        if actor.index < len(fight.creatures):
            self.row_numbers[actor.index] = 1
            self._actor.begin(0)
            self._write_creature(fight, actor, actor, self._actor)
        else:
            self._actor.clear(0)  # a hazard

    def distance(self, fight: Fight, x: i64, y: i64, size: i64, other: Creature) -> i64:
        grid, to_x, to_y = fight.grid, self.xs[other.index], self.ys[other.index]
        return span(
            x, y, grid.size_at(x, y, size), to_x, to_y, grid.size_at(to_x, to_y, other.size)
        )

    def from_goal(self, cell: i64) -> i64:
        return self._goal[cell] + 1 if len(self._goal) > 0 else 0

    def survey(self, fight: Fight, actor: Creature, cell: i64, standing_there: bool) -> None:
        """Fill `outlook` from the listed creatures. Unless `standing_there`, the enemies do."""
        outlook, x, y = self.outlook, cell % fight.grid.width, cell // fight.grid.width
        outlook.begin(cell)
        for place in range(self.enemies.listed):
            enemy = self.enemies.creature(fight, place)
            if not fight.is_standing(enemy):
                break
            distance = self.distance(fight, x, y, actor.size, enemy)
            outlook.note_enemy(fight, enemy, distance)
            if standing_there and distance <= outlook.reach and fight.is_known(enemy, self._viewer):
                if fight.distance_from(actor, x, y, enemy) <= outlook.reach:
                    if fight.in_sight_from(actor, x, y, enemy):
                        outlook.note_target(fight, enemy)
        if standing_there:
            outlook.note_ground(fight, actor, cell)
            for place in range(self.allies.listed):
                ally = self.allies.creature(fight, place)
                outlook.note_ally(fight, ally, self.distance(fight, x, y, actor.size, ally))

    def _look_around(self, fight: Fight, actor: Creature, here: i64) -> None:
        outlook = self.outlook
        outlook.walk = NO_DATA
        on_the_map = actor.index < len(fight.creatures) and fight.is_present(actor)
        if on_the_map:
            outlook.reach = fight.rules.striking_range(fight, actor)
            if self.enemies.standing > 0:
                quarry = near_edge(fight, actor, self.enemies.creature(fight, 0), self._viewer)
                outlook.walk = fight.grid.steps_to(quarry, actor.size)
        self.survey(fight, actor, here, on_the_map)

    def _locate(self, fight: Fight) -> None:
        xs, ys = self.xs, self.ys
        for creature in fight.actors:
            self.row_numbers[creature.index] = 0
            if fight.has_trait(creature, HIDDEN):
                cell = believed_cell(fight, creature, self._viewer)
                xs[creature.index] = cell % fight.grid.width
                ys[creature.index] = cell // fight.grid.width
            else:
                xs[creature.index] = fight.get(creature, X)
                ys[creature.index] = fight.get(creature, Y)

    def _muster(self, fight: Fight, actor: Creature) -> None:
        self.allies.reset()
        self.enemies.reset()
        x, y = self.xs[actor.index], self.ys[actor.index]
        for creature in fight.creatures:
            if not fight.is_present(creature):
                continue
            team = self.allies if fight.get(creature, ALLEGIANCE) == self._viewer else self.enemies
            team.hp += fight.get(creature, HP)
            team.max_hp += creature.max_hp
            rank = self.distance(fight, x, y, actor.size, creature) << _DISTANCE | creature.index
            if fight.is_standing(creature):
                team.standing += 1
            else:
                team.down += 1
                rank |= _DOWN
            if creature is not actor:
                team.enlist(fight, rank)

    def _write_fight(self, fight: Fight, here: i64) -> None:
        rows, numbers, viewer = self._fight, fight.numbers, self._viewer
        rows.begin(0)
        rows.number(numbers[ROUND], 5)
        rows.share(numbers[ROUNDS_ENDED], fight.scenario.round_limit)
        rows.flag(fight.scenario.gm == viewer)
        active = numbers[ACTIVE]
        rows.flag(active >= 0 and fight.get(fight.actors[active], ALLEGIANCE) == viewer)
        rows.offset(self.from_goal(here))
        rows.put(_survival(fight, viewer))
        rows.put(_survival(fight, 1 - viewer))
        rows.number(self.outlook.in_range, 2)
        self.outlook.write(rows)

    def _write_team(self, fight: Fight, actor: Creature, team: Team, first_row: i64) -> None:
        totals = self._totals
        totals.number(team.standing, 4)
        totals.number(team.down, 4)
        totals.number(team.hp, 400)
        totals.share(team.hp, max(1, team.max_hp))
        totals.number(team.unlisted, 4)
        totals.number(team.unlisted_hp, 400)

        team.rows.begin(0)
        for place in range(team.listed):
            creature = team.creature(fight, place)
            self.row_numbers[creature.index] = first_row + place
            self._write_creature(fight, actor, creature, team.rows)
        team.rows.clear_between(team.listed, team.written)
        team.written = team.listed

    def _write_creature(self, fight: Fight, actor: Creature, other: Creature, rows: Rows) -> None:
        x, y = self.xs[actor.index], self.ys[actor.index]
        other_x, other_y = self.xs[other.index], self.ys[other.index]
        rows.flag(fight.is_present(other))
        rows.offset(other_x - x)
        rows.offset(other_y - y)
        rows.offset(self.distance(fight, x, y, actor.size, other))
        floor = fight.elevation(other, other_y * fight.grid.width + other_x)
        rows.count(floor - self.floor, EIGHTH)
        rows.flag(fight.numbers[ACTIVE] == other.index)
        rows.flag(self._source == other.index)
        rows.flag(self._target == other.index)
        self._gallery.write(fight, other, self._viewer, rows)


def _survival(fight: Fight, side: i64) -> float:
    """How near `side` is to having held out for long enough; 0 if it need not."""
    for objective in fight.scenario.objectives:
        if objective.rule is SURVIVE and objective.side == side:
            return float(fight.numbers[ROUNDS_ENDED] + 1) / float(objective.rounds + 1)
    return 0.0
