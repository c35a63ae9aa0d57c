"""The map, the sides, objectives, hazards, rulings and definitions."""

import json
import pickle

import pytest

from estoc.rules import load_scenario
from estoc.rules.kernel.space.grid import DIFFICULT, OBSCURED, WALL, WATER
from support.scenario_files import document, refusal, written

WIDTH = 12


def cell(x, y):
    return y * WIDTH + x


def with_foes(*foes, **keys):
    data = document(**keys)
    data["sides"]["foes"] = list(foes)
    return data


def test_map_signs():
    scenario = load_scenario(document(foe={"at": [0, 1]}, map=["#.~*>7", "......"]))
    assert list(scenario.grid.terrain)[:6] == [WALL, 0, DIFFICULT, OBSCURED, 0, 0]
    assert list(scenario.grid.heights)[:6] == [0, 0, 0, 0, 0, 7]
    assert list(scenario.exits) == [4]


def test_terrain_is_laid_in_order_and_spares_walls():
    terrain = [
        {"from": [2, 1], "to": [0, 0], "difficult": "oui", "height": "12 m", "element": "eau"},
        {"at": [2, 1], "difficult": "non", "obscured": True},
        {"cells": [[10, 5]], "exit": True},
    ]
    scenario = load_scenario(document(terrain=terrain))
    assert [scenario.grid.terrain[cell(x, 1)] for x in range(4)] == [
        WALL,
        DIFFICULT | WATER,
        OBSCURED | WATER,
        0,
    ]
    assert [scenario.grid.heights[cell(x, 1)] for x in range(4)] == [0, 12, 12, 0]
    assert list(scenario.exits) == [cell(10, 5)]
    [(element, cells)] = scenario.rules.elements
    assert (scenario.rules.damage_types[element].id, cells) == ("water", [cell(1, 1), cell(2, 1)])


def test_the_largest_map_and_crowd():
    field = ["." * 200] * 200
    scenario = load_scenario(document(foe={"count": 255, "at": [199, 199]}, map=field))
    assert len({(creature.x, creature.y) for creature in scenario.creatures}) == 256
    assert "256 creatures" in refusal(document(foe={"count": 256}, map=field))
    assert "200×200" in refusal(document(map=[*field, "." * 200]))
    assert "200×200" in refusal(document(map=["." * 201] * 9))
    layers = [{"from": [0, 0], "to": [199, 199], "height": 1}] * 26
    assert "1,000,000 cells" in refusal(document(map=field, terrain=layers))


def test_a_group_fills_in_around_those_who_stand_alone():
    rats = {"name": "Rat", "count": 8, "at": [5, 3]}
    *pack, king = load_scenario(with_foes(rats, {"name": "King", "at": [5, 3]})).creatures[1:]
    ring = {(x, y) for x in (4, 5, 6) for y in (2, 3, 4)} - {(5, 3)}
    assert (king.x, king.y) == (5, 3)
    assert {(rat.x, rat.y) for rat in pack} == ring


def test_namesakes_are_numbered_across_groups():
    foes = [{"from": "wolf", "at": [5, 1]}, {"from": "Wolf", "count": 2, "at": [5, 4]}]
    names = [creature.name for creature in load_scenario(with_foes(*foes)).creatures]
    assert names == ["Hero", "Wolf 1", "Wolf 2", "Wolf 3"]


@pytest.mark.parametrize(
    ("names", "gm", "expected"),
    [(["a", "b"], None, 1), (["Foes", "b"], None, 0), (["a", "b"], "A", 0)],
)
def test_the_game_master_runs_the_npcs(names, gm, expected):
    data = document(gm=gm)
    data["sides"] = dict(zip(names, data["sides"].values(), strict=True))
    scenario = load_scenario(data)
    assert scenario.gm == expected
    assert [each.is_npc for each in scenario.creatures] == [expected == 0, expected == 1]


def test_sorting_a_documents_keys_keeps_the_game_masters_side():
    data = document()
    data["sides"] = dict(zip(["us", "them"], data["sides"].values(), strict=True))
    scenario = load_scenario(json.loads(json.dumps(load_scenario(data).document, sort_keys=True)))
    assert scenario.sides[scenario.gm] == "them"


def test_objectives():
    objectives = [
        {"survive": "5 rounds", "side": "foes"},
        {"reach": {"from": [9, 1], "to": [10, 1]}},
        {"protect": "hero"},
        {"fell": "Foe"},
        {"reach": [2, 2], "by": "Foe 2", "side": "foes"},
    ]
    scenario = load_scenario(document(foe={"count": 2}, objectives=objectives))
    assert [
        (o.rule.id, o.side, o.rounds, [each.name for each in o.creatures], list(o.cells))
        for o in scenario.objectives
    ] == [
        ("survive", 1, 5, [], []),
        ("reach_place", 0, 0, ["Hero"], [cell(9, 1), cell(10, 1)]),
        ("protect", 0, 0, ["Hero"], []),
        ("fell", 0, 0, ["Foe 1", "Foe 2"], []),
        ("reach_place", 1, 0, ["Foe 2"], [cell(2, 2)]),
    ]


TRAP = {"name": "Trap", "at": [3, 3], "effects": [{"damage": "2d6 fire"}]}


