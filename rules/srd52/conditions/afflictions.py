"""The lesser afflictions of stat blocks and spells."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.book import ACTION, BONUS
from ...d20.conditions import CANNOT_MOVE, CANNOT_REACT, HALF_SPEED, RESTRICTED, Condition
from ...d20.context import context
from ...d20.features import Feature, While
from ...d20.lasting import laid_on
from ...d20.modifiers import DAMAGE_ROLL
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.lasting import Lasting
from ...d20.outcomes.places.move import Teleport
from ...d20.parts import Power, Routine
from ...d20.rolls import Roll, roll_dice, saves, saving_throw
from ...d20.sheet import DEXTERITY, STRENGTH, Sheet, sheet_at
from ...d20.space.senses import draws_away
from ...kernel.state.catalog import EffectKind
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
from ..book import BOOK, unlisted
from .kinds import OFF_GUARD, held, state

AFFLICTIONS: Final[list[Condition]] = []  # files lay each as a `special`


def _affliction(id: str, french: str, traits: i64) -> Condition:
    AFFLICTIONS.append(state(id, french, traits))
    return AFFLICTIONS[-1]


_affliction("no_opportunity_attacks", "Garde baissée", HARMFUL | OFF_GUARD)
_affliction("half_speed", "Vitesse réduite de moitié", HARMFUL | HALF_SPEED)
APPROACHING: Final = _affliction("approaching", "Attiré", HARMFUL | ROUTED | RESTRICTED)
_affliction("dominated", "Dominé", HARMFUL | CONTROLLED)
_affliction("no_reactions", "Sans réaction", HARMFUL | CANNOT_REACT)
_affliction("no_speed", "Vitesse nulle", HARMFUL | CANNOT_MOVE)


def to_help_off(fight: Fight, holder: Sheet) -> list[tuple[Effect, Lasting]]:
    """The effects on it that the Help action ends."""
    return [laid for laid in laid_on(fight, holder) if "helped_off" in laid[1].tags]


class Wounds(Feature):
    """A spell that heals closes them."""

    def shape_healing(self, fight: Fight, casting: Casting, amount: i64) -> i64:
        for effect, outcome in to_help_off(fight, casting.target) if casting.power.spell else []:
            if "wound" in outcome.tags:
                remove(fight, effect)
        return amount


class Driven(While):
    """It goes nowhere but farther from its source or, with `away` below 0, nearer."""

    def __init__(self, kind: EffectKind, away: i64) -> None:
        super().__init__(kind)
        self.away = away

    def may_go(self, fight: Fight, mover: Sheet, cell: i64) -> bool:
        for urge in held(fight, mover, self.kind):
            if self.away * draws_away(fight, mover, cell, sheet_at(fight, urge.source)) <= 0:
                return False
        return True


class Rattled(While):
    def shape_concentration(self, fight: Fight, roll: Roll) -> None:
        roll.favour(self.rule, -1)


class NoTeleport(While):
    def may_use(self, fight: Fight, user: Sheet, power: Power) -> bool:
        return power.first(Teleport) is None


class Sanctuary(While):
    """Whoever means it harm must first succeed on a save."""

    def turns_away(self, fight: Fight, attacker: Sheet, target: Sheet) -> bool:
        for ward in held(fight, target, self.kind):
            outcome = context(fight).outcome_of(ward)
            if outcome is not None and outcome.save >= 0:
                roll = saving_throw(fight, attacker, outcome.save)
                roll.bonus.note(self.rule)
                return not saves(fight, roll, outcome.dc, target)
        return False


def is_by_strength(attack: Attack) -> bool:
    weapon, wielder = attack.weapon, attack.attacker
    nimble = wielder.modifier(DEXTERITY) >= wielder.modifier(STRENGTH)
    return weapon.reach > 0 and not weapon.spell and not (nimble and "finesse" in weapon.tags)


class Weakened(While):
    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        if is_by_strength(attack):
            roll.favour(self.rule, -1)

    def shape_rolled(self, fight: Fight, user: Sheet, damage: i64) -> i64:
        """What it subtracts from its attacks' damage, its powers lose too."""
        for _, outcome in laid_on(fight, user):
            for modifier in outcome.modifiers:
                dice = modifier.dice
                if modifier.stat == DAMAGE_ROLL and dice is not None and dice.count < 0:
                    return max(0, damage + roll_dice(fight, user, self.rule, dice))
        return damage


class NoHealing(While):
    def mend(self, fight: Fight, target: Sheet, amount: i64) -> i64:
        return 0


class NoActions(While):
    def shape_payers(self, fight: Fight, actor: Sheet, cost: i64, payers: i64) -> i64:
        return i64(0) if cost == ACTION or cost == BONUS else payers


class ActionOrBonus(While):
    def shape_payers(self, fight: Fight, actor: Sheet, cost: i64, payers: i64) -> i64:
        if cost != ACTION and cost != BONUS:
            return payers
        other = BONUS_ACTIONS if cost == ACTION else ACTIONS
        return payers if fight.get(actor, other) > 0 else i64(0)


class OneAttack(While):
    def may_begin(self, fight: Fight, attacker: Sheet, routine: Routine) -> bool:
        return False


BOOK.feature(Wounds(unlisted("wound")))
BOOK.feature(Driven(_affliction("fleeing", "En fuite", HARMFUL | ROUTED | RESTRICTED), 1))
BOOK.feature(Driven(APPROACHING, -1))
BOOK.feature(Rattled(_affliction("rattled", "Déconcentré", HARMFUL)))
BOOK.feature(NoTeleport(_affliction("no_teleport", "Sans téléportation", HARMFUL)))
BOOK.feature(Sanctuary(_affliction("sanctuary", "Sanctuaire", BENEFICIAL)))
BOOK.feature(Weakened(_affliction("weakened", "Affaibli", HARMFUL)))
BOOK.feature(NoHealing(_affliction("no_healing", "Sans guérison", HARMFUL)))
BOOK.feature(NoActions(_affliction("no_actions", "Sans action", HARMFUL)))
BOOK.feature(ActionOrBonus(_affliction("action_or_bonus", "Action ou action bonus", HARMFUL)))
BOOK.feature(OneAttack(_affliction("one_attack", "Une seule attaque", HARMFUL)))
