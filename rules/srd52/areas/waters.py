"""Floods, and swimming out of a whirlpool."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import append, vec
from mypy_extensions import i64

from ...d20.book import ACTION
from ...d20.features import EFFECT_TAGS, Feature, Word
from ...d20.lasting import inflict
from ...d20.outcomes.places.zone import PLACE, Zone, zone_behind
from ...d20.rolls import Roll, check
from ...d20.round.actions import Action
from ...d20.round.acts import Act
from ...d20.round.windows import OWN_TURN, Moment
from ...d20.sheet import STRENGTH, Sheet, sheet_at
from ...kernel.decisions.options import ROLE_RECOVER, Preview
from ...kernel.outcomes import Wording
from ...kernel.space.grid import WATER
from ...kernel.state.common import BENEFICIAL
from ...kernel.state.effects import UNTIL_SOURCE_TURN
from ...kernel.state.fight import Fight
from ..book import BOOK
from ..conditions.kinds import state
from .elements import anyone_has, tagged

if TYPE_CHECKING:
    from ...d20.files.written import Written

FLOOD: Final = state("flood", "Crue", 0)
FLOOD.terrain = WATER
PULLING_AWAY: Final = state("pulling_away", "Arraché au courant", BENEFICIAL)
PULL_AWAY: Final = BOOK.rule("pull_away", "S'arracher au courant", "action")


class Flood(Zone):
    """The water in its area rises, and spreads over whatever is then below its surface."""

    def __init__(self) -> None:
        super().__init__()
        self.rise: i64 = 0

    def read(self, written: Written) -> None:
        self.read_place(written)
        self.rise, self.kinds = written.cells("flood"), [FLOOD]

    def cells_for(
        self, fight: Fight, source: Sheet, levels: i64, anchor: i64, area: vec[i64]
    ) -> vec[i64]:
        grid, dry = fight.grid, set(area)
        wet = vec[i64]([cell for cell in area if grid.terrain[cell] & WATER])
        surface = min([grid.heights[cell] for cell in wet], default=0) + self.rise
        dry -= set(wet)
        head: i64 = 0
        while head < len(wet):
            for cell in grid.sides_of(wet[head]):
                if cell in dry and grid.heights[cell] < surface:
                    dry.remove(cell)
                    wet = append(wet, cell)
            head += 1
        return wet


def _holding(fight: Fight, swimmer: Sheet) -> Zone | None:
    for effect in tagged(fight, "undertow"):
        zone = zone_behind(fight, effect)
        if zone is not None and zone.holds(fight, effect, swimmer):
            if zone.is_for(fight, sheet_at(fight, effect.source), swimmer):
                return zone
    return None


class Undertow(Feature):
    def words(self) -> list[Word]:
        return [Word(EFFECT_TAGS, "undertow, courant")]

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return anyone_has(everyone, "undertow")

    def equip(self, sheet: Sheet) -> None:
        sheet.tags.add("undertow")


class PullAway(Action):
    """A Strength (Athletics) check against the zone's DC. Its `whom` then lets the swimmer go."""

    def known_to(self, actor: Sheet, window: i64) -> bool:
        return "undertow" in actor.tags

    def is_open(self, fight: Fight, actor: Sheet, moment: Moment) -> bool:
        return _holding(fight, actor) is not None

    def perform(self, fight: Fight, act: Act) -> None:
        zone = _holding(fight, act.actor)
        if zone is not None and self._check(fight, act).meets(fight, zone.dc):
            inflict(fight, PULLING_AWAY, act.actor, act.actor, UNTIL_SOURCE_TURN)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        zone = _holding(fight, act.actor)
        preview.chance = 0.0 if zone is None else self._check(fight, act).chance(zone.dc)

    def _check(self, fight: Fight, act: Act) -> Roll:
        return check(fight, act.actor, self.rule, STRENGTH, "athletics")


BOOK.feature(Undertow(PULL_AWAY))
BOOK.verb(PullAway(PULL_AWAY, ACTION, [OWN_TURN], ROLE_RECOVER)).common_payers = []
BOOK.outcome(Wording("flood, crue", Flood, PLACE, shows_as="effect"))
