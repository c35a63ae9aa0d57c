"""Drawing, changing and picking up weapons, and fighting with two."""

from functools import partial

import pytest

from estoc.agents import make_agent
from support.d20_table import D20Table, hero, monster

Table = partial(D20Table, ruleset="chroniques")
BLADES = ["long sword", "dagger"]
FAR = (8, 5)


def fencer(weapons=BLADES, **sheet):
    return hero(stats={"str": 16, "dex": 14}, attacks=weapons, **sheet)


def weapon_used(table):
    table.strike(1)
    return table.last("attack").rule


def test_draw_weapon_is_a_move_action():
    table = Table([fencer(["long bow"], held=[])], [monster(at=FAR)])
    assert not table.offers("attack")
    assert not table.offers("change_weapon")
    assert table.payers("draw_weapon") == {"move_action"}
    assert weapon_used(table.do("draw_weapon")) == "Long bow"


@pytest.mark.parametrize("sheet", [{"shield": True}, {"weapons": ["great axe", "dagger"]}])
def test_draw_weapon_needs_a_free_hand(sheet):
    assert not Table([fencer(**sheet)], [monster(at=FAR)]).offers("draw_weapon")


def test_change_weapon_is_the_secondary_action_and_provokes_nobody():
    table = Table([fencer()], [monster()])
    assert table.payers("change_weapon") == {"bonus_action"}
    assert table.do("change_weapon").declined() == set()
    assert weapon_used(table) == "Dagger"


def test_change_weapon_puts_both_away_for_one_that_takes_two_hands():
    table = Table([fencer([*BLADES, "great axe"], profession="barbare")], [monster()])
    table.do("change_weapon")
    assert not table.offers("two_weapons")
    assert weapon_used(table) == "Great axe"


def test_change_weapon_lets_the_creature_choose_which_one_goes():
    table = Table([fencer([*BLADES, "mace"], profession="barbare")], [monster()])
    table.do("change_weapon", detail="instead of Long sword")
    assert {option.item for option in table.stage("attack")} == {"Dagger", "Mace"}


def test_change_weapon_is_what_a_brute_does_to_reach_its_enemy():
    table = Table([fencer(["mace", "sling"])], [monster(at=(14, 5))])
    choice = make_agent("brute", 0).choose(table.battle)
    assert table.decision.options[choice].verb == "change_weapon"


def test_pick_up_weapon_is_a_move_action_within_one_cell_of_it():
    table = Table([fencer(["long bow"], dropped=["long bow"])], [monster(at=(20, 5))])
    assert not table.offers("draw_weapon")
    assert not table.do("move", cell=(7, 5)).offers("pick_up_weapon")
    table.do("move", cell=(6, 5)).next_round("Hero")
    assert table.payers("pick_up_weapon") == {"move_action"}
    assert weapon_used(table.do("pick_up_weapon")) == "Long bow"


def test_disarm_leaves_only_fists_until_the_weapon_is_picked_up():
    table = Table([fencer(powers=["disarming blow"])], [monster()])
    table.do("power", dice=[14]).until("Foe")  # against 12 + 3
    assert table.offers("pick_up_weapon")
    assert table.strike(15, 4) == 4
    assert (table.last("attack").rule, table.last("damage").rule) == ("Fists", "nonlethal")


@pytest.mark.parametrize(
    ("profession", "may"),
    [*((name, True) for name in ("guerrier", "Barbare", "malfrat", "rodeur")), ("mage", False)],
)
def test_two_weapons_belongs_to_four_professions(profession, may):
    table = Table([fencer(profession=profession, held=BLADES)], [monster()])
    assert table.payers("two_weapons") == ({"full_action"} if may else set())


def test_two_weapons_needs_both_in_hand_and_the_whole_turn():
    one = Table([fencer(profession="rogue", held=["dagger"])], [monster()])
    assert not one.offers("two_weapons")
    moved = Table([fencer(profession="rogue")], [monster(at=(7, 5))]).do("move", cell=(6, 5))
    assert moved.offers("attack")
    assert not moved.offers("two_weapons")


def after_the_first_blow(**scenario):
    table = Table([fencer(profession="rogue")], [monster(ac=14), monster("B", (5, 6))], **scenario)
    assert table.strike(11, 5, verb="two_weapons", target="Foe", item="Long sword") == 8
    assert table.last("attack").sides == 20
    return table


@pytest.mark.parametrize(("dice", "dealt"), [((12, 3), 5), ((11,), 0)])
def test_weakened_attack_rolls_a_d12_with_the_other_weapon(dice, dealt):
    table = after_the_first_blow()
    assert {option.verb for option in table.decision.options} == {"pass", "weakened_attack"}
    assert table.strike(*dice, verb="weakened_attack", target="Foe") == dealt
    assert (table.last("attack").rule, table.last("attack").sides) == ("Dagger", 12)
    assert table.decision.actor != "Hero"


def test_weakened_attack_may_go_to_another_enemy_and_is_lost_with_the_turn():
    table = after_the_first_blow()
    assert {option.target for option in table.stage("weakened_attack")} == {"Foe", "B"}
    assert not table.next_round("Hero").offers("weakened_attack")


def test_weakened_die_replaces_the_d12():
    table = after_the_first_blow(rulings={"weakened_die": 8})
    table.strike(8, verb="weakened_attack", target="Foe")
    assert table.last("attack").sides == 8
