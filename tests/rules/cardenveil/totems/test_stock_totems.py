"""The five stock totems, with the game's own examples."""

import pytest

from support.powers import cast, harm, has, knowing, power
from support.table import hero
from support.totems import CLUBS, bearing, change, feed, hand

TRIP = power({"inflict": "prone"}, save="athletics", dc=12)


def counts(table):
    return sorted({len(each.detail.split(" + ")) for each in table.offers("change_roll")})


def test_amplified_damage_makes_a_critical_of_a_5_on_a_d8_with_three_cards():
    table = bearing("amplified-damage", own={"weapons": ["longsword", "shield"]})
    change(table.do("attack", item="Longsword", dice=[5]), 3, 2).settle()
    assert (harm(table), hand(table)) == (8 + 2, [])
    assert table.last("roll", "critical").dice == (2,)


def test_amplified_damage_turns_a_miss_into_a_hit():
    table = bearing("Dégâts amplifiés").do("attack", dice=[1])
    assert (harm(change(table, "2 of clubs").settle()), len(hand(table))) == (2, 2)


def test_change_roll_is_offered_with_no_card_to_spare():
    assert counts(bearing("amplified-damage").do("attack", dice=[6])) == [1, 2]


def test_amplified_damage_leaves_a_magical_attack_alone():
    table = bearing("amplified-damage", own={"weapons": ["staff"]}, foe={"at": [12, 5]})
    assert ("Hero", "change_roll") not in table.do("attack", dice=[5]).declined()


@pytest.mark.parametrize(("face", "cards", "taken"), [(7, 2, 3), (8, 1, 6), (4, 2, 0)])
def test_roll_reduction_takes_2_off_an_enemys_die_for_each_card(face, cards, taken):
    table = bearing("roll-reduction", first="Foe").do("attack", dice=[face])
    change(table.until("Hero", "reaction", "die_cast"), cards).settle()
    assert (harm(table, "Hero"), len(hand(table))) == (taken, 2 - cards)


def test_roll_reduction_is_offered_on_a_save_only_with_the_cards_that_turn_it():
    table = bearing("roll-reduction", own=knowing(TRIP)).do("ability", dice=[14])
    assert counts(table.until("Hero", "reaction", "die_cast")) == [2]
    assert has(change(table, 2).settle(), "Foe", "prone")
    table = cast(bearing("roll-reduction", own=knowing(TRIP)), 18)
    assert not table.events("note", "roll_reduction")
    assert not has(table, "Foe", "prone")


def test_multiple_reactions_gives_one_for_each_card_in_this_round():
    table = bearing("multiple-reactions", first="Foe").do("attack", dice=[6])
    table.until("Hero", "reaction", "damage_roll").react("parry")
    feed(table, "automatic_ability", 2)
    assert (table.field("Hero", "reactions"), hand(table)) == (2, [])
    assert table.next_round("Foe").field("Hero", "reactions") == 1


def test_multiple_reactions_can_be_declined():
    table = bearing("multiple-reactions", first="Foe").do("attack", dice=[6])
    table.until("Hero", "reaction", "damage_roll").react("parry").skip()
    assert (table.field("Hero", "reactions"), hand(table)) == (0, CLUBS)


def test_reflexive_attack_takes_the_whole_hand_and_a_reaction():
    table = bearing("reflexive-attack", first="Foe").do("dodge")
    table.react("reaction_ability", item="Reflexive attack", dice=[6]).settle()
    assert (harm(table), hand(table), table.field("Hero", "reactions")) == (6, [], 0)


@pytest.mark.parametrize(("cards", "at"), [([], [6, 5]), (CLUBS, [9, 5])])
def test_reflexive_attack_needs_a_card_and_an_enemy_in_reach(cards, at):
    table = bearing("reflexive-attack", cards, foe={"at": at}, first="Foe").do("dodge")
    assert ("Hero", "reaction_ability") not in table.declined()


def test_strategic_draw_trades_the_hand_for_as_many_cards():
    table = bearing("strategic-draw")
    before = hand(table)
    after = hand(cast(table))
    assert (len(before), len(after), set(before) & set(after)) == (3, 3, set())
    assert table.field("Hero", "actions") == 0


def test_loaded_die_shows_a_cards_value_on_an_allys_die_once_a_round():
    ally = hero("Ally", (6, 6), weapons=["flail"])
    table = bearing("loaded-die", ["7 of clubs", "6 of clubs"], allies=[ally], first="Ally")
    table.do("attack", dice=[2]).until("Hero", "reaction", "die_cast")
    assert harm(change(table, "7 of clubs").settle()) == 7
    assert ("Hero", "change_roll") not in table.bonus("second_attack", dice=[2]).declined()


def test_loaded_die_rerolls_its_owners_die_instead():
    table = bearing("loaded-die").do("attack", dice=[3])
    assert harm(table.do("change_roll", item="Second throw", dice=[6]).settle()) == 6
    assert ("Hero", "change_roll") not in table.bonus("second_attack", dice=[2]).declined()


def test_a_reroll_is_offered_for_a_die_below_its_mean():
    lucky = {"triggers": {"when": "rolling", "cost": "discard", "effects": "reroll"}}
    assert harm(change(bearing(lucky).do("attack", dice=[2]), 1, 7).settle()) == 7
    assert ("Hero", "change_roll") not in bearing(lucky).do("attack", dice=[7]).declined()
