"""What races do with cards and tokens."""

import pytest

from estoc.rules.cardenveil.cards.deck import cost
from support.races import bolt, cards, notes, scene, zap
from support.resting import camp, rested, worn
from support.table import hero, npc

FAR = {"at": (14, 5)}


def price(table, name="Hero"):
    """What the ability costs now, as its payment would be asked."""
    caster = next(each for each in table.battle.scenario.creatures if each.name == name)
    return cost(table.battle, caster, caster.abilities[0])


def test_human_has_two_more_social_tokens_unless_its_sheet_says():
    assert scene(race="human", tokens=True).field("Hero", "tokens:social") == 1 + 2
    assert scene(race="human", tokens={"social": 1}).field("Hero", "tokens:social") == 1


def test_high_elf_holds_one_more_card():
    table = scene(race="high elf", abilities=[bolt()])
    assert len(cards(table)) == 3
    assert len(cards(table.until("Hero"))) == len(cards(table.next_round("Hero"))) == 4


@pytest.mark.parametrize(
    ("ruling", "value"), [("spirit", 3), ("parry", 4)], ids=["spirit", "half_elf_channels"]
)
def test_half_elf_channels_the_suit_it_chooses_as_it_uses_a_weapon(ruling, value):
    abilities = [bolt("20 clubs"), bolt("20 hearts") | {"name": "Other"}]
    scenario = {"rulings": {"half_elf_channels": ruling}}
    table = scene(race="half-elf", stats={"spirit": 16}, abilities=abilities, scenario=scenario)
    table.until("Hero").strike(4)
    assert [o.detail for o in table.decision.options] == ["hearts", "clubs"]
    assert price(table.do("choose", detail="clubs")) == 20 - 6 - value
    assert price(table.next_round("Hero")) == 20 - 6 - value
    assert price(table.next_round("Hero")) == 20 - 6


def test_tiefling_may_make_every_other_draw_a_spade():
    table = scene(race="tiefling", abilities=[bolt()], cards=[])
    for round in (1, 3):
        table.until("Hero", "detail", "tiefling")
        assert table.battle.round == round
        table.do("choose", detail="spades")
        assert notes(table, "draws")[-1].endswith("spades")


@pytest.mark.parametrize(
    ("ruling", "verb"),
    [("drawn", "draws"), ("crystallised", "crystallises")],
    ids=["drawn", "aasimar_heart"],
)
def test_aasimar_gains_a_heart_for_a_token(ruling, verb):
    scenario = {"rulings": {"aasimar_heart": ruling}}
    sheet = {"tokens": {"strength": 1, "agility": 0}, "abilities": [bolt()], "cards": []}
    table = scene(race="aasimar", scenario=scenario, **sheet).until("Hero").do("draw_card")
    heart, _ = [e.detail for e in table.events("note", "cards")][1:]
    assert heart.startswith(verb)
    assert heart.endswith("hearts")


@pytest.mark.parametrize("times", [4, 2], ids=["latest", "troll_healing"])
def test_troll_heals_once_for_each_kind_of_token(times):
    scenario = {"rulings": {"troll_healing": times, "tokens_per_round": "unlimited"}}
    sheet = {"tokens": {"agility": 0}, "stats": {"strength": 16}, "abilities": [bolt()]}
    table = scene(race="troll", current_hp=50, scenario=scenario, **sheet).until("Hero")
    assert table.do("draw_card").do("draw_card")["Hero"].hp == 50 + times * 3


def test_give_token_to_an_ally_who_lacks_one():
    ally = hero("Ally", (5, 6), tokens=2, spent={"agility token": 1})
    table = scene(ally, race="hobgoblin", tokens=2).until("Hero").do("give_token")
    assert [table.field(name, "tokens:agility") for name in ("Hero", "Ally")] == [1, 2]
    assert not table.offers("give_token")


@pytest.mark.parametrize(("suit", "discount"), [("clubs", 2), ("hearts", 0)])
def test_dwarf_pays_less_in_clubs_for_each_attacker(suit, discount):
    foes = [npc(), npc("B", (4, 5), initiative=9)]
    table = scene(race="dwarf", abilities=[bolt(f"9 {suit}")], foes=foes)
    table.until("Foe").strike(2)
    table.until("B").strike(3)
    assert price(table) == 9 - discount
    assert price(table.next_round("Foe")) == 9


