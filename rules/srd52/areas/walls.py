"""Walls that change the map, and things that a spell puts on it. `breaching` breaks them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from ...d20.book import REACTION
from ...d20.conditions import CANNOT_ACT, DIFFICULT_ZONE, SEEN_THROUGH
from ...d20.context import context
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.places.zone import ENTRY, EXIT, PLACE, Zone, zone_behind
from ...d20.powers.placing import shape_at
from ...d20.rolls import saves, saving_throw
from ...d20.round.economy import pay
from ...d20.sheet import Sheet, sheets
from ...d20.space.movement import FORCED_MOVEMENT, MOVEMENT, is_vacant, relocate
from ...d20.space.patterns import block, cells_apart, crosses, is_within_ring, middle_of
from ...d20.space.senses import can_get_at
from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.space.areas import RING
from ...kernel.space.grid import DIFFICULT, HIGH_COVER, LOW_COVER, WALL, WATER
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import SLOWS_GROUND
from ...kernel.state.effects import Duration
from ...kernel.state.fight import Effect, Fight
from ..book import BOOK, POISON, PSYCHIC
from ..conditions.kinds import state
from .screens import SCREEN

if TYPE_CHECKING:
    from ...d20.files.written import Written


def _terrain(id: str, french: str, flags: i64) -> EffectKind:
    kind = state(id, french, 0)
    kind.terrain = flags
    return kind


SOLID: Final = _terrain("solid_wall", "Mur plein", WALL)
INVISIBLE_WALL: Final = _terrain("invisible_wall", "Mur invisible", WALL)
INVISIBLE_WALL.traits = SEEN_THROUGH
_COVER: Final = _terrain("sheltering_wall", "Mur abritant", HIGH_COVER)
_LOW_COVER: Final = _terrain("shielding_wall", "Mur protecteur", LOW_COVER)
_CAGE: Final = state("cage", "Cage", SLOWS_GROUND)
THING: Final = state("thing", "Objet invoqué", 0)
THING.rule.name = "Conjured object"

_KINDS: Final[list[EffectKind]] = [SOLID, INVISIBLE_WALL, SCREEN, _COVER, _CAGE, _LOW_COVER]
_WORDS: Final = {
    "solid, plein": 0,
    "invisible": 1,
    "opaque": 2,
    "high_cover, abri supérieur": 3,
    "bars, barreaux": 4,
    "low_cover, abri partiel": 5,
}
_GROUNDS: Final = [
    _terrain("dry_ground", "Sol asséché", -WATER),
    _terrain("cleared_ground", "Sol dégagé", -DIFFICULT),
]
_PANEL: Final = 2  # cells that are broken together
_HIDDEN: Final = 0.15  # of a round, for one that sees out of it unseen
_SCREENED: Final = 0.25  # of a round, for one that has to shoot blind or through cover


class Breakable(Zone):
    """With `hp`, an object."""

    def __init__(self) -> None:
        super().__init__()
        self.armour_class: i64 = 0
        self.hit_points: i64 = 0  # -1 for its source's maximum
        self.immunities: i64 = 0
        self.vulnerabilities: i64 = 0

    def read(self, written: Written) -> None:
        self.read_place(written)
        if written.gives("hp"):
            self.armour_class = written.whole("ac", 10, 0, 100)
            own = written.at("hp").value in ("user", "utilisateur")
            self.hit_points = -1 if own else written.whole("hp", 0, 1, 10_000)
            self.immunities = written.damage_types("immunities") | 1 << POISON | 1 << PSYCHIC
            self.vulnerabilities = written.damage_types("vulnerabilities")


class Wall(Breakable):
    def read(self, written: Written) -> None:
        super().read(written)
        kind = _KINDS[written.choice("wall", _WORDS, 0)]
        self.kinds = [kind, *self.read_light(written)]
        self.bars = ENTRY | EXIT if kind is _CAGE else 0
        self.entirely = kind is _CAGE

    def lay_at(
        self, fight: Fight, source: Sheet, levels: i64, anchor: i64, area: vec[i64], lasts: Duration
    ) -> None:
        """A solid wall first puts aside those in it. One that can be broken is laid in panels."""
        kind, power = self.kinds[0], context(fight).owners[self.serial]
        if kind.terrain == WALL or kind is _CAGE:
            shape = shape_at(power, levels)
            across = shape.extent if shape.form == RING else i64(0)
            for other in sheets(fight):
                if fight.is_present(other):
                    self._make_way(fight, source, other, anchor, across, area)
        for other in sheets(fight) if kind.terrain == WALL else []:
            if fight.is_present(other):  # one that has nowhere to go leaves a gap
                own = block(fight.grid, fight.cell(other), fight.size_of(other))
                area = vec[i64]([cell for cell in area if cell not in own])
        if len(area) == 0 and self.side == 0:
            return
        super().lay_at(fight, source, levels, anchor, area, lasts)
        if self.hit_points:  # it was laid whole, so that the log tells of one wall
            whole = [each for each in fight.effects if zone_behind(fight, each) is self][-1]
            starts = range(0, len(area), _PANEL)
            panels = [whole.confined_to(area[first : first + _PANEL]) for first in starts]
            fight.effects = [each for each in fight.effects if each is not whole] + panels

    def _make_way(
        self, fight: Fight, source: Sheet, other: Sheet, anchor: i64, across: i64, wall: vec[i64]
    ) -> None:
        """The source keeps its allies on its own side, and its enemies on the other."""
        grid, hostile = fight.grid, not fight.are_allies(source, other)
        here, home = middle_of(fight, other), middle_of(fight, source)
        if self.bars and _lies_within(fight, other, wall):
            return
        if fight.covers(other, wall):
            spot = spot_clear_of(fight, other, wall, home, hostile, 2 * other.size + 2)
            if spot >= 0:
                relocate(fight, other, spot, FORCED_MOVEMENT, True)
            here = middle_of(fight, other)
        if hostile and across and self.save >= 0 and not self.tags:
            if is_within_ring(grid, anchor, across, here):
                self._let_out(fight, source, other, wall)

    def _let_out(self, fight: Fight, source: Sheet, other: Sheet, wall: vec[i64]) -> None:
        """One that is about to be walled in may save, and then spend its reaction to get clear."""
        rules = context(fight)
        if fight.has_trait(other, CANNOT_ACT) or not rules.payers(fight, other, REACTION):
            return
        speed = rules.speed(fight, other)
        spot = spot_clear_of(fight, other, wall, middle_of(fight, other), True, speed)
        if spot >= 0 and cells_apart(fight.grid, spot, fight.cell(other)) > 0:
            if crosses(fight.grid, middle_of(fight, other), spot, wall):
                if saves(fight, saving_throw(fight, other, self.save), self.dc, source):
                    pay(fight, other, REACTION)
                    relocate(fight, other, spot, MOVEMENT)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """What a solid wall is worth is the forecast's own business."""
        if self.bars:
            super().preview(fight, casting, chance, preview)
        elif self.whom is not None:  # only the others are blinded by it
            preview.boost += (
                chance * _HIDDEN if not self.is_for(fight, casting.user, casting.target) else 0.0
            )
        elif self.kinds[0].terrain != WALL:
            rating = casting.target.rating
            preview.control += chance * _SCREENED if rating.ranged >= rating.melee else 0.0

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return True

    def worth_ending(self, fight: Fight, effect: Effect, source: Sheet) -> float:
        """Once it keeps its source's side from every enemy that is left."""
        if self.kinds[0].terrain != WALL:
            return 0.0
        for other in sheets(fight):
            if fight.is_standing(other) and not fight.are_allies(source, other):
                if fight.in_sight(source, other) or can_get_at(fight, source, other, 1):
                    return 0.0
        return 1.0

    def hostile(self) -> bool:
        return True


