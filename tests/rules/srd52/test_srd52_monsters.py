"""Stat blocks: multiattack, recharge, legendary creatures, lairs and common traits."""

import pytest

from estoc.agents import make_agent
from estoc.rules import Battle, load_scenario
from support.d20_table import SWORD, hero, monster

from .scenes import FAR, Table, duel, power, zapping

BREATH = power("Breath", {"damage": "9 fire"}, use="action", recharge=5)
TROLL = {"regeneration": 15, "regeneration_stopped_by_fire": True}


def test_multiattack_allows_each_listed_attack_with_movement_between():
    attacks = [SWORD | {"name": "Bite"}, SWORD | {"name": "Claw"}]
    table = duel(foe={"attacks": attacks, "multiattack": ["Bite", "2 x Claw"]}).skip()
    table.strike(2, item="Bite")
    table.do("move", cell=(6, 6)).strike(2)
    table.strike(2)
    assert [event.rule for event in table.events("attack")] == ["Bite", "Claw", "Claw"]
    assert not table.offers("attack")


@pytest.mark.parametrize(("roll", "back"), [(5, True), (4, False)])
def test_recharge_on_a_d6(roll, back):
    table = duel({"powers": [BREATH]}).cast("Breath").next_round("Hero", dice=[roll])
    assert bool(table.offers("power")) == back


def test_legendary_actions_follow_others_turns_and_come_back_with_its_own():
    tail = power("Tail", {"damage": "1 fire"}, use="legendary")
    party = [hero(f"Hero {n}", (n, 0), fixed_initiative=20 - n) for n in range(3)]
    table = Table(party, [monster(legendary_actions=2, powers=[tail])])
    table.skip().do("legendary_action").skip().do("legendary_action").skip()
    assert (table.decision.actor, table.decision.kind) == ("Foe", "turn")
    assert table.skip().skip().asked() == ("Foe", ["legendary_action"])


def test_legendary_resistance_turns_a_failure_into_a_success():
    hold = power("Hold", {"inflict": "paralyzed"}, save="wis", dc=15)
    table = duel({"powers": [hold]}, {"legendary_resistances": 1})
    assert table.do("power", dice=[1]).do("legendary_resistance")["Foe"].effects == ()
    assert table.cast("Hold", 1)["Foe"].effects == ("paralyzed",)


@pytest.mark.parametrize(("initiative", "first"), [(20, "turn"), (19, "special")])
def test_lair_action_comes_on_20_and_loses_ties(initiative, first):
    quake = power("Quake", {"damage": "1 fire"}, use="lair")
    assert duel({"fixed_initiative": initiative}, {"powers": [quake]}).decision.kind == first


@pytest.mark.parametrize(("conditions", "dice"), [([], (2, 2)), (["incapacitated"], (2,))])
def test_pack_tactics_needs_an_able_ally_beside_the_target(conditions, dice):
    ally = hero("Ally", (7, 5), fixed_initiative=1, conditions=conditions)
    table = Table([hero(traits=["pack_tactics"]), ally], [monster()])
    table.strike(*dice)
    assert table.last("attack").dice == dice


@pytest.mark.parametrize(("hp", "dice"), [(25, (2, 2)), (26, (2,))])
def test_bloodied_fury_gives_advantage(hp, dice):
    table = duel({"current_hp": hp, "traits": ["bloodied_fury"]})
    table.strike(*dice)
    assert table.last("attack").dice == dice


def test_advantage_damage_adds_a_die():
    goblin = {"traits": {"advantage_damage": 4}}
    assert duel(goblin, {"conditions": ["prone"]}).strike(10, 10, 1, 4) == 8
    assert duel(goblin).strike(10, 1) == 4


@pytest.mark.parametrize(("kind", "hp"), [("cold", 175), ("fire", 160)])
def test_regeneration_is_stopped_for_one_turn(kind, hp):
    table = zapping(f"40 {kind}", {"traits": TROLL}).until("Foe")
    assert table["Foe"].hp == hp
    assert table.next_round("Foe")["Foe"].hp == hp + 15


@pytest.mark.parametrize(("kind", "status"), [("cold", "standing"), ("fire", "dead")])
def test_regeneration_decides_whether_a_fallen_troll_dies(kind, status):
    zap = power("Zap", {"damage": f"200 {kind}"})
    table = Table([hero(powers=[zap])], [monster(traits=TROLL), monster("Other", FAR)])
    assert table.cast("Zap", target="Foe")["Foe"].status == "down"
    assert table.skip()["Foe"].status == status


@pytest.mark.parametrize(
    ("kind", "dice", "hp"),
    [("slashing", (10, 4, 12), 1), ("slashing", (10, 4, 11), 0)]
    + [("slashing", (20, 2, 2), 0), ("radiant", (10, 4), 0)],
)
def test_undead_fortitude_saves_against_5_plus_the_damage(kind, dice, hp):
    attack = SWORD | {"damage": f"1d8+3 {kind}"}
    table = duel({"attacks": [attack]}, {"hp": 5, "traits": ["undead_fortitude"]})
    table.strike(*dice)
    assert table["Foe"].hp == hp


def test_one_dragon_against_85_commoners_keeps_its_sides_straight():
    club = {"name": "Club", "to_hit": 2, "damage": "1d4 bludgeoning"}
    breath = BREATH | {"area": "cone 30 ft", "target": "anyone", "save": "dex", "dc": 21}
    sides = {
        "party": [{"name": "Commoner", "count": 85, "at": [2, 6], "hp": 4, "attacks": [club]}],
        "foes": [monster("Dragon", (11, 5), size="huge", ac=19, powers=[breath], multiattack=3)],
    }
    sides["party"][0]["player"] = False
    document = {"ruleset": "srd52", "map": ["." * 14] * 12, "sides": sides, "round_limit": 2}
    battle, brute = Battle(load_scenario(document), 1, events=True), make_agent("brute")
    while battle.decision is not None:
        assert (battle.decision.side == "foes") == (battle.decision.actor == "Dragon")
        battle.choose(brute.choose(battle))
    blows = [event for event in battle.events if event.kind in ("attack", "damage")]
    assert {(each.actor == "Dragon", each.target == "Dragon") for each in blows} == {
        (True, False),
        (False, True),
    }
    assert [each.side for each in battle.roster().values()] == ["party"] * 85 + ["foes"]
