"""Senses and light as traits, sunlight's victims, and spells of light against Darkness."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...d20 import modifiers as stats
from ...d20.attacks.attack import Attack
from ...d20.attacks.wounds import hurt
from ...d20.conditions import DARK_ZONE, LIT_ZONE
from ...d20.context import context
from ...d20.features import EFFECT_TAGS, FLAG, Feature, Trait, Word
from ...d20.lasting import relax
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.lasting import Lasting
from ...d20.parts import Weapon
from ...d20.rolls import Roll
from ...d20.sheet import Sheet, sheet_at
from ...d20.space.light import (
    DARKNESS_LEVEL,
    Sense,
    is_in_sunlight,
    light_at,
    light_on,
    sense,
    shed_by,
    spell_level,
)
from ...d20.space.lighting import DARKENS
from ...kernel.predicates import Predicate, Term, Threshold, of_either
from ...kernel.space.light import BRIGHT, DARK, SUNLIGHT
from ...kernel.state.effects import remove
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.scenario import Creature
from ..book import BOOK, RADIANT

_DAYLIGHT_LEVEL: Final = 3  # Darkness of this level or lower gives way to a spell's sunlight


class LightSensitivity(Trait):
    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if light_on(fight, roll.roller) >= BRIGHT:
            roll.favour(self.rule, -1)


class SunlightSensitivity(Trait):
    def hinder(self, fight: Fight, roll: Roll) -> None:
        if is_in_sunlight(fight, roll.roller):
            roll.favour(self.rule, -1)

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        self.hinder(fight, roll)

    def shape_check(self, fight: Fight, roll: Roll, ability: i64) -> None:
        self.hinder(fight, roll)

    def shape_plain_roll(self, fight: Fight, roll: Roll, weapon: Weapon | None) -> None:
        if weapon is not None:
            self.hinder(fight, roll)


class SunlightWeakness(SunlightSensitivity):
    def shape_save(self, fight: Fight, roll: Roll, save: i64, casting: Casting | None) -> None:
        self.hinder(fight, roll)


class SunlightHypersensitivity(SunlightSensitivity):
    """Its number is the Radiant damage of a turn begun in sunlight."""

    def turn_starts(self, fight: Fight, creature: Sheet) -> None:
        if is_in_sunlight(fight, creature):
            fight.log("note", self.rule, creature)
            hurt(fight, creature, creature, self.of(creature), RADIANT)


class LightAgainstDarkness(Feature):
    """Where the two overlap, Darkness dispels lesser spells of light, and Daylight dispels it."""

    def words(self) -> list[Word]:
        return [Word(EFFECT_TAGS, "dispels_darkness, dissipe les ténèbres")]

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(DARKENS in sheet.tags for sheet in everyone)

    def tidy(self, fight: Fight) -> None:
        self._contend(fight)

    def moved(self, fight: Fight, mover: Sheet, came_from: i64, forced: bool) -> None:
        self._contend(fight)

    def _contend(self, fight: Fight) -> None:
        for darkness in fight.effects:
            if darkness.kind is DARK_ZONE and spell_level(fight, darkness) >= 0:
                loser = _loser(fight, darkness)
                if loser is not None:
                    self._dispel(fight, loser)
                    self._contend(fight)
                    return

    def _dispel(self, fight: Fight, loser: Effect) -> None:
        rules, caster = context(fight), sheet_at(fight, loser.source)
        power = rules.owners[cast(Lasting, rules.outcome_of(loser)).serial]
        fight.log("note", self.rule, caster, None, 0, power.name)
        for effect in fight.effects:
            outcome = rules.outcome_of(effect) if effect.source == caster.index else None
            if outcome is not None and rules.owners[outcome.serial] is power:
                if effect.sustained or effect.holder == loser.holder:
                    remove(fight, effect)
        relax(fight, caster)


def _loser(fight: Fight, darkness: Effect) -> Effect | None:
    width = fight.grid.width
    for effect in fight.effects:
        level = spell_level(fight, effect)
        outcome = context(fight).outcome_of(effect)
        if level < 0 or outcome is None or (outcome.glow is None and effect.kind is not LIT_ZONE):
            continue
        shed: i64 = DARK
        for cell in darkness.cells:
            shed = max(shed, shed_by(fight, effect, cell % width, cell // width, 0, 1))
        if shed > DARK and level <= DARKNESS_LEVEL:
            return effect
        if shed == SUNLIGHT and "dispels_darkness" in outcome.tags:
            if spell_level(fight, darkness) <= _DAYLIGHT_LEVEL:
                return darkness
    return None


class InLight(Threshold):
    """Sunlight is also bright, and magical darkness is also dark."""

    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        level = light_on(fight, cast(Sheet, target))
        return level == self.limit or min(BRIGHT, max(DARK, level)) == self.limit


class SeesThroughIllusions(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        watcher = cast(Sheet, target)
        cells = max(sense(fight, watcher, stats.BLINDSIGHT), sense(fight, watcher, stats.TRUESIGHT))
        return cells > 0 and fight.distance(target, user) <= cells


for _which in (
    stats.BLINDSIGHT,
    stats.DARKVISION,
    stats.DEVILS_SIGHT,
    stats.SEE_INVISIBLE,
    stats.TREMORSENSE,
    stats.TRUESIGHT,
    stats.ILLUMINATION,
    stats.DIM_LIGHT,
    stats.SHEDS_SUNLIGHT,
):
    BOOK.feature(Sense(_which))
BOOK.feature(Sense(stats.OUTLINED, FLAG))
_SHY: Final = BOOK.feature(
    LightSensitivity(BOOK.rule("light_sensitivity", "Sensibilité à la lumière", "trait"))
)
_SENSITIVE: Final = BOOK.feature(
    SunlightSensitivity(BOOK.rule("sunlight_sensitivity", "Sensibilité au soleil", "trait"))
)
_WEAK: Final = BOOK.feature(
    SunlightWeakness(BOOK.rule("sunlight_weakness", "Faiblesse au soleil", "trait"))
)
_BURNT: Final = BOOK.feature(
    SunlightHypersensitivity(
        BOOK.rule("sunlight_hypersensitivity", "Hypersensibilité au soleil", "trait"), 1000
    )
)
BOOK.feature(
    LightAgainstDarkness(BOOK.rule("light_against_darkness", "Lumière contre ténèbres", "power"))
)
of_either(BOOK, "in_light", "sous la lumière", "light", InLight)
BOOK.predicate(
    Term("target_sees_through_illusions, cible perce les illusions", "flag", SeesThroughIllusions)
)


def is_dazzled(fight: Fight, creature: Sheet) -> bool:
    if _SHY.of(creature):
        return light_on(fight, creature) >= BRIGHT
    shuns = _SENSITIVE.of(creature) or _WEAK.of(creature) or _BURNT.of(creature)
    return shuns > 0 and is_in_sunlight(fight, creature)


def sunburn_at(fight: Fight, creature: Sheet, cell: i64) -> i64:
    damage = _BURNT.of(creature)
    return damage if damage and light_at(fight, cell) == SUNLIGHT else i64(0)
