"""What the agents make of height, and what corrections, saves and reports keep of it."""

import pytest

from estoc.agents import make_agent
from estoc.app.log.telling import Narrator
from estoc.app.replay.record import record_of
from estoc.app.replay.record_schema import checked
from estoc.rules import Battle, InputError, load_battle, load_scenario, save_battle
from estoc.rules.naming import names_of
from estoc.rules.referee.corrections import Uncorrectable, with_position
from estoc.rules.referee.harmless.verdicts import harmless
from support.aloft import BOW, duel, flyer
from support.d20_table import SWORD, hero, monster

JAVELIN = {
    "name": "Javelin",
    "to_hit": 5,
    "damage": "1d6+3 piercing",
    "reach": 5,
    "range": "30/120 ft",
}
CASTING = {"ability": "int", "slots": [2, 2, 2], "dc": 15}
AGENTS = pytest.mark.parametrize("agent", ["tactician", "brute"])


def scene(party, foes, **more):
    sides = {"party": party, "foes": foes}
    return load_scenario({"ruleset": "srd52", "map": "16x10", "sides": sides} | more)


def played(party, foes, agent="tactician", seed=0, **more):
    battle = Battle(scene(party, foes, **more), seed, events=True)
    battle.play({side: make_agent(agent) for side in ("party", "foes")})
    return battle


def deeds(battle, actor):
    return [
        e.detail or e.rule
        for e in battle.events
        if e.kind in ("declare", "react") and e.actor == actor
    ]


@AGENTS
@pytest.mark.parametrize("ruleset", ["srd52", "srd35"])
def test_a_flying_archer_is_never_touched(agent, ruleset):
    bear = monster(at=(14, 5), hp=30, size="large", stats={"str": 20})
    battle = played([hero(at=(0, 5), fly=50, attacks=[BOW])], [bear], agent, ruleset=ruleset)
    assert (battle.winner, battle.roster()["Hero"].damage_taken) == ("party", 0)


def test_a_flying_archer_does_not_come_down_for_a_surer_last_blow():
    archer = hero(attacks=[BOW | {"to_hit": 0}, SWORD | {"to_hit": 10}], **flyer(10))
    assert "Sword" not in deeds(played([archer], [monster(hp=3)], round_limit=1), "Hero")


def test_a_report_names_the_one_that_cannot_reach_a_flying_archer():
    party, foes = [hero(fly=50, attacks=[BOW])], [monster()]
    assert harmless(scene(party, foes)) == [{"creature": "Foe", "reason": "out_of_reach"}]
    assert harmless(scene(party, foes, ceiling=10)) == []
    assert harmless(scene([hero(**flyer(50))], foes)) == []  # with a sword, it must come down


def test_a_young_dragon_beats_four_swordsmen():
    party = [{"from": "fighter-5", "count": 4, "at": [2, 4], "attacks": ["greatsword"]}]
    dragon = {"from": "young-red-dragon", "at": [13, 4], "fixed_initiative": 30}
    battle = played(party, [dragon])
    assert (battle.winner, battle.roster()["Young Red Dragon"].damage_taken) == ("foes", 0)


@AGENTS
@pytest.mark.parametrize("start", [flyer(40), {"burrow": 30, "altitude": "underground"}])
def test_one_that_fights_hand_to_hand_comes_to_its_prey(agent, start):
    battle = played([hero(at=(1, 5), **start)], [monster(hp=20)], agent, round_limit=3)
    assert "Sword" in deeds(battle, "Hero")


@AGENTS
def test_a_swordsman_throws_a_javelin_at_a_flyer(agent):
    archer = monster(attacks=[BOW], **flyer(20))
    battle = played([hero(attacks=[SWORD, JAVELIN])], [archer], agent, round_limit=1)
    assert "Javelin" in deeds(battle, "Hero")


@AGENTS
def test_a_swordsman_with_nothing_to_throw_readies_a_blow(agent):
    battle = played([hero()], [monster(**flyer(20))], agent, round_limit=1)
    assert deeds(battle, "Hero")[-1] == "Sword"
    assert "an attack" in deeds(battle, "Hero")
    assert "dash" not in deeds(battle, "Hero")


@pytest.mark.parametrize(
    ("spell", "name"),
    [("fly", "Fly"), ("levitate", "Levitate"), ("reverse-gravity", "Reverse Gravity")],
)
@pytest.mark.parametrize(("foe", "casts"), [({}, True), ({"fly": 60}, False)])
def test_a_caster_puts_height_between_itself_and_a_walker(spell, name, foe, casts):
    slots = CASTING | {"slots": [2, 2, 2, 1, 1, 1, 1]}
    mage = hero(at=(0, 5), spells=[spell, "fire-bolt"], spellcasting=slots, attacks=[])
    ogre = monster(at=(12, 5), multiattack=2, **foe)
    used = deeds(played([mage], [ogre], round_limit=1), "Hero")
    assert any(each.startswith(name) for each in used) is casts


def test_a_correction_sets_an_altitude_that_a_save_keeps(tmp_path):
    battle = with_position(duel({"fly": 60}).battle, "Hero", (6, 5), 4)
    assert battle.roster()["Hero"].altitude == 4
    assert with_position(battle, "Hero", (2, 2)).roster()["Hero"].altitude == 4
    save_battle(battle, tmp_path / "save.json")
    assert load_battle(tmp_path / "save.json").roster()["Hero"].altitude == 4
    with pytest.raises(Uncorrectable, match="occupied"):
        with_position(battle, "Hero", (6, 5), 0)


@pytest.mark.parametrize(
    ("own", "scenario", "cause"),
    [({}, {}, "stays on the ground"), ({"fly": 30}, {"ceiling": 10}, "no room")],
)
def test_a_correction_refuses_an_impossible_altitude(own, scenario, cause):
    with pytest.raises(Uncorrectable, match=cause):
        with_position(duel(own, **scenario).battle, "Hero", (2, 2), 2)


def test_chroniques_has_no_altitude():
    with pytest.raises(InputError, match="no rule for leaving the ground"):
        duel(flyer("3 m"), ruleset="chroniques")


def test_the_log_and_the_record_tell_the_altitude():
    battle = duel({"fly": 60}, {"at": (20, 5)}, ceiling=30).go("10 ft up").battle
    told = Narrator(names_of(battle.scenario)).tell(battle.events[-1])
    assert told == "Hero rises to 10 ft above the ground"
    record = checked(record_of(battle), "record")
    assert record["events"][-1]["changes"]["creatures"]["Hero"]["altitude"] == 2
    assert set(record["map"]["ceilings"]) == {6}
