"""Coordination [6]. With Social 14, Hero's Persuasion is +2 and carries 4 m."""

import pytest

from support.duels import HEX, foe_turn
from support.table import Table, hero, npc

PERSUASIVE = {"social": 14}


def scene(ally_at=(5, 7), ally=None, **keys):
    keys = {"stats": PERSUASIVE, "foe": {"weapons": ["flail"], "abilities": [HEX]}} | keys
    return foe_turn(allies=[hero("Ally", ally_at, **(ally or {}))], **keys)


def hexed(**keys):
    """Ally fails its save against DC 10."""
    return scene(**keys).do("ability", target="Ally", dice=[9])


def test_coordination_lets_an_ally_react_for_free():
    table = scene().do("attack", target="Hero").react("coordination")
    assert (table.decision.actor, table.payers("dissuasion")) == ("Ally", {None})
    table.do("dissuasion", dice=[20, 1, 7, 2, 6]).settle()
    assert table["Hero"].damage_taken == 2
    assert (table.field("Hero", "reactions"), table.field("Ally", "reactions")) == (0, 1)


def test_coordination_is_a_new_trigger_so_the_ally_may_also_react_itself():
    table = scene().do("attack", target="Hero").react("coordination").do("dissuasion", dice=[20, 1])
    table.react("dissuasion", dice=[20, 1, 7, 6, 5, 4, 3]).settle()
    assert table["Hero"].damage_taken == 3


@pytest.mark.parametrize(("dice", "damage"), [([10], 0), ([9, 5], 5)])
def test_coordination_rerolls_an_allys_failed_save(dice, damage):
    table = hexed().until("Hero", "reaction", "failed_save").react("coordination", dice=dice)
    assert table.settle()["Ally"].damage_taken == damage


@pytest.mark.parametrize(
    ("skills", "distance", "offered"),
    [([], 4, True), ([], 5, False), (["persuasion"], 8, True), (["persuasion"], 9, False)],
)
def test_coordination_carries_twice_the_persuasion_modifier(skills, distance, offered):
    table = hexed(skills=skills, ally_at=(5, 5 + distance))
    assert (("Hero", "coordination") in table.declined(dice=[5])) == offered


def test_coordination_is_not_for_oneself():
    table = scene(ally_at=(20, 15)).do("ability", target="Hero", dice=[9, 5])
    assert ("Hero", "coordination") not in table.declined()


@pytest.mark.parametrize("chains", [False, True])
def test_coordination_chain(chains):
    table = scene(ally={"stats": PERSUASIVE}, rulings={"coordination_chain": chains})
    table.do("attack", target="Hero").react("coordination")
    assert table.decision.trigger == "coordination"
    assert bool(table.offers("coordination")) == bool(table.offers("precipitation")) == chains
    assert not table.offers("intervention")


def spent_guard(**scenario):
    """It has nothing left to react with, and a persuasive ally behind it. The foe is to play."""
    guard = hero(weapons=["longsword"], spent=["action", "bonus action", "reaction"])
    leader = hero("Leader", (2, 5), stats={"social": 16})
    return Table(
        [guard, leader], [npc(weapons=["longsword"])], now={"turn": "Foe"}, **scenario
    ).until("Foe")


def test_coordination_grants_a_parry():
    table = spent_guard().do("attack", target="Hero", dice=[5])
    table.until("Leader", "reaction", "damage_roll").react("coordination").do("parry")
    assert table["Hero"].damage_taken == 5 - 10 // 2
    assert table.field("Leader", "reactions") == 0


def test_coordination_grants_an_opportunity_attack():
    table = spent_guard().do("move", cell=(11, 5))
    table.until("Leader", "reaction", "leaving_zone").react("coordination")
    assert table.strike(4, verb="opportunity_attack") == 4


def test_coordination_may_be_kept_to_declarations():
    table = spent_guard(rulings={"coordination_grants": "declaration"})
    table.do("attack", target="Hero", dice=[5]).settle()
    assert not table.events("parry")
    assert table.do("move", cell=(11, 5)).decision.trigger != "leaving_zone"
