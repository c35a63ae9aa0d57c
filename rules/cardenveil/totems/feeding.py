"""Feeding a totem: cards from the hand, discarded or blocked. Crystallised ones never do."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64, mypyc_attr

from ...kernel.decisions.options import (
    DETAIL,
    ROLE_VARIES,
    Menu,
    Preview,
    Question,
    Verb,
    extra_of,
    item_of,
    with_extra,
)
from ...kernel.state.bits import bit, count_bits, nth_bit
from ...kernel.state.catalog import Rule
from ...kernel.state.effects import has
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ..book import BOOK, HAND
from ..cards.ability_data import Ability, Toll
from ..cards.deck import FULL_DECK, Hand, best_worth, card_names
from ..cards.reserves import discard_cards
from ..characters.character import Character
from ..outcomes.outcome import Measure
from ..round.acts import Act
from .blocking import BLOCKING, begin_block, end_block

ANY_NUMBER: Final = -1
WHOLE_HAND: Final = -2

_ACES: Final = 1 | 1 << 13 | 1 << 26 | 1 << 39
_SUIT: Final = (1 << 13) - 1
_ANY_CARD: Final = 0.03  # what a card is worth beyond the abilities that it could pay for
_SPARE: Final = 0.3  # the price below which a card is thrown in with the others


def value_of(cards: i64) -> i64:
    total: i64 = 0
    while cards:
        total += nth_bit(cards) % 13 + 1
        cards &= cards - 1
    return total


def price_of(user: Character, cards: i64) -> float:
    """For a preview's `cost`: what its abilities lose with those cards."""
    return float(best_worth(user, cards)) / 13.0 + _ANY_CARD * float(count_bits(cards))


class PerCard(Measure):
    def count(self, fight: Fight, act: Act, target: Character) -> i64:
        return max(1, count_bits(act.cards))  # a secret card is not among them


class PerValue(Measure):
    def count(self, fight: Fight, act: Act, target: Character) -> i64:
        return value_of(act.cards)


class Feeding(Toll):
    def __init__(self, count: i64, blocks: bool) -> None:
        super().__init__()
        self.count = count
        self.blocks = blocks
        self.fitting: i64 = FULL_DECK  # the cards that will do
        self.tells_value = False  # an effect depends on it

    def keep_suit(self, suit: i64) -> None:
        self.fitting &= _SUIT << 13 * suit

    def keep_from(self, rank: i64) -> None:
        self.fitting &= (_SUIT & -bit(rank - 1)) * _ACES

    def among(self, fight: Fight, user: Character) -> i64:
        return fight.get(user, HAND) & self.fitting

    def can_pay(self, fight: Fight, user: Character) -> bool:
        if self.blocks and has(fight, user, BLOCKING):
            return False
        return count_bits(self.among(fight, user)) >= max(1, self.count)

    def takes(self, places: i64, size: i64) -> bool:
        """Whether that set of places, among so many cards, pays it."""
        if self.count == ANY_NUMBER:
            return places != 0
        return count_bits(places) == (size if self.count == WHOLE_HAND else self.count)

    def choose(self, fight: Fight, act: Act, ability: Ability) -> None:
        question = Offering(self.among(fight, act.actor), self, act)
        act.cards = question.cards(fight.ask(act.actor, question))

    def pay(self, fight: Fight, act: Act) -> None:
        if not self.blocks:
            discard_cards(fight, act.actor, act.cards)
            return
        begin_block(fight, act.actor, item_of(act.option), act.cards)
        # The act lies on the agenda, which is no secret: it keeps only what the effect tells.
        act.cards = bit(value_of(act.cards) - 1) if self.tells_value else i64(0)

    def give_back(self, fight: Fight, act: Act) -> None:
        if self.blocks:
            act.cards = 0
            end_block(fight, act.actor, False)

    def foresee(self, fight: Fight, act: Act, preview: Preview) -> None:
        if act.cards == 0:
            act.cards = self._likeliest(act.actor, self.among(fight, act.actor))
        preview.cost += price_of(act.actor, act.cards)

    def _likeliest(self, user: Character, among: i64) -> i64:
        """The cheapest cards or, if their value counts, the highest for their price."""
        if self.count == WHOLE_HAND:
            return among
        chosen: i64 = 0
        while among and count_bits(chosen) != self.count:
            best = among & -among
            for place in range(1, count_bits(among)):
                card = bit(nth_bit(among, place))
                if self._loss(user, card) < self._loss(user, best):
                    best = card
            if chosen and self.count == ANY_NUMBER and price_of(user, best) > _SPARE:
                break
            chosen |= best
            among &= ~best
        return chosen

    def _loss(self, user: Character, card: i64) -> float:
        return price_of(user, card) - (float(value_of(card)) / 10.0 if self.tells_value else 0.0)


def feeding_of(ability: Ability) -> Feeding | None:
    for toll in ability.tolls:
        if isinstance(toll, Feeding):
            return toll
    return None


@mypyc_attr(acyclic=True)
class Offering(Hand):
    """Which cards feed an act that is already aimed."""

    def __init__(self, among: i64, feeding: Feeding, act: Act) -> None:
        super().__init__(among, None, 0)
        self.kind, self.trigger = DETAIL, "feed_totem"
        self.feeding = feeding
        self.act = Act(act.actor, act.option, act.flags)

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        size = count_bits(self.hand)
        for places in range(1, bit(size)):
            if self.feeding.takes(places, size):
                menu.add(with_extra(_FEED.index, places))


class Feed(Verb):
    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        assert isinstance(question, Offering)
        return card_names(question.cards(option)) if extra_of(option) else ""

    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        assert isinstance(question, Offering)
        act = Act(question.act.actor, question.act.option, question.act.flags)
        act.cards = question.cards(option)
        act.action(fight).foresee(fight, act, question, preview)


_FEED: Final = BOOK.verb(Feed(Rule("feed_totem", "Nourrir le totem", "choice"), ROLE_VARIES))
