"""Fights that a sensible side can end, and that must not run to the last round."""

import pytest

from estoc.agents import make_agent
from estoc.rules import Battle
from support.arenas import arena, room

AGENTS = ["tactician", "brute"]
CLUB = {"name": "Club", "to_hit": 30, "damage": "100 bludgeoning"}
BOW = {"name": "Bow", "to_hit": 4, "damage": "1d8 piercing", "range": "80 ft"}
BASHER = {"name": "Basher", "hp": 300, "ac": 30, "initiative": 20, "at": [10, 0], "attacks": [CLUB]}
TROLL = {"from": "troll", "at": [11, 0]}


def played(ruleset, party, foes, rows, agent="tactician", **more):
    battle = Battle(arena(party, foes, rows, ruleset=ruleset, **more), 0, events=True)
    battle.play({side: make_agent(agent) for side in ("party", "foes")})
    return battle


def soldier(name, x, **sheet):
    axe = {"name": "Axe", "to_hit": 8, "damage": "2d6 slashing"}
    return {"name": name, "at": [x, 0], "hp": 15, "ac": 10, "attacks": [axe]} | sheet


def body(name, x, ruleset):
    saves = {"traits": ["death_saves"]} if ruleset == "srd52" else {}
    return soldier(name, x, current_hp=0 if saves else -1, stable=True, **saves)


def declared(battle, actor):
    return [event for event in battle.events if event.kind == "declare" and event.actor == actor]


@pytest.mark.parametrize("ruleset", ["srd52", "srd35"])
def test_a_body_in_a_corridor_does_not_keep_two_sides_apart(ruleset):
    party = [soldier("Hero", 0), body("Body", 1, ruleset)]
    assert played(ruleset, party, [soldier("Foe", 2)], ["..."]).end_reason == "defeat"


def test_with_a_body_of_each_side_between_them_one_backs_off():
    party = [soldier("Hero", 2), body("Ours", 3, "srd52")]
    foes = [soldier("Foe", 5), body("Theirs", 4, "srd52")]
    assert played("srd52", party, foes, ["." * 8]).end_reason == "defeat"


def test_a_body_that_it_can_walk_round_is_left_alone():
    party = [soldier("Hero", 0), body("Body", 1, "srd52")]
    battle = played("srd52", party, [soldier("Foe", 2, fixed_initiative=30)], room(3, 2))
    assert "Body" not in {event.target for event in declared(battle, "Foe")}


@pytest.mark.parametrize("agent", AGENTS)
def test_a_wizard_keeps_its_slots_for_the_troll_and_spares_its_ally(agent):
    """Four cones of 20 are enough for 63 hit points, and three are not."""
    cone = {"name": "Cone", "level": 1, "area": "cone 15 ft", "effects": {"damage": "20 fire"}}
    wizard = {
        "name": "Wizard",
        "at": [0, 1],
        "level": 5,
        "hp": 20,
        "spellcasting": {"ability": "int", "slots": [4]},
        "spells": ["mage_armour", "magic_missile", cone],
    }
    battle = played("srd35", [BASHER, wizard], [TROLL], room(14, 2), agent)
    assert [e.detail for e in declared(battle, "Wizard") if e.rule == "power"] == ["Cone"] * 4
    assert battle.winner == "party"
    assert not [e for e in battle.events if (e.rule, e.target) == ("fire", "Basher")]


@pytest.mark.parametrize("agent", AGENTS)
@pytest.mark.parametrize("ruleset", ["srd52", "srd35"])
def test_an_archer_closes_in_to_burn_the_troll(ruleset, agent):
    flame = {"name": "Flame", "range": "15 ft", "effects": {"damage": "4d6 fire"}}
    archer = {"name": "Archer", "hp": 30, "at": [0, 1], "attacks": [BOW], "powers": [flame]}
    assert played(ruleset, [BASHER, archer], [TROLL], room(14, 2), agent).winner == "party"


@pytest.mark.parametrize("agent", AGENTS)
@pytest.mark.parametrize(("perch", "weapon"), [("9", "Shortbow"), ("1", "Battleaxe")])
def test_a_gnoll_draws_its_bow_only_if_its_axe_can_reach_nobody(agent, perch, weapon):
    sentry = {"name": "Sentry", "at": [0, 0], "hp": 90, "speed": 0, "attacks": [BOW]}
    gnoll = {"from": "gnoll", "at": [5, 0], "hp": 90}
    battle = played("srd35", [sentry], [gnoll], [perch + "." * 6], agent, round_limit=4)
    deeds = [(event.rule, event.detail) for event in declared(battle, "Gnoll")]
    assert {detail for rule, detail in deeds if rule == "attack"} == {weapon}
    assert [rule for rule, _ in deeds].count("draw_weapon") == (weapon == "Shortbow")
