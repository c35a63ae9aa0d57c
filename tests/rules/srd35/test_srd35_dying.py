"""Injury and death."""

import pytest

from support.d20_table import SWORD, hero, monster
from support.srd35_table import caster, scene


def felled(damage, *dice, friend=None, hp=10, **weapon):
    """The Hero has just been hit. The Friend plays next."""
    foe = monster(attacks=[SWORD | {"damage": f"{damage} slashing"} | weapon])
    friend = (friend or hero("Friend", (4, 5))) | {"fixed_initiative": 5}
    table = scene([hero(hp=hp), friend], [foe]).until("Foe")
    table.strike(15, *dice, target="Hero")
    return table


def below_zero(table):
    return table.field("Hero", "hp_below_zero")


@pytest.mark.parametrize(
    ("damage", "status"), [(10, "standing"), (11, "down"), (19, "down"), (20, "dead")]
)
def test_dying_from_minus_1_to_minus_9(damage, status):
    assert felled(damage)["Hero"].status == status


def test_disabled_has_one_action_and_moving_is_safe():
    table = felled(10).until("Hero").act("move", cell=(5, 6))
    assert table["Hero"].effects == ("disabled",)
    assert not table.offers("attack")


def test_strain_of_a_standard_action_fells_the_disabled():
    table = felled(10).until("Hero")
    assert table.strike(15, 4) == 7
    assert (table["Hero"].status, below_zero(table)) == ("down", 1)


def test_bleeding_costs_a_point_a_round_until_death():
    table = felled(18).next_round("Foe", dice=[11])
    assert below_zero(table) == 9
    assert table.next_round("Foe", dice=[100])["Hero"].status == "dead"


def test_stable_one_time_in_ten():
    table = felled(13).next_round("Foe", dice=[10]).next_round("Foe")
    assert (table["Hero"].status, below_zero(table)) == ("down", 3)


@pytest.mark.parametrize(("face", "dying"), [(15, False), (14, True)])
def test_first_aid_is_dc_15(face, dying):
    table = felled(13).until("Friend").act("first_aid", face)
    assert ("dying" in table["Hero"].effects) == dying


@pytest.mark.parametrize(
    ("face", "status", "hp", "effects"),
    [(1, "down", 0, set()), (2, "standing", 0, {"disabled"}), (4, "standing", 2, set())],
)
def test_healing_counts_up_from_below_zero(face, status, hp, effects):
    table = felled(17, friend=caster("cure_light_wounds", name="Friend", at=(4, 5)))
    healed = table.until("Friend").act("power", face)["Hero"]
    assert (healed.status, healed.hp, set(healed.effects) - {"prone"}) == (status, hp, effects)


def test_staggered_when_non_lethal_damage_equals_hit_points():
    table = felled(10, nonlethal=True).until("Hero")
    table.strike(1)
    assert (table["Hero"].hp, table["Hero"].effects) == (10, ("staggered",))
    assert not table.offers("move")


def test_unconscious_when_it_exceeds_them():
    table = felled(11, nonlethal=True).next_round("Foe")
    assert (table["Hero"].status, table["Hero"].hp) == ("down", 10)


@pytest.mark.parametrize(
    ("damage", "dice", "status"), [(49, [], "standing"), (50, [15], "standing"), (50, [14], "dead")]
)
def test_massive_damage(damage, dice, status):
    assert felled(damage, *dice, hp=100)["Hero"].status == status


def test_regeneration_makes_all_but_fire_and_acid_non_lethal():
    flaming = SWORD | {"damage": "12 slashing + 3 fire"}
    table = scene([hero(attacks=[flaming])], [monster(traits={"regeneration": 5})])
    table.strike(15)
    assert (table.until("Foe")["Foe"].hp, table.field("Foe", "nonlethal_damage")) == (197, 7)


def test_undead_are_destroyed_at_0():
    table = scene(foes=[monster(type="undead", hp=7)])
    table.strike(15, 4)
    assert table["Foe"].status == "dead"


def test_strain_comes_after_the_whole_act():
    foe = monster(attacks=[SWORD | {"damage": "10 slashing"}])
    table = scene([caster("magic_missile", hp=10), hero("Friend", (0, 0))], [foe]).until("Foe")
    table.strike(15)
    table.until("Hero").act("power", 1, 1, 1)
    assert (table["Foe"].hp, table["Hero"].status) == (194, "down")
