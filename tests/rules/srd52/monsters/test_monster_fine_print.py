"""The small clauses of stat blocks, and the monsters' judgement in using them."""

import pytest

from estoc.agents import make_agent
from estoc.rules import Battle
from support.bestiary import HIT, against, blade, lost, shift
from support.d20_table import hero

FRIEND = [hero("Friend", (23, 15), fixed_initiative=1)]
BOW = {"name": "Bow", "to_hit": 5, "damage": "1d8 piercing", "range": "100 ft"}


def choice(table):
    return table.decision.options[make_agent("tactician").choose(table.battle)]


def turn_of(table):
    """What the tactician declares in the monster's first turn."""
    battle, agent = Battle(table.battle.scenario, 1, events=True), make_agent("tactician")
    while battle.decision.actor == "Foe":
        battle.choose(agent.choose(battle))
    return {each.detail for each in battle.events if each.kind == "declare"}


def banished(age, dice, **victim):
    friend = hero("Friend", (0, 0), fixed_initiative=18)
    table = against(f"{age}-gold-dragon", first=False, friends=[friend], **victim)
    table.until("Foe", "special")
    return table.do("legendary_action", item="Banish", target="Hero", dice=[1] * dice)


@pytest.mark.parametrize(("age", "dice"), [("adult", 4), ("ancient", 8)])
def test_banish_incapacitates(age, dice):
    table = banished(age, dice)
    assert "incapacitated" in table["Hero"].effects
    assert table.until("Foe")["Hero"].effects == ()


def test_banish_returns_a_swordsman_far_away_and_an_archer_beside_the_dragon():
    assert banished("adult", 4).until("Foe")["Hero"].at[0] == 23
    x, y = banished("adult", 4, attacks=[BOW]).until("Foe")["Hero"].at
    assert max(abs(x - 7), abs(y - 6)) == 2  # from the middle of a Huge dragon


@pytest.mark.parametrize(
    "key", ["gold-dragon-wyrmling", "young-gold-dragon", "adult-gold-dragon", "ancient-gold-dragon"]
)
def test_weakening_breath_spares_those_that_it_has_weakened(key):
    table = against(key).do("power", item="Weakening Breath", cell=(5, 5), dice=[1])
    table.next_round("Foe", dice=[1, 1])
    assert "weakened" in table["Hero"].effects
    assert not table.offers("power", item="Weakening Breath")


def test_draining_kiss_falls_on_the_one_that_the_succubus_dominates():
    table = against("succubus", friends=FRIEND)
    assert not table.offers("power", item="Draining Kiss")
    table.do("power", item="Charm", target="Hero", dice=[1, 1]).next_round("Foe")
    table.do("power", item="Draining Kiss", target="Hero", dice=[1, 2, 3, 4, 1, 1])
    assert (lost(table), table.field("Hero", "maximum_hp_lost")) == (9, 9)


def test_consume_memories_falls_on_the_one_that_the_aboleth_dominates():
    table = against("aboleth", friends=FRIEND)
    table.do("power", item="Dominate Mind", target="Hero", dice=[1]).next_round("Foe")
    table.do("power", item="Consume Memories", target="Hero", dice=[1, 2, 3, 4, 1])
    assert lost(table) == 9


def test_a_vampire_in_mist_form_cannot_charm_and_still_escapes():
    table = against("vampire", attacks=[blade("999 force")])
    assert table.offers("power", item="Charm")
    assert not shift(table, "Mist").next_round("Foe").offers("power", item="Charm")
    table.until("Hero").strike(HIT)
    assert table["Foe"].status == "fled"


@pytest.mark.parametrize(("face", "x"), [(20, 5), (1, 11)])
def test_luring_song_allows_a_save_before_ground_that_hurts(face, x):
    embers = {"name": "Embers", "use": "free", "range": "100 ft", "area": "cube 5 ft"}
    embers["effects"] = {"zone": {"damage": "1 fire"}, "when": "turn_end"}
    scene = {"map": "\n".join(["#" * 20] * 5 + ["." * 20])}
    table = against("harpy", at=(15, 5), foe={"feats": [embers]}, scene=scene)
    table.do("power", item="Embers", cell=(8, 5)).do("power", item="Luring Song", dice=[1])
    table.next_round("Foe", dice=[face, 1])
    assert table["Hero"].at == (x, 5)
    assert ("charmed" in table["Hero"].effects) == (face == 1)


def test_the_engulfed_are_on_their_feet_when_the_cube_dies():
    table = against("gelatinous-cube", attacks=[blade("99 force")])
    table.do("power", item="Engulf", dice=[1] * 4).until("Hero")
    assert "swallowed" in table["Hero"].effects
    table.strike(HIT, HIT)
    assert (table["Foe"].status, "prone" in table["Hero"].effects) == ("dead", False)


def test_nobody_leaps_underground():
    assert against("bulette").offers("power", item="Leap")
    assert not against("bulette", foe={"altitude": "underground"}).offers("power", item="Leap")


def test_a_leap_is_only_taken_to_gain_ground():
    assert "Leap" in turn_of(against("hezrou", at=(17, 5)))  # too far for a walk alone
    assert "Leap" not in turn_of(against("hezrou"))


def test_a_lone_vampire_charms_one_of_several_enemies():
    armed = {"attacks": [blade("40 slashing")], "type": "humanoid", "hp": 200}
    friends = [hero("Friend", (5, 6), **armed)]
    assert "Charm" in turn_of(against("vampire", friends=friends, **armed))
    assert "Charm" not in turn_of(against("vampire", **armed))


@pytest.mark.parametrize(
    ("effects", "resists"),
    [
        ({"inflict": "stunned"}, True),
        ({"damage": "60 force"}, True),
        ({"damage": "10 force"}, False),
        ({"damage": "200 necrotic"}, False),
        ({"inflict": "poisoned"}, False),
        ({"inflict": "prone"}, False),
    ],
)
def test_legendary_resistance_is_kept_for_what_matters(effects, resists):
    jinx = {"name": "Jinx", "save": "str", "dc": 10, "effects": effects}
    table = against("lich", first=False, powers=[jinx]).do("power", dice=[1])
    assert (choice(table).verb == "legendary_resistance") == resists
