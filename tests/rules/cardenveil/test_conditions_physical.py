"""« Altérations physiques » and « Mobilité et espace » [23-24]."""

import pytest

from support.powers import (
    apart,
    cast,
    destinations,
    harm,
    has,
    knowing,
    next_turn,
    power,
    scene,
    strike,
    under,
    verbs,
)
from support.table import hero, npc

FAR = {"at": (22, 14)}


def farthest(table):
    return max(apart(cell, table["Hero"].at) for cell in destinations(table))


def saves(condition, skill, *dice):
    spell = power({"damage": "7 arcane"}, save=skill)
    return harm(cast(scene(knowing(spell), under(condition)), *dice)) == 0


@pytest.mark.parametrize("condition", ["immobilised", "grappled", "levitated", "prone"])
def test_condition_stops_movement_but_not_attacks(condition):
    leap = power("leap", range=5)
    offered = verbs(scene(under(condition, source="Foe", abilities=[leap])))
    assert "attack" in offered
    assert not offered & {"move", "ability"}


def test_immobilised_fails_acrobatics_only():
    assert not saves("immobilised", "acrobatics")
    assert saves("immobilised", "athletics", 10)


@pytest.mark.parametrize(("face", "held"), [(14, True), (15, False)])
@pytest.mark.parametrize("condition", ["immobilised", "grappled"])
def test_condition_is_thrown_off_by_athletics_at_the_sources_dc(condition, face, held):
    table = cast(scene(foe=knowing(power({"inflict": condition}, dc=15)), first="Foe"))
    next_turn(table, "Hero").do("stabilise", payer="bonus_action", dice=[face]).settle()
    assert table.last("check").detail == "Athletics"
    assert has(table, "Hero", condition) is held


def test_weakened():
    assert harm(strike(scene(under("weakened")), 6, 3, 7)) == 3


def test_weakened_shoots_as_usual():
    assert harm(strike(scene(under("weakened", weapons=["longbow"]), FAR), 6)) == 6


def test_eroded_loses_the_bonuses_of_its_gear():
    sheet = {"weapons": [{"from": "flail", "bonus": 2}], "gear": {"boots": {"speed": 3}}}
    whole, eroded = scene(sheet), scene(under("eroded", **sheet))
    assert (farthest(whole), farthest(eroded)) == (13, 10)
    assert (harm(strike(whole, 4)), harm(strike(eroded, 4))) == (6, 4)


def test_weary():
    table = scene(under("weary"))
    assert table.payers("dash") == {"action"}
    assert "second_attack" not in verbs(strike(table, 4))


def test_prone_stands_for_the_bonus_action_and_half_the_movement():
    table = scene(under("prone"), FAR).do("stand_up", payer="bonus_action")
    assert not has(table, "Hero", "prone")
    assert (table.field("Hero", "bonus_actions"), farthest(table)) == (0, 5)


def test_prone_lasts_until_it_stands():
    table = cast(scene(knowing(power({"inflict": "prone"}))))
    for _ in range(3):
        next_turn(table, "Hero")
    assert has(table, "Foe", "prone")


def test_blinded_attacks_at_disadvantage():
    assert harm(strike(scene(under("blinded")), 6, 3, 7)) == 3


def test_blinded_notices_nobody_hiding():
    table = scene(foe=under("blinded")).do("hide").settle()
    assert has(table, "Hero", "hidden")


@pytest.mark.parametrize("skill", ["acrobatics", "athletics", "arcana", "insight"])
def test_deafened_fails_saves_without_a_roll(skill):
    assert not saves("deafened", skill)


def test_deafened_rolls_resilience():
    assert saves("deafened", "resilience", 10)


def test_grappled_is_dragged_along():
    table = scene(foe=under("grappled", source="Hero")).do("move", cell=(5, 7)).settle()
    assert (table["Hero"].at, table["Foe"].at) == ((5, 7), (6, 7))


def test_grappled_stays_at_hand_over_a_long_walk():
    table = scene(foe=under("grappled", source="Hero")).do("move", cell=(5, 13)).settle()
    assert apart(table["Foe"].at, (5, 13)) == 1


def test_grappled_gives_advantage_against_the_grappler():
    assert harm(strike(scene(under("grappled", source="Foe")), 2, 6, 3)) == 6


def test_grappled_ends_when_the_grappler_dies():
    table = scene(under("grappled", source="Foe"), {"hp": 2}, others=[npc("Other", (20, 5))])
    assert not has(strike(table, 4, 4, 4), "Hero", "grappled")


def test_disarmed():
    lunge = power({"attack": "2 x flail"})
    assert "ability" in verbs(scene(knowing(lunge)))
    table = scene(under("disarmed", abilities=[lunge]))
    assert "ability" not in verbs(table)
    attack = strike(table, 3).last("attack")
    assert (attack.rule, attack.sides) == ("unarmed", 4)


def test_disarmed_keeps_its_shield():
    table = scene(under("disarmed", weapons=["flail", "shield"]))
    assert strike(table, 3).last("attack").rule == "shield"


def test_pushed():
    guard = hero("Ally", (6, 6), weapons=["flail"])
    table = scene(knowing(power({"inflict": "pushed"})), allies=[guard]).do("ability")
    assert table["Foe"].at == (11, 5)
    assert (table.decision.actor, table.decision.kind) == ("Hero", "turn")  # nobody may strike


def test_pushed_along_a_diagonal():
    table = cast(scene(knowing(power({"inflict": "pushed"})), {"at": (6, 6)}))
    assert table["Foe"].at == (11, 11)


def test_pushed_stops_at_a_wall():
    rows = ["........#..."] * 8
    table = cast(scene(knowing(power({"inflict": "pushed"})), map="\n".join(rows)))
    assert table["Foe"].at == (7, 5)


def test_pushed_stops_at_a_creature():
    table = scene(knowing(power({"inflict": "pushed"})), others=[npc("Other", (9, 5))])
    assert cast(table)["Foe"].at == (8, 5)


@pytest.mark.parametrize(("start", "end"), [(14, 9), (8, 6)])
def test_pulled(start, end):
    table = scene(knowing(power({"inflict": "pulled"}, range=18)), {"at": (start, 5)})
    assert cast(table)["Foe"].at == (end, 5)


def test_pulled_provokes():
    guard = hero("Ally", (15, 5), weapons=["flail"])
    table = scene(knowing(power({"inflict": "pulled"}, range=18)), {"at": (14, 5)}, allies=[guard])
    table.do("ability").until("Ally", "reaction", "leaving_zone")
    table.do("opportunity_attack", dice=[5]).settle()
    assert (harm(table), table["Foe"].at) == (5, (9, 5))


def test_slowed():
    assert farthest(scene(under("slowed", stats={"agility": 12}), FAR)) == 11 // 2


@pytest.mark.parametrize(
    ("condition", "skill"),
    [("slowed", "acrobatics"), ("levitated", "acrobatics"), ("levitated", "athletics")],
)
def test_condition_hampers_a_skill(condition, skill):
    assert not saves(condition, skill, 18, 9)
    assert saves(condition, skill, 18, 10)


def test_slowed_leaves_athletics_alone():
    assert saves("slowed", "athletics", 10)


def test_blinded_fails_perception_without_a_roll():
    assert not saves("blinded", "perception")


def test_deafened_hears_no_taunt():
    assert "taunt" in verbs(scene())
    assert "taunt" not in verbs(scene(foe=under("deafened")))
