"""What magic needs: components, Concentration, and getting past spell resistance."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.parts import AS_ACTION, AS_FULL_ACTION, Power
from ...d20.rolls import Roll, check
from ...d20.round.acts import NEGATED, Act
from ...d20.sheet import CONSTITUTION, Sheet
from ...kernel.state.catalog import Rule
from ...kernel.state.effects import has
from ...kernel.state.fight import Fight
from ..attacks.gear import FIRST_ITEM, HOLY_SYMBOL, POUCH, has_free_hand, is_broken
from ..attacks.roll import happens
from ..book import BOOK, DEFENSIVELY, XP_SPENT
from ..conditions import DEAFENED, IN_GRAPPLE, INCANTING, MUTE, PEACEFUL, PINNED, RECEPTIVE
from ..round.table import (
    ACTIVATE_ITEM,
    CAST_SPELL,
    DRINK_POTION,
    READ_SCROLL,
    SPELL_LIKE,
    is_threatened,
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
DEAF_CASTER: Final = BOOK.rule("deaf_caster", "Incantation d'un sourd", "magic")
DISTRACTION: Final = BOOK.rule("concentration_check", "Test de Concentration", "magic")
CASTING_DEFENSIVELY: Final = BOOK.rule(
    "casting_defensively", "Incantation sur la défensive", "magic"
)
SPELL_LOST: Final = BOOK.rule("spell_lost", "Sort perdu", "magic")
QUICKENED: Final = BOOK.rule("quickened_spell", "Sort à incantation rapide", "magic")
SPELL_RESISTANCE: Final = BOOK.rule("spell_resistance", "Résistance à la magie", "magic")


def needs_concentration(power: Power) -> bool:
    row = row_of_power(power)
    return row is CAST_SPELL or row is READ_SCROLL or row is SPELL_LIKE


def works_as_spell(power: Power) -> bool:
    return needs_concentration(power) or (power.spell and row_of_power(power) is ACTIVATE_ITEM)


def takes_a_round(power: Power) -> bool:
    return power.use == AS_FULL_ACTION and needs_concentration(power)


def has_pouch(fight: Fight, caster: Sheet) -> bool:
    return not caster.trait("no_pouch") and not is_broken(fight, caster, POUCH)


def has_holy_symbol(fight: Fight, caster: Sheet) -> bool:
    return not caster.trait("no_holy_symbol") and not is_broken(fight, caster, HOLY_SYMBOL)


def may_use(fight: Fight, user: Sheet, power: Power) -> bool:
    row, tags = row_of_power(power), power.tags
    if (power.hostile and fight.has_trait(user, PEACEFUL)) or has(fight, user, INCANTING):
        return False
    if fight.has_trait(user, IN_GRAPPLE):
        if row is READ_SCROLL or power.use == AS_FULL_ACTION:
            return False
        if has(fight, user, PINNED) and not needs_concentration(power):
            return False
    if row is DRINK_POTION or row is READ_SCROLL or row is ACTIVATE_ITEM:
        if is_broken(fight, user, FIRST_ITEM + user.powers.index(power)):
            return False
        return row is DRINK_POTION or not fight.has_trait(user, MUTE)
    if row is not CAST_SPELL:
        return True
    if "verbal" in tags and fight.has_trait(user, MUTE):
        return False
    if "somatic" in tags and (fight.has_trait(user, IN_GRAPPLE) or not has_free_hand(fight, user)):
        return False
    if ("material" in tags or "focus" in tags) and not has_pouch(fight, user):
        return False
    if "divine_focus" in tags and not has_holy_symbol(fight, user):
        return False
    return fight.get(user, XP_SPENT) + tags.get("xp", 0) <= user.trait("spare_xp")


def power_styles(fight: Fight, user: Sheet, power: Power) -> i64:
    slow = power.use == AS_ACTION or power.use == AS_FULL_ACTION
    return DEFENSIVELY if slow and needs_concentration(power) and is_threatened(fight, user) else 0


def concentration(fight: Fight, caster: Sheet, rule: Rule) -> Roll:
    return check(fight, caster, rule, CONSTITUTION, "concentration")


def withstands(fight: Fight, caster: Sheet, damage: i64, level: i64) -> bool:
    if not fight.is_standing(caster):
        return False
    return concentration(fight, caster, DISTRACTION).meets(fight, 10 + damage + level)


def lose_spell(fight: Fight, act: Act, power: Power) -> None:
    act.flags |= NEGATED
    fight.log("note", SPELL_LOST, act.actor, None, 0, power.name)


def begin_casting(fight: Fight, act: Act, power: Power) -> None:
    """What it costs beside its slot or use is spent, whatever becomes of it."""
    caster, is_spell = act.actor, row_of_power(power) is CAST_SPELL
    if is_spell:
        for tag in power.tags:
            if tag in COMPONENTS:
                fight.log("note", COMPONENTS[tag], caster)
        if "xp" in power.tags:
            fight.add(caster, XP_SPENT, power.tags["xp"])
            fight.log("note", EXPERIENCE_COST, caster, None, power.tags["xp"])
        if power.use != AS_ACTION and power.use != AS_FULL_ACTION:
            fight.log("note", QUICKENED, caster)
    kept = True
    if act.styles() & DEFENSIVELY:
        kept = concentration(fight, caster, CASTING_DEFENSIVELY).meets(fight, 15 + power.level)
    if kept and fight.has_trait(caster, IN_GRAPPLE):
        kept = concentration(fight, caster, DISTRACTION).meets(fight, 20 + power.level)
    if kept and is_spell and "verbal" in power.tags and has(fight, caster, DEAFENED):
        kept = not happens(fight, caster, DEAF_CASTER, 20)
    if not kept:
        lose_spell(fight, act, power)


def is_resisted(fight: Fight, caster: Sheet, power: Power, target: Sheet) -> bool:
    """A caster level check. Resistance stops a friend's spell too, unless it is lowered."""
    resistance = target.trait("spell_resistance")
    if not resistance or target is caster or has(fight, target, RECEPTIVE):
        return False
    if not works_as_spell(power) or "no_spell_resistance" in power.tags:
        return False
    level = power.tags.get("caster_level", 0) or caster.trait("caster_level") or caster.level
    return not Roll(fight, caster, SPELL_RESISTANCE, level).meets(fight, resistance)
