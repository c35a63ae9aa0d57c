"""Resources and their hierarchy [1-2, 26]."""

import pytest

from support.duels import foe_turn, hero_turn
from support.table import hero

ANY_PAYER = {"action", "bonus_action", "reaction"}


def resources(table, name="Hero"):
    return [table.field(name, field) for field in ("actions", "bonus_actions", "reactions")]


def attacked(**keys):
    """Hero holds a sword, and Foe has just declared a blow of 4."""
    return foe_turn("longsword", **keys).do("attack", target="Hero", dice=[4])


def test_resources_are_one_action_one_bonus_action_and_one_reaction():
    table = attacked().until("Hero", "reaction", "damage_roll").react("parry").until("Hero")
    assert resources(table) == [1, 1, 0]
    table.bonus("dash")
    assert resources(table) == [1, 0, 0]
    table.do("dodge")
    assert resources(table) == [0, 0, 0]
    assert {option.verb for option in table.decision.options} == {"pass", "move"}


def test_resources_refresh_with_the_round_and_do_not_add_up():
    table = hero_turn().do("dodge").next_round("Foe")
    assert resources(table) == [1, 1, 1]


def test_resources_spent_in_the_gm_phase_are_gone_in_the_players_phase():
    table = attacked().until("Hero", "reaction", "damage_roll").do("parry", payer="action")
    table.until("Hero")
    assert resources(table) == [0, 1, 1]
    assert not table.offers("attack")


def test_hierarchy_lets_an_action_pay_for_a_bonus_action():
    table = hero_turn()
    assert table.payers("dash") == {"action", "bonus_action"}
    assert resources(table.do("dash", payer="action")) == [0, 1, 1]


def test_hierarchy_never_converts_upward():
    table = hero_turn()
    assert table.payers("attack") == table.payers("dodge") == {"action"}
    assert not table.do("dodge").offers("attack")
    assert not table.bonus("dash").offers("shove")


def test_hierarchy_pays_for_three_reactions_in_a_round_and_no_fourth():
    flurry = {"name": "Flurry", "repeat": 4, "effects": [{"attack": "1 x weapon"}]}
    table = foe_turn("longsword", foe={"abilities": [flurry]})
    table.do("ability", target="Hero", dice=[3, 3, 3, 3])
    left = set(ANY_PAYER)
    for payer in ("reaction", "bonus_action", "action"):
        assert table.until("Hero", "reaction", "damage_roll").payers("parry") == left
        table.do("parry", payer=payer)
        left.remove(payer)
    assert ("Hero", "parry") not in table.declined()
    assert table["Hero"].damage_taken == 3


@pytest.mark.parametrize(
    ("reading", "ordinary", "particular"),
    [
        ("ordinary", ANY_PAYER, {"reaction"}),
        ("all", ANY_PAYER, ANY_PAYER),
        ("none", {"reaction"}, {"reaction"}),
    ],
)
def test_conversion(reading, ordinary, particular):
    table = attacked(
        stats={"social": 14}, allies=[hero("Ally", (5, 6))], rulings={"conversion": reading}
    )
    assert table.payers("dissuasion") == ordinary
    assert table.payers("precipitation") == table.payers("coordination") == particular
    assert table.until("Hero", "reaction", "damage_roll").payers("parry") == ordinary
    assert table.until("Hero").payers("dash") == {"action", "bonus_action"}


def test_npc_action_is_one_a_turn():
    table = foe_turn()
    assert table.strike(3) == 3
    assert table.decision.actor == "Foe"
    assert not table.offers("attack")


@pytest.mark.parametrize(("listed", "payers"), [(False, set()), (True, {"bonus_action"})])
def test_npc_bonus_action_needs_its_profile_to_say_so(listed, payers):
    table = foe_turn(foe={"bonus_action": listed})
    table.strike(3)
    assert table.payers("second_attack") == payers


def test_npc_reaction_is_one_a_round():
    table = foe_turn(foe={"weapons": ["flail"]}).do("dodge").until("Hero")
    table.do("attack", dice=[3, 3, 3]).react("parry")
    assert table["Foe"].damage_taken == 0  # 3, less 8 / 2
    assert table.bonus("second_attack", dice=[3, 3, 3]).declined() == set()
    assert table["Foe"].damage_taken == 3


@pytest.mark.parametrize("listed", [[], ["dissuasion"]])
def test_npc_reaction_beyond_parade_and_opportunity_must_be_listed(listed):
    table = hero_turn(foe={"weapons": ["flail"], "reactions": listed})
    offered = table.do("attack", dice=[3]).declined()
    assert offered == {("Foe", verb) for verb in ["parry", *listed]}
