"""Pushing a creature away, and pulling it nearer."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from mypy_extensions import i64

from ....kernel.decisions.options import Preview
from ....kernel.outcomes import Wording
from ....kernel.space.areas import SQUARE
from ....kernel.space.lines import centre, centre_of_cell
from ....kernel.state.fight import Fight
from ...book import SHARED
from ...space.movement import shove
from ..applying import Casting
from ..outcome import HOSTILE, Outcome

if TYPE_CHECKING:
    from ...files.written import Written

_SHOVED: Final = 0.05  # of a round


class Push(Outcome):
    def __init__(self) -> None:
        super().__init__(HOSTILE)
        self.distance: i64 = 0

    def read(self, written: Written) -> None:
        self.distance = written.cells(written.verb)

    def apply(self, fight: Fight, casting: Casting) -> None:
        shape = casting.power.shape  # a cube starts from its user's side, not from its middle
        placed = casting.origin >= 0 and (shape is None or shape.form != SQUARE)
        origin = centre_of_cell(fight, casting.origin) if placed else centre(fight, casting.user)
        shove(fight, casting.target, origin, self.distance)

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        preview.control += chance * _SHOVED if casting.can_hinder(fight, self) else 0.0


class Pull(Push):
    def read(self, written: Written) -> None:
        self.distance = -written.cells(written.verb)


SHARED.outcome(Wording("push, repousse", Push, shows_as="move", does="shove"))
SHARED.outcome(Wording("pull, attire", Pull, shows_as="move", does="shove"))
