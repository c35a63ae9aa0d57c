"""The races that draw, hold or pay cards in their own way."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.decisions.options import (
    DETAIL,
    Menu,
    Preview,
    Question,
    extra_of,
    with_extra,
)
from ...kernel.state.bits import bit, count_bits, has_bit
from ...kernel.state.common import FREE, ROUND
from ...kernel.state.fight import Fight
from ...kernel.state.resources import is_marked, mark
from ...kernel.state.scenario import Creature
from ..book import BOOK, DASHED, HAND
from ..cards.ability_data import Ability
from ..cards.aside import make_room
from ..cards.deck import KEPT_CARDS, card_names, cost, draw_from, has_room
from ..cards.reserves import choose_card, crystallise, discard_cards
from ..characters.character import Character
from ..characters.checks import Check
from ..characters.stats import ACROBATICS, SUITS
from ..round.acts import Act
from ..round.windows import Moment
from . import names
from .choices import A_POINT, Choice, suit_worth
from .innate import INNATE, Gift, Innate

_SPADES: Final = 0


class HighElf(Innate):
    def fit(self, sheet: Character, written: set[str]) -> None:
        sheet.more_cards += 1

    def turn_start(self, fight: Fight, creature: Character) -> None:
        if count_bits(fight.get(creature, HAND)) > KEPT_CARDS + 1:
            self.note(fight, creature)


class Tiefling(Innate):
    """A draw may be a spade, unless the one before it was made so."""

    def counters(self) -> list[str]:
        return ["spent"]

    def rank(self, hook: str) -> int:
        return -1  # before a token is spent on the same draw

    def suit_drawn(self, fight: Fight, creature: Character) -> i64:
        if self.get(fight, creature, 0) or fight.numbers[ROUND] == 0:
            self.put(fight, creature, 0, 0)
            return -1
        usual: i64 = 0
        for suit in range(i64(len(SUITS))):
            usual += suit_worth(creature, suit)
        choice = Choice(self.rule, True)
        gain = float(suit_worth(creature, _SPADES)) - float(usual) / 4.0
        choice.add(SUITS[_SPADES].id, A_POINT * gain)
        if choice.put_to(fight, creature) < 0:
            return -1
        self.put(fight, creature, 0, 1)
        self.note(fight, creature, 0, SUITS[_SPADES].id)
        return _SPADES


class Gnome(Innate):
    """What it overpays comes off its next ability. Its flaws are counted in `files.flaws`."""

    def counters(self) -> list[str]:
        return ["credit"]

    def card_discount(self, fight: Fight, caster: Character, suit: i64) -> i64:
        return self.get(fight, caster, 0)

    def paid(self, fight: Fight, act: Act, ability: Ability) -> None:
        self.put(fight, act.actor, 0, act.overpaid)
        if act.overpaid > 0:
            self.note(fight, act.actor, act.overpaid)


class Halfling(Innate):
    """It draws two cards to keep one, and rolls one failure again between two rests."""

    def counters(self) -> list[str]:
        return ["reroll"]

    def fit(self, sheet: Character, written: set[str]) -> None:
        sheet.once_a_rest.append((self.rule.name, self.place))

    def drew(self, fight: Fight, creature: Character, card: i64) -> None:
        other = draw_from(fight, creature, -1) if fight.numbers[ROUND] > 0 else i64(0)
        if other:
            self.note(fight, creature)
            discard_cards(fight, creature, choose_card(fight, creature, card | other))

    def rerolls(self, fight: Fight, roller: Character, chance: float) -> bool:
        if self.get(fight, roller, 0) or chance <= 0.0:
            return False
        choice = Choice(self.rule, True)
        choice.add("reroll", 0.6 * chance)
        choice.cost = 0.5
        if choice.put_to(fight, roller) < 0:
            return False
        self.put(fight, roller, 0, 1)
        self.note(fight, roller, 0, "reroll")
        return True


class Nimbri(Innate):
    def counters(self) -> list[str]:
        return ["split"]

    def fit(self, sheet: Character, written: set[str]) -> None:
        make_room(sheet)

    def judged(self, fight: Fight, check: Check, success: bool) -> None:
        if success and check.skill is ACROBATICS and not is_marked(fight, check.roller, DASHED):
            mark(fight, check.roller, DASHED)
            self.note(fight, check.roller, 0, "dash")


def _half(card: i64) -> i64:
    """The card of half its rank, rounded down."""
    return card - card % 13 + (card % 13 + 1) // 2 - 1


class Split(Gift):
    """A card becomes two crystallised halves. The option's extra is the card, plus one."""

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        if self.innate(actor).get(fight, actor, 0) == fight.numbers[ROUND]:
            return False
        return has_room(fight, actor) and len(self._cards(fight, actor)) > 0

    def take(self, fight: Fight, act: Act, moment: Moment) -> None:
        self.ask(fight, act, DETAIL)
        actor, card = act.actor, extra_of(act.option) - 1
        self.innate(actor).put(fight, actor, 0, fight.numbers[ROUND])
        fight.log("note", self.rule, actor)
        discard_cards(fight, actor, bit(card))
        crystallise(fight, actor, _half(card))
        crystallise(fight, actor, _half(card))

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        for card in self._cards(fight, act.actor):
            menu.add(with_extra(act.option, card + 1))

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        return card_names(bit(extra_of(option) - 1)) if extra_of(option) else ""

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        """It pays when one half is enough for an ability: the other is then to spare."""
        actor, chosen = act.actor, extra_of(act.option) - 1
        for card in self._cards(fight, actor):
            half = _half(card) % 13 + 1
            for ability in actor.abilities:
                if (chosen < 0 or chosen == card) and ability.suit == card // 13:
                    if 0 < cost(fight, actor, ability) <= half:
                        preview.boost = max(preview.boost, A_POINT * float(half))

    def _cards(self, fight: Fight, actor: Character) -> list[i64]:
        hand = fight.get(actor, HAND)
        return [card for card in range(i64(52)) if has_bit(hand, card) and card % 13 > 0]


BOOK.verb(Split(names.NIMBRI, BOOK.rule("split_card", "Scinder une carte", "race_action"), FREE))
INNATE[names.HIGH_ELF] = HighElf
INNATE[names.TIEFLING] = Tiefling
INNATE[names.GNOME] = Gnome
INNATE[names.HALFLING] = Halfling
INNATE[names.NIMBRI] = Nimbri
