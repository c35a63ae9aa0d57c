"""Campaign mode, and the latest text's advantage on a valeur brute."""

import pytest

from estoc.rules import InputError
from estoc.rules.cardenveil.cards.deck import cost
from support.table import Table, hero, npc

FLARE = {"name": "Flare", "range": 9, "effects": [{"damage": "1 x raw fire"}]}


def price(ability, **sheet):
    table = Table([hero(abilities=[ability], cards=["king diamonds"], **sheet)], [npc()])
    caster = table.battle.creatures[0]
    return cost(table.battle, caster, caster.abilities[0])


@pytest.mark.parametrize("deck", ["2-8", "2 à 8", [2, 8]])
def test_the_deck_holds_only_its_range(deck):
    table = Table([hero()], [npc()], deck=deck)
    assert table.field("", "deck") == sum(0b11111110 << 13 * suit for suit in range(4))


@pytest.mark.parametrize("deck", ["8-2", 8, "2-20", [1, 2, 3], {"low": 2}])
def test_a_bad_deck_is_refused(deck):
    with pytest.raises(InputError, match="such as 2-8"):
        Table([hero()], [npc()], deck=deck)


def test_a_hand_holds_no_card_that_the_deck_lacks():
    with pytest.raises(InputError, match="has no 'king spades'"):
        Table([hero(cards=["king spades"])], [npc()], deck="2-8")


def test_perfection_adds_damage_and_cheapens_diamond_abilities_made_with_the_weapon():
    sword = {"from": "longsword", "perfection": 2}
    assert Table([hero(weapons=[sword])], [npc()]).until("Hero").strike(4) == 4 + 2
    cut = {"name": "Cut", "cost": "10 diamonds", "effects": [{"attack": "weapon"}]}
    assert price(cut, weapons=[sword]) == 8
    assert price(cut | {"cost": "10 spades"}, weapons=[sword]) == 10
    assert price(FLARE | {"cost": "10 diamonds"}, weapons=[sword]) == 10


def test_an_unmastered_weapon_has_no_properties():
    for mastered, damage in ((True, 3 + 4), (False, 3)):
        rapier = {"from": "rapier", "mastered": mastered}
        table = Table([hero(weapons=[rapier], stats={"agility": 18})], [npc()])
        assert table.until("Hero").strike(3) == damage


def test_suit_mastery_takes_one_off_for_each_level():
    assert price(FLARE | {"cost": "10 hearts"}, masteries={"cœur": 3}) == 7
    assert price(FLARE | {"cost": "10 clubs"}, masteries={"cœur": 3}) == 10


def test_element_mastery_adds_to_the_spirit_modifier():
    for element, dice in (("feu", [1, 2, 3]), ("ice", [1, 2])):
        sheet = hero(abilities=[FLARE], stats={"spirit": 14}, masteries={element: 1})
        assert Table([sheet], [npc()]).until("Hero").strike(*dice, verb="ability") == sum(dice)


def test_a_mastery_is_of_a_suit_or_an_element():
    with pytest.raises(InputError, match="a suit or an element"):
        Table([hero(masteries={"slashing": 1})], [npc()])


@pytest.mark.parametrize(
    ("ruling", "dice", "damage"),
    [("dice", [6, 1, 2, 5], 1 + 2), ("whole", [6, 1, 2, 4, 5, 5], 2 + 4)],
)
def test_raw_advantage(ruling, dice, damage):
    sheet = hero(abilities=[FLARE], stats={"spirit": 14}, conditions=["disoriented"])
    table = Table([sheet], [npc()], rulings={"raw_advantage": ruling}).until("Hero")
    assert table.strike(*dice, verb="ability") == damage
