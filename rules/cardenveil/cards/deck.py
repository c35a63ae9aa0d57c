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
    verb_of,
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
from ..characters.masteries import log_discounts, mastery_discount
from ..characters.stats import SPIRIT, SUITS
from ..context import context
from ..round.acts import Act
from ..tokens.pools import can_spend, spend_token
from ..tokens.pools import price as token_price
from .ability_data import Ability
from .aside import (
    BLOCKED,
    CRYSTALS,
    CRYSTALS_PLAYED,
    STORED,
    aside,
    lay_aside,
    row_card,
    row_length,
    row_part,
    row_with,
    set_aside,
)

CARDS: Final = BOOK.rule("cards", "Cartes", "ability", 1)
OVERPAYMENT: Final = BOOK.rule("overpayment", "Surpaiement", "ability")

FULL_DECK: Final = (1 << 52) - 1
KEPT_CARDS: Final = 2
MAX_HAND: Final = 8  # crystallised cards included, so that the ways to pay stay few enough to list

_RANKS: Final = ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"]


def _name(card: i64) -> str:
    return f"{_RANKS[card % 13]} of {SUITS[card // 13].id}"


def card_names(cards: i64, crystals: i64 = 0) -> str:
    names = [_name(card) for card in range(52) if has_bit(cards, card)]
    for place in range(row_length(crystals)):
        names.append(f"crystallised {_name(row_card(crystals, place))}")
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


def row_worth(row: i64, suit: i64) -> i64:
    value: i64 = 0
    while row:
        value += worth(bit(row_card(row, 0)), suit)
        row >>= 6
    return value


def means(fight: Fight, caster: Character, suit: i64) -> i64:
    """All that it could pay in a suit."""
    return worth(fight.get(caster, HAND), suit) + row_worth(aside(fight, caster, CRYSTALS), suit)


def has_room(fight: Fight, creature: Character) -> bool:
    held = count_bits(fight.get(creature, HAND)) + row_length(aside(fight, creature, CRYSTALS))
    return held < MAX_HAND


def cost(fight: Fight, caster: Character, ability: Ability) -> i64:
    base = ability.cost - (caster.scores[ability.stat] - 10)
    for feature in caster.on.card_discount.now(fight, caster):
        base -= feature.card_discount(fight, caster, ability.suit)
    for feature in caster.on.ability_discount.always:
        base -= feature.ability_discount(fight, caster, ability)
    if caster.is_seasoned:
        base -= mastery_discount(fight, caster, ability)
    return max(0, base + fatigue_penalty(fight, caster))


def can_afford(fight: Fight, caster: Character, ability: Ability) -> bool:
    if ability.suit < 0:
        return True
    if not caster.sees_cards:
        return blind_chance(fight, caster, ability) > 0.0
    return means(fight, caster, ability.suit) >= cost(fight, caster, ability)


def blind_chance(fight: Fight, caster: Character, ability: Ability) -> float:
    """That as many cards as it holds, each of them any of the 52, would pay."""
    price = cost(fight, caster, ability)
    reached = [1.0] + [0.0] * price  # the chance of each total, or of paying for the last
    for _ in range(
        count_bits(fight.get(caster, HAND)) + row_length(aside(fight, caster, CRYSTALS))
    ):
        after = [0.0] * (price + 1)
        for total in range(price + 1):
            for rank in range(i64(1), 14):
                after[min(price, total + rank)] += (
                    reached[total] * (40.0 if rank == 1 else 1.0) / 52.0
                )
        reached = after
    return reached[price]


def deal(fight: Fight) -> None:
    """Only characters with an ability to pay for hold cards."""
    fight.numbers[DECK] = context(fight).deck
    for creature in characters(fight):
        for card in creature.starting_cards or []:
            _take(fight, creature, card)
    for creature in characters(fight):
        if creature.plays_cards and creature.starting_cards is None:
            draw(fight, creature, KEPT_CARDS + creature.more_cards)


def draw(fight: Fight, creature: Character, count: i64) -> None:
    for _ in range(count):
        if not _can_draw(fight, creature):
            return
        suit: i64 = -1
        for feature in creature.on.suit_drawn.always:
            suit = feature.suit_drawn(fight, creature) if suit < 0 else suit
        card = draw_from(fight, creature, suit)
        for feature in creature.on.drew.always:
            if card:
                feature.drew(fight, creature, card)


def draw_from(fight: Fight, creature: Character, suit: i64) -> i64:
    """One card, of any suit for -1. A suit that the deck lacks is sought in the discards."""
    if not _can_draw(fight, creature):
        return 0
    pile = fight.numbers[DECK]
    if suit >= 0:
        pile = pile & cards_of_suit(suit) or fight.numbers[DISCARDS] & cards_of_suit(suit) or pile
    card = nth_bit(pile, fight.draw(count_bits(pile)))
    _take(fight, creature, card)
    log_cards(fight, creature, "draws", bit(card))
    return bit(card)


