"""What tokens do with cards. Storing one is an answer to the hand limit: see `cards.deck`."""

from __future__ import annotations

from typing import Final, cast

from mypy_extensions import i64

from ...kernel.decisions.options import (
    DETAIL,
    ROLE_OTHER,
    ROLE_RECOVER,
    ROLE_SUPPORT,
    TARGET,
    Menu,
    Pick,
    Preview,
    Question,
    Verb,
    extra_of,
    item_of,
    target_of,
    with_extra,
    with_item,
    with_target,
)
from ...kernel.state.bits import bit, count_bits, has_bit
from ...kernel.state.catalog import Rule
from ...kernel.state.common import ACTIONS, FREE, PASS, ROUND
from ...kernel.state.fight import Fight
from ...kernel.state.renewals import SHORT_REST
from ...kernel.state.scenario import Creature
from ...kernel.state.secrets import is_secret_from
from ..book import BOOK, HAND
from ..cards.abilities import is_ready_but_for_cards
from ..cards.aside import CRYSTALS, STORED, aside
from ..cards.deck import card_names, cost, draw, has_room, log_cards, row_worth, worth
from ..cards.reserves import crystallise, store, unstore
from ..characters.character import Character, characters
from ..characters.stats import AGILITY, FORCE, SOCIAL, SUITS
from ..context import context
from ..features import Feature
from ..round.actions import Action
from ..round.acts import Act
from ..round.windows import OWN_TURN, Moment
from .pools import SWAPPED, TOKEN_CHOICE, can_spend, pool_field, price, spend_token

_AN_ABILITY: Final = 0.8  # in rounds of fighting: what it is worth to be able to pay for one
_LATER: Final = 0.25  # the share of that which is left once its Action is spent


def _wants(fight: Fight, creature: Character, hand: i64, copied: i64 = 0) -> float:
    """The worth of the dearest ability that this hand, and a copy of some cards, would pay for."""
    best, crystals = 0.0, aside(fight, creature, CRYSTALS)
    for index in range(i64(len(creature.abilities))):
        ability = creature.abilities[index]
        suit = ability.suit
        if suit >= 0 and is_ready_but_for_cards(fight, creature, index):
            held = worth(hand, suit) + worth(copied, suit) + row_worth(crystals, suit)
            if held >= cost(fight, creature, ability):
                best = max(best, _AN_ABILITY * min(1.5, float(ability.cost) / 14.0))
    return best


def _gain(fight: Fight, creature: Character, hand: i64, copied: i64 = 0) -> float:
    return _wants(fight, creature, hand, copied) - _wants(
        fight, creature, fight.get(creature, HAND)
    )


def _gain_from_suit(fight: Fight, creature: Character, suit: i64) -> float:
    """The mean over the suit's cards, wherever they may be."""
    hand, gain = fight.get(creature, HAND), 0.0
    before, deck = _wants(fight, creature, hand), context(fight).deck
    for card in range(13 * suit, 13 * suit + 13):
        if has_bit(deck, card):
            gain += _wants(fight, creature, hand | bit(card)) - before
    return 4.0 * gain / float(count_bits(deck))


def _gain_from_any(fight: Fight, creature: Character) -> float:
    gain = 0.0
    for suit in range(i64(len(SUITS))):
        gain += _gain_from_suit(fight, creature, suit)
    return gain / 4.0


class CardPlay(Action):
    """It costs no action, and nobody can answer it."""

    def __init__(self, id: str, french: str) -> None:
        super().__init__(Rule(id, french, "choice"), FREE, [OWN_TURN], ROLE_SUPPORT)
        self.common_payers = []

    def known_to(self, actor: Character, window: i64) -> bool:
        return actor.pools >= 0 and actor.plays_cards

    def take(self, fight: Fight, act: Act, moment: Moment) -> None:
        self.aim(fight, act)
        self.perform(fight, act)

    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        super().preview(fight, actor, question, option, preview)
        if fight.get(actor, ACTIONS) == 0:
            preview.boost *= _LATER
        if preview.boost > 0.0:  # like a reload, it settles what the turn can do
            preview.role = ROLE_RECOVER


