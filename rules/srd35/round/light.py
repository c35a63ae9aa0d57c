"""Senses and light as traits, being blinded by darkness, and light sensitivity."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20 import modifiers as stats
from ...d20.attacks.attack import Attack
from ...d20.conditions import CANNOT_SEE
from ...d20.features import FLAG, Feature, Trait
from ...d20.rolls import Roll, Sum
from ...d20.sheet import Sheet
from ...d20.space.light import Sense, is_in_sunlight
from ...d20.space.lighting import may_be_dark
from ...kernel.decisions.options import Menu, verb_of
from ...kernel.space.light import Glow
from ...kernel.state.fight import Fight
from ..attacks.gear import is_in_hand
from ..attacks.sight import is_lost_in_darkness
from ..book import BOOK
from ..conditions import OVERCOME
from .moves import CHARGE, RUN

TORCH: Final = Glow(4, 8)


def holds_lit_torch(fight: Fight, bearer: Sheet) -> bool:
    for index, weapon in enumerate(bearer.weapons):
        if "torch" in weapon.tags and is_in_hand(fight, bearer, index):
            return True
    return False


class BlindedByDarkness(Feature):
    """Against one that it cannot see for darkness; and in its steps, where it stands unlit."""

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return may_be_dark(everyone)

    def _is_blinded(self, fight: Fight, watcher: Sheet, other: Sheet) -> bool:
        """The blinded condition does all this already."""
        has_eyes = not fight.has_trait(watcher, CANNOT_SEE)
        return has_eyes and is_lost_in_darkness(fight, watcher, other)

    def shape_armour(self, fight: Fight, attack: Attack, armour: Sum) -> None:
        if self._is_blinded(fight, attack.target, attack.attacker):
            armour.add(self.rule, -2)

    def shape_lapses(self, fight: Fight, attack: Attack, lapses: i64) -> i64:
        if self._is_blinded(fight, attack.target, attack.attacker):
            return lapses | OVERCOME
        return lapses

    def shape_speed(self, fight: Fight, mover: Sheet, cells: i64) -> i64:
        return cells // 2 if self._is_blinded(fight, mover, mover) else cells

    def limit_turn(self, fight: Fight, creature: Sheet, menu: Menu) -> None:
        if self._is_blinded(fight, creature, creature):
            count, menu.count = menu.count, 0
            for place in range(count):
                rule = fight.rules.catalog.verbs[verb_of(menu.options[place])].rule
                if rule is not RUN and rule is not CHARGE:
                    menu.add(menu.options[place])


class LightSensitivity(Trait):
    """Dazzled in sunlight."""

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if is_in_sunlight(fight, attack.attacker):
            roll.add(self.rule, -1)


for _which in (
    stats.BLINDSIGHT,
    stats.DARKVISION,
    stats.DEVILS_SIGHT,
    stats.SEE_INVISIBLE,
    stats.TRUESIGHT,
    stats.ILLUMINATION,
    stats.DIM_LIGHT,
    stats.SHEDS_SUNLIGHT,
):
    BOOK.feature(Sense(_which))
BOOK.feature(Sense(stats.LOW_LIGHT_VISION, FLAG))
BOOK.feature(Sense(stats.OUTLINED, FLAG))
BOOK.feature(BlindedByDarkness(BOOK.rule("darkness", "Obscurité", "attack")))
BOOK.feature(LightSensitivity(BOOK.rule("light_sensitivity", "Sensibilité à la lumière", "trait")))