def _can_draw(fight: Fight, creature: Character) -> bool:
    """An empty deck is first made anew from the discards."""
    numbers = fight.numbers
    if numbers[DECK] == 0:
        numbers[DECK], numbers[DISCARDS] = numbers[DISCARDS], 0
    return numbers[DECK] != 0 and has_room(fight, creature)


def cards_of_suit(suit: i64) -> i64:
    return i64(0x1FFF) << 13 * suit


def renew_hand(fight: Fight, creature: Character) -> None:
    """As its turn starts, a character discards down to two cards, then draws one."""
    while count_bits(fight.get(creature, HAND)) > KEPT_CARDS + creature.more_cards:
        hand = fight.get(creature, HAND)
        if not creature.sees_cards:
            hand = bit(nth_bit(hand, fight.draw(count_bits(hand))))
        question = Hand(hand, None, 0)
        question.may_store = can_spend(fight, creature, SPIRIT)
        option = fight.ask(creature, question)
        card = question.cards(option)
        if verb_of(option) == STORE.index:
            spend_token(fight, creature, SPIRIT)
            lay_aside(fight, creature, STORED, card)
            log_cards(fight, creature, "stores", card)
        else:
            discard(fight, creature, card)
            log_cards(fight, creature, "discards", card)
    draw(fight, creature, 1)


def choose_payment(fight: Fight, act: Act, ability: Ability) -> None:
    price = cost(fight, act.actor, ability)
    for feature in act.actor.on.pays_blindly.always:
        feature.pays_blindly(fight, act, ability, price)
        return
    question = Hand(fight.get(act.actor, HAND), ability, price)
    question.crystals = aside(fight, act.actor, CRYSTALS)
    option = fight.ask(act.actor, question)
    act.cards = question.cards(option) | question.crystal_places(option) << 52
    act.overpaid = question.worth(option, ability.suit) - price


def pay_cards(fight: Fight, act: Act, ability: Ability) -> None:
    """Above the 52 cards, `act.cards` holds the places of the crystallised ones."""
    user, places = act.actor, act.cards >> 52
    played: i64 = 0
    discard(fight, user, act.cards & FULL_DECK)
    if places:
        row = aside(fight, user, CRYSTALS)
        played = row_part(row, places)
        set_aside(fight, user, CRYSTALS_PLAYED, played)
        set_aside(fight, user, CRYSTALS, row_part(row, ~places))
    log_cards(fight, user, "plays", act.cards & FULL_DECK, played)
    for feature in user.on.paid.always:
        feature.paid(fight, act, ability)
    if user.is_seasoned:
        log_discounts(fight, user, ability)
    if act.overpaid > 0 and ability.sets_dc:
        fight.log("note", OVERPAYMENT, act.actor, None, act.overpaid)


def take_back(fight: Fight, act: Act) -> None:
    """The cards of a cancelled ability, unless a reshuffle has since dealt them to another."""
    loose = act.cards & (fight.numbers[DISCARDS] | fight.numbers[DECK])
    fight.numbers[DISCARDS] &= ~loose
    fight.numbers[DECK] &= ~loose
    fight.set(act.actor, HAND, fight.get(act.actor, HAND) | loose)
    if act.cards >> 52:
        row = aside(fight, act.actor, CRYSTALS)
        played = aside(fight, act.actor, CRYSTALS_PLAYED)
        set_aside(fight, act.actor, CRYSTALS, row | played << 6 * row_length(row))
        set_aside(fight, act.actor, CRYSTALS_PLAYED, 0)


def discard(fight: Fight, creature: Character, cards: i64) -> None:
    fight.set(creature, HAND, fight.get(creature, HAND) & ~cards)
    fight.numbers[DISCARDS] |= cards


def redraw_hands(fight: Fight, viewer: i64, generator: vec[i64]) -> None:
    """Shuffle the cards that `viewer` cannot see into the deck, and deal as many again."""
    holders = [each for each in characters(fight) if is_secret_from(fight, each, viewer)]
    unseen = fight.numbers[DECK]
    for creature in holders:
        unseen |= fight.get(creature, HAND)
        unseen |= aside(fight, creature, STORED) | aside(fight, creature, BLOCKED)
    fight.numbers[DECK] = unseen
    for creature in holders:
        fight.set(creature, HAND, _as_many(fight, fight.get(creature, HAND), generator))
        if creature.aside >= 0:
            for place in range(i64(STORED), BLOCKED + 1):
                cards = _as_many(fight, aside(fight, creature, place), generator)
                set_aside(fight, creature, place, cards)
            row: i64 = 0
            for _ in range(row_length(aside(fight, creature, CRYSTALS))):
                row = row_with(row, below(generator, 52))
            set_aside(fight, creature, CRYSTALS, row)


