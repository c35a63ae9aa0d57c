"""The table of actions in combat, with its column of opportunity attacks."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.attacks.strikes import ATTACKING, Strike, threatens
from ...d20.book import REACTION
from ...d20.conditions import CANNOT_ACT
from ...d20.context import context
from ...d20.parts import AS_BONUS_ACTION, AS_FREE_ACTION, Power
from ...d20.powers.using import power_used
from ...d20.round.acts import Act
from ...d20.round.ready import READIED_ATTACK
from ...d20.sheet import Sheet, sheets
from ...d20.space.senses import is_foe
from ...kernel.decisions.options import extra_of, item_of, target_of
from ...kernel.state.catalog import Rule
from ...kernel.state.fight import Fight
from ..book import BOOK, DEFENSIVELY

# Whom an action provokes.
NO: Final = 0
YES: Final = 1
ITS_TARGET: Final = 2
_COLUMN: Final[dict[str, int]] = {"stand_up": YES}

AIDS_FIRST_AID: Final = 2  # in the extra of an option that aids another


def _row(id: str, french: str, provokes: i64, kind: str = "action", name: str = "") -> Rule:
    _COLUMN[id] = provokes
    return BOOK.rule(id, french, kind, 0, name)


MELEE_ATTACK: Final = _row("melee_attack", "Attaque au corps à corps", NO)
RANGED_ATTACK: Final = _row("ranged_attack", "Attaque à distance", YES)
UNARMED_ATTACK: Final = _row("unarmed_attack", "Attaque à mains nues", ITS_TARGET)
LOWER_RESISTANCE: Final = _row("lower_spell_resistance", "Abaisser sa résistance à la magie", NO)
ACTIVATE_ITEM: Final = _row("activate_magic_item", "Activer un objet magique", NO)
AID_ANOTHER: Final = _row("aid_another", "Aider quelqu'un", NO)
LIGHT_TORCH: Final = _row("light_torch", "Allumer une torche", YES)
DRINK_POTION: Final = _row("drink_potion", "Boire une potion ou appliquer une huile", YES)
BULL_RUSH: Final = _row("bull_rush", "Bousculade", NO)
DRAW_HIDDEN: Final = _row("draw_hidden_weapon", "Dégainer une arme dissimulée", NO)
SUNDER_WEAPON: Final = _row("sunder_weapon", "Destruction d'arme", ITS_TARGET)
SUNDER_OBJECT: Final = _row("sunder_object", "Destruction d'objet", ITS_TARGET)
ESCAPE_GRAPPLE: Final = _row("escape_grapple", "Échapper à une situation de lutte", NO)
FEINT: Final = _row("feint", "Exécuter une feinte", NO)
CAST_SPELL: Final = _row("cast_spell", "Lancer un sort", YES)
READ_SCROLL: Final = _row("read_scroll", "Lire un parchemin", YES)
DISMISS_SPELL: Final = _row("dismiss_spell", "Mettre un terme à un sort", NO)
FIRST_AID: Final = _row("first_aid", "Prodiguer les premiers secours", YES)
OVERRUN: Final = _row("overrun", "Renversement", NO)
TURN_UNDEAD: Final = _row("turn_undead", "Renvoyer ou intimider les morts-vivants", NO)
MAINTAIN_SPELL: Final = _row("maintain_spell", "Se concentrer pour maintenir un sort", NO)
TOTAL_DEFENCE: Final = _row("total_defence", "Défense totale", NO)
EXTRAORDINARY: Final = _row("extraordinary_ability", "Pouvoir extraordinaire", NO)
SPELL_LIKE: Final = _row("spell_like_ability", "Pouvoir magique", YES, name="Spell-like ability")
SUPERNATURAL: Final = _row("supernatural_ability", "Pouvoir surnaturel", NO)
USE_SKILL: Final = _row("use_skill", "Utiliser une compétence", YES)

GRAPPLE: Final = _row("grapple", "Lutte", ITS_TARGET)
WRESTLE: Final = _row("wrestle", "Infliger des dégâts en lutte", NO)
PIN: Final = _row("pin", "Immobiliser son adversaire", NO)
HOLD_CHARGE: Final = _row("hold_charge", "Lancer un sort de contact et le retenir", YES)
TOUCH: Final = _row("touch", "Délivrer un sort de contact", NO)
START_FULL_ROUND: Final = _row("start_full_round", "Commencer une action complexe", NO)
FINISH_FULL_ROUND: Final = _row("finish_full_round", "Finir une action complexe", NO)

DRAW_WEAPON: Final = _row("draw_weapon", "Dégainer une arme", NO, "move_action")
LOAD: Final = _row("load", "Charger une arbalète légère", YES, "move_action")

_FULL: Final = "full_round_action"
FULL_ATTACK: Final = _row("full_attack", "Attaque à outrance", NO, _FULL)
CHARGE: Final = _row("charge", "Charge", NO, _FULL)
COUP_DE_GRACE: Final = _row("coup_de_grace", "Coup de grâce", YES, _FULL, "Coup de grâce")
LOAD_HEAVY: Final = _row("load_heavy", "Charger une arbalète lourde", YES, _FULL)
RUN: Final = _row("run", "Course", NO, _FULL)  # its steps provoke
TOUCH_FRIENDS: Final = _row("touch_friends", "Toucher jusqu'à six amis", YES, _FULL)
WITHDRAW: Final = _row("withdraw", "Retraite", NO, _FULL)

_BY_TAG: Final = {
    "potion": DRINK_POTION,
    "scroll": READ_SCROLL,
    "magic_item": ACTIVATE_ITEM,
    "spell_like": SPELL_LIKE,
    "supernatural": SUPERNATURAL,
    "extraordinary": EXTRAORDINARY,
    "skill": USE_SKILL,
}


def row_of_power(power: Power) -> Rule:
    for tag in power.tags:
        if tag in _BY_TAG:
            return _BY_TAG[tag]
    return CAST_SPELL if power.spell else EXTRAORDINARY


def row_of_attack(attack: Attack) -> Rule:
    if not attack.melee:
        return RANGED_ATTACK
    untrained = attack.weapon.unarmed and not attack.attacker.trait("improved_unarmed_strike")
    return UNARMED_ATTACK if untrained else MELEE_ATTACK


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
    elif row is AID_ANOTHER and extra_of(act.option) == AIDS_FIRST_AID:
        return YES
    elif row is BULL_RUSH and fight.rules.rulings["bull_rush_provokes"]:
        return YES
    elif row is OVERRUN and fight.rules.rulings["overrun_provokes"]:
        return ITS_TARGET
    return _COLUMN.get(row.id, NO)


def provokes(fight: Fight, act: Act, guard: Sheet) -> bool:
    column = _column(fight, act)
    return column == YES or (column == ITS_TARGET and target_of(act.option) == guard.index)


def is_threatened(fight: Fight, creature: Sheet) -> bool:
    for other in sheets(fight):
        if is_foe(fight, creature, other) and threatens(fight, other, creature, CANNOT_ACT):
            return True
    return False


def openings(fight: Fight, act: Act) -> i64:
    """How many opportunity attacks the act would allow."""
    count: i64 = 0
    if _column(fight, act) != NO:
        for other in sheets(fight):
            if is_foe(fight, act.actor, other) and threatens(fight, other, act.actor, CANNOT_ACT):
                if provokes(fight, act, other) and context(fight).payers(fight, other, REACTION):
                    count += 1
    return count
