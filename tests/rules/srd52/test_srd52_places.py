"""Doors, jumps, guesses at a hidden enemy, truces, and coming round after a fight."""

import pytest

from estoc.rules import InputError
from support.d20_table import SWORD, hero, monster
from support.doors import is_closed, rooms

from .scenes import BOW, Table, duel, power

STRONG = {"stats": {"str": 15}}
STUCK = [{"at": [3, 1], "stuck": True}]


def at_door(sign="+", own=None, **scenario):
    return duel({"at": (2, 1)} | (own or {}), {"at": (6, 1)}, map=rooms(sign), **scenario)


def test_open_door_is_free_and_a_second_interaction_takes_utilize():
    table = at_door()
    assert table.payers("open_door") == {None}
    assert not is_closed(table.do("open_door").battle)
    assert table.payers("close_door") == {"action"}


def test_close_door_uses_up_the_change_of_weapon():
    table = at_door("/", {"attacks": ["longsword", "longbow"]}).do("close_door")
    assert is_closed(table.battle)
    assert not table.offers("object_interaction")


def test_utilize_opens_a_stuck_door():
    assert at_door(terrain=STUCK).payers("open_door") == {"action"}


def test_attack_object_breaks_a_door_of_ac_15_and_18_hit_points():
    table = at_door()
    for dice, closed in (([9], True), ([10, 8], True), ([10, 3], True), ([10, 1], False)):
        table.do("attack_object", item="Sword", dice=dice).settle()  # a miss, then 11, 6 and 4
        assert is_closed(table.battle) == closed
        table.next_round("Hero")
    assert not table.offers("close_door")


def test_attack_object_deals_no_poison():
    dart = {"name": "Dart", "to_hit": 5, "damage": "2 piercing + 30 poison", "range": "20 ft"}
    table = at_door(own={"at": (0, 1), "attacks": [dart]})
    table.do("attack_object", item="Dart", dice=[15]).settle()
    assert table.field("", "door_1_damage") == 2


def test_attack_object_is_one_attack_of_a_routine():
    table = at_door(own={"multiattack": ["2 x sword"]}).do("attack_object", item="Sword", dice=[1])
    assert table.payers("attack_object") == {None}
    assert not table.do("attack_object", item="Sword", dice=[1]).offers("attack_object")


def landings(table):
    return {option.cell for option in table.stage("long_jump")}


def test_long_jump_covers_the_strength_score_in_feet_after_a_run_up():
    table = duel({"at": (0, 0)} | STRONG, {"at": (9, 0)}, map="...ww.....")
    table.do("move", cell=(2, 0)).do("long_jump", cell=(5, 0))
    assert table["Hero"].at == (5, 0)
    assert table.field("Hero", "moved") == 5


@pytest.mark.parametrize(("strength", "start"), [(14, 0), (15, 1)])
def test_long_jump_falls_short_without_the_strength_or_the_run_up(strength, start):
    table = duel({"at": (start, 0), "stats": {"str": strength}}, {"at": (9, 0)}, map="...ww.....")
    table.do("move", cell=(2, 0))
    assert not table.offers("long_jump") or table.do("long_jump")["Hero"].at == (4, 0)


def test_long_jump_from_a_standstill_is_half_as_long_and_crosses_a_chasm():
    own = {"at": (0, 0), "stats": {"str": 20}}
    assert duel(own, {"at": (5, 0)}, map="404444").do("long_jump")["Hero"].at == (2, 0)
    assert not duel(own, {"at": (5, 0)}, map="400444").offers("long_jump")


@pytest.mark.parametrize(("die", "prone"), [(9, True), (10, False)])
def test_long_jump_into_difficult_terrain_takes_a_dc_10_check(die, prone):
    table = duel({"at": (0, 0), "stats": {"str": 20}}, {"at": (5, 0)}, map=".~~...")
    assert ("prone" in table.do("long_jump", dice=[die])["Hero"].effects) == prone


def hunting():
    """The foe has hidden in the fog at [4, 0], and the hero, with a bow, is to play."""
    table = duel({"at": (0, 0), "attacks": [BOW]}, {"at": (4, 0)}, map="...***")
    return table.until("Foe").do("hide", dice=[20]).until("Hero")


