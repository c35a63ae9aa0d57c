"""Consumables, Imprégnation, Échange d'équipement and Canalisation [5, 8]."""

import pytest

from support.duels import BOLT, foe_turn, hero_turn

WISE = {"spirit": 16}  # +3
DISTANT = {"at": (12, 5)}
POTION = {"name": "Potion", "use": "consumable", "effects": [{"heal": "2d4+2"}]}
OIL = {"name": "Oil", "use": "consumable", "coating": "ice"}


def by_a_fire(at=(5, 7), **keys):
    return hero_turn("flail", stats=WISE, terrain=[{"at": list(at), "element": "fire"}], **keys)


def damage_by_type(table):
    return [(event.rule, event.amount) for event in table.events("damage")]


def test_consumable_takes_a_bonus_action_and_is_used_up():
    table = hero_turn(current_hp=10, consumables=[POTION])
    assert table.payers("consumable") == {"action", "bonus_action"}
    assert table.bonus("consumable", dice=[3, 1]).settle()["Hero"].hp == 10 + 3 + 1 + 2
    assert not table.next_round("Hero").offers("consumable")


@pytest.mark.parametrize(("skills", "survival"), [([], 3), (["survival"], 6)])
def test_imbue_adds_survie_in_the_element_of_a_source_at_hand(skills, survival):
    table = by_a_fire(skills=skills).bonus("imbue")
    table.strike(5)
    assert damage_by_type(table) == [("piercing", 5), ("fire", survival)]


def test_imbue_can_spend_a_consumable():
    table = hero_turn("flail", stats=WISE, consumables=[OIL]).bonus("imbue")
    table.strike(5)
    assert damage_by_type(table) == [("piercing", 5), ("ice", 3)]
    assert not table.next_round("Hero").offers("imbue")


def test_imbue_is_not_offered_without_a_source_at_hand():
    assert not by_a_fire(at=(5, 8)).offers("imbue")


@pytest.mark.parametrize(("face", "damage"), [(5, 5 + 3), (1, 0)], ids=["hit", "missed"])
def test_imbued_weapon_serves_the_next_attack_alone(face, damage):
    table = by_a_fire().bonus("imbue").next_round("Hero")
    assert table.strike(face) == damage
    assert table.strike(5, verb="second_attack") == 5


def test_swap_takes_up_another_weapon():
    table = hero_turn("greatsword", "longbow", foe=DISTANT)
    assert not table.offers("attack")
    assert table.bonus("swap").strike(5) == 5
    assert table.last("attack").rule == "longbow"


def test_swap_offers_only_what_two_hands_can_hold():
    grips = {
        option.item for option in hero_turn("longbow", "flail", "shield", "dagger").stage("swap")
    }
    assert grips == {"Flail", "Shield", "Dagger", "Flail and Shield", "Shield and Dagger"}


def test_swap_is_not_offered_with_one_weapon():
    assert not hero_turn("flail").offers("swap")


def affordable(*catalysts, **costs):
    """Those spells that two cards worth 1 each pay for, after Canalisation.

    Esprit 16 takes 6 off every cost. Hero plays by Précipitation, so it draws no card.
    """
    spells = [BOLT | {"name": name, "cost": cost} for name, cost in costs.items()]
    cards = ["2 of clubs", "3 of clubs"]
    table = foe_turn(*catalysts, stats=WISE, abilities=spells, cards=cards).do("dodge")
    table.react("precipitation", dice=[20, 20]).bonus("channel").settle()
    return {option.item for option in table.offers("ability")}


@pytest.mark.parametrize(("catalyst", "bonus"), [("focus", 1), ("staff", 2)])
def test_channel_lowers_the_cost_of_its_colour_by_esprit_and_its_bonus(catalyst, bonus):
    most = 2 + 6 + 3 + bonus
    costs = {"exact": f"{most} hearts", "dear": f"{most + 1} hearts", "other": "9 spades"}
    assert affordable({"from": catalyst, "suit": "hearts"}, **costs) == {"exact"}


def test_channel_with_two_catalysts_combines_their_colours():
    foci = [{"from": "focus", "name": suit, "suit": suit} for suit in ("hearts", "spades")]
    costs = {"red": "12 hearts", "black": "12 spades", "other": "9 diamonds"}
    assert affordable(*foci, **costs) == {"red", "black"}


def test_channel_gives_advantage_to_attacks_with_the_catalyst():
    assert hero_turn("staff", stats=WISE, foe=DISTANT).bonus("channel").strike(2, 6, 3) == 6 + 3


def test_channel_gives_no_advantage_to_another_weapon():
    assert hero_turn("flail", "focus").bonus("channel").strike(2, item="Flail") == 2


def test_channel_gives_advantage_to_raw_values():
    table = hero_turn("staff", stats=WISE, abilities=[BOLT], foe=DISTANT).bonus("channel")
    assert table.strike(1, 6, 2, 5, 4, verb="ability") == 6 + 5 + 4


def test_channelling_lasts_this_round_and_the_next():
    table = hero_turn("staff", foe=DISTANT).bonus("channel")
    assert table.next_round("Hero").strike(2, 6, 3) == 6
    assert table.next_round("Hero").strike(2) == 2


@pytest.mark.parametrize("weapons", [["flail"], ["greatsword", "focus"]], ids=["none", "stowed"])
def test_channel_needs_a_catalyst_in_hand(weapons):
    assert not hero_turn(*weapons).offers("channel")
