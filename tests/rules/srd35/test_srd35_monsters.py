"""Waits between breaths, whom a special attack spares, and the conditions that monsters inflict."""

import pytest

from estoc.agents import make_agent
from estoc.rules import Battle, load_scenario
from support.d20_table import hero, monster
from support.srd35_table import scene
from support.third_blocks import lurker

BREATH = {"range": "30 ft", "effects": {"damage": "1 fire"}}
SHRIEK = {"name": "Shriek", "area": "emanation 20 ft", "tags": ["supernatural"]}


def offered(table):
    return {option.verb for option in table.decision.options}


def shrieker(tags):
    effect = {"save": "will", "dc": 10, "tags": tags, "failure": {"damage": "1 sonic"}}
    return hero(powers=[SHRIEK | {"effects": effect}])


def test_catching_breath_stops_every_breath_for_the_rounds_rolled():
    tags = ["supernatural", "breath", {"wait": "1d4"}]
    powers = [BREATH | {"name": name, "tags": tags} for name in ("Flame", "Gas")]
    table = scene([hero(powers=powers)]).act("power", 3, item="Flame")
    assert ["power" in offered(table.next_round("Hero")) for _ in range(3)] == [False, False, True]


@pytest.mark.parametrize(
    ("tags", "foe", "is_spared"),
    [
        ({"most_hd": 4}, {"level": 5}, True),
        ({"most_hd": 4}, {"level": 4}, False),
        ({"least_hd": 5}, {"level": 4}, True),
        (["if_hears"], {"conditions": ["deafened"]}, True),
        (["if_sees"], {"conditions": ["blinded"]}, True),
        (["if_sees", "if_hears", "unless_kin"], {}, False),
        (["unless_kin"], {"powers": [SHRIEK | {"effects": {"damage": "1 sonic"}}]}, True),
    ],
)
def test_whom_it_spares(tags, foe, is_spared):
    other = monster("Other", (4, 5), level=5 if "least_hd" in tags else 1)
    table = scene([shrieker(tags)], [monster(**foe), other])
    before = table["Foe"].hp
    table.act("power", *[1] * (2 - is_spared))
    assert before - table["Foe"].hp == (not is_spared)


@pytest.mark.parametrize(
    ("tag", "face", "again"), [("inures", 20, False), ("inures", 1, True), ("once_each", 1, False)]
)
def test_inured_for_the_day(tag, face, again):
    table = scene([shrieker([tag])]).act("power", face).next_round("Hero")
    assert ("power" in offered(table)) == again


def afflicted(condition):
    return scene([hero(conditions=[{"inflict": condition, "source": "Foe"}])])


def test_nauseated_can_only_move():
    verbs = offered(afflicted("nauseated"))
    assert "move" in verbs
    assert not verbs & {"attack", "total_defence", "bull_rush"}


def test_slowed_has_one_action_at_a_penalty():
    table = afflicted("slowed")
    table.strike(1)
    assert table.parts()["slowed"] == -1
    assert not table.offers("move", payer="move_action") or table.decision.actor != "Hero"


@pytest.mark.parametrize(("condition", "armour"), [("dazed", 10), ("petrified", 10 - 5 - 4)])
def test_one_that_cannot_act(condition, armour):
    table = scene(foes=[monster(conditions=[condition])])
    assert table.armour() == armour
    table.next_round("Hero")
    assert {event.actor for event in table.events("declare")} == {"Hero"}


def fight(foe, agent="tactician", seed=0, **party):
    victim = {"name": "Victim", "hp": 200, "at": [3, 1], "fixed_initiative": 1} | party
    sides = {"party": [victim], "foes": [foe | {"at": [1, 1], "fixed_initiative": 20}]}
    scenario = {"ruleset": "srd35", "map": "\n".join(["." * 30] * 4), "sides": sides}
    battle = Battle(load_scenario(scenario | {"round_limit": 8}), seed, events=True)
    battle.play({side: make_agent(agent) for side in sides})
    return battle


def test_a_gaze_is_met_every_round_and_costs_no_action():
    gaze = "Gaze (Su): Daze for 1 round, 30 feet, Will DC 60 negates."
    foe = lurker(gaze, Special_Attacks="Gaze", Hit_Dice="20d8 (900 hp)", Attack="Slam +0 melee (1)")
    events = fight(foe.data, "brute", speed=0, type="construct").events
    assert sum(each.kind == "check" and each.rule == "will" for each in events) == 8
    assert any(each.kind == "attack" and each.actor == "Bog Lurker" for each in events)


def test_panicked_runs_away():
    roar = (
        "Roar (Su): Once per day a lurker can loose a roar. All creatures within 30 feet must "
        "succeed on a DC 60 Will save or become panicked for 9 rounds."
    )
    foe = lurker(roar, Special_Attacks="Roar", Speed="0 ft.").data
    battle = fight(foe, attacks=[{"name": "Bow", "to_hit": 9, "damage": "1d8", "range": 60}])
    assert battle.roster()["Victim"].at[0] > 20
    assert not any(each.kind == "attack" and each.actor == "Victim" for each in battle.events)


def test_the_tactician_breathes_as_often_as_it_may():
    breath = "Breath (Su): 30-foot cone, once every 3 rounds, damage 6d6 fire, Reflex DC 18 half."
    foe = lurker(breath, Special_Attacks="Breath", Hit_Dice="20d8 (900 hp)").data
    events = fight(foe, speed=0).events
    assert sum(each.kind == "check" and each.rule == "reflex" for each in events) == 3  # 1, 4 and 7