class Drawing(CardPlay):
    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        return can_spend(fight, actor, FORCE) and has_room(fight, actor)

    def perform(self, fight: Fight, act: Act) -> None:
        spend_token(fight, act.actor, FORCE)
        draw(fight, act.actor, 1)

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        preview.cost = price(fight, act.actor, FORCE)
        preview.renewed_by = SHORT_REST
        preview.boost = _gain_from_any(fight, act.actor)


class Exchange(CardPlay):
    """A card of the hand, the option's item, for another, which is its extra less one."""

    def list_swaps(self, fight: Fight, act: Act, offered: i64, menu: Menu) -> None:
        hand = fight.get(act.actor, HAND)
        for given in range(i64(52)):
            if has_bit(hand, given):
                for taken in range(i64(52)):
                    if has_bit(offered, taken):
                        menu.add(with_extra(with_item(act.option, given), taken + 1))

    def list_all(self, fight: Fight, act: Act, menu: Menu) -> None:
        self.list_stage(fight, act, DETAIL, menu)

    def gain(self, fight: Fight, act: Act) -> float:
        return _gain(fight, act.actor, fight.get(act.actor, HAND) ^ _both(act.option))

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, DETAIL)

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        if extra_of(option) == 0:
            return ""
        return f"{card_names(_given(option))} in exchange for {card_names(_taken(option))}"

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        if extra_of(act.option):
            preview.boost = self.gain(fight, act)
            return
        menu = Menu()
        self.list_all(fight, act, menu)
        for place in range(menu.count):
            preview.boost = max(
                preview.boost, self.gain(fight, Act(act.actor, menu.options[place]))
            )


def _given(option: i64) -> i64:
    return bit(item_of(option))


def _taken(option: i64) -> i64:
    return bit(extra_of(option) - 1)


def _both(option: i64) -> i64:
    return _given(option) | _taken(option)


class Trading(Exchange):
    def _partners(self, fight: Fight, actor: Character) -> list[Character]:
        return [
            each
            for each in characters(fight)
            if each is not actor
            and fight.get(each, HAND) != 0
            and fight.is_standing(each)
            and fight.are_allies(actor, each)
            and not is_secret_from(fight, each, actor.side)
        ]

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        if not can_spend(fight, actor, SOCIAL) or fight.get(actor, HAND) == 0:
            return False
        return len(self._partners(fight, actor)) > 0

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, TARGET)
        super().aim(fight, act)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        if kind == DETAIL:
            self.list_swaps(fight, act, fight.get(act.target(fight), HAND), menu)
            return
        for ally in self._partners(fight, act.actor):
            menu.add(with_target(act.option, ally.index))

    def list_all(self, fight: Fight, act: Act, menu: Menu) -> None:
        for ally in self._partners(fight, act.actor):
            if target_of(act.option) < 0 or target_of(act.option) == ally.index:
                aimed = Act(act.actor, with_target(act.option, ally.index))
                self.list_stage(fight, aimed, DETAIL, menu)

    def gain(self, fight: Fight, act: Act) -> float:
        ally = act.target(fight)
        theirs = _gain(fight, ally, fight.get(ally, HAND) ^ _both(act.option))
        return super().gain(fight, act) + min(theirs, _LATER * theirs)

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        super().foresee(fight, act, question, preview)
        preview.cost = price(fight, act.actor, SOCIAL)
        preview.renewed_by = SHORT_REST

    def perform(self, fight: Fight, act: Act) -> None:
        actor, ally = act.actor, act.target(fight)
        spend_token(fight, actor, SOCIAL)
        fight.set(actor, HAND, fight.get(actor, HAND) ^ _both(act.option))
        fight.set(ally, HAND, fight.get(ally, HAND) ^ _both(act.option))
        log_cards(fight, actor, "receives", _taken(act.option))
        log_cards(fight, ally, "receives", _given(act.option))