def test_a_hazard_is_an_actor_and_no_creature():
    scenario = load_scenario(document(hazards=[TRAP | {"at_round": 2, "every": 3, "dc": 15}]))
    assert [actor.name for actor in scenario.actors] == ["Hero", "Foe", "Trap"]
    assert len(scenario.creatures) == 2
    [ability] = scenario.actors[2].abilities
    assert (ability.cells, ability.threshold, ability.period, ability.dc) == (
        [cell(3, 3)],
        2,
        3,
        15,
    )


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (document(foe={"name": "HÉRO"}), "already taken"),
        (document(foe={"name": " "}), "cannot be empty"),
        (document(foe={"name": "a\x1b[2J"}), "control character"),
        (document(foe={"at": [1, 1]}), "overlaps Hero"),
        (document(foe={"at": None}), "needs a place"),
        (document(foe={"size": 4}), "no room for size 4"),
        (document(foe={"count": 50}), "no room for Foe 50"),
        (document(foe={"flees_at": "50 %"}), "no exit"),
        (document(foe={"hp": 10, "current_hp": 11}), "from 0 to Foe's 10 hp"),
        (document(sides={"party": [{"name": "A", "at": [1, 1]}]}), "exactly two sides"),
        (with_foes(), "'foes' has no creature"),
        (document(gm="villains"), "choose from party, foes"),
        (document(terrain=[{"at": [0, 0], "difficult": True}]), "inside a wall"),
        (document(terrain=[{"from": [1, 1], "difficult": True}]), "both its corners"),
        (document(terrain=[{"at": [1, 1], "element": "radiant"}]), "unknown element"),
        (document(objectives=[{"fell": "Hero"}]), "Hero is not of 'foes'"),
        (document(objectives=[{"fell": "Foo"}]), "did you mean 'Foe'?"),
        (document(objectives=[{"survive": 51}]), "raise round_limit"),
        (document(objectives=[{"survive": 3, "fell": "Foe"}]), "exactly one of"),
        (document(hazards=[TRAP | {"name": "Foe"}]), "already taken"),
        (document(hazards=[TRAP | {"effects": ["leap"]}]), "a hazard cannot `leap`"),
        (document(hazards=[TRAP | {"effects": [{"inflict": "charmed"}]}]), "only a creature"),
        (document(combinations={"diffusion": {"effects": [{"inflict": "stun"}]}}), "[22]"),
        (document(creatures={"a": {"from": "b"}, "b": {"from": "a"}}), "from itself"),
        (document(weapons={"a": {"from": "b"}, "b": {"from": "a"}}), "from itself"),
        (document(creatures={"unused": {"hp": "many"}}), "expected a number"),
        (document(creatures={f"c{n}": "wolf" for n in range(1001)}), "1,000 creature definitions"),
        (with_foes(*["wolf"] * 256), "foes[255]: over the limit of 256 creatures"),
        (document(foe={"from": "dargon"}), "did you mean 'dragon'?"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(data, cause):
    assert cause in refusal(data)


def test_rulings_given_by_the_caller_win_and_are_kept():
    data = document(rulings={"parry_divisor": 3, "Melee reach": "1,5 m"})
    scenario = load_scenario(
        data, rulings={"parry_divisor": "4", "critical_explodes": "off", "conversion": "None"}
    )
    chosen = {
        "parry_divisor": 4,
        "melee_reach": 1,
        "critical_explodes": False,
        "conversion": "none",
    }
    assert scenario.document["rulings"] == chosen
    assert pickle.loads(pickle.dumps(scenario)).rules.rulings.items() >= chosen.items()
    assert "must be one of ordinary, all, none" in refusal(data, rulings={"conversion": "some"})


def test_a_scenario_can_be_given_again():
    scenario = load_scenario("duel")
    assert load_scenario(scenario) is scenario
    assert load_scenario(scenario, rulings={"borrow_limit": 0}).rules.rulings["borrow_limit"] == 0
    assert scenario.rules.rulings["borrow_limit"] == 1


def test_definitions_and_overrides_end_up_in_the_document():
    data = with_foes(
        {"from": "alpha", "at": [8, 3], "stats": {"Agilité": 18}},
        creatures={
            "wolf": {"from": "wolf", "hp": 77},
            "Alpha": {"from": "wolf", "weapons": "Fang", "abilities": ["Howl"], "speed": None},
        },
        weapons={"Fang": {"from": "dagger", "bonus": 2}},
        abilities={"Howl": {"from": "challenge", "area": "aura 9 m"}},
    )
    stored = json.loads(json.dumps(load_scenario(data).document))
    assert not stored.keys() & {"creatures", "weapons", "abilities"}
    assert "from" not in stored["sides"]["foes"][0]
    alpha = load_scenario(stored).creatures[1]
    assert (alpha.name, alpha.max_hp, list(alpha.scores)) == ("Alpha", 77, [12, 18, 8, 6])
    assert alpha.speed == 5 + 18 // 2
    assert (alpha.weapons[0].name, alpha.weapons[0].bonus) == ("Fang", 2)
    assert (alpha.abilities[0].name, alpha.abilities[0].forms[0].shape.extent) == ("Howl", 9)


def test_a_fault_is_placed_where_it_was_written(tmp_path):
    text = """\
map: "...."
creatures:
  brute:
    weapons: [shield]
sides:
  party: [{name: A, at: [0, 0]}]
  foes:
    - from: brute
      at: [3, 0]
      stats: {force: 8}
"""
    path = written(tmp_path, text)
    assert refusal(path).startswith(f"{path}, line 4: a shield needs Force 10")
    written(tmp_path, text.replace("force: 8", "force: 80"))
    assert refusal(path).startswith(f"{path}, line 10: ")


def test_an_override_that_breaks_bundled_content_names_the_scenario(tmp_path):
    text = "map: '....'\nsides:\n a: [{from: knight, at: [0, 0], stats: {force: 8}}]\n"
    path = written(tmp_path, text + " b: [{name: B, at: [3, 0]}]")
    message = refusal(path)
    assert message.startswith(f"{path}, line 3: a shield needs Force 10")
    assert "heroes.yaml, line " in message


def test_loading_leaves_the_dict_alone():
    data = document(foe={"from": "wolf"})
    load_scenario(data)
    assert data == document(foe={"from": "wolf"})
