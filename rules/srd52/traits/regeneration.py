"""Regeneration: what stops it, and whether a fallen creature will get up."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.finishing import FINISHED
from ...d20.attacks.wounds import Wound, heal, leave
from ...d20.features import TRAITS, Trait, Word
from ...d20.parts import Weapon
from ...d20.sheet import Sheet
from ...kernel.encounter import set_status
from ...kernel.state.common import DEAD, DOWN, HP, STATUS
from ...kernel.state.fight import Fight
from ..book import ACID, BOOK, FIRE, RADIANT
from ..conditions.dying import makes_death_saves, maximum, pass_out
from ..conditions.kinds import UNCONSCIOUS
from .monsters import NEVER_HEALS

STOPPED: Final = BOOK.rule("regeneration_stopped", "Régénération interrompue", "trait")

SEARED: Final = BOOK.creature_field("seared")  # it will not regenerate on its next turn

_SEARING: Final = {
    ACID: "regeneration_stopped_by_acid",
    FIRE: "regeneration_stopped_by_fire",
    RADIANT: "regeneration_stopped_by_radiant",
}


class Regeneration(Trait):
    def words(self) -> list[Word]:
        more = ["regeneration_at_zero", "regeneration_needs_hp", *_SEARING.values()]
        return [self.word] + [Word(TRAITS, name) for name in more]

    def rank(self, hook: str) -> int:
        return 2 if hook == "drops" else 0  # after death saves

    def equip(self, sheet: Sheet) -> None:
        sheet.rallies = True

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        hp = fight.get(creature, HP)
        if fight.get(creature, SEARED):
            fight.set(creature, SEARED, 0)
        elif hp < maximum(fight, creature) and (hp > 0 or _regrows(creature)):
            fight.log("note", self.rule, creature)
            heal(fight, creature, creature, self.of(creature))
        if fight.get(creature, HP) == 0 and not makes_death_saves(creature):
            leave(fight, creature, DEAD, self.rule)

    def wounded(self, fight: Fight, wound: Wound) -> None:
        target = wound.target
        for harm in wound.harms:
            if harm.amount() > 0 and _stops(fight, target, harm.damage_type):
                fight.set(target, SEARED, 1)
                fight.log("note", STOPPED, target)

    def drops(self, fight: Fight, wound: Wound) -> bool:
        return self.starts_fallen(fight, wound.target, 0, False)

    def starts_fallen(self, fight: Fight, creature: Sheet, below_zero: i64, stable: bool) -> bool:
        if _regrows(creature):
            pass_out(fight, creature, UNCONSCIOUS.rule, stable)
        return _regrows(creature)

    def conclude(self, fight: Fight, creature: Sheet) -> None:
        """The fight is over before the turn at whose start it would die."""
        if fight.get(creature, SEARED) and fight.get(creature, STATUS) == DOWN:
            if fight.get(creature, HP) == 0 and not makes_death_saves(creature):
                set_status(fight, creature, DEAD, self.rule)

    def will_rise(self, fight: Fight, creature: Sheet) -> bool:
        """One that is only knocked out wakes as soon as it regains a hit point."""
        if NEVER_HEALS.of(creature):
            return False
        hp = fight.get(creature, HP)
        if hp > 0:
            return hp < creature.max_hp
        return _regrows(creature) and not fight.get(creature, SEARED)

    def harms_for_good(self, target: Sheet, kind: i64, weapon: Weapon | None) -> bool:
        return not _regrows(target) or _sears(target, kind)

    def keeping_down(
        self, fight: Fight, target: Sheet, kind: i64, weapon: Weapon | None, damage: float
    ) -> float:
        """Fire also counts on one that stands, since it may fall before its turn."""
        stops = _stops(fight, target, kind)
        if not fight.is_standing(target):
            ends = stops or not _regrows(target) or fight.get(target, SEARED) != 0
            return FINISHED if ends and self.will_rise(fight, target) else 0.0
        if not stops:
            return 0.0
        spent = min(1.0, 1.0 - (float(fight.get(target, HP)) - damage) / float(target.max_hp))
        return 0.25 + (FINISHED * spent * spent if _regrows(target) else 0.0)


def _regrows(creature: Sheet) -> bool:
    """Like a troll, it dies only by starting its turn at 0 hit points without regenerating."""
    if creature.trait("regeneration_needs_hp"):
        return False
    if creature.trait("regeneration_at_zero"):
        return True
    return _sears(creature, FIRE) or _sears(creature, ACID)  # radiance alone marks a vampire


def _sears(creature: Sheet, kind: i64) -> bool:
    return creature.trait(_SEARING.get(kind, "")) != 0


def _stops(fight: Fight, creature: Sheet, kind: i64) -> bool:
    return _sears(creature, kind) and not fight.get(creature, SEARED)


BOOK.feature(Regeneration(BOOK.rule("regeneration", "Régénération", "trait"), 1000))
