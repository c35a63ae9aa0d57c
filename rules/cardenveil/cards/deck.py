"""The deck, hands, and paying for abilities. A card is suit * 13 + rank - 1."""

from __future__ import annotations

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from ...kernel.decisions.options import (
    DETAIL,
    ROLE_OTHER,
    Menu,
    Preview,
    Question,
    Verb,
    extra_of,
    with_extra,
)
from ...kernel.dice import below
from ...kernel.state.bits import bit, count_bits, has_bit, nth_bit
from ...kernel.state.catalog import Rule
from ...kernel.state.fight import Fight
from ...kernel.state.scenario import Creature
from ...kernel.state.secrets import is_secret_from
from ..book import BOOK, DECK, DISCARDS, HAND
from ..characters.character import Character, characters
from ..characters.checks import fatigue_penalty
from ..characters.stats import SUITS
from ..round.acts import Act
from .ability_data import Ability

CARDS: Final = BOOK.rule("cards", "Cartes", "ability", 1)
OVERPAYMENT: Final = BOOK.rule("overpayment", "Surpaiement", "ability")

FULL_DECK: Final = (1 << 52) - 1
KEPT_CARDS: Final = 2
MAX_HAND: Final = 8  # so that the ways to pay stay few enough to list

_RANKS: Final = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]


def card_names(cards: i64) -> str:
    names = [
        f"{_RANKS[card % 13]} of {SUITS[card // 13].id}"
        for card in range(52)
        if has_bit(cards, card)
    ]
    return " + ".join(names) if names else "no card"


def worth(cards: i64, suit: i64) -> i64:
    """A card of the suit is worth its rank; any other counts as a 1."""
    ranks = cards >> (13 * suit) & 0x1FFF
    value = count_bits(cards) - count_bits(ranks)
    rank: i64 = 1
    while ranks:
        value += rank * (ranks & 1)
        ranks >>= 1
        rank += 1
    return value


def cost(fight: Fight, caster: Character, ability: Ability) -> i64:
    base = ability.cost - (caster.scores[ability.stat] - 10)
    for feature in caster.on.card_discount.now(fight, caster):
        base -= feature.card_discount(fight, caster, ability.suit)
    return max(0, base + fatigue_penalty(fight, caster))


def can_afford(fight: Fight, caster: Character, ability: Ability) -> bool:
    if ability.suit < 0:
        return True
    return worth(fight.get(caster, HAND), ability.suit) >= cost(fight, caster, ability)


def deal(fight: Fight) -> None:
    """Only characters with an ability to pay for hold cards."""
    fight.numbers[DECK] = FULL_DECK
    for creature in characters(fight):
        for card in creature.starting_cards or []:
            _take(fight, creature, card)
    for creature in characters(fight):
        if creature.plays_cards and creature.starting_cards is None:
            draw(fight, creature, KEPT_CARDS)


def draw(fight: Fight, creature: Character, count: i64) -> None:
    numbers = fight.numbers
    for _ in range(count):
        if numbers[DECK] == 0:
            numbers[DECK], numbers[DISCARDS] = numbers[DISCARDS], 0
        if numbers[DECK] == 0 or count_bits(fight.get(creature, HAND)) >= MAX_HAND:
            return
        card = nth_bit(numbers[DECK], fight.draw(count_bits(numbers[DECK])))
        _take(fight, creature, card)
        _log(fight, creature, "draws", bit(card))


def renew_hand(fight: Fight, creature: Character) -> None:
    """As its turn starts, a character discards down to two cards, then draws one."""
    while count_bits(fight.get(creature, HAND)) > KEPT_CARDS:
        question = Hand(fight.get(creature, HAND), None, 0)
        card = question.cards(fight.ask(creature, question))
        discard(fight, creature, card)
        _log(fight, creature, "discards", card)
    draw(fight, creature, 1)


def choose_payment(fight: Fight, act: Act, ability: Ability) -> None:
    price = cost(fight, act.actor, ability)
    question = Hand(fight.get(act.actor, HAND), ability, price)
    act.cards = question.cards(fight.ask(act.actor, question))
    act.overpaid = worth(act.cards, ability.suit) - price


