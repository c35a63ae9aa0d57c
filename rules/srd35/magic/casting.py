"""What magic needs: items, components and Concentration."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...d20.features import POWER_TAGS, TRAITS, Feature, Tag, Word
from ...d20.parts import AS_ACTION, AS_FULL_ACTION, Power
from ...d20.powers.using import power_used
from ...d20.rolls import Roll, check
from ...d20.round.acts import NEGATED, Act
from ...d20.sheet import CONSTITUTION, Sheet
from ...kernel.state.catalog import Rule
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..attacks.gear import FIRST_ITEM, HOLY_SYMBOL, POUCH, has_free_hand, is_broken
from ..book import BOOK, DEFENSIVELY
from ..conditions import DEAFENED, MUTE
from ..rolls import happens
from ..round.table import (
    ACTIVATE_ITEM,
    CAST_SPELL,
    DRINK_POTION,
    READ_SCROLL,
    is_threatened,
    needs_concentration,
    row_of_power,
)

COMPONENTS: Final = {
    "verbal": BOOK.rule("verbal_component", "Composante verbale", "magic"),
    "somatic": BOOK.rule("somatic_component", "Composante gestuelle", "magic"),
    "material": BOOK.rule("material_component", "Composante matérielle", "magic"),
    "focus": BOOK.rule("focus", "Focaliseur", "magic"),
    "divine_focus": BOOK.rule("divine_focus", "Focaliseur divin", "magic"),
}
EXPERIENCE_COST: Final = BOOK.rule("experience_cost", "Coût en points d'expérience", "magic")
DISTRACTION: Final = BOOK.rule("concentration_check", "Test de Concentration", "magic")
CASTING_DEFENSIVELY: Final = BOOK.rule(
    "casting_defensively", "Incantation sur la défensive", "magic"
)
SPELL_LOST: Final = BOOK.rule("spell_lost", "Sort perdu", "magic")
SUSTAINED_LEVEL: Final = BOOK.creature_field("sustained_level")
XP_SPENT: Final = BOOK.creature_field("xp_spent")


def works_as_spell(power: Power) -> bool:
    return needs_concentration(power) or (power.spell and row_of_power(power) is ACTIVATE_ITEM)


def takes_a_round(power: Power) -> bool:
    return power.use == AS_FULL_ACTION and needs_concentration(power)


def has_pouch(fight: Fight, caster: Sheet) -> bool:
    return not caster.trait("no_pouch") and not is_broken(fight, caster, POUCH)


def has_holy_symbol(fight: Fight, caster: Sheet) -> bool:
    return not caster.trait("no_holy_symbol") and not is_broken(fight, caster, HOLY_SYMBOL)


def concentration(fight: Fight, caster: Sheet, rule: Rule) -> Roll:
    return check(fight, caster, rule, CONSTITUTION, "concentration")


def _withstands(fight: Fight, caster: Sheet, damage: i64, level: i64) -> bool:
    if not fight.is_standing(caster):
        return False
    return concentration(fight, caster, DISTRACTION).meets(fight, 10 + damage + level)


def lose_spell(fight: Fight, act: Act, power: Power) -> None:
    act.flags |= NEGATED
    fight.log("note", SPELL_LOST, act.actor, None, 0, power.name)


def spell_cast(fight: Fight, act: Act) -> Power | None:
    """What the act casts, if that needs concentration and has not been lost yet."""
    power = power_used(fight, act)
    if power is None or act.has(NEGATED) or not needs_concentration(power):
        return None
    return power


class Magic(Feature):
    """A rule for those that have powers."""

    def belongs_to(self, creature: Creature) -> bool:
        return len(cast(Sheet, creature).powers) > 0


class MagicItem(Magic):
    """It must be whole, and all but a potion take a word."""

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        row = row_of_power(power)
        if row is not DRINK_POTION and row is not READ_SCROLL and row is not ACTIVATE_ITEM:
            return True
        if is_broken(fight, user, FIRST_ITEM + user.powers.index(power)):
            return False
        return row is DRINK_POTION or not fight.has_trait(user, MUTE)


class Components(Magic):
    def words(self) -> list[Word]:
        names = "verbal, v; somatic, s, g; material, m; focus, f; divine_focus, df, fd"
        tags = [Word(POWER_TAGS, each) for each in names.split("; ")]
        traits = [
            "no_pouch",
            "no_holy_symbol",
            "eschew_materials, dispense de composantes matérielles",
        ]
        return [*tags, *[Word(TRAITS, each) for each in traits]]

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        tags = power.tags
        if row_of_power(power) is not CAST_SPELL:
            return True
        if "verbal" in tags and fight.has_trait(user, MUTE):
            return False
        if "somatic" in tags and not has_free_hand(fight, user):
            return False
        needs_pouch = "focus" in tags or ("material" in tags and not user.trait("eschew_materials"))
        if needs_pouch and not has_pouch(fight, user):
            return False
        return "divine_focus" not in tags or has_holy_symbol(fight, user)

    def declared(self, fight: Fight, act: Act) -> None:
        power = power_used(fight, act) if fight.recording else None
        if power is not None and row_of_power(power) is CAST_SPELL:
            for tag in power.tags:
                if tag in COMPONENTS:
                    fight.log("note", COMPONENTS[tag], act.actor)


class ExperienceCost(Tag):
    """It is spent whatever becomes of the spell."""

    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        return fight.get(user, XP_SPENT) + self._cost(power) <= user.trait("spare_xp")

    def declared(self, fight: Fight, act: Act) -> None:
        cost = self._cost(power_used(fight, act))
        if cost:
            fight.add(act.actor, XP_SPENT, cost)
            fight.log("note", self.rule, act.actor, None, cost)

    def _cost(self, power: Power | None) -> i64:
        if power is None or row_of_power(power) is not CAST_SPELL:
            return 0
        return power.tags.get("xp", 0)


def _is_slow(power: Power) -> bool:
    return power.use == AS_ACTION or power.use == AS_FULL_ACTION


class QuickenedSpell(Magic):
    def declared(self, fight: Fight, act: Act) -> None:
        power = power_used(fight, act)
        if power is not None and not _is_slow(power) and row_of_power(power) is CAST_SPELL:
            fight.log("note", self.rule, act.actor)


class CastingDefensively(Magic):
    def power_styles(self, fight: Fight, user: Sheet, power: Power) -> i64:
        provokes = _is_slow(power) and needs_concentration(power) and is_threatened(fight, user)
        return DEFENSIVELY if provokes else 0

    def declared(self, fight: Fight, act: Act) -> None:
        power = spell_cast(fight, act)
        if power is not None and act.styles() & DEFENSIVELY:
            if not concentration(fight, act.actor, self.rule).meets(fight, 15 + power.level):
                lose_spell(fight, act, power)


class DeafCaster(Feature):
    def declared(self, fight: Fight, act: Act) -> None:
        power = spell_cast(fight, act)
        if power is not None and row_of_power(power) is CAST_SPELL and "verbal" in power.tags:
            if happens(fight, act.actor, self.rule, 20):
                lose_spell(fight, act, power)


class Distraction(Magic):
    """Damage calls for a Concentration check, while casting and while maintaining."""

    def interrupted(self, fight: Fight, act: Act, damage: i64, opportunity: bool) -> None:
        power = spell_cast(fight, act)
        if damage and power is not None and not _withstands(fight, act.actor, damage, power.level):
            lose_spell(fight, act, power)

    def keeps_concentration(self, fight: Fight, caster: Sheet, damage: i64) -> bool:
        return _withstands(fight, caster, damage, fight.get(caster, SUSTAINED_LEVEL))


_XP: Final = Word(POWER_TAGS, "xp, px", 1_000_000)
_SPARE_XP: Final = Word(TRAITS, "spare_xp", 1_000_000)
BOOK.feature(MagicItem(ACTIVATE_ITEM))
BOOK.feature(Components(CAST_SPELL))
BOOK.feature(ExperienceCost(EXPERIENCE_COST, _XP, _SPARE_XP))
BOOK.feature(QuickenedSpell(BOOK.rule("quickened_spell", "Sort à incantation rapide", "magic")))
BOOK.feature(CastingDefensively(CASTING_DEFENSIVELY))
BOOK.feature(DeafCaster(BOOK.rule("deaf_caster", "Incantation d'un sourd", "magic"), DEAFENED))
BOOK.feature(Distraction(DISTRACTION))
