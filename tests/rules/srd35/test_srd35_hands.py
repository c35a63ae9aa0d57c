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


@pytest.mark.parametrize(("base_attack", "payer"), [(0, "standard_action"), (1, None)])
def test_draw_weapon_is_free_with_a_move_from_a_base_attack_of_1(base_attack, payer):
    own = hero(attacks=[SWORD, BOW], traits={"base_attack": base_attack})
    table = scene([own], [monster(at=(12, 5))]).do("move", cell=(6, 5))
    assert table.payers("draw_weapon") == {payer}
    assert None not in table.do("draw_weapon", item="Bow").payers("draw_weapon")


@pytest.mark.parametrize(("x", "offered"), [(0, False), (1, True), (2, False)])
def test_sunder_object_with_a_reach_weapon_strikes_a_door_10_feet_away(x, offered):
    glaive = SWORD | {"reach": "10 ft", "least_reach": "10 ft"}
    table = scene([hero(at=(x, 1), attacks=[glaive])], [monster(at=(6, 1))], map=rooms())
    assert bool(table.offers("sunder_object")) == offered


GREATSWORD = SWORD | {"name": "Greatsword", "tags": ["two_handed"]}
JAVELIN = BOW | {"name": "Javelin", "tags": ["thrown"]}


@pytest.mark.parametrize(
    ("held", "armour"),
    [(SWORD, 15), (JAVELIN, 15), (BOW, 13), (BOW | {"tags": ["crossbow"]}, 13), (GREATSWORD, 13)],
)
def test_shield_slung_for_a_weapon_that_takes_both_hands_gives_no_bonus(held, armour):
    table = scene(foes=[monster(ac=15, traits={"shield": 2}, attacks=[held])])
    assert bool({"shield"} & {each.detail for each in table.stage("sunder_weapon")}) == (
        armour == 15
    )
    assert table.armour() == armour


def test_shield_slung_comes_back_with_the_battleaxe():
    """The book's gnoll has AC 15, of which its heavy steel shield gives 2."""
    archer = hero(attacks=[BOW])
    table = scene([archer], [monster(base="gnoll", at=(8, 5))])
    for weapon, armour in (("Shortbow", 13), ("Battleaxe", 15)):
        table.until("Foe").do("draw_weapon", item=weapon).next_round("Hero")
        assert table.armour() == armour


def test_shield_slung_takes_nothing_from_touch_armour_class():
    own = hero(attacks=[SWORD | {"tags": ["touch"]}])
    assert scene([own], [monster(ac=15, traits={"shield": 2}, attacks=[BOW])]).armour() == 10


def test_buckler_protects_beside_a_bow():
    assert scene(foes=[monster(ac=15, traits={"buckler": 1}, attacks=[BOW])]).armour() == 15


def test_buckler_hampers_a_greatsword_and_gives_nothing_until_the_next_turn():
    table = scene(foes=[monster(ac=15, traits={"buckler": 1}, attacks=[GREATSWORD])])
    assert table.armour() == 15
    table.until("Foe").strike(1)
    assert table.parts()["buckler"] == -1
    assert table.next_round("Hero").armour() == 14
    assert table.next_round("Hero").armour() == 15
