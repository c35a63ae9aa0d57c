"""The fighter and the Champion, beyond what `test_srd52_features.py` has; Heroic Inspiration."""

import pytest

from support.d20_table import hero, monster

from ..characters.built import character, sheet_of
from ..scenes import Table, duel
from .fighting import HIT, MISS, bout, choice, forcing, hexed, lost, on_offer

PLAIN = {"subclass": "none"}
HELD = [{"inflict": "grappled", "source": "Foe", "dc": 15}]


def champion(level, **keys):
    without = ["Heroic Warrior"] * (level >= 10) + ["Additional Fighting Style"] * (level >= 7)
    return bout("fighter", level, without=without + keys.pop("without", []), **keys)


@pytest.mark.parametrize(
    ("level", "uses"),
    [(2, (2, 1, 0)), (9, (3, 1, 1)), (13, (4, 1, 2)), (17, (4, 2, 3))],
)
def test_second_wind_action_surge_and_indomitable_follow_the_table(level, uses):
    counted = sheet_of("fighter", level).uses
    assert tuple(counted.get(x, 0) for x in ("second_wind", "action_surge", "indomitable")) == uses


def test_second_wind_adds_only_the_fighter_level():
    table = Table([character("fighter 2 / rogue 3", None, current_hp=1)], [monster()])
    assert table.do("second_wind", dice=[4])["Hero"].hp == 1 + 4 + 2


def test_additional_fighting_style_is_another_feat():
    feats = sheet_of("fighter", 7).built["feats"]
    assert {"Great Weapon Fighting", "Defense"} <= set(feats)


@pytest.mark.parametrize(("d10", "spent"), [(5, 1), (4, 0)])
def test_tactical_mind_spends_second_wind_only_on_a_success(d10, spent):
    table = bout("fighter", 2, conditions=HELD).do("escape", dice=[5])  # 5 + 5, against 15
    assert choice(table).verb == "tactical_mind"
    table.do("tactical_mind", dice=[d10])
    assert table.field("Hero", "second_wind_used") == spent
    assert ("grappled" in table["Hero"].effects) != bool(spent)


def test_tactical_mind_is_not_for_saves():
    assert hexed(bout("fighter", 2, foe=forcing("wis")), 10).declined() == set()


@pytest.mark.parametrize(
    ("verb", "effects", "at"),
    [
        pytest.param("tactical_sap", ("sap",), (6, 5), id="tactical_sap"),
        pytest.param("tactical_slow", ("slow",), (6, 5), id="tactical_slow"),
        pytest.param("tactical_push", (), (8, 5), id="tactical_push"),
    ],
)
def test_tactical_master_replaces_the_weapons_mastery(verb, effects, at):
    table = bout("fighter", 9, attacks=["rapier"], weapon_mastery=1, **PLAIN)
    table.do("attack", item="Rapier").do(verb, dice=[HIT, 1])
    assert (table["Foe"].effects, table["Foe"].at) == (effects, at)


def test_tactical_master_gives_up_graze_and_needs_a_mastered_weapon():
    table = bout("fighter", 9, attacks=["greatsword"], weapon_mastery=1, **PLAIN)
    assert lost(table.do("attack", item="Greatsword").do("tactical_sap", dice=[MISS])) == 0
    assert table.strike(MISS, item="Greatsword") == 3
    assert bout("fighter", 9, **PLAIN).do("attack", dice=[MISS]).declined() == set()


def test_studied_attacks_favour_the_next_attack_after_a_miss():
    table = bout("fighter", 13, **PLAIN)
    table.strike(MISS)
    table.strike(1, HIT, 1, item="Flail")
    assert table.edges() == {"studied_attacks": 1}
    table.strike(MISS)
    assert table.next_round("Hero")["Foe"].effects == ("studied",)
    assert table.next_round("Hero")["Foe"].effects == ()


def test_remarkable_athlete_favours_initiative_and_athletics_and_moves_after_a_critical():
    table = champion(3, fixed_initiative=None, conditions=HELD, scene={"dice": [1, 20]})
    assert table.do("escape", dice=[1, 20]).edges("check") == {"remarkable_athlete": 1}
    table = champion(3).do("attack", item="Flail", dice=[19, 1, 1])
    assert table.do("granted_safe_move", cell=(2, 5)).declined() == set()
    assert table["Hero"].at == (2, 5)


@pytest.mark.parametrize(("level", "dice", "damage"), [(14, [4], 7), (15, [4, 4], 11)])
def test_superior_critical_is_on_18(level, dice, damage):
    assert champion(level, without=["Remarkable Athlete"]).strike(18, *dice, item="Flail") == damage


def test_survivor_rallies_while_bloodied_and_defies_death():
    assert champion(18, current_hp=10)["Hero"].hp == 10 + 5 + 2
    assert champion(18, current_hp=120)["Hero"].hp == 120
    party = [
        character("fighter", 18, current_hp=0, without=["Heroic Warrior"]),
        hero("Ally", (0, 0)),
    ]
    assert Table(party, [monster()], dice=[2, 18]).until("Foe")["Hero"].hp == 1


def test_heroic_inspiration_rerolls_one_failed_test():
    table = duel({"traits": ["heroic_inspiration"], "multiattack": 2}).do("attack", dice=[2])
    assert lost(table.do("heroic_inspiration", dice=[HIT, 4])) == 7
    assert table.do("attack", dice=[2]).declined() == set()


def test_inspired_it_rerolls_a_save_that_matters_but_not_a_small_attack():
    paralysing = forcing("wis", {"inflict": "paralyzed"}, dc=10)
    table = duel({"traits": ["heroic_inspiration"]}, paralysing | {"ac": 20})
    assert choice(table.do("attack", dice=[2])).verb == "pass"
    assert choice(hexed(table, 2)).verb == "heroic_inspiration"
    assert table.do("heroic_inspiration", dice=[10])["Hero"].effects == ()


def test_heroic_warrior_is_inspired_anew_each_turn():
    table = bout("fighter", 10)
    for _ in range(2):
        assert on_offer(table.do("attack", dice=[MISS])) == ["heroic_inspiration"]
        table.do("heroic_inspiration", dice=[MISS])
        assert table.do("attack", dice=[MISS]).declined() == set()
        table.next_round("Hero")


def test_studied_by_one_fighter_a_foe_is_no_easier_for_another():
    table = bout("fighter", 13, hero("Ally", (7, 5), fixed_initiative=15), **PLAIN)
    table.strike(MISS)
    assert (table.until("Ally").strike(MISS), table.edges()) == (0, {})
