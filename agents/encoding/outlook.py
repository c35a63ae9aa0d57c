"""What a creature could do from a cell, and what could be done to it there."""

from __future__ import annotations

from librt.vecs import vec
from mypy_extensions import i64

from ...rules.kernel.state.common import HP, NOBODY
from ...rules.kernel.state.fight import NO_DATA, Fight
from ...rules.kernel.state.scenario import Creature
from ..shortlist.approach import FAR
from .rows import Rows


class Outlook:
    """Filled one creature at a time, at the distances that the deciding side believes."""

    def __init__(self) -> None:
        self.walk: vec[i64] = NO_DATA  # from every cell, to the enemy nearest the actor
        self.reach: i64 = 0  # of the actor
        self.steps: i64 = 0
        self.nearest: i64 = FAR
        self.health = 0.0  # of the nearest enemy
        self.in_range: i64 = 0
        self.prey: i64 = NOBODY  # the weakest enemy in range, or else the nearest
        self.engaged = 0.0
        self.danger = 0.0
        self.hazard = 0.0
        self.ally: i64 = FAR
        self.fallen: i64 = FAR

    def begin(self, cell: i64) -> None:
        self.steps = self.walk[cell] if len(self.walk) > 0 else i64(0)
        self.nearest = self.ally = self.fallen = FAR
        self.health = self.engaged = self.danger = self.hazard = 0.0
        self.in_range, self.prey = 0, NOBODY

    def note_enemy(self, fight: Fight, enemy: Creature, distance: i64) -> None:
        if distance < self.nearest:
            self.nearest = distance
            self.health = float(fight.get(enemy, HP)) / float(enemy.max_hp)
            if self.in_range == 0:
                self.prey = enemy.index
        rating = enemy.rating
        if distance <= rating.reach:
            self.engaged += rating.melee
        melee = rating.melee if distance <= rating.reach + rating.speed else 0.0
        self.danger += max(melee, rating.ranged if distance <= rating.range + rating.speed else 0.0)

    def note_target(self, fight: Fight, enemy: Creature) -> None:
        if self.in_range == 0 or fight.get(enemy, HP) < fight.get(fight.actors[self.prey], HP):
            self.prey = enemy.index
        self.in_range += 1

    def note_ally(self, fight: Fight, ally: Creature, distance: i64) -> None:
        if fight.is_standing(ally):
            self.ally = min(self.ally, distance)
        else:
            self.fallen = min(self.fallen, distance)

    def note_ground(self, fight: Fight, actor: Creature, cell: i64) -> None:
        grid = fight.grid
        for effect in fight.effects:
            if effect.holder == NOBODY and grid.overlaps(cell, actor.size, effect.cells):
                self.hazard += fight.rules.zone_damage(fight, effect, actor)
        for index in range(i64(len(fight.creatures)), i64(len(fight.actors))):
            trap = fight.actors[index].rating
            if grid.overlaps(cell, actor.size, trap.cells):
                self.hazard += trap.burst

    def write(self, rows: Rows) -> None:
        rows.offset(self.steps)
        rows.amount(self.engaged, 15.0)
        rows.amount(self.danger, 30.0)
        rows.amount(self.hazard, 15.0)
        rows.offset(self.ally)
        rows.offset(self.fallen)
