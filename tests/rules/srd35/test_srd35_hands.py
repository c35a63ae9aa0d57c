import pytest

from support.d20_table import SWORD, hero, monster
from support.doors import is_closed, rooms
from support.srd35_table import BOW, OPPORTUNITY, caster, scene

DAGGER = {"name": "Dagger", "to_hit": 5, "damage": "1d4 piercing", "tags": ["light"]}


def at_hand(table):
    return {option.item for option in table.stage("attack")} - {"Unarmed strike"}


def test_draw_weapon_is_the_move_action_that_changes_a_sword_for_a_bow():
    table = scene([hero(attacks=[SWORD, BOW])])
    assert at_hand(table) == {"Sword"}
    table.do("draw_weapon", payer="move_action", item="Bow")
    assert table.field("Hero", "move_actions") == 0
    assert at_hand(table) == {"Bow"}


@pytest.mark.parametrize(
    ("traits", "held"), [({}, {"Sword", "Dagger"}), ({"shield": 2}, {"Sword"})]
)
def test_each_free_hand_holds_a_weapon(traits, held):
    assert at_hand(scene([hero(attacks=[SWORD, DAGGER], traits=traits)])) == held


@pytest.mark.parametrize(("verb", "sign"), [("open_door", "+"), ("close_door", "/")])
def test_a_door_takes_a_move_action_and_provokes_nobody(verb, sign):
    table = scene([hero(at=(2, 1))], [monster(at=(1, 1))], map=rooms(sign))
    assert table.payers(verb) == {"move_action"}
    assert ("Foe", OPPORTUNITY) not in table.do(verb).declined()
    assert is_closed(table.battle) == (verb == "close_door")


def test_sunder_object_breaks_a_door_of_hardness_5_and_10_hit_points():
    table = scene([hero(at=(2, 1))], [monster(at=(6, 1))], map=rooms())
    for die, closed in ((8, True), (5, True), (3, False)):  # 1d8+3-5: 6, 3 and 1
        table.act("sunder_object", 10, die, detail="door")
        assert is_closed(table.battle) == closed
        table.next_round("Hero")


def test_accidental_touch_of_a_door_wastes_a_held_spell():
    table = scene([caster("shocking_grasp", at=(2, 1))], [monster(at=(6, 1))], map=rooms())
    assert table.act("hold_charge").field("Hero", "held_spell")
    assert not table.act("open_door").field("Hero", "held_spell")
