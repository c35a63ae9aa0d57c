"""Morale and flight."""

from functools import partial

import pytest

from support.d20_table import D20Table, hero, monster

Table = partial(D20Table, ruleset="chroniques")
WITH_AN_EXIT = "\n".join(["." * 15 + ">"] * 8)


def pair(**other):
    """One blow fells the first of two."""
    return Table([hero()], [monster(hp=4), monster("B", (9, 9), **other)])


def morale_tests(table):
    return table.events("check", "morale")


@pytest.mark.parametrize(("die", "effects"), [(13, ()), (12, ("fleeing",))])
def test_morale_is_a_wisdom_roll_against_15_once_half_have_fallen(die, effects):
    table = pair(stats={"SAG": 14})
    table.strike(15, 1, die)
    assert table["B"].effects == effects


def test_morale_waits_while_more_than_half_stand():
    table = Table([hero()], [monster(hp=4), monster("B", (9, 9), count=2)])
    table.strike(15, 1)
    assert not morale_tests(table.next_round("Hero"))


@pytest.mark.parametrize(("dice", "tests"), [((15, 6), 0), ((15, 7, 20), 1)])
def test_morale_of_a_lone_enemy_is_tested_at_half_its_hit_points(dice, tests):
    table = Table([hero()], [monster(hp=20)])
    table.strike(*dice)
    assert len(morale_tests(table.next_round("Hero"))) == tests


def test_morale_is_tested_only_once():
    table = Table([hero()], [monster(hp=20)])
    table.strike(15, 7, 15)
    table.next_round("Hero").strike(15, 1)
    assert len(morale_tests(table)) == 1


def test_morale_is_never_asked_of_the_players():
    table = Table([hero(hp=20)], [monster()]).until("Foe")
    assert table.strike(15, 8) == 11
    assert not morale_tests(table.next_round("Hero"))


def test_morale_counts_those_who_surrender():
    foes = [monster(current_hp=5, surrenders_at=10), monster("B", (9, 9), fixed_initiative=1)]
    table = Table([hero()], foes).skip(dice=[1])
    assert (table["Foe"].status, table["B"].status) == ("surrendered", "fled")


@pytest.mark.parametrize(("chief", "roller"), [(None, "Wise"), ("Dull", "Dull"), ("Foe", "Wise")])
def test_leader_rolls_for_the_group_or_else_the_wisest(chief, roller):
    foes = [
        monster(hp=4),
        monster("Next", (5, 6), hp=4),
        monster("Dull", (9, 9), stats={"wis": 6}),
        monster("Wise", (9, 8), stats={"wis": 16}),
    ]
    table = Table([hero()], [foe | {"leader": foe["name"] == chief} for foe in foes])
    table.strike(15, 1, target="Foe")
    table.next_round("Hero").strike(15, 1, 12)
    (test,) = morale_tests(table)
    assert (test.actor, test.success) == (roller, roller == "Wise")
    assert (("leader", 0) in test.modifiers) == (chief == "Dull")


@pytest.mark.parametrize("kind", ["fanatique", "mort-vivant", "fearless"])
def test_fearless_enemies_take_no_test(kind):
    table = pair(type=kind)
    table.strike(15, 1)
    assert table.last("note", "fearless").actor == "B"
    assert not morale_tests(table)


def test_fearless_enemies_stay_when_the_others_run():
    foes = [monster(hp=4), monster("Next", (5, 6), hp=4), monster("B", (9, 9))]
    table = Table([hero()], [*foes, monster("Bones", (9, 8), type="undead")])
    table.strike(15, 1, target="Foe")
    table.next_round("Hero").strike(15, 1, 1)
    assert (table["B"].effects, table["Bones"].effects) == (("fleeing",), ())


def routed(**scenario):
    table = Table([hero()], [monster(hp=20)], **scenario)
    table.strike(15, 7, 1)
    return table


def test_fleeing_allows_only_running_towards_an_exit():
    table = routed(map=WITH_AN_EXIT).skip()
    assert (table.decision.actor, table.decision.kind) == ("Foe", "destination")
    assert min(option.cell[0] for option in table.decision.options) == 7
    assert table.do("move", cell=(12, 5)).decision.actor == "Hero"  # its opportunity attack


def test_fleeing_makes_no_opportunity_attack():
    table = Table([hero()], [monster(conditions=["en fuite"])], map=WITH_AN_EXIT)
    assert table.do("move", cell=(2, 5)).declined() == set()


def test_flight_by_an_exit_loses_the_fight():
    table = routed(map=WITH_AN_EXIT).skip().do("move", cell=(12, 5)).settle()
    table.do("move", cell=(15, 5))
    assert (table["Foe"].status, table["Foe"].at[0], table.battle.winner) == ("fled", 15, "party")


def test_flight_from_a_map_without_exits_comes_as_its_turn_starts():
    table = routed()
    assert table["Foe"].status == "standing"
    assert (table.skip()["Foe"].status, table.battle.winner) == ("fled", "party")


def test_morale_waits_until_an_area_has_struck_everyone():
    bomb = {"name": "Bomb", "range": 12, "area": "sphere 3 m", "effects": {"damage": "9 elemental"}}
    foes = [monster(name, (12, 5 + row), hp=5) for row, name in enumerate("AB")]
    foes += [monster("Chief", (12, 7), hp=5, stats={"wis": 20}), monster("D", (20, 5))]
    table = Table([hero(powers=[bomb])], foes)
    table.do("power", cell=(12, 6), dice=[10])
    assert [event.actor for event in table.events("check", "morale")] == ["D"]
    assert table["D"].effects == ("fleeing",)
