"""Attack rolls: sight, cover, range, water, critical hits, and the Unarmed Strike."""

import pytest

from support.d20_table import SWORD, hero, monster

from .scenes import BOW, FAR, Table, duel, power

ARCHER = {"attacks": [BOW]}
LAKE = "\n".join(["w" * 24] * 16)
BLAST = power("Blast", {"damage": "6 fire"}, save="dex", dc=15)
STRONG = {"stats": {"str": 16}}  # a DC of 8 + 3 + 2


@pytest.mark.parametrize(
    ("armour", "dice", "dealt"),
    [(15, (10, 4), 7), (15, (9,), 0), (2, (1,), 0), (40, (20, 4, 4), 11)],
)
def test_an_attack_meets_armour_class_and_naturals_decide(armour, dice, dealt):
    assert duel(foe={"ac": armour}).strike(*dice) == dealt


def test_any_disadvantage_cancels_any_number_of_advantages():
    table = duel({"conditions": ["poisoned"]}, {"conditions": ["prone", "restrained"]})
    assert table.strike(10, 1) == 4


def test_unseen_target_gives_disadvantage():
    table = duel(foe={"conditions": ["invisible"]})
    assert (table.strike(18, 2), table.edges()) == (0, {"unseen_target": -1})


def test_unseen_attacker_has_advantage():
    table = duel({"conditions": ["invisible"]})
    assert (table.strike(2, 18, 1), table.edges()) == (4, {"unseen_attacker": 1})


@pytest.mark.parametrize("sense", ["blindsight", "truesight"])
@pytest.mark.parametrize(("feet", "dice"), [(20, (2,)), (15, (2, 2))])
def test_a_special_sense_sees_the_invisible_within_its_range(sense, feet, dice):
    table = duel(ARCHER | {"traits": {sense: feet}}, {"at": FAR, "conditions": ["invisible"]})
    table.strike(*dice)
    assert table.last("attack").dice == dice


def across(row, others=(), **rulings):
    party = [hero(at=(0, 0), powers=[BLAST], **ARCHER), *others]
    return Table(party, [monster(at=(4, 0))], map=row, rulings=rulings)


@pytest.mark.parametrize(
    ("row", "bonus"),
    [
        pytest.param("...o.", 2, id="half_cover"),
        pytest.param("...H.", 5, id="three_quarters_cover"),
    ],
)
def test_cover_adds_to_armour_class_and_dexterity_saves(row, bonus):
    table = across(row)
    table.strike(2)
    assert table.last("attack").against == 10 + bonus
    assert table.cast("Blast", 15 - bonus)["Foe"].hp == 200


@pytest.mark.parametrize(("counts", "armour"), [(True, 12), (False, 10)])
def test_creature_cover_is_half_cover(counts, armour):
    table = across(".....", [hero("Ally", (2, 0), fixed_initiative=1)], creature_cover=counts)
    table.strike(2)
    assert table.last("attack").against == armour


def test_a_creature_and_a_tree_give_only_the_better_cover():
    table = across("...H.", [hero("Ally", (2, 0), fixed_initiative=1)])
    table.strike(2)
    assert table.last("attack").against == 15


def test_total_cover_cannot_be_targeted():
    table = across("..#..")
    assert not table.offers("attack") + table.offers("power")


@pytest.mark.parametrize(("x", "dice"), [(9, (2,)), (10, (18, 2)), (17, (18, 2))])
def test_long_range_gives_disadvantage(x, dice):
    assert duel(ARCHER, {"at": (x, 5)}).strike(*dice) == 0


def test_long_range_is_the_limit():
    assert not duel(ARCHER, {"at": (18, 5)}).offers("attack")


@pytest.mark.parametrize(
    ("conditions", "hindered"), [([], True), (["incapacitated"], False), (["blinded"], False)]
)
def test_close_combat_hinders_a_shot(conditions, hindered):
    foes = [monster(at=FAR), monster("Guard", (4, 5), conditions=conditions)]
    table = Table([hero(**ARCHER)], foes)
    table.strike(*[2] * (1 + hindered), target="Foe")
    assert table.edges() == ({"close_combat": -1} if hindered else {})