def test_gnome_takes_an_overpayment_off_its_next_ability():
    table = scene(race="gnome", abilities=[bolt("9 clubs")], cards=["K clubs"], foe=FAR)
    table.until("Hero").do("ability", dice=[3])
    if table.offers("play_cards"):
        table.do("play_cards", detail="King of clubs")
    assert price(table.settle()) == 9 - (13 - 9)


def test_halfling_draws_two_and_keeps_one():
    table = scene(race="halfling", abilities=[bolt()], cards=["K clubs"]).until("Hero", "detail")
    first, second = [note.removeprefix("draws ") for note in notes(table, "draws")]
    assert {o.detail for o in table.decision.options} == {first, second}
    assert len(cards(table.do("discard", detail=first))) == 2


def test_halfling_rerolls_one_miss():
    table = scene(race="halfling").until("Hero").do("attack", dice=[1]).settle()
    assert table.do("choose", dice=[5]).settle()["Foe"].damage_taken == 5
    assert table.strike(1, verb="second_attack") == 0
    assert table.decision.kind == "turn"


def test_halfling_rerolls_a_save_or_its_own_side_of_a_contest():
    foe = {"abilities": [zap("psychic") | {"save": "insight"}]}
    table = scene(race="halfling", foe=foe).until("Foe").do("ability", dice=[2]).settle()
    assert table.do("choose", dice=[18]).settle()["Hero"].damage_taken == 0
    table = scene(race="halfling").until("Hero").bonus("shove", dice=[2, 10]).settle()
    assert table.do("choose", dice=[11]).settle()["Foe"].at == (11, 5)


@pytest.mark.parametrize(("damage", "value"), [("1d6 fire", 3), ("1d6 ice", 0)])
def test_hold_breath_channels_its_element(damage, value):
    abilities = [bolt("20 clubs", damage), bolt("20 clubs", "1d6 fire") | {"name": "Other"}]
    table = scene(race="dragonborn", stats={"spirit": 16}, abilities=abilities).until("Hero")
    assert price(table.bonus("hold_breath").settle()) == 20 - 6 - value
    assert price(table.next_round("Hero").next_round("Hero")) == 20 - 6


def test_dragonborn_channels_at_the_touch_of_another_s_fire():
    sheet = {"stats": {"spirit": 16}, "abilities": [bolt("20 clubs", "1d6 fire")]}
    table = scene(race="dragonborn", foe={"abilities": [zap("fire")]}, **sheet).until("Foe")
    assert (price(table), price(table.do("ability").settle())) == (20 - 6, 20 - 6 - 3)


@pytest.mark.parametrize(("start", "swaps"), [((5, 8), True), ((5, 9), False)])
def test_sporeling_swaps_a_card_with_an_ally_who_stayed_near(start, swaps):
    ally = hero("Ally", start, abilities=[bolt()], cards=["2 hearts"])
    table = scene(ally, race="sporeling", abilities=[bolt()], cards=["K clubs"], foe=FAR)
    table.until("Ally").do("move", cell=(5, 7)).until("Hero").skip()
    assert (table.decision.trigger == "sporeling") == swaps
    if swaps:
        table.do("choose", detail="King of clubs for 2 of hearts")
        assert 14 in cards(table)
        assert 51 in cards(table, "Ally")


def test_split_card_gives_two_halves_once_a_round():
    table = scene(race="nimbri", abilities=[bolt()], cards=["Q clubs", "K hearts"]).until("Hero")
    table.do("split_card", detail="Queen of clubs")
    assert notes(table, "crystallises") == ["crystallises 6 of clubs"] * 2
    assert (50 in cards(table), table.offers("split_card")) == (False, [])
    assert table.next_round("Hero").offers("split_card")


@pytest.mark.parametrize(("race", "gift"), [("halfling", "Halfling"), ("firbolg", "Vanish")])
def test_a_gift_of_once_a_rest_comes_back_with_one(race, gift):
    scenario = camp("cardenveil", {"race": race})
    state = worn(scenario, spent={gift: 1})
    assert rested(scenario, (), state)["A"].spent == {gift: 1}
    assert rested(scenario, "short", state)["A"].spent == {}