class Restocking(Exchange):
    """Once a round, so that no turn is endless."""

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        if aside(fight, actor, STORED) == 0 or fight.get(actor, HAND) == 0:
            return False
        return fight.get(actor, pool_field(actor, SWAPPED)) != fight.numbers[ROUND]

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        self.list_swaps(fight, act, aside(fight, act.actor, STORED), menu)

    def perform(self, fight: Fight, act: Act) -> None:
        fight.set(act.actor, pool_field(act.actor, SWAPPED), fight.numbers[ROUND])
        store(fight, act.actor, _given(act.option))
        unstore(fight, act.actor, _taken(act.option))


class Emptying(CardPlay):
    """The option's extra is the card, plus one."""

    def is_open(self, fight: Fight, actor: Character, moment: Moment) -> bool:
        return aside(fight, actor, STORED) != 0 and has_room(fight, actor)

    def aim(self, fight: Fight, act: Act) -> None:
        self.ask(fight, act, DETAIL)

    def list_stage(self, fight: Fight, act: Act, kind: i64, menu: Menu) -> None:
        for card in range(i64(52)):
            if has_bit(aside(fight, act.actor, STORED), card):
                menu.add(with_extra(act.option, card + 1))

    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        return card_names(_taken(option)) if extra_of(option) else ""

    def perform(self, fight: Fight, act: Act) -> None:
        unstore(fight, act.actor, _taken(act.option))
        crystallise(fight, act.actor, extra_of(act.option) - 1)

    def foresee(self, fight: Fight, act: Act, question: Question, preview: Preview) -> None:
        actor = act.actor
        cards = _taken(act.option) if extra_of(act.option) else aside(fight, actor, STORED)
        while cards:
            card = cards & -cards
            gain = _gain(fight, actor, fight.get(actor, HAND) | card, card)
            preview.boost = max(preview.boost, gain)
            cards &= ~card


class ChosenSuit(Verb):
    def detail(self, actor: Creature, question: Question, option: i64) -> str:
        return SUITS[extra_of(option)].id

    def preview(
        self, fight: Fight, actor: Creature, question: Question, option: i64, preview: Preview
    ) -> None:
        drawer = cast(Character, actor)
        preview.cost = price(fight, drawer, AGILITY)
        preview.renewed_by = SHORT_REST
        gain = _gain_from_suit(fight, drawer, extra_of(option)) - _gain_from_any(fight, drawer)
        preview.boost = max(0.0, gain)


CHOOSE_SUIT: Final = BOOK.verb(
    ChosenSuit(Rule("choose_suit", "Choisir la couleur", "choice"), ROLE_OTHER)
)


class OnDraws(Feature):
    def belongs_to(self, creature: Creature) -> bool:
        return cast(Character, creature).pools >= 0

    def suit_drawn(self, fight: Fight, creature: Character) -> i64:
        if not can_spend(fight, creature, AGILITY):
            return -1
        question = Pick(DETAIL, "token_draw")
        question.offered.add(PASS.index)
        for suit in range(i64(len(SUITS))):
            question.offered.add(with_extra(CHOOSE_SUIT.index, suit))
        option = fight.ask(creature, question)
        if option == PASS.index:
            return -1
        spend_token(fight, creature, AGILITY)
        return extra_of(option)


BOOK.feature(OnDraws(TOKEN_CHOICE))
BOOK.verb(Drawing("draw_card", "Piocher avec un jeton"))
BOOK.verb(Trading("trade_card", "Échanger une carte"))
BOOK.verb(Restocking("swap_stored_card", "Changer la carte stockée"))
BOOK.verb(Emptying("empty_token", "Vider le jeton"))
