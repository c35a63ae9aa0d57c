"""Initiative, the resources of a turn, and the standard actions."""

import pytest

from support.d20_table import SWORD, hero, monster

from .scenes import BOW, FAR, Table, duel, power, wizard

BOLT = {"name": "Bolt", "level": 1, "range": 60, "effects": {"damage": "4 fire"}}
SCREEN = "......\n..#...\n......"


def rolling(creature):
    return {key: value for key, value in creature.items() if key != "fixed_initiative"}


def test_initiative_is_a_dexterity_check_whose_order_lasts():
    table = Table([rolling(hero(stats={"dex": 16}))], [rolling(monster())], dice=[8, 12])
    assert [event.amount for event in table.events("check")] == [11, 12]
    table.skip().skip()
    assert [event.actor for event in table.events("turn")] == ["Foe", "Hero", "Foe"]


@pytest.mark.parametrize(("dexterity", "first"), [(10, "Hero"), (11, "Foe")])
def test_initiative_ties_go_to_dexterity_then_to_players(dexterity, first):
    assert duel(foe={"fixed_initiative": 20, "stats": {"dex": dexterity}}).decision.actor == first


def test_surprise_is_disadvantage_on_initiative():
    table = Table([hero()], [rolling(monster(surprised=True))], dice=[19, 3])
    assert (table.last("check").amount, table.edges("check")) == (3, {"surprise": -1})
    assert table.skip().decision.actor == "Foe"


@pytest.mark.parametrize(("shared", "dice"), [(True, [7]), (False, [7, 9, 11])])
def test_group_initiative_is_one_roll_for_identical_monsters(shared, dice):
    rulings = {"group_initiative": shared}
    table = Table([hero()], [rolling(monster(count=3))], rulings=rulings, dice=dice)
    assert {table.field(f"Foe {number}", "initiative") for number in (1, 2, 3)} == set(dice)


def test_a_turn_has_one_action_and_one_bonus_action():
    table = duel({"powers": [power("Jab", {"damage": "1 fire"}, use="bonus_action")]})
    table.strike(10, 1)
    table.cast("Jab")
    assert table["Foe"].hp == 195
    assert not table.offers("attack") + table.offers("dodge") + table.offers("power")


def test_object_interaction_changes_weapons_once_a_turn():
    table = duel({"attacks": [SWORD, BOW], "multiattack": 2}, {"at": (6, 5)})
    table.strike(10, 10, 1, item="Bow")
    assert table.last("note", "object_interaction").detail == "Bow"
    assert [option.item for option in table.stage("attack")] == ["Bow", "Unarmed Strike"]


def test_object_interaction_decides_the_weapon_of_an_opportunity_attack():
    table = duel({"attacks": [SWORD, BOW]}).do("object_interaction").skip()
    table.do("move", cell=FAR).react("opportunity_attack", dice=[15])
    assert table.last("attack").rule == "unarmed_strike"


def test_utilize_is_the_price_of_a_second_interaction():
    table = duel({"attacks": [SWORD, BOW]})
    assert not table.offers("utilize")
    table.do("object_interaction")
    assert not table.offers("object_interaction")
    table.do("utilize")
    assert (table.field("Hero", "wielded"), table.field("Hero", "actions")) == (0, 0)


def test_dash_doubles_the_movement():
    table = duel(foe={"at": (5, 12)}).do("dash")
    assert max(x for x, _ in table.reach()) == 5 + 12


@pytest.mark.parametrize("disengages", [True, False])
def test_disengage_avoids_opportunity_attacks(disengages):
    table = duel().do("disengage") if disengages else duel()
    offered = table.do("move", cell=(2, 5)).declined()
    assert offered == (set() if disengages else {("Foe", "opportunity_attack")})


def test_dodge_hinders_attacks_until_the_next_turn():
    table = duel().do("dodge").skip()
    assert table.strike(18, 2) == 0
    assert table.skip().skip().strike(18, 2) == 5


def test_dodging_favours_dexterity_saves():
    blast = power("Blast", {"damage": "6 fire"}, save="dex", dc=15)
    table = duel(foe={"powers": [blast]}).do("dodge").skip().cast("Blast", 2, 15)
    assert table["Hero"].hp == 50


