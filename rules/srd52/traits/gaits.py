"""Leaps, ways through rock and webs, and a dive that ends in a drop."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ...d20.features import DISTANCE, Trait
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.outcome import HOSTILE, ROAMS, Outcome
from ...d20.sheet import DEXTERITY, Sheet
from ...d20.space.falls import change_altitude, fall, go_along
from ...d20.space.footholds import stays_aloft
from ...kernel.decisions.options import Preview
from ...kernel.encounter import log_altitude
from ...kernel.space.grid import MAX_ALTITUDE, ROCK
from ...kernel.space.paths import BORES
from ...kernel.state.common import ALTITUDE
from ...kernel.state.effects import remove
from ...kernel.state.fight import Fight
from ..book import BOOK, unlisted
from ..conditions.kinds import GRAPPLED, held
from ..movement.jumping import RUN_UP, RUN_UP_CELLS
from ..movement.terrain import name_gait
from .common import special, trait

if TYPE_CHECKING:
    from ...d20.files.written import Written

SWOOP: Final = BOOK.rule("swoop", "Lâcher en vol", "movement")

_FEET: Final = 5
_FALL_PER_CELL: Final = 1.75  # 1d6 for each 10 feet


class Jumper(Trait):
    def shape_jump(self, fight: Fight, jumper: Sheet, feet: i64) -> i64:
        return jumper.scores[DEXTERITY]

    def stepped(self, fight: Fight, mover: Sheet, came_from: i64) -> None:
        name_gait(fight, mover, self.rule, of_a_jump=True)


def _has_run_up(fight: Fight, jumper: Sheet) -> bool:
    return fight.get(jumper, RUN_UP) >= RUN_UP_CELLS


class RunningLeap(Jumper):
    def shape_jump(self, fight: Fight, jumper: Sheet, feet: i64) -> i64:
        return _FEET * self.of(jumper) if _has_run_up(fight, jumper) else feet


class StandingLeap(Jumper):
    """Its distance is that of a Long Jump. A High Jump is half of it."""

    def shape_jump(self, fight: Fight, jumper: Sheet, feet: i64) -> i64:
        """Twice over from a standstill, which the rule then halves."""
        return _FEET * self.of(jumper) * (1 if _has_run_up(fight, jumper) else 2)


def _is_in_rock(fight: Fight, mover: Sheet) -> bool:
    return fight.get(mover, ALTITUDE) < 0 and fight.grid.terrain[fight.cell(mover)] & ROCK != 0


class EarthGlide(Trait):
    def shape_gait(self, fight: Fight, mover: Sheet, gait: i64) -> i64:
        return gait | BORES

    def stepped(self, fight: Fight, mover: Sheet, came_from: i64) -> None:
        if _is_in_rock(fight, mover):
            name_gait(fight, mover, self.rule)


class Tunneler(EarthGlide):
    def shape_speed(self, fight: Fight, mover: Sheet, cells: i64) -> i64:
        return cells // 2 if _is_in_rock(fight, mover) else cells


class Swoop(Outcome):
    """The user flies straight up with the creature that it holds, and lets go."""

    def __init__(self) -> None:
        super().__init__(HOSTILE | ROAMS)
        self.distance: i64 = 0

    def read(self, written: Written) -> None:
        self.distance = written.cells("distance")

    def _top(self, fight: Fight, user: Sheet) -> i64:
        headroom = fight.grid.footing(user.size).headroom[fight.cell(user)]
        return min(fight.get(user, ALTITUDE) + self.distance, headroom, MAX_ALTITUDE)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return stays_aloft(fight, user) and self._top(fight, user) > 1

    def apply(self, fight: Fight, casting: Casting) -> None:
        user, prey, top = casting.user, casting.target, self._top(fight, casting.user)
        if self.would_change(fight, user, prey):
            log_altitude(fight, SWOOP, user, fight.get(user, ALTITUDE), top)
            change_altitude(fight, user, top, False)
            go_along(fight, prey, user, SWOOP)
            for grip in held(fight, prey, GRAPPLED):
                remove(fight, grip)
            if not stays_aloft(fight, prey):
                fall(fight, prey)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        if self.would_change(fight, casting.user, casting.target):
            preview.damage += chance * _FALL_PER_CELL * float(self._top(fight, casting.user))


BOOK.feature(Jumper(trait("jumper", "Sauteur")))
BOOK.feature(RunningLeap(trait("running_leap", "Saut avec élan"), DISTANCE))
BOOK.feature(StandingLeap(trait("standing_leap", "Saut sans élan"), DISTANCE))
BOOK.feature(EarthGlide(trait("earth_glide", "Glissement dans la terre")))
BOOK.feature(Tunneler(trait("tunneler", "Tunnelier")))
BOOK.feature(Trait(unlisted("web_walker", "marche dans les toiles")))
special(SWOOP, Swoop)
