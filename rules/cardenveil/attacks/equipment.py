"""Bonus actions on what a creature holds: swapping, channelling and coating [5, 15]."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.decisions.options import (
    DETAIL,
    ROLE_OTHER,
    ROLE_RECOVER,
    ROLE_SUPPORT,
    Menu,
    Preview,
    Question,
    extra_of,
    item_of,
    with_extra,
    with_item,
)
from ...kernel.state.bits import bit, count_bits, has_bit, nth_bit
from ...kernel.state.common import BENEFICIAL, ROUNDS_ENDED
from ...kernel.state.effects import NEVER, UNTIL_REMOVED, Duration, attach, detach, find, has, lay
from ...kernel.state.events import Tally
from ...kernel.state.fight import Effect, Fight
from ...kernel.state.scenario import Creature
from ..book import BONUS, BOOK, HELD, HELPING_RANGE, THROWN_AWAY
from ..cards.amounts import AbilityRoll
from ..characters.character import Character
from ..characters.stats import SPIRIT, SURVIVAL
from ..conditions.kinds import COATS, Lasting
from ..round.actions import Action
from ..round.acts import Act
from ..round.windows import OWN_TURN, Moment
from .arms import at_hand, carried, having, in_hand
from .attack import Coating
from .attack_roll import weapon_of
from .damage_types import DAMAGE_TYPES, FIRE, TOXIC
from .elements import source_near
from .weapons import CATALYST, OFF_HAND, TWO_HANDED, go_together

_THIS_ROUND_AND_NEXT: Final = Duration(0, 0, 2)


def weapon_names(creature: Character, weapons: i64) -> str:
    held = [weapon.name for index, weapon in enumerate(creature.weapons) if has_bit(weapons, index)]
    return " and ".join(held)


def log_grip(fight: Fight, creature: Character) -> None:
    if fight.recording:
        held = fight.get(creature, HELD)
        for quality in (TWO_HANDED, OFF_HAND):
            weapons = having(creature, held, quality)
            if weapons and (quality is TWO_HANDED or count_bits(held) == 2):
                fight.log("note", quality.rule, creature, None, 0, weapon_names(creature, weapons))


class Conjured(Lasting):
    """Its strength is the place of the summoned weapon."""

    def rank(self, hook: str) -> int:
        return -1  # it can still be knocked away

    def shape_grip(self, fight: Fight, creature: Character, held: i64) -> i64:
        effect = find(fight, creature, self.kind)
        grip = (
            i64(0) if effect is None else bit(effect.strength) & ~fight.get(creature, THROWN_AWAY)
        )
        return grip if grip & ~creature.withheld else held


CONJURED: Final = Conjured("conjured_weapon", "Arme invoquée", 0, BENEFICIAL).kind


class Swap(Action):
    """« Échange d'Équipement »: take up any weapon carried, or two that go together."""

    def known_to(self, actor: Character, window: i64) -> bool:
        count = len([each for each in actor.weapons if not each.natural and not each.conjured])
        return count > (1 if actor.sheathes else 2)

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        stowed = carried(fight, actor) & ~fight.get(actor, HELD)
        return stowed != 0 or count_bits(fight.get(actor, HELD)) > 1

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, DETAIL)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        actor = act.actor
        owned, held = carried(fight, actor), fight.get(actor, HELD)
        for first in range(i64(len(actor.weapons))):
            for second in range(first, i64(len(actor.weapons))):
                grip = bit(first) | bit(second)
                if grip & owned == grip and grip != held:
                    if first == second or go_together(actor.weapons[first], actor.weapons[second]):
                        menu.add(with_extra(act.option, grip))

    def perform(self, fight: Fight, act: Act) -> None:
        detach(fight, act.actor, CONJURED)
        fight.set(act.actor, HELD, extra_of(act.option))
        log_grip(fight, act.actor)

    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        assert isinstance(actor, Character)
        return weapon_names(actor, extra_of(option))

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        """Its damage is that of the largest die that it would then hold."""
        actor = act.actor
        for index in range(i64(len(actor.weapons))):
            if has_bit(extra_of(act.option), index):
                preview.damage = max(preview.damage, float(actor.weapons[index].sides) / 2.0)
        if fight.get(actor, HELD) & ~actor.shields == 0:
            stowed = carried(fight, actor) & ~fight.get(actor, HELD)
            if stowed & ~actor.shields and not actor.natural_weapons:
                preview.role = ROLE_RECOVER


class Channelling(Lasting):
    """Its value is a catalyst: advantage with it and on raw values, and its colour costs less."""

    def attack_advantage(self, fight: Fight, act: Act, advantage: Tally) -> None:
        if has(fight, act.actor, self.kind, item_of(act.option)):
            advantage.add(self.rule, 1 if weapon_of(act).has(CATALYST) else 0)

    def ability_roll(self, fight: Fight, roll: AbilityRoll) -> None:
        roll.advantage.add(self.rule, 1 if roll.is_raw else 0)

    def card_discount(self, fight: Fight, caster: Character, suit: i64) -> i64:
        """The Esprit modifier and the catalyst's bonus."""
        discount: i64 = 0
        held = in_hand(fight, caster) | caster.natural_weapons
        for index in range(i64(len(caster.weapons))):
            weapon = caster.weapons[index]
            if has_bit(held, index) and weapon.suit == suit:
                if has(fight, caster, self.kind, index):
                    discount = max(discount, caster.modifier(SPIRIT) + weapon.suit_bonus)
        return discount


