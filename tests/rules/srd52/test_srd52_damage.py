"""Damage, healing, temporary hit points and dropping to 0."""

from fractions import Fraction
from functools import cache

import pytest

from estoc.rules import InputError
from support.d20_table import SWORD, hero, monster

from .scenes import BOW, FAR, Table, duel, power, zapping

TYPES = (
    *("acid", "bludgeoning", "cold", "fire", "force", "lightning", "necrotic"),
    *("piercing", "poison", "psychic", "radiant", "slashing", "thunder"),
)
ABILITIES = ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma")
RESISTS_ALL = {"modifiers": [{"resistance": "all"}]}


def taken(damage, **foe):
    return 200 - zapping(damage, foe)["Foe"].hp


@pytest.mark.parametrize("kind", TYPES)
def test_defences_name_a_damage_type(kind):
    others = [each for each in TYPES if each != kind]
    assert taken(f"9 {kind}", resistances=[kind]) == 4
    assert taken(f"9 {kind}", vulnerabilities=[kind], immunities=others) == 18
    assert taken(f"9 {kind}", immunities=[kind]) == 0


def test_7_against_resistance_and_vulnerability_is_6():
    assert taken("7 fire", resistances=["fire"], vulnerabilities=["fire"]) == 6


def test_8_piercing_and_4_fire_with_piercing_resisted_is_8():
    brand = SWORD | {"damage": "1d8 piercing + 1d4 fire"}
    assert duel({"attacks": [brand]}, {"resistances": ["piercing"]}).strike(15, 8, 4) == 8


def test_resistance_to_necrotic_and_to_everything_halves_once():
    assert taken("20 necrotic", resistances=["necrotic"], **RESISTS_ALL) == 10


def test_28_fire_less_5_resisted_then_doubled_is_22():
    modifiers = [{"resistance": "all"}, {"damage_taken": -5}]
    assert taken("28 fire", vulnerabilities=["fire"], modifiers=modifiers) == 22


@pytest.mark.parametrize("save", [f"{ability}_save" for ability in ABILITIES])
@pytest.mark.parametrize(("roll", "hp"), [(11, 196), (10, 191)])
def test_a_save_halves_damage_rounding_down(save, roll, hp):
    blast = power("Blast", {"damage": "9 fire"}, save=save, dc=15, half=True)
    table = duel({"powers": [blast]}, {"stats": {save.removesuffix("_save"): 18}})
    assert table.cast("Blast", roll)["Foe"].hp == hp


def test_a_fireball_rolls_its_damage_once_for_everyone():
    ball = power("Ball", {"damage": "2d6 fire"}, save="dex", dc=15, half=True, area="sphere 5 ft")
    table = Table([hero(powers=[ball])], [monster(at=FAR), monster("Other", (10, 5))])
    table.cast("Ball", 1, 5, 6, 20, cell=FAR)
    assert (table["Foe"].hp, table["Other"].hp) == (189, 195)


def test_healing_of_8_at_14_of_20_restores_6():
    cure = power("Cure", {"heal": 8}, target="self")
    table = duel({"hp": 20, "current_hp": 14, "powers": [cure]}).cast("Cure")
    assert (table.last("heal").amount, table["Hero"].hp) == (6, 20)


@pytest.mark.parametrize(("damage", "noted"), [(99, 0), (100, 1)])
def test_bloodied_at_half_the_maximum(damage, noted):
    assert len(zapping(f"{damage} fire").events("note", "bloodied")) == noted


def test_5_temporary_points_and_7_damage_cost_2_hit_points():
    table = zapping("7 fire", {"temporary_hp": 5})
    assert (table["Foe"].hp, table.field("Foe", "temporary_hp")) == (198, 0)


@pytest.mark.parametrize(("held", "granted"), [(10, 12), (12, 10)])
def test_10_and_12_temporary_points_are_12_not_22(held, granted):
    ward = power("Ward", {"temporary_hp": granted}, target="self")
    table = duel({"temporary_hp": held, "powers": [ward]}).cast("Ward")
    assert (table.field("Hero", "temporary_hp"), table["Hero"].hp) == (12, 50)


