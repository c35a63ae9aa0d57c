"""Summoned creatures: when they play, what a higher slot gives them, and their bonds."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...d20.attacks.attack import Attack
from ...d20.attacks.wounds import heal
from ...d20.book import REACTION
from ...d20.conditions import CANNOT_ACT, SUMMONED
from ...d20.context import context
from ...d20.features import TRAITS, Feature, Trait, Word
from ...d20.lasting import dismiss, levels_in
from ...d20.outcomes.applying import Casting
from ...d20.outcomes.outcome import ON_GROUND, ONCE, Outcome
from ...d20.outcomes.places.summon import Summon
from ...d20.parts import Power, Weapon
from ...d20.rolls import Roll
from ...d20.round.acts import Act
from ...d20.round.economy import pay
from ...d20.sheet import Sheet, sheet_at, sheets
from ...kernel.decisions.options import target_of
from ...kernel.outcomes import Wording
from ...kernel.predicates import Predicate, of_either
from ...kernel.state.common import DEAD, FLED, STATUS
from ...kernel.state.effects import find
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import ON_CALL, Creature
from ..book import BOOK
from ..movement.mounts import master_of

LIFE_BOND: Final = BOOK.rule("life_bond", "Lien vital", "trait")
FAMILIAR: Final = BOOK.rule("familiar", "Familier", "trait")

_TELEPATHY: Final = 20  # cells


def summoner_of(fight: Fight, creature: Sheet) -> Sheet | None:
    bond = find(fight, creature, SUMMONED)
    return None if bond is None else sheet_at(fight, bond.source)


class Summoned(Feature):
    """It plays just after its summoner, and its attacks gain their `per_level` from the slot."""

    def belongs_to(self, creature: Creature) -> bool:
        return creature.arrives == ON_CALL

    def shape_rank(self, fight: Fight, creature: Sheet, rank: i64) -> i64:
        bond = find(fight, creature, SUMMONED)
        summons = None if bond is None else context(fight).outcome_of(bond)
        if bond is None or not isinstance(summons, Summon) or summons.own_initiative:
            return rank
        if master_of(fight, creature) is not None:
            return rank
        return context(fight).turn_rank(fight, sheet_at(fight, bond.source)) - 1

    def shape_attack(self, fight: Fight, attack: Attack, roll: Roll) -> None:
        bond = find(fight, attack.attacker, SUMMONED)
        if bond is not None:
            attack.levels = levels_in(bond.value)


class LifeBond(Feature):
    """It shares the healing that spells give its summoner nearby, and goes when that one dies."""

    def words(self) -> list[Word]:
        return [Word(TRAITS, f"{LIFE_BOND.id}, {LIFE_BOND.french}")]

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(sheet.trait(LIFE_BOND.id) for sheet in everyone)

    def rank(self, hook: str) -> int:
        return 1

    def shape_healing(self, fight: Fight, casting: Casting, amount: i64) -> i64:
        target = casting.target
        for steed in sheets(fight) if casting.power.spell and casting.power.level > 0 else []:
            if steed.trait(LIFE_BOND.id) and summoner_of(fight, steed) is target:
                if fight.distance(steed, target) <= 1:
                    fight.log("note", self.rule, steed)
                    heal(fight, casting.user, steed, amount)
        return amount

    def tidy(self, fight: Fight) -> None:
        for bond in fight.effects:
            if bond.kind is SUMMONED and sheet_at(fight, bond.holder).trait(LIFE_BOND.id):
                if fight.get(fight.actors[bond.source], STATUS) == DEAD:
                    dismiss(fight, bond.holder)


class Familiar(Trait):
    def may_wield(self, fight: Fight, attacker: Sheet, weapon: Weapon, opportunity: bool) -> bool:
        return False


class TouchByProxy(Feature):
    """A familiar next to the target delivers its master's touch, with its reaction."""

    def is_in_play(self, everyone: list[Sheet]) -> bool:
        return any(sheet.trait(FAMILIAR.id) for sheet in everyone)

    def relays(self, fight: Fight, user: Sheet, power: Power, target: Sheet) -> bool:
        return _proxy(fight, user, power, target) is not None

    def goes_off(self, fight: Fight, act: Act, power: Power) -> bool:
        if target_of(act.option) >= 0 and fight.distance(act.actor, act.target(fight)) > 1:
            familiar = _proxy(fight, act.actor, power, act.target(fight))
            if familiar is not None:
                pay(fight, familiar, REACTION)
                fight.log("note", self.rule, familiar, act.target(fight), 0, power.name)
        return True


def _proxy(fight: Fight, user: Sheet, power: Power, target: Sheet) -> Sheet | None:
    for other in sheets(fight) if power.is_cast() and power.range == 1 else []:
        if other.trait(FAMILIAR.id) and summoner_of(fight, other) is user:
            able = fight.is_standing(other) and not fight.has_trait(other, CANNOT_ACT)
            if able and context(fight).payers(fight, other, REACTION):
                if fight.distance(user, other) <= _TELEPATHY and fight.within(other, target, 1):
                    return other
    return None


class Dismiss(Outcome):
    def __init__(self) -> None:
        super().__init__(0)

    def apply(self, fight: Fight, casting: Casting) -> None:
        if self.would_change(fight, casting.user, casting.target):
            dismiss(fight, casting.target.index)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        summoner = summoner_of(fight, target)
        return summoner is not None and (summoner is user or target is user)


class Recall(Outcome):
    """In a granted power: what the same spell summoned and then dismissed comes back."""

    def __init__(self) -> None:
        super().__init__(ONCE | ON_GROUND)

    def apply(self, fight: Fight, casting: Casting) -> None:
        summons = self._summons(fight)
        for spare in self._away(fight):
            if summons is not None:
                summons.bring(fight, casting, spare)

    def would_change(self, fight: Fight, user: Sheet, target: Sheet) -> bool:
        return len(self._away(fight)) > 0

    def _summons(self, fight: Fight) -> Summon | None:
        rules = context(fight)
        return rules.root_of(rules.owners[self.serial]).first(Summon)

    def _away(self, fight: Fight) -> list[Creature]:
        summons = self._summons(fight)
        spares = [] if summons is None else summons.creatures
        return [spare for spare in spares if fight.get(spare, STATUS) == FLED]


class HasFamiliar(Predicate):
    def holds(self, fight: Fight, user: Creature, target: Creature, cause: object) -> bool:
        for other in sheets(fight):
            if other.trait(FAMILIAR.id) and summoner_of(fight, other) is target:
                if fight.distance(target, other) <= _TELEPATHY:
                    return True
        return False


of_either(BOOK, "has_familiar", "a un familier", "flag", HasFamiliar)
BOOK.outcome(Wording("recall, rappelle", Recall, special=True))
BOOK.feature(Summoned(SUMMONED.rule))
BOOK.feature(LifeBond(LIFE_BOND))
BOOK.feature(Familiar(FAMILIAR))
BOOK.feature(TouchByProxy(FAMILIAR))
BOOK.outcome(Wording("dismiss, congédie", Dismiss, special=True))