CHANNELLING: Final = Channelling("channelling", "Aura de catalyseur", 8, BENEFICIAL).kind


class Channel(Action):
    """« Canalisation »: every catalyst in hand, for this round and the next."""

    def known_to(self, actor: Character, window: i64) -> bool:
        return actor.carries(CATALYST)

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        catalysts = having(actor, at_hand(fight, actor), CATALYST)
        while catalysts:
            aura = find(fight, actor, CHANNELLING, nth_bit(catalysts))
            if aura is None or aura.rounds < fight.numbers[ROUNDS_ENDED] + 2:
                return True
            catalysts &= catalysts - 1
        return False

    def perform(self, fight: Fight, act: Act) -> None:
        actor = act.actor
        catalysts = having(actor, at_hand(fight, actor), CATALYST)
        while catalysts:
            attach(fight, CHANNELLING, actor, actor, _THIS_ROUND_AND_NEXT, nth_bit(catalysts))
            catalysts &= catalysts - 1

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        preview.boost = 0.15 if has(fight, act.actor, CHANNELLING) else 0.5


class Imbued(Coating):
    """Its value is the element, and its strength the damage."""

    def attack_spent(self, fight: Fight, act: Act) -> None:
        coating = find(fight, act.actor, self.kind)
        if coating is not None and coating.rounds == NEVER:  # or else it lasts its time
            detach(fight, act.actor, self.kind)


IMBUED: Final = Imbued("imbued", "Arme imprégnée", 5, BENEFICIAL | COATS).kind


class Imbue(Action):
    """« Imprégnation »: the Survie modifier in elemental damage, on the next attack.

    An option's extra is the element; its item is the consumable that gives it, if any.
    """

    def known_to(self, actor: Character, window: i64) -> bool:
        return actor.skill_bonus(SURVIVAL) > 0

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        for index in range(i64(len(actor.abilities))):
            if _has_coating(fight, actor, index):
                return True
        return _fresh(fight, actor, source_near(fight, actor, HELPING_RANGE)) != 0

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, DETAIL)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        actor = act.actor
        near = _fresh(fight, actor, source_near(fight, actor, HELPING_RANGE))
        for element in range(i64(FIRE), i64(TOXIC + 1)):
            if has_bit(near, element):
                menu.add(with_extra(act.option, element))
        for index in range(i64(len(actor.abilities))):
            if _has_coating(fight, actor, index):
                menu.add(with_extra(with_item(act.option, index), actor.abilities[index].coating))

    def perform(self, fight: Fight, act: Act) -> None:
        actor = act.actor
        if item_of(act.option) >= 0:
            fight.add(actor, actor.first_counter + item_of(act.option), 1)
        coating = Effect(IMBUED, actor.index, actor.index, extra_of(act.option))
        coating.strength = actor.skill_bonus(SURVIVAL)
        for feature in actor.on.lays_coating.always:
            if feature.lays_coating(fight, actor, coating):
                return
        detach(fight, actor, IMBUED)
        lay(fight, coating, UNTIL_REMOVED)

    def item_name(self, actor: Creature, question: Question, option: i64) -> str:
        assert isinstance(actor, Character)
        return actor.abilities[item_of(option)].name if item_of(option) >= 0 else ""

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        return DAMAGE_TYPES[extra_of(option)].id if extra_of(option) else ""

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        coated = has(fight, act.actor, IMBUED)
        preview.damage = 0.0 if coated else float(act.actor.skill_bonus(SURVIVAL))
        if item_of(act.option) >= 0:
            preview.cost = 1.0
            preview.renewed_by = act.actor.abilities[item_of(act.option)].renewed_by


def _has_coating(fight: Fight, actor: Character, index: i64) -> bool:
    ability = actor.abilities[index]
    if ability.coating < 0 or not _fresh(fight, actor, bit(ability.coating)):
        return False
    return ability.uses == 0 or fight.get(actor, actor.first_counter + index) < ability.uses


def _fresh(fight: Fight, actor: Character, elements: i64) -> i64:
    """Those that its weapon does not already carry."""
    coating = find(fight, actor, IMBUED)
    return elements if coating is None else elements & ~bit(coating.value)


BOOK.verb(
    Swap(
        BOOK.rule("swap", "Échange d'équipement", "bonus_action", 5), BONUS, [OWN_TURN], ROLE_OTHER
    )
)
BOOK.verb(
    Channel(
        BOOK.rule("channel", "Canalisation", "bonus_action", 5), BONUS, [OWN_TURN], ROLE_SUPPORT
    )
)
BOOK.verb(
    Imbue(BOOK.rule("imbue", "Imprégnation", "bonus_action", 5), BONUS, [OWN_TURN], ROLE_SUPPORT)
)
