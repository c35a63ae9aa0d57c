"""The deck, hands, costs and overpayment."""

import pytest

from support.powers import cast, harm, knowing, next_turn, power, scene, verbs
from support.table import hero

SUITS = ["spades", "hearts", "diamonds", "clubs"]
RANKS = ["Ace", *map(str, range(2, 11)), "Jack", "Queen", "King"]
DECK = {f"{rank} of {suit}" for rank in RANKS for suit in SUITS}


def bolt(cost, **keys):
    return power({"damage": "7 arcane"}, cost=cost, **keys)


def holding(cards, spell, **sheet):
    """Hero intervenes in Foe's first turn, so it has drawn nothing and holds just these cards."""
    table = scene(knowing(spell, cards=cards, **sheet), first="Foe")
    return table.do("move", cell=(6, 6)).do("intervention", dice=[20])


def drawn(table):
    notes = [event.detail for event in table.events("note", "cards")]
    return [note.removeprefix("draws ") for note in notes if note.startswith("draws ")]


def hand_size(table):
    return table.field("Hero", "hand").bit_count()


def test_cards_start_at_two_and_one_is_drawn_each_turn():
    table = scene(knowing(bolt("1 hearts")), first="Foe")
    assert hand_size(table) == 2
    assert hand_size(next_turn(table, "Hero")) == 3


def test_cards_are_discarded_down_to_two_before_the_draw():
    cards = ["2 of hearts", "3 of clubs", "4 of spades", "king of hearts"]
    table = scene(knowing(bolt("1 hearts"), cards=cards), first="Foe").skip()
    assert (table.decision.trigger, len(table.decision.options), drawn(table)) == ("discard", 4, [])
    for card in ("3 of clubs", "2 of hearts"):
        table.battle.choose([option.detail for option in table.decision.options].index(card))
    assert (table.decision.kind, hand_size(table), len(drawn(table))) == ("turn", 3, 1)
    table.skip().until("Hero", "detail", "discard")
    held = {option.detail for option in table.decision.options}
    assert held == {"4 of spades", "King of hearts", *drawn(table)}


def test_cards_come_from_one_deck_that_is_reshuffled_when_empty():
    own = knowing(bolt("1 hearts"))
    table = scene(own, allies=[hero("Ally", (0, 0), **own)])
    for _ in range(30):
        next_turn(table, "Hero")
    assert len(drawn(table)) > 60
    assert set(drawn(table)[:52]) == DECK


@pytest.mark.parametrize(
    ("cards", "most"),
    [
        (["ace of hearts"], 1),
        (["jack of hearts"], 11),
        (["king of hearts", "queen of hearts"], 25),
        (["king of spades"], 1),
        (["7 of hearts", "king of spades", "9 of clubs"], 9),
    ],
)
def test_cards_pay_their_rank_in_suit_and_1_otherwise(cards, most):
    assert "ability" in verbs(holding(cards, bolt(f"{most} hearts")))
    assert "ability" not in verbs(holding(cards, bolt(f"{most + 1} hearts")))


@pytest.mark.parametrize(
    ("sheet", "stat", "base"),
    [
        ({"stats": {"spirit": 16}}, "spirit", 7 + 6),
        ({"stats": {"spirit": 7}}, "spirit", 7 - 3),
        ({"stats": {"spirit": 20, "strength": 13}}, "strength", 7 + 3),
        ({"fatigue": 1}, "spirit", 7 - 1),
        ({"fatigue": 2}, "spirit", 7 - 2),
        ({"fatigue": 3}, "spirit", 7 - 4),
        ({"fatigue": 4}, "spirit", 7 - 6),
    ],
)
def test_cards_cost_follows_the_score_and_fatigue(sheet, stat, base):
    cards = ["7 of hearts"]
    assert "ability" in verbs(holding(cards, bolt(f"{base} hearts", stat=stat), **sheet))
    assert "ability" not in verbs(holding(cards, bolt(f"{base + 1} hearts", stat=stat), **sheet))


def test_cards_cost_is_never_below_zero():
    # 2 - 6 costs 0, and the 4 to spare is no overpayment: the DC stays 16.
    table = holding([], bolt("2 hearts", save="arcana"), stats={"spirit": 16})
    assert harm(cast(table, 16)) == 0


def test_cards_to_spend_are_the_players_choice():
    table = holding(["5 of hearts", "6 of hearts", "2 of hearts"], bolt("6 hearts")).do("ability")
    ways = {option.detail for option in table.decision.options}
    assert ways == {"6 of hearts", "2 of hearts + 5 of hearts"}
    table.do("play_cards", detail="6 of hearts").settle()
    assert (harm(table), hand_size(table)) == (7, 2)


@pytest.mark.parametrize(
    ("paid", "dc"), [("5 of hearts", 12 + 1), ("5 of hearts + 9 of hearts", 12 + 10)]
)
def test_overpayment(paid, dc):
    spell = bolt("6 hearts", save="arcana")  # costs 4 at Esprit 12
    table = holding(["5 of hearts", "9 of hearts"], spell, stats={"spirit": 12}).do("ability")
    table.do("play_cards", detail=paid, dice=[12]).settle()
    assert (table.last("check", "save").against, harm(table)) == (dc, 7)


def test_overpayment_raises_the_dc_of_a_zone():
    zone = {"save": "acrobatics", "effects": [{"damage": "7 arcane"}]}
    spell = power({"zone": zone}, area="aura", target="enemies", cost="4 hearts")
    table = holding(["5 of hearts", "9 of hearts"], spell).do("ability")
    table.do("play_cards", detail="5 of hearts + 9 of hearts").until("Hero", trigger="turn")
    table.skip(dice=[19]).until("Foe")
    assert table.last("check", "save").against == 10 + 10