def pay_cards(fight: Fight, act: Act, ability: Ability) -> None:
    discard(fight, act.actor, act.cards)
    _log(fight, act.actor, "plays", act.cards)
    if act.overpaid > 0 and ability.sets_dc:
        fight.log("note", OVERPAYMENT, act.actor, None, act.overpaid)


def take_back(fight: Fight, act: Act) -> None:
    """The cards of a cancelled ability, unless a reshuffle has since dealt them to another."""
    loose = act.cards & (fight.numbers[DISCARDS] | fight.numbers[DECK])
    fight.numbers[DISCARDS] &= ~loose
    fight.numbers[DECK] &= ~loose
    fight.set(act.actor, HAND, fight.get(act.actor, HAND) | loose)


def discard(fight: Fight, creature: Character, cards: i64) -> None:
    fight.set(creature, HAND, fight.get(creature, HAND) & ~cards)
    fight.numbers[DISCARDS] |= cards


def redraw_hands(fight: Fight, viewer: i64, generator: vec[i64]) -> None:
    """Shuffle the hands that `viewer` cannot see into the deck, and deal as many again."""
    holders = [each for each in characters(fight) if is_secret_from(fight, each, viewer)]
    unseen = fight.numbers[DECK]
    for creature in holders:
        unseen |= fight.get(creature, HAND)
    for creature in holders:
        hand: i64 = 0
        for _ in range(count_bits(fight.get(creature, HAND))):
            card = bit(nth_bit(unseen, below(generator, count_bits(unseen))))
            hand |= card
            unseen &= ~card
        fight.set(creature, HAND, hand)
    fight.numbers[DECK] = unseen


def _take(fight: Fight, creature: Character, card: i64) -> None:
    fight.numbers[DECK] &= ~bit(card)
    fight.set(creature, HAND, fight.get(creature, HAND) | bit(card))


def _log(fight: Fight, creature: Character, verb: str, cards: i64) -> None:
    if fight.recording:
        fight.log("note", CARDS, creature, None, 0, f"{verb} {card_names(cards)}")


@mypyc_attr(acyclic=True)
class Hand(Question):
    """Which cards pay for an ability or, without one, which card to discard.

    An option's extra is a set of places in the hand.
    """

    def __init__(self, hand: i64, ability: Ability | None, price: i64) -> None:
        super().__init__(DETAIL, "discard" if ability is None else "cards")
        self.hand = hand
        self.ability = ability
        self.amount = price

    def cards(self, option: i64) -> i64:
        places, hand = extra_of(option), self.hand
        cards: i64 = 0
        while places:
            cards |= hand & -hand if places & 1 else 0
            hand &= hand - 1
            places >>= 1
        return cards

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        ability, size = self.ability, count_bits(self.hand)
        if ability is None:
            for place in range(size):
                menu.add(with_extra(DISCARD.index, bit(place)))
            return
        for places in range(bit(size)):
            option = with_extra(PLAY_CARDS.index, places)
            if self._pays(ability, self.cards(option)):
                menu.add(option)

    def _pays(self, ability: Ability, cards: i64) -> bool:
        """A card too many raises the DC; where there is none it would change nothing."""
        if worth(cards, ability.suit) < self.amount:
            return False
        spare = 0 if ability.sets_dc else cards
        while spare:
            if worth(cards & ~(spare & -spare), ability.suit) >= self.amount:
                return False
            spare &= spare - 1
        return True


class CardChoice(Verb):
    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        assert isinstance(question, Hand)
        return card_names(question.cards(option))

    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        assert isinstance(question, Hand)
        assert isinstance(actor, Character)
        cards, ability = question.cards(option), question.ability
        preview.cost = float(best_worth(actor, cards)) / 13.0
        if ability is not None and ability.sets_dc:
            preview.control = float(worth(cards, ability.suit) - question.amount) / 20.0


def best_worth(creature: Character, cards: i64) -> i64:
    """What the cards are worth to the ability of this character's that suits them best."""
    best: i64 = 0
    for ability in creature.abilities:
        if ability.suit >= 0:
            best = max(best, worth(cards, ability.suit))
    return best


PLAY_CARDS: Final = BOOK.verb(CardChoice(Rule("play_cards", "Jouer", "choice"), ROLE_OTHER))
DISCARD: Final = BOOK.verb(CardChoice(Rule("discard", "Défausser", "choice"), ROLE_OTHER))
