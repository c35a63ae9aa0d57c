"""Wind against gas, fire against webs, and powers that put an end to zones."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from librt.vecs import vec
from mypy_extensions import i64

from ...d20.attacks.wounds import Wound
from ...d20.conditions import DARK_ZONE
from ...d20.context import context
from ...d20.features import EFFECT_TAGS, Feature, Word
from ...d20.lasting import relax
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.damage import Damage
from ...d20.outcomes.outcome import ON_GROUND, ONCE, Outcome, within
from ...d20.outcomes.places.zone import zone_behind
from ...d20.parts import Power
from ...d20.powers.aiming import Aim
from ...d20.powers.placing import anchor_of, zones_of
from ...d20.powers.zones import destroy_part
from ...d20.sheet import Sheet, sheet_at
from ...d20.space.patterns import block, crosses
from ...kernel.decisions.options import Preview, cell_of
from ...kernel.outcomes import Wording
from ...kernel.space.areas import Area
from ...kernel.state.effects import remove
from ...kernel.state.fight import Effect, Fight
from ..book import BOOK, FIRE, unlisted
from .breaching import touches

if TYPE_CHECKING:
    from ...d20.files.written import Written

DISPERSED: Final = BOOK.rule("dispersed", "Zone dissipée", "power", 0, "Zone dispersed")

_SORTS: Final = {"gas, gaz": 0, "fog, brouillard": 1, "darkness, ténèbres": 2}
_FOG: Final = 1
_DARKNESS: Final = 2
_RELIEF: Final = 1.0  # rounds gained by being rid of an enemy's zone


def tagged(fight: Fight, tag: str) -> list[Effect]:
    """The first effect of each zone that has this tag."""
    found: list[Effect] = []
    for effect in fight.effects:
        zone = zone_behind(fight, effect)
        if zone is not None and tag in zone.tags and zone.leads(effect):
            found.append(effect)
    return found


def anyone_has(everyone: list[Sheet], tag: str) -> bool:
    return any(tag in sheet.tags for sheet in everyone)


def disperse(fight: Fight, by: Sheet, effect: Effect) -> None:
    """All that the same use of its power left on the ground."""
    zone = zone_behind(fight, effect)
    if zone is not None and effect in fight.effects:
        power = context(fight).owners[zone.serial]
        fight.log("note", DISPERSED, by, None, 0, power.name)
        for part in zones_of(fight, power):
            if part.born == effect.born:
                remove(fight, part)
        relax(fight, sheet_at(fight, effect.source))


def _meet(one: Effect, other: Effect) -> bool:
    for cell in one.cells:
        if cell in other.cells:
            return True
    return False


class Winds(Feature):
    """A wind disperses the gas that it meets; a windbreak only keeps it from going through."""

    def words(self) -> list[Word]:
        names = ("gas, gaz", "fog, brouillard", "wind, vent", "windbreak, coupe-vent")
        return [Word(EFFECT_TAGS, each) for each in names]

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        blows = anyone_has(everyone, "wind") or anyone_has(everyone, "windbreak")
        return blows and anyone_has(everyone, "gas")

    def zone_changed(self, fight: Fight, source: Sheet) -> None:
        for gas in tagged(fight, "gas"):
            for wind in tagged(fight, "wind"):
                if _meet(gas, wind):
                    disperse(fight, sheet_at(fight, wind.source), gas)
        for wall in tagged(fight, "windbreak"):
            for effect in fight.effects:
                zone, middle = zone_behind(fight, effect), anchor_of(effect)
                if zone is not None and "gas" in zone.tags:
                    beyond = [c for c in effect.cells if crosses(fight.grid, middle, c, wall.cells)]
                    destroy_part(fight, effect, vec[i64](beyond + list(wall.cells)))


class Flames(Feature):
    """Fire, over an area or on a creature, sets alight the flammable zones that it touches."""

    def words(self) -> list[Word]:
        return [Word(EFFECT_TAGS, "flammable, inflammable")]

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return anyone_has(everyone, "flammable")

    def area_struck(self, fight: Fight, casting: Casting) -> None:
        if tagged(fight, "flammable") and _burns(casting.power):
            _ignite(fight, Aim(fight, casting.act, casting.power).cells())

    def wounded(self, fight: Fight, wound: Wound) -> None:
        if any(harm.damage_type == FIRE for harm in wound.harms):
            target = wound.target
            _ignite(fight, block(fight.grid, fight.cell(target), fight.size_of(target)))


def _burns(power: Power) -> bool:
    for outcome in within([each for each in power.outcomes if each.is_aimed()]):
        if isinstance(outcome, Damage):
            if any(amount.damage_type == FIRE for amount in outcome.amounts):
                return True
    return False


def _ignite(fight: Fight, cells: vec[i64]) -> None:
    for effect in fight.effects:
        zone = zone_behind(fight, effect)
        if zone is not None and "flammable" in zone.tags:
            destroy_part(fight, effect, cells)


class Disperse(Outcome):
    """It ends the zones of one sort that its area touches."""

    def __init__(self) -> None:
        super().__init__(ONCE | ON_GROUND)
        self.sort: i64 = 0

    def read(self, written: Written) -> None:
        self.sort = written.choice("disperse", _SORTS, 0)

    def check(self, power: Power, written: Written) -> None:
        if power.shape is None:
            raise written.error("effects", "a zone needs the power to have an `area`")
        self.nature &= ~ON_GROUND if len(power.outcomes) > 1 else -1

    def apply(self, fight: Fight, casting: Casting) -> None:
        area = Aim(fight, casting.act, casting.power).area(cell_of(casting.act.option))
        for effect in self.met(fight, area):
            if self.sort == _FOG:
                destroy_part(fight, effect, area.cells())
            else:
                disperse(fight, casting.user, effect)

    def met(self, fight: Fight, area: Area | None) -> list[Effect]:
        if self.sort == _DARKNESS:
            found = [each for each in fight.effects if each.kind is DARK_ZONE]
        else:
            found = tagged(fight, "fog" if self.sort == _FOG else "gas")
        return [each for each in found if area is None or touches(fight, area, each)]

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return len(self.met(fight, None)) > 0

    def preview(self, fight: Fight, casting: Casting, chance: float, preview: Preview) -> None:
        cell, aim = cell_of(casting.act.option), Aim(fight, casting.act, casting.power)
        for effect in self.met(fight, None if cell < 0 else aim.area(cell)):
            theirs = not fight.are_allies(casting.user, fight.actors[effect.source])
            preview.boost += chance * (_RELIEF if theirs else -_RELIEF)


class Dispersing(Feature):
    """A power that does nothing else is aimed only where it would."""

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(_disperses(power) for sheet in everyone for power in sheet.powers)

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        return not _disperses(power) or power.outcomes[0].would_change(fight, user, user)

    def may_place(self, fight: Fight, user: Sheet, power: Power, area: Area) -> bool:
        first = power.outcomes[0]
        if isinstance(first, Disperse) and _disperses(power):
            return len(first.met(fight, area)) > 0
        return True


def _disperses(power: Power) -> bool:
    return len(power.outcomes) == 1 and isinstance(power.outcomes[0], Disperse)


BOOK.feature(Winds(DISPERSED))
BOOK.feature(Flames(unlisted("flammable")))
BOOK.feature(Dispersing(DISPERSED))
BOOK.outcome(Wording("disperse, dissipe", Disperse, shows_as="effect_end"))
