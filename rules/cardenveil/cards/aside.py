"""Where a character keeps cards outside its hand. `reserves` moves them.

Stored and blocked cards are sets, like the hand. A crystallised card is a copy, so two may be
alike: they are a *row*, of six bits for each card.
"""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from ...kernel.state.fight import Fight
from ..book import HAND
from ..characters.character import Character

STORED: Final = 0
BLOCKED: Final = 1
CRYSTALS: Final = 2
CRYSTALS_PLAYED: Final = 3  # in its latest payment, which may be taken back
_NAMES: Final = ["stored_cards", "blocked_cards", "crystallised_cards", "crystallised_played"]


def make_room(creature: Character) -> None:
    """While its sheet is built, for one that could ever set a card aside."""
    if creature.aside < 0:
        creature.aside = creature.add_counters(_NAMES)


def aside(fight: Fight, creature: Character, place: i64) -> i64:
    if creature.aside < 0:
        return 0
    return fight.get(creature, creature.first_counter + creature.aside + place)


def set_aside(fight: Fight, creature: Character, place: i64, cards: i64) -> None:
    assert creature.aside >= 0
    fight.set(creature, creature.first_counter + creature.aside + place, cards)


def lay_aside(fight: Fight, creature: Character, place: i64, cards: i64) -> None:
    """From its hand."""
    fight.set(creature, HAND, fight.get(creature, HAND) & ~cards)
    set_aside(fight, creature, place, aside(fight, creature, place) | cards)


def row_length(row: i64) -> i64:
    length: i64 = 0
    while row >> 6 * length:
        length += 1
    return length


def row_card(row: i64, place: i64) -> i64:
    return (row >> 6 * place & 63) - 1


def row_with(row: i64, card: i64) -> i64:
    return row | (card + 1) << 6 * row_length(row)


def row_part(row: i64, places: i64) -> i64:
    part: i64 = 0
    for place in range(row_length(row)):
        if places >> place & 1:
            part = row_with(part, row_card(row, place))
    return part