def test_attack_place_has_disadvantage_when_the_guess_is_right():
    table = hunting()
    assert not table.offers("attack")
    assert table.strike(18, 12, 4, verb="attack_place", item="Bow", cell=(4, 0)) == 7
    assert (table.last("attack").kept, table.edges()) == (12, {"unseen_target": -1})
    assert "hidden" not in table["Foe"].effects


def test_attack_place_misses_when_the_guess_is_wrong():
    table = hunting()
    assert table.strike(verb="attack_place", item="Bow", cell=(5, 0)) == 0
    assert table.field("Hero", "actions") == 0
    assert "hidden" in table["Foe"].effects


def test_accept_truce_ends_the_fight_with_no_winner():
    battle = duel(rulings={"truce_from_round": 1}).do("offer_truce").do("accept_truce").battle
    assert (battle.decision, battle.winner, battle.end_reason) == (None, None, "agreement")


def test_offer_truce_costs_the_action_and_can_be_refused():
    table = duel(rulings={"truce_from_round": 1}).do("offer_truce")
    assert table.asked() == ("Foe", ["accept_truce"])
    assert table.skip().battle.end_reason is None
    assert table.field("Hero", "actions") == 0


def test_truce_from_round_is_when_offers_start():
    assert not duel().offers("offer_truce")
    table = duel(rulings={"truce_from_round": 2})
    assert not table.offers("offer_truce")
    assert table.next_round("Hero").offers("offer_truce")


def after_a_fight(dice=(), **state):
    return Table([hero(), hero("Fallen", (1, 1), **state)], [monster()], dice=dice)["Fallen"]


@pytest.mark.parametrize(("die", "outcome"), [(2, (1, "standing")), (3, (0, "down"))])
def test_stable_recovery_gives_1_hit_point_after_1d4_hours(die, outcome):
    fallen = after_a_fight([die], current_hp=0, stable=True, hours_waited=2)
    assert (fallen.hp, fallen.status) == outcome


def test_long_rest_needs_a_hit_point_to_start():
    assert after_a_fight(current_hp=0, stable=True, long_rest=True).hp == 0
    assert after_a_fight([4], current_hp=0, stable=True, hours_waited=4, long_rest=True).hp == 50


def test_knock_out_ends_with_a_short_rest():
    asleep, awake = after_a_fight(knocked_out=True), after_a_fight(knocked_out=True, hours_waited=1)
    assert (asleep.hp, asleep.status, awake.hp, awake.status) == (1, "down", 1, "standing")
    assert after_a_fight([6], knocked_out=True, short_rest="1d8").hp == 7


@pytest.mark.parametrize("state", [{"hours_waited": 2}, {"knocked_out": True, "current_hp": 9}])
def test_a_state_that_cannot_be_is_refused(state):
    with pytest.raises(InputError, match="knocked"):
        after_a_fight(**state)


def riding(foe=None, **rider):
    horse = hero("Horse", (1, 1), size="large", traits=["mount"], player=False)
    return Table([hero(at=(0, 0), rides="Horse", **rider), horse], [monster(**foe or {})])


def test_mounted_combat_lets_a_rider_of_speed_0_steer():
    table = riding(conditions=["restrained"]).do("move", cell=(1, 4))
    assert table["Horse"].at == (1, 4)


def test_mounted_combat_gives_one_legendary_window_for_rider_and_mount():
    roar = {"name": "Roar", "use": "legendary", "target": "self", "effects": {"temporary_hp": 1}}
    table = riding({"legendary_actions": 3, "powers": [roar]})
    assert (table.decision.actor, table.decision.kind) == ("Hero", "turn")
    assert table.skip().decision.kind == "special"


def test_mounted_combat_gives_a_mount_ridden_this_round_no_second_turn():
    horse = hero("Horse", (1, 1), size="large", traits=["mount"], player=False, fixed_initiative=15)
    table = Table([hero(at=(0, 0)), horse], [monster(at=(20, 10))])
    table.do("mount").do("move", cell=(7, 1)).do("dismount").skip()
    assert table.decision.actor == "Foe"
    assert table.next_round("Horse").battle.round == 2


