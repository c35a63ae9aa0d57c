"""Which row of the table of actions an act falls under, and whom it provokes."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.attacks.strikes import ATTACKING, Strike, threatens
from ...d20.book import REACTION
from ...d20.conditions import CANNOT_ACT
from ...d20.context import context
from ...d20.features import POWER_TAGS, Feature, Word
from ...d20.parts import AS_BONUS_ACTION, AS_FREE_ACTION, Power, Weapon
from ...d20.powers.using import power_used
from ...d20.round.acts import Act
from ...d20.round.ready import READIED_ATTACK
from ...d20.sheet import Sheet, sheets
from ...d20.space.senses import is_foe
from ...kernel.decisions.options import item_of, target_of
from ...kernel.state.catalog import Rule
from ...kernel.state.fight import Fight
from ..attacks.unarmed import UNARMED_ATTACK, is_untrained
from ..book import BOOK, DEFENSIVELY, ITS_TARGET, NO, YES, Row, is_reserved
from ..conditions import NO_THREAT

MELEE_ATTACK: Final = Row("melee_attack", "Attaque au corps à corps", NO)
RANGED_ATTACK: Final = Row("ranged_attack", "Attaque à distance", YES)
CAST_SPELL: Final = Row("cast_spell", "Lancer un sort", YES)
DRINK_POTION: Final = Row("drink_potion", "Boire une potion ou appliquer une huile", YES)
READ_SCROLL: Final = Row("read_scroll", "Lire un parchemin", YES)
ACTIVATE_ITEM: Final = Row("activate_magic_item", "Activer un objet magique", NO)
SPELL_LIKE: Final = Row("spell_like_ability", "Pouvoir magique", YES, name="Spell-like ability")
SUPERNATURAL: Final = Row("supernatural_ability", "Pouvoir surnaturel", NO)
EXTRAORDINARY: Final = Row("extraordinary_ability", "Pouvoir extraordinaire", NO)
USE_SKILL: Final = Row("use_skill", "Utiliser une compétence", YES)

_POWERS: Final = {
    "potion, oil, huile": DRINK_POTION,
    "scroll, parchemin": READ_SCROLL,
    "magic_item, wand, baguette": ACTIVATE_ITEM,
    "spell_like, sp, magique": SPELL_LIKE,
    "supernatural, su, surnaturel": SUPERNATURAL,
    "extraordinary, ex, extraordinaire": EXTRAORDINARY,
    "skill, compétence": USE_SKILL,
}
_BY_TAG: Final = {names.split(", ")[0]: row for names, row in _POWERS.items()}


def row_of_power(power: Power) -> Rule:
    for tag in power.tags:
        if tag in _BY_TAG:
            return _BY_TAG[tag]
    return CAST_SPELL if power.spell else EXTRAORDINARY


def needs_concentration(power: Power) -> bool:
    row = row_of_power(power)
    return row is CAST_SPELL or row is READ_SCROLL or row is SPELL_LIKE


def row_of_attack(attack: Attack) -> Rule:
    if not attack.melee:
        return RANGED_ATTACK
    return UNARMED_ATTACK if is_untrained(attack.attacker, attack.weapon) else MELEE_ATTACK


def row_of(fight: Fight, act: Act) -> Rule:
    action, power = act.action(fight), power_used(fight, act)
    if power is not None:
        return row_of_power(power)
    if isinstance(action, Strike) and (action.rule is ATTACKING or action.rule is READIED_ATTACK):
        if item_of(act.option) >= 0:
            return row_of_attack(action.attack(fight, act))
    return action.rule


def _column(fight: Fight, act: Act) -> i64:
    row, power = row_of(fight, act), power_used(fight, act)
    if power is not None:
        quick = power.use == AS_FREE_ACTION or power.use == AS_BONUS_ACTION
        if quick or act.styles() & DEFENSIVELY:
            return NO
    if not isinstance(row, Row) or row.is_mastered_by(act.actor):
        return NO
    return (
        NO if row.spares is not None and row.spares.of(act.actor) else row.column(fight, act.option)
    )


def _is_open_to(column: i64, act: Act, guard: Sheet) -> bool:
    return column == YES or (column == ITS_TARGET and target_of(act.option) == guard.index)


class Provocation(Feature):
    def words(self) -> list[Word]:
        return [Word(POWER_TAGS, names) for names in _POWERS]

    def declared(self, fight: Fight, act: Act) -> None:
        if fight.recording and row_of(fight, act) is not act.action(fight).rule:
            fight.log("note", row_of(fight, act), act.actor)

    def provokes(self, fight: Fight, act: Act, guard: Sheet) -> bool:
        return _is_open_to(_column(fight, act), act, guard)

    def may_wield(self, fight: Fight, attacker: Sheet, weapon: Weapon, opportunity: bool) -> bool:
        if is_reserved(weapon):
            return False
        return not opportunity or not fight.has_trait(attacker, NO_THREAT)


def is_threatened(fight: Fight, creature: Sheet) -> bool:
    for other in sheets(fight):
        if is_foe(fight, creature, other) and threatens(fight, other, creature, CANNOT_ACT):
            return True
    return False


def openings(fight: Fight, act: Act) -> i64:
    """How many opportunity attacks the act would allow."""
    count, column = i64(0), _column(fight, act)
    if column != NO:
        for other in sheets(fight):
            if is_foe(fight, act.actor, other) and threatens(fight, other, act.actor, CANNOT_ACT):
                if _is_open_to(column, act, other) and context(fight).payers(
                    fight, other, REACTION
                ):
                    count += 1
    return count


BOOK.feature(Provocation(BOOK.rules["opportunity_attack"]))