@pytest.mark.parametrize(("reach", "reaches"), [(5, False), (10, True)])
def test_reach(reach, reaches):
    table = duel({"attacks": [SWORD | {"reach": reach}]}, {"at": (7, 5)})
    assert bool(table.offers("attack")) == reaches


@pytest.mark.parametrize(
    ("sheet", "at", "hindered"),
    [
        ({}, (6, 5), True),
        ({"swim": 30}, (6, 5), False),
        ({"attacks": [SWORD | {"damage": "1d8 piercing"}]}, (6, 5), False),
        (ARCHER | {"swim": 30}, FAR, True),
    ],
)
def test_underwater_combat_hinders_weapons(sheet, at, hindered):
    table = duel(sheet, {"at": at}, map=LAKE)
    table.strike(*[2] * (1 + hindered))
    assert table.edges() == ({"underwater_combat": -1} if hindered else {})


def test_underwater_combat_makes_a_long_shot_miss():
    assert duel(ARCHER, {"at": (10, 5)}, map=LAKE).strike(20, 20) == 0


def test_underwater_combat_gives_resistance_to_fire():
    assert duel({"powers": [BLAST]}, map=LAKE).cast("Blast", 1)["Foe"].hp == 197


def test_a_critical_hit_with_a_dagger_rolls_2d4_and_adds_the_modifier_once():
    dagger = {"name": "Dagger", "damage": "1d4 piercing", "ability": "dex"}
    assert duel({"attacks": [dagger], "stats": {"dex": 16}}).strike(20, 2, 4) == 9


@pytest.mark.parametrize("roll", [15, 20])
def test_flat_damage_takes_no_modifier(roll):
    blowgun = {"name": "Blowgun", "damage": "1 piercing", "range": "25/100 ft", "ability": "dex"}
    table = duel({"attacks": [blowgun], "stats": {"dex": 18}}, {"at": FAR})
    assert table.strike(roll) == 1
    assert table.last("attack").amount == roll + 4 + 2


def test_a_penalty_makes_damage_zero_but_not_negative():
    table = duel({"attacks": [SWORD | {"damage": "1d4-3 slashing"}]}, {"current_hp": 100})
    assert (table.strike(15, 1), table["Foe"].hp) == (0, 100)


def test_unarmed_strike_deals_one_plus_strength():
    table = duel(STRONG)
    assert table.strike(5, item="Unarmed Strike") == 4
    assert table.last("attack").amount == 5 + 3 + 2


@pytest.mark.parametrize(("roll", "effects"), [(10, ("grappled",)), (11, ())])
def test_grapple_is_resisted_by_the_better_save(roll, effects):
    table = duel(STRONG, {"stats": {"dex": 14}}).do("grapple", dice=[roll])
    assert (table["Foe"].effects, table.last("check").rule) == (effects, "dexterity_save")


@pytest.mark.parametrize(("size", "possible"), [("large", True), ("huge", False)])
def test_grapple_and_shove_take_at_most_one_size_more(size, possible):
    table = duel(foe={"size": size})
    assert {bool(table.offers(verb)) for verb in ("grapple", "shove", "shove_prone")} == {possible}


def test_grapple_replaces_one_attack_of_the_attack_action():
    table = duel({"multiattack": 2}).do("grapple", dice=[1])
    assert table.strike(10, 1) == 4
    assert not table.offers("attack")


def test_grapple_takes_a_hand_from_a_two_handed_weapon():
    table = duel({"multiattack": 2, "attacks": [SWORD | {"tags": ["two_handed"]}]})
    table.do("grapple", dice=[1]).strike(2)
    assert table.last("attack").rule == "unarmed_strike"