def test_mount_dodge_on_the_turn_of_mounting_lasts_through_the_round():
    horse = hero("Horse", (1, 1), size="large", traits=["mount"], player=False, fixed_initiative=15)
    table = Table([hero(at=(0, 0)), horse], [monster(at=(3, 1))])
    table.do("mount").do("mount_dodge").until("Foe").strike(18, 1, target="Horse", item="Sword")
    assert table.edges() == {"dodging": -1}


def over_a_chasm(foe):
    return duel({"at": (2, 0), "stats": {"str": 20}}, foe, map="444044\n444444")


def test_long_jump_over_a_chasm_stays_within_reach_of_one_beside_it():
    table = over_a_chasm({"at": (3, 1)}).do("long_jump", cell=(4, 0))
    assert (table.decision.kind, table["Hero"].at) == ("turn", (4, 0))
    assert table.field("Hero", "moved") == 2


def test_long_jump_passes_over_an_enemy_at_the_bottom_of_a_chasm():
    assert over_a_chasm({"at": (3, 0)}).do("long_jump", cell=(4, 0))["Hero"].at == (4, 0)


def test_long_jump_over_water_is_no_swim():
    table = duel({"at": (0, 0), "stats": {"str": 20}}, {"at": (5, 0)}, map=".w....").do("long_jump")
    assert (table["Hero"].at, table.events("note", "swimming")) == ((2, 0), [])


def test_attack_object_has_the_attackers_features():
    maul = {"name": "Maul", "to_hit": 5, "damage": "2d6+3 bludgeoning", "tags": ["two_handed"]}
    traits = ["improved_critical", "great_weapon_fighting"]
    table = at_door(own={"attacks": [maul], "traits": traits})
    table.do("attack_object", item="Maul", dice=[19, 1, 2, 3, 4]).settle()
    assert table.field("", "door_1_damage") == 3 + 3 + 3 + 4 + 3


def test_attack_object_with_a_light_weapon_allows_the_second_attack():
    knives = [SWORD | {"name": name, "tags": ["light"]} for name in ("Left", "Right")]
    table = duel({"at": (2, 1), "attacks": knives}, {"at": (1, 1)}, map=rooms())
    assert table.do("attack_object", item="Left", dice=[1]).payers("light") == {"bonus_action"}


def test_attack_object_finds_whoever_hid_behind_the_door():
    table = at_door(own={"attacks": [SWORD | {"damage": "18 slashing"}]})
    table.until("Foe").do("hide", dice=[20]).until("Hero")
    assert "hidden" not in table.do("attack_object", item="Sword", dice=[10])["Foe"].effects


def test_a_swallowed_creature_reaches_no_door():
    gulp = power("Gulp", {"special": "swallowed"})
    table = duel({"at": (2, 1)}, {"at": (1, 1), "powers": [gulp]}, map=rooms())
    table.until("Foe").cast("Gulp").until("Hero")
    assert not table.offers("open_door") + table.offers("attack_object")


def test_attack_place_must_get_past_a_sanctuary():
    ward = power("Ward", {"special": "sanctuary", "save": "wis", "dc": 13}, target="self")
    table = duel({"at": (0, 0), "attacks": [BOW]}, {"at": (4, 0), "powers": [ward]}, map="...***")
    table.until("Foe").cast("Ward").do("hide", dice=[20]).until("Hero")
    assert table.strike(12, verb="attack_place", item="Bow", cell=(4, 0)) == 0
    assert not table.events("attack")


def test_a_move_is_not_offered_where_the_search_finds_no_place_under_a_flyer():
    owl = {"from": "owl", "at": [3, 1], "altitude": "30 ft", "fixed_initiative": 1}
    ledge = [{"from": [4, 0], "to": [5, 2], "height": "25 ft"}]
    treant = {"from": "treant", "at": [0, 0], "speed": "10 ft", "fixed_initiative": 30}
    table = Table([treant], [owl], map="......\n" * 3, terrain=ledge)
    assert not table.offers("move")
