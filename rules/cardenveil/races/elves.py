"""The wood elf's steps, and the half-elf's channelling."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from ...kernel.decisions.options import item_of, target_of
from ...kernel.state.bits import bit
from ...kernel.state.common import ROUND
from ...kernel.state.events import Tally
from ...kernel.state.fight import Fight
from ..attacks.equipment import CHANNELLING
from ..attacks.weapons import CATALYST
from ..book import HAND, REACTION
from ..cards.deck import worth
from ..characters.character import Character
from ..characters.checks import INITIATIVE_RULE, Check
from ..characters.stats import SPIRIT, SUITS
from ..conditions.kinds import lasting
from ..context import ruled
from ..reactions.parade import Parry, weapon_value
from ..round.acts import AWAITED, Act
from ..round.windows import DECLARATION, Moment
from . import names
from .choices import A_POINT, Choice, offer_move
from .innate import INNATE, Innate

_STEP: Final = 5
_WAITS: Final = 0
_ROLLS: Final = 1


class WoodElf(Innate):
    def counters(self) -> list[str]:
        return ["waits", "initiative_rolls"]

    def answered(self, fight: Fight, act: Act, moment: Moment) -> None:
        if act.action(fight).cost != REACTION:
            return
        answered = moment.act
        untargeted = answered.action(fight).is_ability and target_of(answered.option) < 0
        if moment.window == DECLARATION and not untargeted:
            self.put(fight, act.actor, _WAITS, 1)
            answered.flags |= AWAITED
        else:
            self.later(fight, act.actor)

    def awaited(self, fight: Fight, creature: Character) -> None:
        if self.get(fight, creature, _WAITS):
            self.put(fight, creature, _WAITS, 0)
            self.later(fight, creature)

    def resume(self, fight: Fight, owner: Character, data: vec[i64]) -> None:
        offer_move(fight, owner, self.rule, _STEP)

    def renewed(self, fight: Fight, creature: Character) -> None:
        self.put(fight, creature, _ROLLS, 0)
        self.put(fight, creature, _WAITS, 0)

    def shape_initiative(self, fight: Fight, check: Check) -> None:
        check.advantage.add(self.rule, 1 if self.get(fight, check.roller, _ROLLS) == 1 else 0)

    def judged(self, fight: Fight, check: Check, success: bool) -> None:
        if check.name == INITIATIVE_RULE.name:
            self.put(fight, check.roller, _ROLLS, self.get(fight, check.roller, _ROLLS) + 1)


def beyond_catalysts(fight: Fight, caster: Character, suit: i64, value: i64) -> i64:
    """Channellings do not add up: what this one takes off a cost, past the catalyst's."""
    return max(0, value - lasting(CHANNELLING).card_discount(fight, caster, suit))


_SINCE: Final = 0
_SUIT: Final = 1
_VALUE: Final = 2


class HalfElf(Innate):
    """Like Canalisation, its own lasts for this round and the next."""

    def counters(self) -> list[str]:
        return ["round", "suit", "value"]

    def fit(self, sheet: Character, written: set[str]) -> None:
        for index, weapon in enumerate(sheet.weapons):
            sheet.parries_with |= bit(index) if weapon.has(CATALYST) else 0

    def parry_with(self, fight: Fight, defender: Character, index: i64, value: Tally) -> bool:
        weapon = defender.weapons[index]
        if weapon.has(CATALYST):
            value.add(self.rule, defender.modifier(SPIRIT) + weapon.suit_bonus)
        return weapon.has(CATALYST)

    def after_attack(self, fight: Fight, act: Act, hit: bool) -> None:
        self._channel(fight, act.actor, item_of(act.option))

    def answered(self, fight: Fight, act: Act, moment: Moment) -> None:
        if isinstance(act.action(fight), Parry):
            self._channel(fight, act.actor, item_of(act.option))

    def card_discount(self, fight: Fight, caster: Character, suit: i64) -> i64:
        if self.get(fight, caster, _SUIT) != suit:
            return 0
        if self.get(fight, caster, _SINCE) + 1 < fight.numbers[ROUND]:
            return 0
        return beyond_catalysts(fight, caster, suit, self.get(fight, caster, _VALUE))

    def _channel(self, fight: Fight, elf: Character, weapon: i64) -> None:
        """It is asked once a round, and only among the suits of its abilities."""
        value = elf.modifier(SPIRIT)
        if ruled(fight).half_elf_channels_parry:
            value = weapon_value(fight, elf, weapon).total
        if value <= 0 or not elf.plays_cards or not fight.is_standing(elf):
            return
        if self.get(fight, elf, _SINCE) == fight.numbers[ROUND]:
            self.put(fight, elf, _VALUE, max(value, self.get(fight, elf, _VALUE)))
            return
        suits = sorted({int(each.suit) for each in elf.abilities if each.suit >= 0})
        if not suits:
            return
        choice = Choice(self.rule, False)
        for suit in suits:
            choice.add(SUITS[suit].id, A_POINT * float(1 + worth(fight.get(elf, HAND), suit)))
        chosen = suits[choice.put_to(fight, elf)]
        self.put(fight, elf, _SINCE, fight.numbers[ROUND])
        self.put(fight, elf, _SUIT, chosen)
        self.put(fight, elf, _VALUE, value)
        self.note(fight, elf, value, SUITS[chosen].id)


INNATE[names.WOOD_ELF] = WoodElf
INNATE[names.HALF_ELF] = HalfElf