def test_grapple_ends_with_distance():
    table = duel({"powers": [power("Gust", {"push": 5})]}).do("grapple", dice=[1])
    assert table.cast("Gust")["Foe"].effects == ()


def test_grapple_ends_when_the_grappler_is_incapacitated():
    daze = power("Daze", {"inflict": "incapacitated"})
    table = duel(foe={"powers": [daze]}).do("grapple", dice=[1]).skip()
    assert table.cast("Daze")["Foe"].effects == ()


@pytest.mark.parametrize(("size", "cells"), [("medium", 3), ("tiny", 6)])
def test_dragging_costs_double_unless_the_catch_is_tiny(size, cells):
    table = duel(foe={"size": size}).do("grapple", dice=[1])
    assert max(y for _, y in table.reach()) == 5 + cells
    table.do("move", cell=(2, 5)).settle()
    assert (table["Foe"].at[0], table["Foe"].effects) == (3, ("grappled",))


def test_release_is_free():
    assert duel().do("grapple", dice=[1]).do("release")["Foe"].effects == ()


@pytest.mark.parametrize(("roll", "effects"), [(9, ()), (8, ("grappled",))])
def test_escape_is_a_check_against_the_grapples_dc(roll, effects):
    table = duel(STRONG, {"skills": {"acrobatics": 4}}).do("grapple", dice=[1]).skip()
    assert table.do("escape", dice=[roll])["Foe"].effects == effects


@pytest.mark.parametrize("tags", [["escapable"], []])
def test_escape_from_restraints_that_allow_it(tags):
    web = power("Web", {"inflict": "restrained", "dc": 12, "tags": tags})
    table = duel({"powers": [web]}).cast("Web").skip()
    assert bool(table.offers("escape")) == bool(tags)
    assert not tags or table.do("escape", dice=[12])["Foe"].effects == ()


def test_escape_also_ends_what_lasts_while_grappled():
    bonds = [{"inflict": "grappled"}, {"inflict": "restrained", "tags": ["while_grappled"]}]
    table = duel({"powers": [power("Coil", bonds)]}).cast("Coil").skip()
    assert table.do("escape", dice=[9])["Foe"].effects == ("grappled", "restrained")
    assert table.next_round("Foe").do("escape", dice=[10])["Foe"].effects == ()


@pytest.mark.parametrize(("roll", "at"), [(12, (7, 5)), (13, (6, 5))])
def test_shove_pushes_five_feet(roll, at):
    assert duel(STRONG).do("shove", dice=[roll])["Foe"].at == at


def test_shove_prone():
    assert duel(STRONG).do("shove_prone", dice=[12])["Foe"].effects == ("prone",)


def test_dragging_gives_the_catch_no_opportunity_and_ignores_weapon_reach():
    table = duel({"attacks": [SWORD | {"reach": 10}]}).do("grapple", dice=[1])
    assert table.do("move", cell=(2, 5)).declined() == set()
    assert table["Foe"].at[0] == 3


def test_grapple_as_an_opportunity_attack_stops_the_move():
    table = duel().do("move", cell=(2, 5))
    table.react("opportunity_attack", detail="grapple", dice=[1])
    assert (table["Hero"].at, table["Hero"].effects) == ((5, 5), ("grappled",))


def test_grapple_by_an_attack_holds_one_creature_at_a_time():
    tentacle = SWORD | {"on_hit": {"inflict": "grappled", "dc": 12}}
    table = Table([hero(attacks=[tentacle], multiattack=2)], [monster(), monster("Other", (4, 5))])
    table.strike(10, 1, target="Foe")
    table.strike(10, 1, target="Other")
    assert (table["Foe"].effects, table["Other"].effects) == ((), ("grappled",))


def test_shove_sets_off_a_readied_attack():
    table = duel().do("ready", item="an attack", detail="when an enemy attacks or casts").skip()
    assert table.do("shove", dice=[20]).declined() == {("Hero", "readied_attack")}
