"""What each token does with cards."""

from random import Random

from estoc.agents import make_agent
from support.table import Table, hero, npc
from support.tampering import tampered_now

BOLT = {"name": "Bolt", "cost": "24 spades", "range": 9, "effects": [{"damage": "40 arcane"}]}
QUEEN, KING, TWO_OF_HEARTS = 1 << 11, 1 << 12, 1 << 14
NONE = dict.fromkeys(("strength", "agility", "spirit", "social"), 0)


def caster(name="Hero", at=(5, 5), cards=("queen spades", "2 hearts"), **tokens):
    return hero(name, at, cards=list(cards), abilities=[BOLT], tokens=NONE | tokens)


def scene(*party, seed=0):
    return Table(list(party), [npc(at=(9, 5))], seed=seed)


def storing():
    table = scene(caster(cards=["queen spades", "2 hearts", "3 hearts"], spirit=1))
    table.until("Hero", "detail", "discard")
    return table.do("store_card", detail="Queen of spades")


def test_strength_token_draws_a_card_for_no_action():
    table = scene(caster(strength=2)).until("Hero").do("draw_card")
    assert table.field("Hero", "hand").bit_count() == 4
    assert (table.field("Hero", "actions"), table.field("Hero", "tokens:strength")) == (1, 1)
    assert not table.offers("draw_card")


def test_agility_token_chooses_the_suit_of_a_draw():
    for seed in range(6):
        table = scene(caster(agility=1), seed=seed).until("Hero", "detail", "token_draw")
        table.do("choose_suit", detail="clubs")
        assert table.last("note", "cards").detail.endswith("of clubs")
        assert table.field("Hero", "tokens:agility") == 0


def test_one_that_cannot_act_spends_no_token():
    table = scene(caster(agility=1) | {"conditions": ["asleep"]})
    while table.battle.round == 1:
        assert table.decision.trigger != "token_draw"
        table.skip()


def test_spirit_token_stores_a_card_and_emptying_it_leaves_a_crystallised_copy():
    table = storing()
    assert table.field("Hero", "stored_cards") == QUEEN
    assert table.field("Hero", "hand").bit_count() == 3
    assert not table.offers("ability")
    table.do("empty_token").do("ability").settle()
    assert table["Foe"].hp == 160
    assert table.field("Hero", "stored_cards") == table.field("Hero", "crystallised_cards") == 0


def test_a_stored_card_is_swapped_for_nothing():
    table = storing().do("swap_stored_card", detail="2 of hearts in exchange for Queen of spades")
    assert table.field("Hero", "stored_cards") == TWO_OF_HEARTS
    assert table.field("Hero", "hand") & QUEEN


def test_social_token_swaps_a_card_with_an_ally():
    table = scene(caster(social=1), caster("Ally", (2, 2), ["king spades"])).until("Hero")
    table.do("trade_card", detail="2 of hearts in exchange for King of spades")
    assert table.field("Ally", "hand") == TWO_OF_HEARTS
    assert table.field("Hero", "hand") & (QUEEN | KING) == QUEEN | KING
    assert table.field("Hero", "tokens:social") == 0


def test_the_tactician_empties_a_token_that_pays_for_an_ability():
    table = storing()
    choice = make_agent("tactician").choose(table.battle)
    assert table.decision.options[choice].verb == "empty_token"


def test_stored_and_crystallised_cards_are_secret_from_the_other_side():
    for table, field in (
        (storing(), "stored_cards"),
        (storing().do("empty_token"), "crystallised_cards"),
    ):
        battle = table.until("Foe").battle
        address = battle.scenario.field_names.index(("Hero", field))
        twin = tampered_now(battle, Random(1))
        assert twin.numbers[address] != battle.numbers[address]
        guesses = [battle.fork(seed).numbers[address] for seed in range(8)]
        assert guesses == [twin.fork(seed).numbers[address] for seed in range(8)]
        assert len(set(guesses)) > 1
