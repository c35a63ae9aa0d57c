"""The flaws of Force and of Agilité."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.decisions.options import Menu, payer_of, verb_of
from ...kernel.space.lines import centre
from ...kernel.state.bits import bit, count_bits, nth_bit
from ...kernel.state.common import ACTIONS, BONUS_ACTIONS, REACTIONS, ROUND
from ...kernel.state.effects import has
from ...kernel.state.fight import Fight
from ..attacks.arms import attack_stat
from ..attacks.attack_roll import weapon_of
from ..attacks.damage_types import BLUDGEONING
from ..attacks.weapons import Weapon
from ..attacks.wounds import Harm, total
from ..book import ACTION, HAND, HELD
from ..cards.ability_data import Ability
from ..cards.aside import CRYSTALS, aside, row_card, row_length
from ..cards.deck import worth
from ..characters.character import Character
from ..characters.checks import Check, saving_throw
from ..characters.stats import ACROBATICS, AGILITY, RESILIENCE, Skill
from ..conditions.afflictions import knock_prone
from ..conditions.forced import PUSHED
from ..conditions.kinds import PRONE
from ..round.acts import NEGATED, Act
from ..round.economy import speed
from ..round.movement import STAND_UP
from ..round.windows import Moment
from . import names
from .innate import INNATE, Innate, hurt

FLAW_DC: Final = 10
_HEAVY_DIE: Final = 12


class Unsteady(Innate):
    def after_wound(
        self, fight: Fight, source: Character, target: Character, wound: list[Harm]
    ) -> None:
        if fight.is_standing(target) and not has(fight, target, PRONE):
            if not saving_throw(fight, target, RESILIENCE, self.rule).meets(fight, FLAW_DC):
                knock_prone(fight, target, target)

    def reprice(self, fight: Fight, actor: Character, turn: Moment, menu: Menu) -> None:
        listed, menu.count = menu.options[: menu.count], 0
        for option in listed:
            if verb_of(option) != STAND_UP.index or payer_of(option) == ACTION:
                menu.add(option)


class Featherweight(Innate):
    def after_wound(
        self, fight: Fight, source: Character, target: Character, wound: list[Harm]
    ) -> None:
        if total(wound) > 5 and fight.is_standing(target) and source is not target:
            if source.index < len(fight.creatures):  # a hazard comes from nowhere
                self.note(fight, target)
                PUSHED.happen(fight, source, target, centre(fight, source), 3)


class Deprived(Innate):
    """A flaw that takes something off the sheet, and says so as the fight starts."""

    def forbids(self, weapon: Weapon) -> bool:
        return False

    def fit(self, sheet: Character, written: set[str]) -> None:
        for index, weapon in enumerate(sheet.weapons[:-1]):
            if not weapon.natural and self.forbids(weapon):
                sheet.withheld |= bit(index)

    def joins(self, fight: Fight, creature: Character) -> None:
        self.note(fight, creature)


class EmptyHanded(Deprived):
    def fit(self, sheet: Character, written: set[str]) -> None:
        super().fit(sheet, written)
        sheet.sheathes = True

    def joins(self, fight: Fight, creature: Character) -> None:
        super().joins(fight, creature)
        fight.set(creature, HELD, 0)


class Unequipped(Deprived):
    def forbids(self, weapon: Weapon) -> bool:
        return True

    def fit(self, sheet: Character, written: set[str]) -> None:
        super().fit(sheet, written)
        sheet.breastplate = sheet.deflection = sheet.helmet = sheet.boots = sheet.gauntlets = 0


class Feeble(Deprived):
    """The book gives no weights: a d12 weapon, a shield and a breastplate are over 5 kg."""

    def forbids(self, weapon: Weapon) -> bool:
        return weapon.sides >= _HEAVY_DIE or weapon.shield is not None

    def fit(self, sheet: Character, written: set[str]) -> None:
        super().fit(sheet, written)
        sheet.breastplate = 0


class Faint(Innate):
    def counters(self) -> list[str]:
        return ["dazed"]

    def may_wake(self, fight: Fight, creature: Character) -> bool:
        self.note(fight, creature)
        return False

    def falls(self, fight: Fight, creature: Character) -> None:
        self.put(fight, creature, 0, 1)

    def may_interrupt(self, fight: Fight, actor: Character) -> bool:
        return self.get(fight, actor, 0) == 0

    def turn_ready(self, fight: Fight, creature: Character) -> bool:
        if self.get(fight, creature, 0) == 0:
            return True
        self.put(fight, creature, 0, 0)
        fight.set(creature, ACTIONS, 0)
        fight.set(creature, BONUS_ACTIONS, 0)
        self.note(fight, creature)
        return False


class Sluggish(Deprived):
    """Its Action can still pay for either."""

    def fit(self, sheet: Character, written: set[str]) -> None:
        sheet.has_bonus_action = False

    def renewed(self, fight: Fight, creature: Character) -> None:
        fight.set(creature, REACTIONS, 0)


class SittingDuck(Innate):
    def fit(self, sheet: Character, written: set[str]) -> None:
        sheet.never_missed = True

    def attacked_damage(self, fight: Fight, act: Act, wound: list[Harm]) -> None:
        wound[0].changes.note(self.rule)

    def shape_save(self, fight: Fight, check: Check, skill: Skill) -> None:
        if skill is ACROBATICS:
            check.forced_by, check.forced_success = self.rule, False


class AccidentProne(Innate):
    """An action is physical if it rolls Force or Agilité. A save or a defence is no action."""

    def judged(self, fight: Fight, check: Check, success: bool) -> None:
        skill = check.skill
        if not success and not check.defends and skill is not None and skill.stat <= AGILITY:
            self.later(fight, check.roller)

    def after_attack(self, fight: Fight, act: Act, hit: bool) -> None:
        if not hit and not act.has(NEGATED) and attack_stat(act.actor, weapon_of(act)) <= AGILITY:
            self.later(fight, act.actor)

    def resume(self, fight: Fight, owner: Character, data: vec[i64]) -> None:
        if fight.is_standing(owner):
            hurt(fight, owner, owner, self.roll_dice(fight, owner, 1, 4), BLUDGEONING)


class CardBlind(Innate):
    """It turns its cards over at random until they pay. If they fall short, all is lost."""

    def fit(self, sheet: Character, written: set[str]) -> None:
        sheet.sees_cards = False

    def pays_blindly(self, fight: Fight, act: Act, ability: Ability, price: i64) -> None:
        user = act.actor
        hand, crystals = fight.get(user, HAND), aside(fight, user, CRYSTALS)
        paid: i64 = 0
        while paid < price and hand:
            card = bit(nth_bit(hand, fight.draw(count_bits(hand))))
            hand &= ~card
            act.cards |= card
            paid += worth(card, ability.suit)
        for place in range(row_length(crystals)):
            if paid < price:
                act.cards |= bit(52 + place)
                paid += worth(bit(row_card(crystals, place)), ability.suit)
        act.overpaid = max(0, paid - price)
        act.flags |= NEGATED if paid < price else 0
        self.note(fight, user, 0, "cards fall short" if paid < price else "")


class ShortWinded(Innate):
    """After the second round, only Ruée's own distance is left. It can still stand up."""

    def shape_distance(self, fight: Fight, mover: Character, cells: i64) -> i64:
        if fight.numbers[ROUND] <= 2 or has(fight, mover, PRONE):
            return cells
        return cells - speed(fight, mover)

    def turn_start(self, fight: Fight, creature: Character) -> None:
        if fight.numbers[ROUND] == 3:
            self.note(fight, creature)


INNATE[names.UNSTEADY] = Unsteady
INNATE[names.FEATHERWEIGHT] = Featherweight
INNATE[names.EMPTY_HANDED] = EmptyHanded
INNATE[names.UNEQUIPPED] = Unequipped
INNATE[names.FEEBLE] = Feeble
INNATE[names.FAINT] = Faint
INNATE[names.SLUGGISH] = Sluggish
INNATE[names.SITTING_DUCK] = SittingDuck
INNATE[names.ACCIDENT_PRONE] = AccidentProne
INNATE[names.CARD_BLIND] = CardBlind
INNATE[names.SHORT_WINDED] = ShortWinded
