"""Rare qualities: sunlight that burns, shadows that hide, a grip on the throat."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.wounds import hurt
from ...d20.features import Feature, Trait
from ...d20.lasting import inflict
from ...d20.parts import NO_TYPE, Power
from ...d20.sheet import Sheet, sheets
from ...d20.space.light import is_in_sunlight
from ...kernel.state.common import BENEFICIAL
from ...kernel.state.effects import detach, has
from ...kernel.state.fight import Fight
from ..attacks.grapple import are_grappling
from ..book import BOOK
from ..conditions import ELSEWHERE, IN_GRAPPLE, effect_kind

BLENDED: Final = effect_kind("blended", "Fondu dans l'ombre", BENEFICIAL | ELSEWHERE)
THROTTLE: Final = BOOK.rule("throttle", "Étranglement", "feature")


class BurntBySunlight(Trait):
    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        if is_in_sunlight(fight, creature):
            fight.log("note", self.rule, creature)
            hurt(fight, creature, creature, self.of(creature), NO_TYPE)


class ShadowBlend(Trait):
    """It has total concealment, except in full daylight."""

    def _settle(self, fight: Fight, creature: Sheet) -> None:
        if is_in_sunlight(fight, creature):
            detach(fight, creature, BLENDED)
        elif fight.is_standing(creature) and not has(fight, creature, BLENDED):
            fight.log("note", self.rule, creature)
            inflict(fight, BLENDED, creature, creature)

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        self._settle(fight, creature)

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        self._settle(fight, mover)

    def settled(self, fight: Fight, creature: Sheet) -> None:
        self._settle(fight, creature)

    def collapses(self, fight: Fight, creature: Sheet, status: i64) -> None:
        detach(fight, creature, BLENDED)


class Throttle(Trait):
    def wins_grapple(self, fight: Fight, wrestler: Sheet, other: Sheet) -> None:
        fight.log("note", self.rule, wrestler, other)


class Throttled(Feature):
    """One that it holds cannot speak."""

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(sheet.trait(THROTTLE.id) for sheet in everyone)

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        if "verbal" in power.tags and "spell_like" not in power.tags:
            for other in sheets(fight) if fight.has_trait(user, IN_GRAPPLE) else []:
                if other.trait(THROTTLE.id) and are_grappling(fight, other, user):
                    return False
        return True


_SUNBURN: Final = BOOK.rule("burnt_by_sunlight", "Brûlé par le soleil", "feature")
BOOK.feature(BurntBySunlight(_SUNBURN, 100, 1))
BOOK.feature(ShadowBlend(BOOK.rule("shadow_blend", "Fusion dans les ombres", "feature")))
BOOK.feature(Throttle(THROTTLE))
BOOK.feature(Throttled(THROTTLE))
