"""The lesser afflictions of stat blocks and spells."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.book import ACTION, BONUS
from ...d20.conditions import CANNOT_MOVE, CANNOT_REACT, FIRST_OWN_TRAIT, RESTRICTED
from ...d20.context import context
from ...d20.modifiers import DAMAGE_ROLL
from ...d20.parts import Power, Weapon
from ...d20.rolls import roll_dice, saves, saving_throw
from ...d20.round.economy import has_uses
from ...d20.sheet import DEXTERITY, STRENGTH, Sheet, sheet_at
from ...d20.space.senses import draws_away
from ...kernel.state.common import (
    ACTIONS,
    BENEFICIAL,
    BONUS_ACTIONS,
    CONTROLLED,
    HARMFUL,
    ROUTED,
)
from ...kernel.state.effects import remove
from ...kernel.state.fight import Effect, Fight
from .kinds import HAMPERED, UNGUARDED, held, state

CANNOT_HEAL: Final = 1 << (FIRST_OWN_TRAIT + 12)
ONE_OR_THE_OTHER: Final = CANNOT_HEAL << 1
ONE_ATTACK: Final = CANNOT_HEAL << 2
IDLE: Final = CANNOT_HEAL << 3
FEEBLE: Final = CANNOT_HEAL << 4

FLEEING: Final = state("fleeing", "En fuite", HARMFUL | ROUTED | RESTRICTED)
APPROACHING: Final = state("approaching", "Attiré", HARMFUL | ROUTED | RESTRICTED)
DOMINATED: Final = state("dominated", "Dominé", HARMFUL | CONTROLLED)
RATTLED: Final = state("rattled", "Déconcentré", HARMFUL)
ANCHORED: Final = state("no_teleport", "Sans téléportation", HARMFUL)
SANCTUARY: Final = state("sanctuary", "Sanctuaire", BENEFICIAL)
WEAKENED: Final = state("weakened", "Affaibli", HARMFUL | FEEBLE)
_NO_REACTIONS: Final = state("no_reactions", "Sans réaction", HARMFUL | CANNOT_REACT)
_NO_HEALING: Final = state("no_healing", "Sans guérison", HARMFUL | CANNOT_HEAL)
_NO_SPEED: Final = state("no_speed", "Vitesse nulle", HARMFUL | CANNOT_MOVE)
_NO_ACTIONS: Final = state("no_actions", "Sans action", HARMFUL | IDLE)
_TORN: Final = state("action_or_bonus", "Action ou action bonus", HARMFUL | ONE_OR_THE_OTHER)
_SLUGGISH: Final = state("one_attack", "Une seule attaque", HARMFUL | ONE_ATTACK)
AFFLICTED: Final = [
    UNGUARDED.rule.id,
    HAMPERED.rule.id,
    FLEEING.rule.id,
    APPROACHING.rule.id,
    DOMINATED.rule.id,
    RATTLED.rule.id,
    ANCHORED.rule.id,
    SANCTUARY.rule.id,
    WEAKENED.rule.id,
    _NO_REACTIONS.rule.id,
    _NO_HEALING.rule.id,
    _NO_SPEED.rule.id,
    _NO_ACTIONS.rule.id,
    _TORN.rule.id,
    _SLUGGISH.rule.id,
]


def can_spend(fight: Fight, actor: Sheet, cost: i64) -> bool:
    """Of a creature with IDLE or ONE_OR_THE_OTHER."""
    if cost != ACTION and cost != BONUS:
        return True
    other = BONUS_ACTIONS if cost == ACTION else ACTIONS
    return not fight.has_trait(actor, IDLE) and fight.get(actor, other) > 0


def flees_to(fight: Fight, mover: Sheet, cell: i64) -> bool:
    """A fleeing creature goes nowhere but farther away, and an approaching one nearer."""
    for lure in held(fight, mover, APPROACHING):
        if draws_away(fight, mover, cell, sheet_at(fight, lure.source)) >= 0:
            return False
    for flight in held(fight, mover, FLEEING):
        if draws_away(fight, mover, cell, sheet_at(fight, flight.source)) <= 0:
            return False
    return True


def takes_strength(wielder: Sheet, weapon: Weapon) -> bool:
    nimble = "finesse" in weapon.tags and wielder.modifier(DEXTERITY) >= wielder.modifier(STRENGTH)
    return weapon.reach > 0 and not weapon.spell and not nimble


def enfeeble(fight: Fight, user: Sheet, damage: i64) -> i64:
    """What a weakened creature subtracts from its attacks' damage, its powers lose too."""
    for effect in fight.effects:
        outcome = context(fight).outcome_of(effect) if effect.holder == user.index else None
        if outcome is not None:
            for modifier in outcome.modifiers:
                dice = modifier.dice
                if modifier.stat == DAMAGE_ROLL and dice is not None and dice.count < 0:
                    return max(0, damage + roll_dice(fight, user, WEAKENED.rule, dice))
    return damage


def is_shared_use_left(fight: Fight, user: Sheet, power: Power) -> bool:
    """Powers of one `group` wait for whichever of them was used to come back."""
    for index in range(i64(len(user.powers))):
        if user.powers[index].tags.get("group", 0) == power.tags["group"]:
            if not has_uses(fight, user, index):
                return False
    return True


def to_help_off(fight: Fight, holder: Sheet) -> list[Effect]:
    """The effects on it that the Help action ends."""
    rules = context(fight)
    found: list[Effect] = []
    for effect in fight.effects:
        outcome = rules.outcome_of(effect) if effect.holder == holder.index else None
        if outcome is not None and "helped_off" in outcome.tags:
            found.append(effect)
    return found


def close_wounds(fight: Fight, holder: Sheet) -> None:
    """A spell has healed it."""
    for effect in to_help_off(fight, holder):
        outcome = context(fight).outcome_of(effect)
        if outcome is not None and "wound" in outcome.tags:
            remove(fight, effect)


def is_turned_away(fight: Fight, attacker: Sheet, target: Sheet) -> bool:
    """Sanctuary: whoever means it harm must first succeed on a save."""
    for ward in held(fight, target, SANCTUARY):
        outcome = context(fight).outcome_of(ward)
        if outcome is not None and outcome.save >= 0:
            roll = saving_throw(fight, attacker, outcome.save)
            roll.bonus.note(SANCTUARY.rule)
            return not saves(fight, roll, outcome.dc, target)
    return False