def test_a_monster_dies_at_0():
    assert zapping("200 fire")["Foe"].status == "dead"


def felled(damage=6, **ally):
    """The foe has just hurt a hero with 6 of 12 hit points. The ally plays next, then the hero."""
    powers = [power(f"{n}", {"damage": f"{n} fire"}) for n in {damage, 1, 12}]
    party = [
        hero(hp=12, current_hp=6, fixed_initiative=1),
        hero("Ally", (4, 5), fixed_initiative=5, **ally),
    ]
    return Table(party, [monster(powers=powers)]).cast(f"{damage}", target="Hero")


def after_saves(*rolls):
    table = felled()
    for roll in rolls:
        table.next_round("Foe", dice=[roll])
    return table


def tally(table):
    return table.field("Hero", "death_save_successes"), table.field("Hero", "death_save_failures")


@pytest.mark.parametrize(("damage", "status"), [(18, "dead"), (17, "down")])
def test_massive_damage_of_18_kills_at_6_of_12(damage, status):
    assert felled(damage)["Hero"].status == status


def test_a_character_at_0_is_unconscious_and_prone():
    assert set(felled()["Hero"].effects) == {"unconscious", "prone"}


def test_a_monster_can_be_treated_as_a_character():
    table = zapping("200 fire", {"traits": ["death_saves"]})
    assert table["Foe"].status == "down"


@pytest.mark.parametrize(
    ("rolls", "status", "counts"),
    [
        ((10, 9), "down", (1, 1)),
        ((1,), "down", (0, 2)),
        ((9, 10, 9, 9), "dead", (1, 3)),
        ((9, 10, 20), "standing", (0, 0)),
    ],
)
def test_death_save(rolls, status, counts):
    table = after_saves(*rolls)
    assert (table["Hero"].status, tally(table)) == (status, counts)
    assert table["Hero"].hp == (status == "standing")


def test_death_save_unaided_kills_3239_times_in_8000():
    """Every face is tried on the engine, from every tally that it reaches."""
    start = felled()
    battles = {(0, 0): start.battle}

    @cache
    def dies(counts):
        chance = Fraction(0)
        for face in range(1, 21):
            start.battle = battles[counts].clone()
            state = start.next_round("Foe", dice=[face])["Hero"]
            if state.status == "dead":
                chance += 1
            elif state.status == "down" and "stable" not in state.effects:
                battles[tally(start)] = start.battle
                chance += dies(tally(start))
        return chance / 20

    assert dies((0, 0)) == Fraction(3239, 8000)


def test_stable_after_three_successes_and_until_damaged():
    table = after_saves(10, 9, 10, 10).next_round("Foe")
    assert (tally(table), table["Hero"].status) == ((0, 0), "down")
    table.cast("1", target="Hero").next_round("Foe", dice=[10])
    assert tally(table) == (1, 1)


def test_damage_at_zero_is_a_failure_two_on_a_critical_and_death_at_the_maximum():
    assert tally(felled().cast("1", target="Hero")) == (0, 1)
    table = felled()
    table.strike(10, 10, 1, 1, target="Hero")
    assert tally(table) == (0, 2)
    assert felled().cast("12", target="Hero")["Hero"].status == "dead"


@pytest.mark.parametrize(("roll", "stable"), [(7, True), (6, False)])
def test_stabilise_takes_a_medicine_check_of_10(roll, stable):
    table = felled(skills={"medicine": 3}).skip().do("stabilise", dice=[roll])
    assert ("stable" in table["Hero"].effects) == stable


def test_stabilise_by_a_spell():
    spare = power("Spare", {"special": "stabilise"}, target="ally")
    assert "stable" in felled(powers=[spare]).skip().cast("Spare")["Hero"].effects