def _as_many(fight: Fight, cards: i64, generator: vec[i64]) -> i64:
    dealt: i64 = 0
    for _ in range(count_bits(cards)):
        unseen = fight.numbers[DECK]
        card = bit(nth_bit(unseen, below(generator, count_bits(unseen))))
        dealt |= card
        fight.numbers[DECK] = unseen & ~card
    return dealt


def _take(fight: Fight, creature: Character, card: i64) -> None:
    fight.numbers[DECK] &= ~bit(card)
    fight.numbers[DISCARDS] &= ~bit(card)
    fight.set(creature, HAND, fight.get(creature, HAND) | bit(card))


def log_cards(fight: Fight, creature: Character, verb: str, cards: i64, crystals: i64 = 0) -> None:
    if fight.recording:
        fight.log("note", CARDS, creature, None, 0, f"{verb} {card_names(cards, crystals)}")


@mypyc_attr(acyclic=True)
class Hand(Question):
    """Which cards pay for an ability or, without one, which card to discard.

    An option's extra is a set of places in the hand, then in the row of crystallised cards.
    """

    def __init__(self, hand: i64, ability: Ability | None, price: i64) -> None:
        super().__init__(DETAIL, "discard" if ability is None else "cards")
        self.hand = hand
        self.crystals: i64 = 0
        self.may_store = False  # in an Esprit token, instead of discarding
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

    def crystal_places(self, option: i64) -> i64:
        return extra_of(option) >> count_bits(self.hand)

    def chosen_crystals(self, option: i64) -> i64:
        return row_part(self.crystals, self.crystal_places(option)) if self.crystals else i64(0)

    def worth(self, option: i64, suit: i64) -> i64:
        return worth(self.cards(option), suit) + row_worth(self.chosen_crystals(option), suit)

    def list_options(self, fight: Fight, actor: Creature, menu: Menu) -> None:
        ability, size = self.ability, count_bits(self.hand)
        if ability is None:
            for place in range(size):
                menu.add(with_extra(DISCARD.index, bit(place)))
            for place in range(size if self.may_store else i64(0)):
                menu.add(with_extra(STORE.index, bit(place)))
            return
        for places in range(bit(size + row_length(self.crystals))):
            option = with_extra(PLAY_CARDS.index, places)
            if self._pays(ability, option):
                menu.add(option)

    def _pays(self, ability: Ability, option: i64) -> bool:
        """A card too many raises the DC; where there is none it would change nothing."""
        if self.worth(option, ability.suit) < self.amount:
            return False
        places = extra_of(option)
        spare = i64(0) if ability.sets_dc else places
        while spare:
            fewer = with_extra(option, places & ~(spare & -spare))
            if self.worth(fewer, ability.suit) >= self.amount:
                return False
            spare &= spare - 1
        return True


class CardChoice(Verb):
    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        assert isinstance(question, Hand)
        return card_names(question.cards(option), question.chosen_crystals(option))

    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        assert isinstance(question, Hand)
        assert isinstance(actor, Character)
        cards, ability = question.cards(option), question.ability
        preview.cost = float(best_worth(actor, cards, question.chosen_crystals(option))) / 13.0
        if ability is not None and ability.sets_dc:
            preview.control = float(question.worth(option, ability.suit) - question.amount) / 20.0


class Storing(CardChoice):
    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        """The card comes back with a copy: about a third of a round's fighting for a king."""
        super().preview(fight, actor, question, option, preview)
        assert isinstance(actor, Character)
        preview.boost = preview.cost / 3.0
        preview.cost = token_price(fight, actor, SPIRIT)


def best_worth(creature: Character, cards: i64, crystals: i64 = 0) -> i64:
    """What the cards are worth to the ability of this character's that suits them best."""
    best: i64 = 0
    for ability in creature.abilities:
        if ability.suit >= 0:
            best = max(best, worth(cards, ability.suit) + row_worth(crystals, ability.suit))
    return best


PLAY_CARDS: Final = BOOK.verb(CardChoice(Rule("play_cards", "Jouer", "choice"), ROLE_OTHER))
STORE: Final = BOOK.verb(Storing(Rule("store_card", "Stocker dans un jeton", "choice"), ROLE_OTHER))
DISCARD: Final = BOOK.verb(CardChoice(Rule("discard", "Défausser", "choice"), ROLE_OTHER))
