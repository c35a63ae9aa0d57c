"""Creatures whose fall is not their end: mythic monsters and regenerators."""

import pytest

from estoc.agents.scripted.simple import Brute
from estoc.agents.tactician.agent import Tactician
from estoc.app.gaps_report import warning_lines
from support.d20_table import hero, monster

from .scenes import Table, duel, power

SMITE = power("Smite", {"damage": "60 force"})
CROWN = power("Crown", {"damage": "7 fire"}, tags=["mythic"])


def king(*traits, **sheet):
    foe = {"hp": 50, "traits": [{"mythic": 40}, *traits]} | sheet
    return duel({"powers": [SMITE]}, foe)


def test_mythic_phase_comes_once_and_no_damage_carries_over():
    table = king().cast("Smite")
    assert (table["Foe"].status, table["Foe"].hp) == ("standing", 40)
    assert table.last("heal").rule == "mythic"
    assert table.cast("Smite")["Foe"].status == "dead"


def test_mythic_actions_wait_for_the_phase():
    assert not king(powers=[CROWN]).until("Foe").offers("power")
    assert king(powers=[CROWN]).cast("Smite").until("Foe").cast("Crown")["Hero"].hp == 43


def test_mythic_phase_may_have_begun_before_the_scenario():
    assert king("mythic_active", powers=[CROWN]).until("Foe").offers("power")
    assert king("mythic_active").cast("Smite")["Foe"].status == "dead"


def test_mythic_phase_brings_back_what_its_traits_say():
    breath = power("Breath", {"damage": "1 fire"}, recharge=6)
    for traits, spent in (((), 1), (("mythic_recharges",), 0)):
        table = king(*traits, powers=[breath]).until("Foe").cast("Breath").until("Hero")
        assert table.cast("Smite").field("Foe", "used:Breath") == spent
    table = king({"mythic_temporary_hp": 25}).cast("Smite").cast("Smite")
    assert table["Foe"].hp == 40 + 25 - 60


def test_mythic_phase_brings_back_legendary_resistances():
    hex_ = power("Hex", {"inflict": "prone"}, save="wis", dc=30)
    for traits, used in (([], 1), (["mythic_resistances"], 0)):
        foe = {"hp": 50, "legendary_resistances": 1, "traits": [{"mythic": 40}, *traits]}
        table = duel({"powers": [SMITE, hex_]}, foe).do("power", item="Hex", dice=[2])
        table.do("legendary_resistance").cast("Smite")
        assert table.field("Foe", "legendary_resistances_used") == used


TROLL = {"hp": 50, "traits": [{"regeneration": 15}, "regeneration_stopped_by_fire"]}
SPARK = power("Spark", {"damage": "1 fire"}, use="action")


def felled(*powers, foe=TROLL, **scenario):
    return duel({"powers": [SMITE, *powers]}, foe, **scenario).cast("Smite")


def test_regeneration_keeps_the_fight_going():
    table = felled()
    assert (table["Foe"].status, table.battle.end_reason) == ("down", None)
    assert (table.until("Foe")["Foe"].status, table["Foe"].hp) == ("standing", 15)


def test_regeneration_stopped_on_the_fallen_wins_the_fight():
    table = felled(SPARK).cast("Spark")
    assert table.events("note", "regeneration_stopped")
    assert (table.battle.winner, table["Foe"].status) == ("party", "dead")


def test_regeneration_that_cannot_heal_kills_as_the_turn_starts():
    table = felled(power("Chill", {"special": "no_healing", "rounds": 2})).cast("Chill").skip()
    assert (table.battle.winner, table["Foe"].status) == ("party", "dead")


@pytest.mark.parametrize(
    ("traits", "winner"),
    [
        (["regeneration_stopped_by_radiant"], "party"),
        (["regeneration_stopped_by_fire", "regeneration_needs_hp"], "party"),
        (["regeneration_stopped_by_radiant", "regeneration_at_zero"], None),
    ],
)
def test_regeneration_that_needs_a_hit_point_ends_at_zero(traits, winner):
    assert felled(foe={"hp": 50, "traits": [{"regeneration": 15}, *traits]}).battle.winner == winner


def test_regeneration_keeps_an_objective_unmet():
    table = felled(SPARK, objectives=[{"side": "party", "fell": "Foe"}])
    assert table.battle.end_reason is None
    assert table.cast("Spark").battle.end_reason == "objective"


def test_regeneration_makes_the_round_limit_a_draw():
    table = Table([hero(powers=[SMITE], fixed_initiative=1)], [monster(**TROLL)], round_limit=1)
    table.until("Hero").cast("Smite").skip()
    assert (table.battle.winner, table.battle.end_reason) == (None, "round_limit")


@pytest.mark.parametrize("agent", [Tactician, Brute])
def test_agents_burn_the_fallen_rather_than_hit_harder(agent):
    frost = power("Frost", {"damage": "30 cold"}, use="action")
    table = duel({"powers": [SMITE | {"uses": 1}, frost, SPARK]}, TROLL).cast("Smite")
    chosen = table.decision.options[agent().pick(table.battle, table.decision)]
    assert chosen.item == "Spark"


def test_a_report_names_a_regenerator_that_nothing_can_kill():
    [line] = warning_lines(felled().battle.scenario)
    assert "kill Foe" in line
    assert "fire damage" in line
    assert not warning_lines(felled(SPARK).battle.scenario)
