"""Spell resistance, and lowering it."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.book import ACTION
from ...d20.features import POWER_TAGS, TRAITS, Trait, Word
from ...d20.lasting import inflict
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.attack import MakeAttack
from ...d20.parts import Power
from ...d20.rolls import Roll
from ...d20.round.actions import Action
from ...d20.round.acts import Act
from ...d20.round.windows import OWN_TURN
from ...d20.sheet import Sheet
from ...kernel.state.effects import UNTIL_SOURCE_TURN, has
from ...kernel.state.fight import Fight
from ..afflictions.energy_drain import NEGATIVE_LEVELS, negative_levels
from ..book import BOOK, NO, Row
from ..conditions import effect_kind
from .casting import Magic, works_as_spell

LOWER_RESISTANCE: Final = Row("lower_spell_resistance", "Abaisser sa résistance à la magie", NO)
RECEPTIVE: Final = effect_kind("resistance_lowered", "Résistance à la magie abaissée")


def spell_of(attack: Attack) -> Power | None:
    """The power whose touch or ray this attack is."""
    if attack.weapon.spell:
        for power in attack.attacker.powers:
            outcome = power.first(MakeAttack)
            if outcome is not None and outcome.weapon is attack.weapon:
                return power
    return None


class SpellResistance(Magic):
    """The caster's level check. Resistance stops a friend's spell too, unless it is lowered."""

    def words(self) -> list[Word]:
        return [
            Word(TRAITS, "spell_resistance, sr, résistance à la magie", 100),
            Word(POWER_TAGS, "no_spell_resistance"),
            Word(POWER_TAGS, "caster_level", 100),
        ]

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(sheet.trait(self.rule.id) for sheet in everyone)

    def reaches(self, fight: Fight, casting: Casting) -> bool:
        """A spell that needs an attack roll meets it once it has hit."""
        if casting.power.first(MakeAttack) is not None:
            return True
        return self._is_overcome(fight, casting.user, casting.power, casting.target)

    def confirm(self, fight: Fight, attack: Attack) -> None:
        power = spell_of(attack)
        if attack.hit and power is not None:
            attack.hit = self._is_overcome(fight, attack.attacker, power, attack.target)

    def _is_overcome(self, fight: Fight, caster: Sheet, power: Power, target: Sheet) -> bool:
        resistance = self._against(power, target)
        if not resistance or target is caster or has(fight, target, RECEPTIVE):
            return True
        roll = Roll(fight, caster, self.rule, caster_level(caster, power))
        roll.add(_PENETRATION.rule, _PENETRATION.of(caster))
        roll.add(NEGATIVE_LEVELS.rule, -negative_levels(fight, caster))
        return roll.meets(fight, resistance)

    def can_reach(self, user: Sheet, power: Power, target: Sheet) -> bool:
        return 20 + caster_level(user, power) + _PENETRATION.of(user) >= self._against(
            power, target
        )

    def _against(self, power: Power, target: Sheet) -> i64:
        applies = works_as_spell(power) and "no_spell_resistance" not in power.tags
        return target.trait(self.rule.id) if applies else i64(0)


def caster_level(caster: Sheet, power: Power) -> i64:
    return power.tags.get("caster_level", 0) or caster.trait("caster_level") or caster.level


class LowerResistance(Action):
    def known_to(self, actor: Sheet, window: i64) -> bool:
        return actor.trait("spell_resistance") > 0

    def perform(self, fight: Fight, act: Act) -> None:
        inflict(fight, RECEPTIVE, act.actor, act.actor, UNTIL_SOURCE_TURN)


_PENETRATION: Final = BOOK.feature(
    Trait(BOOK.rule("spell_penetration", "Efficacité des sorts accrue", "feature"), 10)
)
BOOK.feature(SpellResistance(BOOK.rule("spell_resistance", "Résistance à la magie", "magic")))
BOOK.verb(LowerResistance(LOWER_RESISTANCE, ACTION, [OWN_TURN]))
