"""Interventions and Précipitation [2-3, 6]. Foe's initiative is 10 unless said otherwise."""

from fractions import Fraction
from itertools import product

import pytest

from support.duels import farthest_move, foe_turn, hero_turn
from support.table import Table, hero, npc

ROAR = {
    "name": "Roar",
    "use": "legendary action",
    "range": 18,
    "effects": [{"damage": "2 arcane"}],
}
BOSS = {"legendary_actions": 3, "abilities": [ROAR]}


def attacked(*weapons, **keys):
    return foe_turn(*weapons, **keys).do("attack", target="Hero")


def roared_at(foe=None, **keys):
    """Hero has played its turn, and Foe declares a legendary action."""
    table = hero_turn(foe=BOSS | (foe or {}), **keys).do("dodge").bonus("dash").skip()
    return table.do("legendary_action", target="Hero")


def is_playing(table, manner, name="Hero"):
    return (table.decision.actor, table.decision.kind, table.decision.trigger) == (
        name,
        "turn",
        manner,
    )


def order_of_attacks(table):
    return [event.actor for event in table.events("attack")]


def test_intervention_resolves_before_the_npcs_action():
    table = attacked().do("intervention", dice=[11])
    assert table.strike(2) == 2
    table.skip(dice=[3]).settle()
    assert order_of_attacks(table) == ["Hero", "Foe"]
    assert table["Hero"].damage_taken == 3
    assert not table.until("Hero").offers("attack")


def test_intervention_must_exceed_the_initiative_and_a_failure_spends_nothing():
    table = attacked().do("intervention", dice=[10, 3]).settle()
    assert order_of_attacks(table) == ["Foe"]
    assert [table.field("Hero", f) for f in ("actions", "bonus_actions", "reactions")] == [1, 1, 1]


def test_intervention_is_tried_once_in_each_npcs_turn():
    table = attacked(foe={"bonus_action": True}, others=[npc("Next", (4, 5), initiative=5)])
    table.do("intervention", dice=[1, 3]).settle()
    assert ("Hero", "intervention") not in table.bonus("second_attack", dice=[3]).declined()
    assert table.until("Next").do("dodge").offers("intervention")


def test_intervention_not_tried_on_the_action_is_open_on_the_bonus_action():
    table = attacked(foe={"bonus_action": True}).settle(dice=[3])
    assert table.bonus("second_attack").offers("intervention")


def test_intervention_allows_an_action_or_a_bonus_action_but_not_both():
    table = attacked().do("intervention", dice=[11]).bonus("dash")
    assert {option.verb for option in table.decision.options} == {"pass", "move"}


def test_intervention_movement_counts_as_one_of_the_two_uses():
    table = foe_turn(at=(0, 0), foe={"at": (23, 15)}).do("dodge").do("intervention", dice=[11])
    table.do("move", cell=(3, 0)).skip().until("Hero", trigger="turn")
    assert farthest_move(table) == 10 - 3
    assert farthest_move(table.do("move", cell=(4, 0))) == 0


def test_intervention_to_move_needs_no_action_left():
    table = foe_turn(others=[npc("B", (9, 9), initiative=9), npc("C", (9, 12), initiative=8)])
    table.do("dodge").do("intervention", dice=[11]).do("dodge").skip().until("B")
    table.do("dodge").do("intervention", dice=[11]).bonus("dash").skip().until("C")
    table.do("dodge").do("intervention", dice=[11])
    assert {option.verb for option in table.decision.options} == {"pass", "move"}


def test_intervention_that_makes_the_action_illegal_lets_the_npc_choose_again():
    table = attacked().do("intervention", dice=[11]).do("move", cell=(1, 5)).settle().skip()
    assert order_of_attacks(table) == []
    assert is_playing(table, "turn", "Foe")
    assert table.payers("dodge") == {"action"}


def test_intervention_that_fells_the_npc_stops_its_action():
    table = attacked(foe={"hp": 2}, others=[npc("Next", (20, 5), initiative=5)])
    table.do("intervention", dice=[11]).strike(2, target="Foe")
    assert table.skip()["Hero"].damage_taken == 0
    assert is_playing(table, "turn", "Next")


def test_intervention_cancels_an_intercepted_attack_that_is_out_of_reach():
    table = foe_turn(allies=[hero("Ally", (5, 6))]).do("attack", target="Ally")
    table.react("bastion", dice=[20]).do("intervention", dice=[20])
    table.bonus("shove", dice=[20, 1]).settle().skip()
    assert order_of_attacks(table) == []
    assert table.payers("dodge") == {"action"}


@pytest.mark.parametrize(("face", "succeeds"), [(18, True), (17, False)])
def test_intervention_against_a_hazard_meets_its_own_dc(face, succeeds):
    pit = {"name": "Pit", "at": [5, 5], "dc": 18, "effects": [{"damage": "3 fire"}]}
    table = Table([hero()], [npc()], hazards=[pit]).do("intervention", dice=[face])
    assert is_playing(table, "intervention") == succeeds


def test_intervention_by_several_players_goes_in_the_order_that_they_choose():
    table = attacked(allies=[hero("Ally", (6, 6))])
    table.do("intervention", dice=[11]).do("intervention", dice=[12])
    table.do("next_to_play", target="Ally").strike(2)
    table.skip().strike(2)
    table.skip(dice=[3]).settle()
    assert order_of_attacks(table) == ["Ally", "Hero", "Foe"]