@pytest.mark.parametrize(("effect", "status"), [("heal", "standing"), ("temporary_hp", "down")])
def test_only_healing_wakes_a_creature_at_0(effect, status):
    table = felled(powers=[power("Aid", {effect: 3}, target="ally")]).cast("1", target="Hero")
    table.skip().cast("Aid", target="Hero")
    assert (table["Hero"].status, tally(table)) == (status, (0, int(status == "down")))
    assert "prone" in table["Hero"].effects


def coshed(attack=SWORD, dice=(15, 8), **rulings):
    foes = [monster(hp=5), monster("Friend", (7, 5), fixed_initiative=15)]
    table = Table([hero(attacks=[attack])], foes, rulings=rulings)
    return table.do("attack", target="Foe", dice=dice)


def test_knock_out_leaves_1_hit_point_until_first_aid():
    table = coshed().do("knock_out")
    assert (table["Foe"].hp, table["Foe"].status) == (1, "down")
    table.skip().do("stabilise", dice=[10])
    assert (table["Foe"].status, table["Foe"].effects) == ("standing", ("prone",))


def test_knock_out_is_a_choice_and_only_in_melee():
    assert coshed().skip()["Foe"].status == "dead"
    assert coshed(BOW, (15, 15, 8))["Foe"].status == "dead"


def test_knocking_out_can_be_switched_off():
    assert coshed(knocking_out=False)["Foe"].status == "dead"


def test_reduce_maximum_caps_healing_and_kills_at_0():
    drain = power("Drain", [{"damage": "20 necrotic"}, {"special": "reduce_maximum"}])
    cure = power("Cure", {"heal": 50}, target="self")
    table = duel({"powers": [drain]}, {"hp": 40, "powers": [cure], "player": True}).cast("Drain")
    table.skip().cast("Cure")
    assert table["Foe"].hp == 20
    assert table.skip().cast("Drain").last("status").rule == "reduce_maximum"


def test_reduce_maximum_takes_nothing_from_the_immune():
    drain = power("Drain", [{"damage": "20 necrotic"}, {"special": "reduce_maximum"}])
    table = duel({"powers": [drain]}, {"immunities": ["necrotic"]})
    table.strike(10, 1)
    assert table.cast("Drain").field("Foe", "maximum_hp_lost") == 0


@pytest.mark.parametrize(
    ("constitution", "dice", "hp"), [(14, [1, 2, 3], 42), (14, [10, 10], 50), (6, [1, 1, 1], 33)]
)
def test_short_rest_spends_hit_dice_while_hurt(constitution, dice, hp):
    sheet = {"current_hp": 30, "short_rest": "3d10", "stats": {"con": constitution}}
    assert duel(sheet, dice=dice).settle()["Hero"].hp == hp


def test_short_rest_needs_dice():
    with pytest.raises(InputError, match="Hit Point Dice"):
        duel({"short_rest": 5})


def test_long_rest_heals_and_ends_temporary_points_and_one_level_of_exhaustion():
    worn = {"current_hp": 3, "temporary_hp": 5, "conditions": ["exhaustion"] * 2}
    table = duel(worn | {"long_rest": True})
    assert (table["Hero"].hp, table["Hero"].effects) == (50, ("exhaustion",))
    assert table.field("Hero", "temporary_hp") == 0


def test_knock_out_spares_what_cannot_be_unconscious():
    table = duel(foe={"hp": 1, "immunities": ["unconscious"]})
    assert table.do("attack", dice=[15, 1]).declined() == set()


def test_knock_out_can_be_undone_by_the_attacker():
    table = coshed().do("knock_out").next_round("Hero").do("stabilise", dice=[10])
    assert table["Foe"].status == "standing"


def test_reduce_maximum_by_a_spell_leaves_1():
    effects = [{"damage": "28 necrotic"}, {"special": "reduce_maximum"}]
    harm = power("Harm", effects, level=6, uses=1)
    table = duel({"powers": [harm]}, {"hp": 20, "player": True}).cast("Harm")
    assert (table["Foe"].status, table.field("Foe", "maximum_hp_lost")) == ("down", 19)
