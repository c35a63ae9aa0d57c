"""Regeneration, and how a fight against a regenerator ends."""

import pytest

from estoc.agents.tactician.agent import Tactician
from estoc.app.log.telling import Narrator
from estoc.rules import Battle, load_scenario
from estoc.rules.loading.library import catalog_of
from estoc.rules.naming import Names, rule_names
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


@pytest.mark.parametrize(("uses", "ending"), [(2, "stalemate"), (3, None)])
def test_regeneration_makes_a_stalemate_if_the_fire_left_is_too_little(uses, ending):
    """Two flasks deal 20 at most, which leaves it at 0 hit points and not dying."""
    flask = {"name": "Flask", "uses": uses, "effects": {"damage": "1d10 fire"}}
    own = hero(attacks=[SWORD | {"damage": "90 slashing"}], powers=[flask])
    table = scene([own], [monster(hp=20, traits=[{"regeneration": 5}])])
    table.strike(15)
    assert table.battle.end_reason == ending


@pytest.mark.parametrize(("slots", "ending"), [([1, 1], "stalemate"), ([2, 1], None)])
def test_regeneration_counts_every_slot_that_fire_can_use(slots, ending):
    spark = {"name": "Spark", "level": 1, "effects": {"damage": "1d10 fire"}}
    magic = {"spellcasting": {"ability": "int", "slots": slots}, "spells": [spark]}
    own = hero(attacks=[SWORD | {"damage": "90 slashing"}], **magic)
    table = scene([own], [monster(hp=20, traits=[{"regeneration": 5}])])
    table.strike(15)
    assert table.battle.end_reason == ending


def test_nonlethal_damage_is_told_as_a_running_total_and_counts_as_dealt():
    """12, then 5 regained, then 12 and, 5 later, 12: the last 6 are beyond its 20 hit points."""
    table = felled("12 slashing")
    for _ in range(2):
        table.next_round("Hero").strike(15)
    narrator = Narrator(Names(rule_names(catalog_of("srd35")), "srd35"))
    lines = [narrator.tell(event) for event in table.events("damage")]
    assert [line.split(": ")[-1] for line in lines] == [
        f"20 hp left, {total} non-lethal in all" for total in (12, 19, 26)
    ]
    assert table["Hero"].damage_dealt == table["Foe"].damage_taken == 12 + 12 + 6
