"""Rifts that open in the ground, and stay."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from ...d20.outcomes.applying import Casting
from ...d20.outcomes.places.zone import Zone
from ...d20.powers.aiming import Aim
from ...d20.rolls import roll_dice, saves, saving_throw
from ...d20.sheet import DEXTERITY, Sheet, sheets
from ...d20.space.movement import MOVEMENT, relocate
from ...d20.space.patterns import middle_of, wall_cells
from ...kernel.decisions.options import Preview
from ...kernel.dice import Dice
from ...kernel.outcomes import Wording
from ...kernel.space.altitudes import floor_of
from ...kernel.space.overlays import SUNKEN
from ...kernel.state.common import ALTITUDE, NOBODY
from ...kernel.state.effects import UNTIL_REMOVED, lay
from ...kernel.state.fight import NO_DATA, Effect, Fight
from ..book import BOOK
from ..conditions.kinds import state
from .walls import spot_clear_of

if TYPE_CHECKING:
    from ...d20.files.written import Written

FISSURE: Final = state("fissure", "Crevasse", 0)
FISSURE.terrain = SUNKEN

_DEPTH: Final = Dice(1, 10)  # times 10 feet
_WIDTH: Final = 2
_MEAN_FALL: Final = 19.0  # damage
_CLIMBING_OUT: Final = 2.0  # rounds


class Fissures(Zone):
    """Each runs across the area, under an enemy and under no ally. Any left over stay shut."""

    def __init__(self) -> None:
        super().__init__()
        self.faces: i64 = 1
        self.kinds = [FISSURE]

    def read(self, written: Written) -> None:
        self.faces, self.dc = written.whole("fissures", 1, 1, 20), written.dc()

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, area = casting.user, set(Aim(fight, casting.act, casting.power).cells())
        left = roll_dice(fight, user, FISSURE.rule, Dice(1, self.faces))
        for foe in sheets(fight):
            if left and fight.is_standing(foe) and fight.knows(user, foe):
                cells = NO_DATA if fight.are_allies(user, foe) else _course(fight, user, foe, area)
                if len(cells) > 0:
                    left -= 1
                    self._open(fight, user, cells)
                    area -= set(cells)

    def _open(self, fight: Fight, user: Sheet, cells: vec[i64]) -> None:
        rift = Effect(FISSURE, NOBODY, user.index, 0)
        rift.cells, rift.strength = cells, 2 * roll_dice(fight, user, FISSURE.rule, _DEPTH)
        over = _standing_on(fight, cells)
        for other in over:
            if saves(fight, saving_throw(fight, other, DEXTERITY), self.dc, user):
                edge = spot_clear_of(fight, other, cells, fight.cell(other), False, other.size + 2)
                if edge >= 0:
                    relocate(fight, other, edge, MOVEMENT)
        floors = [floor_of(fight, other) for other in over]
        lay(fight, rift, UNTIL_REMOVED)
        for other, floor in zip(over, floors, strict=True):
            drop = floor - floor_of(fight, other)
            if drop > 1 and fight.is_present(other):
                for feature in other.on.fall.now(fight, other):
                    feature.fall(fight, other, drop, False)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        if casting.is_in_play(fight, self) and casting.target.size <= _WIDTH:
            falls = 1.0 - saving_throw(fight, casting.target, DEXTERITY).chance(self.dc)
            preview.damage += chance * falls * _MEAN_FALL
            preview.control += chance * falls * _CLIMBING_OUT


def _standing_on(fight: Fight, cells: vec[i64]) -> list[Sheet]:
    present = [each for each in sheets(fight) if fight.is_present(each)]
    return [e for e in present if fight.get(e, ALTITUDE) == 0 and fight.covers(e, cells)]


def _course(fight: Fight, user: Sheet, foe: Sheet, area: set[i64]) -> vec[i64]:
    """The way under it that swallows the most; none if every way takes an ally."""
    best, most, grid = NO_DATA, 0, fight.grid
    for heading in range(i64(2)):  # a slanting one would hold no Large creature
        start = middle_of(fight, foe) + (1 if heading == 1 and foe.size > 1 else 0)
        whole = wall_cells(grid, start, 2 * (grid.width + grid.height), _WIDTH, heading)
        cells = vec[i64]([cell for cell in whole if cell in area])
        caught = _standing_on(fight, cells)
        if foe in caught and not any(fight.are_allies(user, each) for each in caught):
            if len(caught) > most:
                best, most = cells, len(caught)
    return best


BOOK.outcome(Wording("fissures, crevasses", Fissures, ["dc"], shows_as="effect"))
