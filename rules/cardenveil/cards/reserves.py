"""Discarding, blocking, storing and crystallising cards, each with its line in the log.

`cards` is a set, as `choose_card` gives. A crystallised card only ever pays for an ability.
"""

from __future__ import annotations

from mypy_extensions import i64

from ...kernel.state.bits import bit
from ...kernel.state.fight import Fight
from ..book import DISCARDS, HAND
from ..characters.character import Character
from .aside import BLOCKED, CRYSTALS, STORED, aside, lay_aside, row_with, set_aside
from .deck import Hand, discard, has_room, log_cards


def choose_card(fight: Fight, creature: Character, among: i64, trigger: str = "discard") -> i64:
    """One of a set of cards that is not empty. With only one, nothing is asked."""
    question = Hand(among, None, 0)
    question.trigger = trigger
    return question.cards(fight.ask(creature, question))


def discard_cards(fight: Fight, creature: Character, cards: i64) -> None:
    discard(fight, creature, cards)
    log_cards(fight, creature, "discards", cards)


def block(fight: Fight, creature: Character, cards: i64) -> None:
    """They leave play: no reshuffle deals them. A fork redraws them, so an effect that depends
    on one keeps its suit or value for itself."""
    lay_aside(fight, creature, BLOCKED, cards)
    log_cards(fight, creature, "blocks", cards)


def release(fight: Fight, creature: Character, to_hand: bool = True) -> None:
    """Its blocked cards come back to its hand or, if they are used up, go to the discards."""
    cards = aside(fight, creature, BLOCKED)
    if cards:
        _take_up(fight, creature, BLOCKED, cards, to_hand)
        log_cards(fight, creature, "takes back" if to_hand else "discards", cards)


def store(fight: Fight, creature: Character, cards: i64) -> None:
    lay_aside(fight, creature, STORED, cards)
    log_cards(fight, creature, "stores", cards)


def unstore(fight: Fight, creature: Character, cards: i64) -> None:
    _take_up(fight, creature, STORED, cards, True)
    log_cards(fight, creature, "takes back", cards)


def crystallise(fight: Fight, creature: Character, card: i64) -> None:
    """It gains a copy of a card, given by its number. The card itself stays where it is."""
    if has_room(fight, creature):
        set_aside(fight, creature, CRYSTALS, row_with(aside(fight, creature, CRYSTALS), card))
        log_cards(fight, creature, "crystallises", bit(card))


def _take_up(fight: Fight, creature: Character, place: i64, cards: i64, to_hand: bool) -> None:
    set_aside(fight, creature, place, aside(fight, creature, place) & ~cards)
    while cards:
        card = cards & -cards
        if to_hand and has_room(fight, creature):
            fight.set(creature, HAND, fight.get(creature, HAND) | card)
        else:
            fight.numbers[DISCARDS] |= card
        cards &= ~card
