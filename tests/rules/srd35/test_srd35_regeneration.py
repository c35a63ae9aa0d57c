"""Regeneration, and how a fight against a regenerator ends."""

import pytest

from estoc.agents.tactician.agent import Tactician
from estoc.rules import Battle, load_scenario
from support.d20_table import SWORD, hero, monster
from support.srd35_table import scene

BRAND = SWORD | {"name": "Brand", "damage": "4 bludgeoning + 1 fire"}


def felled(damage, *more, traits=(), **weapon):
    """It has 20 hit points, and regains 5 a round."""
    own = hero(attacks=[SWORD | {"damage": damage} | weapon, *more])
    table = scene([own], [monster(hp=20, traits=[{"regeneration": 5}, *traits])])
    table.strike(15, item="Sword")
    return table


def test_regeneration_keeps_the_fight_going_and_gets_it_up():
    table = felled("28 slashing")
    assert (table["Foe"].status, table.battle.end_reason) == ("down", None)
    assert table.next_round("Hero")["Foe"].status == "down"
    assert table.next_round("Hero")["Foe"].status == "standing"


def test_regeneration_does_not_bring_back_the_dying():
    assert felled("25 fire").battle.winner == "party"


@pytest.mark.parametrize(("damage", "ending"), [(65, None), (66, "stalemate")])
def test_regeneration_makes_a_stalemate_once_it_is_out_for_a_minute(damage, ending):
    battle = felled(f"{damage} slashing").battle
    assert (battle.winner, battle.end_reason) == (None, ending)


def test_regeneration_makes_no_stalemate_while_fire_is_at_hand():
    assert felled("90 slashing", BRAND).battle.end_reason is None


def test_coup_de_grace_threatens_a_regenerator_only_with_what_wounds_it():
    table = felled("40 slashing", BRAND | {"natural": True}).next_round("Hero")
    assert table.act("coup_de_grace", item="Sword")["Foe"].status == "down"
    table.next_round("Hero").act("coup_de_grace", 2, item="Brand")
    assert table.last("check").against == 10 + 2 * 4 + 1
    assert table.battle.winner == "party"


@pytest.mark.parametrize(
    ("bane", "damage", "tags", "hp"),
    [
        ("bludgeoning", "9 bludgeoning", [], 11),
        ("bludgeoning", "9 fire", [], 20),
        ("nothing", "9 acid", [], 20),
        ("silvered_and_good", "9 slashing", ["silvered"], 20),
        ("silvered_and_good", "9 slashing", ["silvered", "good"], 11),
    ],
)
def test_regeneration_may_name_what_deals_it_normal_damage(bane, damage, tags, hp):
    assert felled(damage, traits=[f"regeneration_stopped_by_{bane}"], tags=tags)["Foe"].hp == hp


def test_regeneration_ends_under_the_torches_of_tacticians():
    party = [{"from": "fighter", "count": 3, "at": [0, 0]}]
    sides = {"party": party, "foes": [{"from": "troll", "at": [4, 0]}]}
    scenario = load_scenario({"ruleset": "srd35", "map": "......\n" * 4, "sides": sides})
    battle = Battle(scenario, 0)
    battle.play({side: Tactician() for side in sides})
    assert (battle.winner, battle.roster()["Troll"].status) == ("party", "dead")