class Ground(Zone):
    """Its cells are water, or difficult, no longer."""

    def read(self, written: Written) -> None:
        self.read_place(written)
        self.kinds = [_GROUNDS[written.choice("ground", {"dry, sec": 0, "clear, dégagé": 1}, 0)]]


class Thing(Breakable):
    """It has a place and a size. What it does is that of a zone around it, or of granted powers."""

    def read(self, written: Written) -> None:
        super().read(written)
        self.side, self.at_user = written.cells("thing"), written.flag("at_user")
        if self.side > 2:
            raise written.error("thing", "a thing is one or two cells across")
        self.is_a_thing = not self.at_user
        self.bars = ENTRY if written.flag("solid") else 0
        self.kinds = [THING, DIFFICULT_ZONE] if self.bars else [THING]
        self.kinds += self.read_light(written)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        """By itself, it does nothing."""

    def hostile(self) -> bool:
        return False


def _lies_within(fight: Fight, creature: Sheet, cells: vec[i64]) -> bool:
    for cell in block(fight.grid, fight.cell(creature), fight.size_of(creature)):
        if cell not in cells:
            return False
    return True


def spot_clear_of(
    fight: Fight, creature: Sheet, wall: vec[i64], home: i64, beyond: bool, farthest: i64
) -> i64:
    """The nearest free place off the wall: across it from `home` if `beyond`, where one is."""
    grid, here, width = fight.grid, fight.cell(creature), fight.grid.width
    best, least = i64(-1), i64(0)
    for cell in grid.cells_around(here % width, here // width, 1, farthest):
        x, y = cell % width, cell // width
        if not grid.fits(x, y, creature.size) or grid.overlaps(cell, creature.size, wall):
            continue
        if is_vacant(fight, creature, cell) and grid.in_sight(here % width, here // width, x, y):
            across, down = x - here % width, y - here // width
            score = across * across + down * down
            score += 0 if crosses(grid, home, cell, wall) == beyond else 1000
            if best < 0 or score < least:
                best, least = cell, score
    return best


_OBJECT: Final = ["ac, ca", "hp, pv", "immunities, immunités", "vulnerabilities, vulnérabilités"]
BOOK.outcome(Wording("ground, sol", Ground, PLACE, shows_as="effect"))
BOOK.outcome(Wording("wall, mur", Wall, [*PLACE, *_OBJECT], shows_as="effect"))
BOOK.outcome(
    Wording(
        "thing, chose",
        Thing,
        [*PLACE, *_OBJECT, "solid, solide", "at_user, sur l'utilisateur"],
        shows_as="effect",
    )
)
