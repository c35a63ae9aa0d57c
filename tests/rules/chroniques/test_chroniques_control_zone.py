"""The control zone and its opportunity attacks."""

from functools import partial

import pytest

from support.d20_table import SWORD, D20Table, hero, monster

Table = partial(D20Table, ruleset="chroniques")
PROVOKED = {("Foe", "opportunity_attack")}
CORRIDOR = "........\n###.####"  # the foe stands in the recess


@pytest.mark.parametrize(("cell", "offered"), [((2, 0), set()), ((3, 0), PROVOKED)])
def test_control_zone_is_safe_to_enter_but_not_to_go_on_in(cell, offered):
    table = Table([hero(at=(0, 0))], [monster(at=(3, 1))], map=CORRIDOR)
    assert table.do("move", cell=cell).declined() == offered


@pytest.mark.parametrize("cell", [(4, 5), (5, 6)])
def test_control_zone_punishes_any_move_that_starts_inside(cell):
    assert Table([hero()], [monster()]).do("move", cell=cell).declined() == PROVOKED


def test_control_zone_is_no_wider_for_a_long_weapon():
    pike = SWORD | {"reach": "3 m"}
    table = Table([hero(conditions=["prone"])], [monster(at=(7, 5), attacks=[pike])])
    assert table.do("stand_up").declined() == set()
    assert table.do("move", cell=(1, 5)).declined() == set()


def test_opportunity_attack_is_a_normal_attack_before_the_step():
    table = Table([hero(hp=9)], [monster()]).do("move", cell=(2, 5))
    assert table.strike(5, 6, verb="opportunity_attack") == 9
    assert ("control_zone", 0) in table.last("attack").modifiers
    assert table["Hero"].at == (5, 5)


def test_opportunity_attack_comes_once_for_each_move_action():
    table = Table([hero(at=(2, 0))], [monster(at=(3, 1))], map=CORRIDOR)
    table.do("move", cell=(4, 0)).strike(1, verb="opportunity_attack")
    assert (table["Hero"].at, table.decision.actor) == ((4, 0), "Hero")
    table.do("move", cell=(0, 0)).strike(1, verb="opportunity_attack")
    assert (table["Hero"].at, len(table.events("attack"))) == ((0, 0), 2)
    assert table.until("Foe").payers("move") == {"move_action"}


def test_opportunity_attack_is_offered_to_each_enemy():
    table = Table([hero()], [monster(), monster("B", (6, 6))]).do("move", cell=(2, 5))
    assert table.declined() == PROVOKED | {("B", "opportunity_attack")}


def test_opportunity_attack_needs_a_melee_weapon():
    table = Table([hero()], [monster(attacks=["short bow", "dagger"])])
    assert table.do("move", cell=(2, 5)).declined() == set()


@pytest.mark.parametrize("on", [True, False])
@pytest.mark.parametrize(
    ("verb", "sheet"),
    [
        ("stand_up", {"conditions": ["prone"]}),
        ("draw_weapon", {"held": []}),
        ("pick_up_weapon", {"dropped": ["Sword"]}),
        ("power", {"powers": [{"name": "Brace", "use": "move", "effects": {"heal": 1}}]}),
    ],
)
def test_any_move_action_provokes_even_without_a_step(verb, sheet, on):
    rulings = {"any_move_action_provokes": on}
    table = Table([hero(current_hp=40, **sheet)], [monster()], rulings=rulings)
    assert table.do(verb).declined() == (PROVOKED if on else set())


def test_control_zone_ignores_a_movement_ability_that_says_so():
    table = Table([hero(powers=["tumble"])], [monster()]).do("power")
    table.battle.choose([option.cell for option in table.decision.options].index((2, 5)))
    assert (table["Hero"].at, table.decision.actor) == ((2, 5), "Hero")