def test_intervention_and_precipitation_are_not_for_npcs_nor_against_allies():
    table = hero_turn(allies=[hero("Ally", (1, 1))])
    verbs = {verb for _, verb in table.do("attack", dice=[3]).declined()}
    assert not verbs & {"intervention", "precipitation"}


def test_precipitation_rolls_with_advantage_and_plays_action_and_bonus_action():
    table = attacked().react("precipitation", dice=[4, 11])
    assert is_playing(table, "precipitation")
    assert table.strike(3) == 3
    assert table.strike(2, verb="second_attack") == 2
    assert table.offers("move")
    table.skip(dice=[3]).until("Hero", trigger="turn")
    assert table["Hero"].damage_taken == 3
    assert {option.verb for option in table.decision.options} == {"pass", "move"}


def test_precipitation_that_fails_spends_the_reaction():
    table = attacked().react("precipitation", dice=[10, 4, 3]).settle()
    assert order_of_attacks(table) == ["Foe"]
    assert [table.field("Hero", f) for f in ("actions", "bonus_actions", "reactions")] == [1, 1, 0]
    assert not table.do("move", cell=(6, 6)).offers("precipitation")


def test_precipitation_is_simultaneous_so_a_felled_npc_still_strikes():
    table = attacked(foe={"hp": 2}).react("precipitation", dice=[11, 1])
    table.strike(2)
    table.skip(dice=[3]).settle()
    assert table["Hero"].damage_taken == 3
    assert table.battle.winner == "party"


def test_precipitation_can_fell_both_and_end_in_a_draw():
    table = attacked(current_hp=3, foe={"hp": 2}).react("precipitation", dice=[11, 1])
    table.strike(2)
    table.skip(dice=[3]).settle()
    assert (table["Hero"].hp, table["Foe"].hp) == (0, 0)
    assert (table.decision, table.battle.winner) == (None, None)


def test_precipitation_does_not_outrun_the_blow():
    table = attacked().react("precipitation", dice=[11, 1]).do("move", cell=(1, 5)).settle()
    table.skip(dice=[3]).settle()
    assert table["Hero"].damage_taken == 3


def chance_to_rush(declared_against):
    """Every initiative that the NPC's d20 gives, against every pair of d20."""
    successes = 0
    for initiative in range(1, 21):
        table = declared_against({"initiative": initiative})
        for option in table.offers("precipitation"):
            index = table.decision.options.index(option)
            for dice in product(range(1, 21), repeat=2):
                battle = table.battle.clone()
                battle.manual_dice = False
                battle.script_dice(dice)
                battle.choose(index)
                successes += battle.decision.trigger == "precipitation"
    return Fraction(successes, 20**3)


def test_precipitation_succeeds_513_times_in_800():
    assert chance_to_rush(lambda foe: foe_turn(foe=foe).do("dodge")) == Fraction(513, 800)


def test_borrowed_round_succeeds_303_times_in_1600():
    assert chance_to_rush(roared_at) == Fraction(303, 1600)


@pytest.mark.parametrize(("face", "succeeds"), [(15, False), (16, True)])
def test_borrowed_round_must_exceed_ten_plus_the_initiative(face, succeeds):
    table = roared_at({"initiative": 5}).react("precipitation", dice=[face, 1])
    assert is_playing(table, "precipitation") == succeeds


def test_borrowed_round_takes_only_what_was_used_from_the_next_round():
    table = roared_at({"initiative": 5}).react("precipitation", dice=[16, 1])
    assert table.strike(3) == 3
    table.next_round("Hero")
    assert not table.offers("attack")
    assert table.payers("dash") == {"bonus_action"}
    assert table.next_round("Hero").offers("attack")


def test_borrowed_round_draws_no_card_and_advances_no_duration():
    spark = {"name": "Spark", "cost": "9 spades", "range": 18, "effects": [{"damage": "1 fire"}]}
    table = foe_turn(abilities=[spark], cards=["2 of hearts"], foe=BOSS | {"initiative": 5})
    table.until("Hero").do("dodge").skip().do("legendary_action", target="Hero")
    hand = table.field("Hero", "hand")
    table.react("precipitation", dice=[16, 1])
    assert is_playing(table, "precipitation")
    assert table.field("Hero", "hand") == hand
    assert "dodging" in table["Hero"].effects


@pytest.mark.parametrize("limit", [0, 1, 2])
def test_borrow_limit(limit):
    alert = {"name": "Alert", "use": "free action", "uses": 1, "effects": [{"extra_reactions": 3}]}
    allies = [hero("Ann", (1, 1)), hero("Bo", (1, 3))]
    table = hero_turn(
        abilities=[alert],
        allies=allies,
        foe=BOSS | {"initiative": 5},
        rulings={"borrow_limit": limit},
    )
    table.do("free_ability").settle()
    borrowed = 0
    for _ in range(3):
        table.until("Foe", "special").do("legendary_action", target="Hero")
        if table.decision.actor == "Hero" and table.offers("precipitation"):
            table.react("precipitation", dice=[20, 20]).until("Hero").strike(2)
            table.strike(2, verb="second_attack")
            borrowed += 1
    assert borrowed == limit
    for _ in range(limit):
        assert not table.next_round("Hero").offers("attack")
    assert table.next_round("Hero").offers("attack")