@pytest.mark.parametrize("sheet", [{"conditions": ["invisible"]}, {}])
def test_dodging_needs_sight_and_speed(sheet):
    hold = power("Hold", {"modifiers": {"speed": -30}})
    table = duel(foe=sheet | {"powers": [hold]}).do("dodge").skip()
    (table if sheet else table.cast("Hold")).strike(*[2] * (2 if sheet else 1))
    assert "dodging" not in table.edges()


def helped():
    ally = hero("Ally", (7, 5), fixed_initiative=15, multiattack=2)
    return Table([hero(), ally], [monster()]).do("help").skip()


def test_help_gives_advantage_to_an_allys_attack():
    assert helped().strike(2, 18, 4) == 7


def test_distracted_lasts_for_one_attack():
    table = helped()
    table.strike(2, 3)
    table.strike(2)
    assert table.edges() == {}


def hidden(roll, **foe):
    scout = hero(at=(1, 1), attacks=[BOW], skills={"stealth": 3})
    return Table([scout], [monster(at=(3, 1), **foe)], map=SCREEN).do("hide", dice=[roll])


@pytest.mark.parametrize(("roll", "effects"), [(12, ("hidden",)), (11, ())])
def test_hide_takes_a_stealth_check_of_15(roll, effects):
    assert hidden(roll)["Hero"].effects == effects


def test_hide_is_impossible_in_plain_view():
    assert not duel(foe={"at": FAR}).offers("hide")


def test_hide_gives_advantage_and_ends_with_the_attack():
    table = hidden(12).skip().skip().do("move", cell=(5, 1))
    table.strike(2, 3)
    assert (table.edges(), table["Hero"].effects) == ({"unseen_attacker": 1}, ())


def test_hide_ends_when_an_enemy_gets_a_clear_view():
    assert hidden(20).skip().do("move", cell=(1, 0))["Hero"].effects == ()


def test_hide_ends_with_a_turn_that_ends_in_the_open():
    assert hidden(20).do("move", cell=(5, 1)).skip()["Hero"].effects == ()


@pytest.mark.parametrize(("roll", "effects"), [(16, ()), (15, ("hidden",))])
def test_search_must_reach_the_stealth_total(roll, effects):
    table = hidden(15, skills={"perception": 2}).skip().do("search", dice=[roll])
    assert table["Hero"].effects == effects


def test_deafened_creatures_cannot_find_what_they_cannot_see():
    table = hidden(12, conditions=["deafened"]).skip().do("search", dice=[20])
    assert table["Hero"].effects == ("hidden",)


@pytest.mark.parametrize(("roll", "known"), [(13, 2**13 - 1), (12, 0)])
def test_study_reveals_defences(roll, known):
    table = duel({"stats": {"int": 14}}).do("study", dice=[roll])
    assert table.field("Foe", "discovered") == known


@pytest.mark.parametrize(
    ("intelligence", "dice", "status"),
    [(10, [15, 20], "surrendered"), (10, [14, 20], "standing"), (16, [15, 20], "standing")],
)
def test_influence_makes_a_wavering_monster_yield(intelligence, dice, status):
    foe = {"current_hp": 100, "surrenders_at": 10, "stats": {"int": intelligence}}
    assert duel(foe=foe).do("influence", dice=dice)["Foe"].status == status


@pytest.mark.parametrize("foe", [{"current_hp": 100}, {"surrenders_at": 10}])
def test_influence_is_lost_on_the_unwilling(foe):
    assert not duel(foe=foe).offers("influence")


def test_ready_strikes_when_an_enemy_comes_near():
    table = duel(foe={"at": FAR}).do("ready", item="an attack", detail="when an enemy moves").skip()
    table.do("move", cell=(6, 5)).react("readied_attack", dice=[10, 4])
    assert (table["Foe"].hp, table.field("Hero", "reactions")) == (193, 0)


def test_ready_spends_a_spells_slot_at_once_and_holds_it_by_concentration():
    table = Table([wizard(BOLT)], [monster()])
    table.do("ready", item="Bolt", detail="when an enemy attacks or casts").skip()
    assert table.field("Hero", "spent:slots_1") == 1
    table.do("attack", dice=[15, 1, 9])
    assert table.declined() == set()
    assert "readied" not in table["Hero"].effects


def test_magic_is_the_action_that_casts_a_spell():
    table = Table([wizard(BOLT)], [monster()]).cast("Bolt")
    assert (table.last("note", "magic").detail, table.field("Hero", "actions")) == ("Bolt", 0)
