"""What people write by mistake, and what a game master reads back."""

import pytest

from estoc.agents import make_agent
from estoc.app.check.sheets import sheet_lines
from estoc.app.log.telling import Narrator, log_lines
from estoc.rules import Battle, InputError, load_scenario
from estoc.rules.naming import names_of

from .built import scenario_of, sheet_of


@pytest.mark.parametrize(
    ("keys", "advice"),
    [
        ({"from": "Paladin 7"}, "write `class: paladin 7`"),
        ({"from": "rôdeur"}, "write `class: ranger`"),
        ({"class": "wizard", "cantrips": ["fire bolt"]}, "goes under `spells`"),
        ({"class": "warlock", "Invocations": ["agonizing blast"]}, "goes under `choices`"),
        ({"class": "fighter", "fighting_style": "archery"}, "goes under `feats`"),
        ({"class": "fighter", "armure": "harnois"}, "goes under `items`"),
        ({"class": "fighter", "STR": 18}, "goes under `stats`"),
        ({"class": "fighter", "race": "Half-Elf"}, "Tiefling, Other. The last has no traits"),
        ({"class": "fighter", "feats": "Great Weapon Master"}, "is not in the SRD"),
    ],
)
def test_a_slip_gets_advice(keys, advice):
    with pytest.raises(InputError, match=advice):
        scenario_of(**keys)


@pytest.mark.parametrize(
    ("kind", "slows"), [("barbarian 5", False), ("barbarian 4/fighter 1", True)]
)
def test_a_barbarians_weapon_mastery_is_for_melee_weapons(kind, slows):
    weapons = {each.name: each.tags for each in sheet_of(kind, items=["longbow", "maul"]).weapons}
    assert ("slow" in weapons["Longbow"], "topple" in weapons["Maul"]) == (slows, True)


def test_a_sheet_names_the_spells_that_are_already_cast():
    lines = list(sheet_lines(scenario_of(**{"class": "wizard 3"})))
    assert "  Already cast, and not counted above: Mage Armor" in lines


def test_a_log_leaves_out_bookkeeping_and_what_was_never_summoned():
    battle = Battle(load_scenario("srd52-green-dragon"), 1, events=True)
    agent = make_agent("tactician")
    while not any(event.rule == "one_slot_a_turn" for event in battle.events):
        battle.choose(agent.choose(battle))
    text = "\n".join(log_lines(battle, 1, {"party": "tactician", "foes": "tactician"}))
    assert "Paladin (party)" in text
    assert "Fey Steed 1" in battle.roster()
    assert [each for each in ("Magic:", "One slot", "Fey Steed") if each in text] == []
    entries = Narrator(names_of(battle.scenario)).entries(battle.events)
    told = [place for entry in entries for place in range(entry.first, entry.stop)]
    assert told == list(range(len(battle.events)))  # a replay takes each event's changes from these
