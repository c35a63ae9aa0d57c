"""Defeat at 0 PV, and being knocked out by non-lethal damage."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ..d20.attacks.attack import Attack
from ..d20.attacks.wounds import HEALING, Harm, Wound, fall, leave
from ..d20.book import NONLETHAL
from ..d20.features import Feature
from ..d20.lasting import inflict
from ..d20.rolls import Sum, roll_dice
from ..d20.sheet import Sheet
from ..kernel.dice import Dice
from ..kernel.encounter import set_status
from ..kernel.state.catalog import Rule
from ..kernel.state.common import DEAD, DOWN, HP, ROUND, STANDING, STATUS
from ..kernel.state.fight import Fight
from .book import BOOK, NONLETHAL_TYPE, PRONE, ruled

DEFEATED: Final = BOOK.rule("defeated", "Vaincu", "damage")
UNCONSCIOUS: Final = BOOK.rule("unconscious", "Inconscient", "damage")
WAKING: Final = BOOK.rule("waking", "Réveil", "damage")
WAKES_AT: Final = BOOK.creature_field("wakes_at")  # the round at whose start it comes to


class Defeat(Feature):
    """A player's character falls at 0 PV, until it is healed. Anyone else is out of the fight."""

    def drops(self, fight: Fight, wound: Wound) -> bool:
        if wound.target.is_player:
            fall(fight, wound.target, DEFEATED)
        else:
            leave(fight, wound.target, DEAD, DEFEATED)
        return True

    def may_harm(self, fight: Fight, actor: Sheet, other: Sheet) -> bool:
        return fight.get(other, HP) > 0

    def starts_fallen(self, fight: Fight, creature: Sheet, below_zero: i64, stable: bool) -> bool:
        set_status(fight, creature, DOWN if creature.is_player else DEAD, DEFEATED)
        return True


class Unconscious(Feature):
    """Once its non-lethal damage reaches its PV, it is out for 1d6 minutes."""

    def adjust_harm(self, fight: Fight, wound: Wound, harm: Harm) -> None:
        wound.nonlethal = harm.damage_type == NONLETHAL_TYPE

    def wounded(self, fight: Fight, wound: Wound) -> None:
        """Lethal damage, too, can bring the hit points down to the gauge."""
        target, hp = wound.target, fight.get(wound.target, HP)
        if hp == 0:
            forget_blows(fight, target)
        elif fight.is_standing(target) and fight.get(target, NONLETHAL) >= hp:
            minutes = roll_dice(fight, target, UNCONSCIOUS, Dice(1, 6))
            rounds = minutes * ruled(fight, "rounds_per_minute")
            fight.set(target, WAKES_AT, fight.numbers[ROUND] + rounds)
            fall(fight, target, UNCONSCIOUS)

    def round_starts(self, fight: Fight, creature: Sheet) -> None:
        if 0 < fight.get(creature, WAKES_AT) <= fight.numbers[ROUND]:
            wake(fight, creature)

    def healed(self, fight: Fight, target: Sheet) -> None:
        """Healing brings back the defeated, but does not shorten those minutes."""
        if fight.get(target, WAKES_AT) == 0:
            _come_to(fight, target, HEALING)


def wake(fight: Fight, creature: Sheet) -> None:
    forget_blows(fight, creature)
    _come_to(fight, creature, WAKING)


def forget_blows(fight: Fight, creature: Sheet) -> None:
    fight.set(creature, WAKES_AT, 0)
    fight.set(creature, NONLETHAL, 0)


def _come_to(fight: Fight, creature: Sheet, rule: Rule) -> None:
    if fight.get(creature, STATUS) == DOWN:
        set_status(fight, creature, STANDING, rule)
        inflict(fight, PRONE, creature, creature)


class DamageChoice(Feature):
    """A weapon of several types deals the one that its wielder picks."""

    def shape_damage(self, fight: Fight, attack: Attack, bonus: Sum) -> None:
        if attack.weapon.other_types:
            bonus.bonus.note(self.rule)


BOOK.feature(Defeat(DEFEATED))
BOOK.feature(Unconscious(UNCONSCIOUS))
BOOK.feature(DamageChoice(BOOK.rule("damage_choice", "Choix du type de dégâts", "damage")))
