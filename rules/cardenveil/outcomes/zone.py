"""Lasting zones: they affect whoever enters one or starts a turn in it [4]."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.decisions.options import Preview
from ...kernel.outcomes import Wording
from ...kernel.powers import concerns
from ...kernel.state.catalog import EffectKind
from ...kernel.state.common import NOBODY, OBSCURES_GROUND, SLOWS_GROUND
from ...kernel.state.effects import has_entered, lay, remove
from ...kernel.state.fight import Effect, Fight
from ..book import BOOK, LINGERING
from ..cards.ability_data import Ability
from ..characters.appraisal import mean_harm
from ..characters.character import Character, character, characters
from ..conditions.afflictions import on_ground
from ..conditions.kinds import LINGERS, Lasting
from ..context import context
from .applying import Casting, Lingering
from .outcome import IN_HAZARD, IN_ZONE, NEEDS_AREA, ON_GROUND, ONCE, STAYS, TURNS, Outlook

if TYPE_CHECKING:
    from ..files.written import Written


# The value of these is the serial of the outcome that laid them.
ZONE: Final = Lasting("zone", "Zone persistante", 4, LINGERS).kind
_DIFFICULT: Final = Lasting("difficult_zone", "Terrain difficile", 4, SLOWS_GROUND).kind
_OBSCURING: Final = Lasting("obscuring_zone", "Zone obscurcie", 4, OBSCURES_GROUND).kind

_KEYS: Final = ["difficult, difficile", "obscured, obscurci", "once, une fois", TURNS]
_SAVE_KEYS: Final = ["effects, effect, effets, effet", "save, sauvegarde", "half, moitié"]


class Zone(Lingering):
    def __init__(self) -> None:
        super().__init__(ONCE | IN_HAZARD | ON_GROUND | NEEDS_AREA | STAYS)
        self.kinds = [ZONE, _DIFFICULT, _OBSCURING]
        self.difficult = False
        self.obscured = False
        self.once = False  # it strikes those inside as the next round starts, and no more

    def read(self, written: Written) -> None:
        what = "a zone"
        zone = written.nested(what, _SAVE_KEYS + _KEYS)
        self.outcomes = zone.effects("effects", IN_ZONE, what)
        self.difficult, self.obscured = zone.flag("difficult"), zone.flag("obscured")
        if not self.outcomes:
            if not self.difficult and not self.obscured:
                raise written.error("zone", "a zone needs `effects`, `difficult` or `obscured`")
            zone.refuse("save once", "needs the zone to have `effects`")
        self.save, self.half = zone.saving(self.outcomes)
        if zone.gives("turns"):
            written.refuse("turns", "is already given inside the zone")
        self.turns, self.once = zone.turns() or written.held_turns(), zone.flag("once")

    def apply(self, fight: Fight, casting: Casting) -> None:
        kinds: list[EffectKind] = [ZONE] if self.outcomes else []
        kinds += [_DIFFICULT] if self.difficult else []
        kinds += [_OBSCURING] if self.obscured else []
        for kind in kinds:
            zone = casting.effect(kind, self, casting.dc)
            zone.holder, zone.cells = NOBODY, casting.cells
            lay(fight, zone, on_ground(casting.turns(self.turns), zone.sustained))

    def preview(self, fight: Fight, outlook: Outlook, preview: Preview) -> None:
        if outlook.harms:
            preview.damage += self.mean_harm(outlook.user, outlook.ability)
            preview.control += 0.1 if self.difficult or self.obscured else 0.0

    def hostile(self) -> bool:
        return any(each.hostile() for each in self.outcomes)

    def mean_harm(self, user: Character, ability: Ability) -> float:
        return mean_harm(user, ability, self.outcomes)


def enter_zones(fight: Fight, creature: Character, came_from: i64) -> None:
    """With `came_from` at -1, every zone that the creature stands in."""
    for zone in fight.effects:
        if not zone.kind.traits & LINGERS or _is_once(fight, zone):
            continue
        _strike(fight, zone, creature, came_from)


def tick_once(fight: Fight) -> None:
    """As a round starts, each one-off zone strikes those inside and is gone [22]."""
    for zone in fight.effects:
        if zone.kind.traits & LINGERS and _is_once(fight, zone):
            for creature in characters(fight):
                _strike(fight, zone, creature, -1)
            remove(fight, zone)


def _is_once(fight: Fight, zone: Effect) -> bool:
    return cast(Zone, context(fight).outcomes[zone.value]).once


def _strike(fight: Fight, zone: Effect, creature: Character, came_from: i64) -> None:
    if not has_entered(fight, creature, came_from, zone):
        return
    if concerns(fight, character(fight, zone.source), context(fight).owners[zone.value], creature):
        middle = zone.cells[len(zone.cells) // 2]
        data = vec[i64]([zone.value, creature.index, zone.strength, middle])
        fight.schedule(LINGERING, zone.source, data)


BOOK.outcome(Wording("zone", Zone, [TURNS], shows_as="effect"))
