"""Blocked, stored and crystallised cards."""

from estoc.rules.cardenveil.cards import reserves
from estoc.rules.cardenveil.cards.deck import FULL_DECK
from estoc.rules.kernel.state.tape import Snapshot
from support.table import Table, hero, npc

SEVEN, NINE = 6, 13 + 8  # of spades, and of hearts
BOLT = {"name": "Bolt", "cost": "14 spades", "range": 9, "effects": [{"damage": "5 arcane"}]}


def holding(*steps):
    """The hero's turn, once these have been done to its 7 of spades and 9 of hearts."""
    sheet = hero(cards=["7 spades", "9 hearts"], abilities=[BOLT], tokens={"spirit": 0})
    table = Table([sheet], [npc(at=(9, 5))]).until("Hero")
    battle, start = table.battle, table.battle.snapshot
    creature = battle.creatures[0]
    drawn = table.field("Hero", "hand") & ~(1 << SEVEN | 1 << NINE)
    reserves.discard_cards(battle, creature, drawn)
    for step, *arguments in steps:
        step(battle, creature, *arguments)
    battle.snapshot = Snapshot(battle.numbers[:], start.effects, start.agenda, start.events)
    battle.resume(None)
    return table


def test_a_blocked_card_leaves_play_until_it_is_released():
    table = holding((reserves.block, 1 << SEVEN))
    elsewhere = table.field("", "deck") | table.field("", "discards") | table.field("Hero", "hand")
    assert elsewhere == FULL_DECK & ~(1 << SEVEN)
    table = holding((reserves.block, 1 << SEVEN), (reserves.release,))
    assert table.field("Hero", "hand") == 1 << SEVEN | 1 << NINE
    table = holding((reserves.block, 1 << SEVEN), (reserves.release, False))
    assert table.field("", "discards") >> SEVEN & 1


def test_a_crystallised_card_pays_like_any_other_and_is_no_discard():
    assert not holding().offers("ability")
    table = holding(*[(reserves.crystallise, SEVEN)] * 2, (reserves.block, 1 << SEVEN))
    assert table.do("ability").settle()["Foe"].hp == 195
    played = table.last("note", "cards").detail
    assert played == "plays crystallised 7 of spades + crystallised 7 of spades"
    assert table.field("Hero", "crystallised_cards") == 0
    assert not table.field("", "discards") >> SEVEN & 1


def test_a_crystallised_card_does_not_count_against_the_hand():
    table = holding(*[(reserves.crystallise, SEVEN)] * 3).next_round("Hero")
    assert table.field("Hero", "hand").bit_count() == 3
    assert table.field("Hero", "crystallised_cards") == 7 | 7 << 6 | 7 << 12
