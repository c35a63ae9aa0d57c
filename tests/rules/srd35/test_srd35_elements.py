"""Elementals, hydras and swimming."""

import pytest

from support.d20_table import SWORD, hero, monster
from support.srd35_table import OPPORTUNITY, caster, scene

CLAW = SWORD | {"natural": True}
AXE = {"name": "Axe", "to_hit": 20, "damage": "1d8+10 slashing"}
BRAND = {"name": "Brand", "to_hit": 20, "damage": "1d8 fire", "tags": ["light"]}
SHORE = "\n".join(["......wwww" + "w" * 14] * 16)
ALOFT = {"fly": "30 ft", "altitude": "5 ft"}


def blow(trait, foe, at=(5, 5), **scenario):
    table = scene([hero(at=at, traits=[trait])], [monster(**foe)], **scenario)
    return table.strike(19, 4), table.parts().get(trait, 0)


@pytest.mark.parametrize(
    ("foe", "scenario", "bonus"), [({}, {}, 1), (ALOFT, {}, -4), ({}, {"map": SHORE}, -4)]
)
def test_earth_mastery(foe, scenario, bonus):
    assert blow("earth_mastery", foe, **scenario) == (7 + bonus, bonus)


@pytest.mark.parametrize(("at", "bonus"), [((7, 5), 1), ((5, 5), -4)])
def test_water_mastery(at, bonus):
    assert blow("water_mastery", {}, at, map=SHORE) == (7 + bonus, bonus)


def test_air_mastery_hinders_an_airborne_attacker():
    table = scene([hero(**ALOFT)], [monster(traits=["air_mastery"])])
    assert (table.strike(15, 4), table.last("attack").against) == (6, 11)


def test_push_provokes_nobody_and_adds_one():
    table = scene([hero(traits=["push"])], rulings={"bull_rush_provokes": True})
    assert table.do("bull_rush", dice=[10, 10]).declined() == set()
    assert table["Foe"].at == (7, 5)


def test_earth_glide_burrows_through_rock():
    glider = hero(traits=["earth_glide"], burrow="20 ft", altitude="underground")
    table = scene(
        [glider], [monster(at=(15, 5))], terrain=[{"from": [6, 0], "to": [9, 15], "rock": True}]
    )
    assert table.act("move", cell=(8, 5)).fired("earth_glide")


@pytest.mark.parametrize(
    ("weapon", "dice", "hp"), [(CLAW, (15, 1, 2, 3), 45), (SWORD, (15, 1), 50)]
)
def test_retaliation_burns_natural_weapons_only(weapon, dice, hp):
    table = scene([hero(attacks=[weapon])], [monster(base="thoqqua")]).act("attack", *dice)
    assert table["Hero"].hp == hp


def test_swimming_is_at_a_quarter_of_its_speed():
    table = scene([hero(at=(8, 5), speed="40 ft")], [monster(at=(0, 0))], map=SHORE)
    assert max(option.cell[0] for option in table.stage("move")) == 8 + 2


def bites(table):
    table.until("Foe")
    before = len(table.events("attack"))
    while table.offers("attack") and table.decision.actor == "Foe":
        table.strike(1)
    return len(table.events("attack")) - before


def severed(*dice, **sheet):
    """A head has 55 / 5 hit points, and its loss costs the body 5."""
    slayer = {"attacks": [AXE, BRAND], "multiattack": ["axe", "brand"]} | sheet
    table = scene([hero(**slayer)], [monster(base="hydra", powers=[])])
    assert table.do("sever_head").declined(dice=dice) == {("Foe", OPPORTUNITY)}
    return table


def test_hydra_bites_with_every_head_in_a_standard_action():
    table = scene([hero()], [monster(base="hydra")])
    assert bites(table) == 5
    assert table.offers("move")


def test_sever_head_costs_it_a_bite():
    table = severed(10, 10, 1, 4)
    assert (table["Foe"].hp, bites(table)) == (50, 4)


def test_gashed_neck_keeps_its_damage():
    table = severed(10, 10, 1, attacks=[AXE | {"damage": "1d8+5 slashing"}], multiattack=1)
    assert table.next_round("Hero").act("sever_head", 10, 10, 1, 4)["Foe"].hp == 50


@pytest.mark.parametrize("rule", ["stump", "heads"])
def test_two_heads_grow_back(rule):
    table = severed(10, 10, 1, 1).next_round("Hero")
    assert bites(table) == 6
    assert table.fired(rule)


@pytest.mark.parametrize(("fire", "heads"), [(4, 6), (5, 4)])
def test_sear_stump_takes_five_points(fire, heads):
    assert bites(severed(10, 10, 1, 1).next_round("Hero").act("sear_stump", 10, fire)) == heads


def test_a_fireball_sears_every_stump():
    mage = caster("burning_hands", attacks=[AXE])
    table = scene([mage], [monster(base="hydra")]).act("sever_head", 10, 10, 1, 1)
    assert bites(table.next_round("Hero").act("power", 1, 1, 1, 1, 1, 1, cell=(6, 5))) == 4
