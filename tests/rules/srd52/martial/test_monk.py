"""The monk and the Warrior of the Open Hand."""

import pytest

from support.d20_table import monster

from ..characters.built import sheet_of
from ..scenes import BOW
from .fighting import (
    HIT,
    MISS,
    ally,
    bout,
    choice,
    forcing,
    hexed,
    lost,
    on_offer,
    pool_spent,
    take,
)

PLAIN = {"subclass": "none"}
FIST = "Unarmed Strike"
FAR = {"at": (23, 15)}
FIRE_SWORD = {"attacks": [{"name": "Sword", "to_hit": 5, "damage": "1d8+3 fire"}]}


def monk(level, *others, **keys):
    return bout("monk", level, *others, **keys)


def flurrying(level=3, **keys):
    return monk(level, **keys).do("flurry_of_blows").do("attack", dice=[HIT])


def farthest(table):
    return max(x for x, _ in table.reach()) - table["Hero"].at[0]


@pytest.mark.parametrize(("level", "die"), [(1, 6), (5, 8), (11, 10), (17, 12)])
def test_martial_arts_gives_its_die_dexterity_and_a_bonus_strike(level, die):
    table = monk(level, attacks=["mace"], **PLAIN)
    assert table.strike(HIT, die, item="Mace", payer="action") == die + 3
    assert table.last("attack").amount == HIT + 3 + 2 + (level - 1) // 4
    if level >= 5:
        table.strike(MISS)
    assert table.strike(HIT, die, item=FIST, payer="bonus_action") == die + 3
    assert not table.offers("attack")


def test_martial_arts_grapples_by_dexterity_even_as_a_bonus_action():
    assert monk(1).bonus("grapple", dice=[12]).last("check").against == 8 + 3 + 2


def test_martial_arts_is_lost_in_armour_and_on_other_weapons():
    table = monk(1, items=["leather armor"])
    assert table.payers("attack") == {"action"}
    assert monk(1, attacks=["flail"]).strike(HIT, 8, item="Flail", payer="action") == 8


def test_unarmored_defense_and_movement_and_body_and_mind():
    stats = {"dex": 16, "wis": 14}
    sheets = [sheet_of("monk", level, stats=stats) for level in (1, 2, 6, 10, 14, 18)]
    assert [sheet.speed for sheet in sheets] == [6, 8, 9, 10, 11, 12]
    assert sheets[0].armour_class == 15
    assert sheet_of("monk", 2, stats=stats, items=["shield"]).speed == 6
    before, after = (sheet_of("monk", level).scores for level in (19, 20))
    assert [after[at] for at in (1, 4)] == [min(25, before[at] + 4) for at in (1, 4)]


@pytest.mark.parametrize(("level", "strikes"), [(2, 2), (10, 3)], ids=["", "heightened_focus"])
def test_flurry_of_blows_strikes_for_one_point_and_leaves_the_action(level, strikes):
    table = monk(level, **PLAIN)
    assert choice(table).verb == "flurry_of_blows"
    table.do("flurry_of_blows")
    for _ in range(strikes):
        assert table.payers("attack") != {"action"}
        table.strike(MISS)
    assert (table.payers("attack"), pool_spent(table, "focus")) == ({"action"}, 1)


def test_patient_defense_disengages_and_dodges():
    assert "bonus_action" in monk(2).payers("disengage")
    table = monk(2).do("patient_defense")
    assert table.do("move", cell=(3, 5)).declined() == set()
    assert table["Hero"].effects == ("dodging",)
    assert monk(10).do("patient_defense", dice=[3, 8]).field("Hero", "temporary_hp") == 11


def test_patient_defense_is_what_a_cornered_monk_near_death_does():
    mob = [monster(f"Other {x}", (x, y), multiattack=2) for x, y in ((0, 1), (1, 1))]
    corner = {"at": (0, 0), "foe": {"at": (1, 0)}, "spent": {"uncanny metabolism": 1}}
    assert choice(monk(2, foes=mob, current_hp=6, **corner)).verb == "patient_defense"


def test_step_of_the_wind_dashes_disengages_and_doubles_a_jump():
    assert farthest(monk(2).bonus("dash")) == 16
    table = monk(2).do("step_of_the_wind")
    assert table.do("move", cell=(21, 5)).declined() == set()
    ledge = {"at": (0, 0), "foe": {"at": (9, 0)}, "scene": {"map": "...www...."}}
    short = monk(2, **ledge).do("move", cell=(2, 0)).stage("long_jump")
    assert (6, 0) not in [option.cell for option in short]
    leaping = monk(2, **ledge).do("step_of_the_wind").do("move", cell=(2, 0))
    assert leaping.do("long_jump", cell=(6, 0))["Hero"].at == (6, 0)


def test_carried_along_by_a_heightened_step():
    table = monk(10, ally((5, 6))).do("step_of_the_wind").do("carried_along")
    assert table.do("move", cell=(0, 5)).declined() == set()
    assert table["Ally"].at[0] == 1
    assert table.until("Foe")["Ally"].effects == ()


def test_fleet_step_follows_another_bonus_action():
    table = monk(11).do("flurry_of_blows")
    for _ in range(3):
        table.strike(MISS)
    assert farthest(table) == 18  # of 20, to the edge of the map
    assert table.do("step_of_the_wind").do("move", cell=(0, 5)).declined() == set()
    assert (table.field("Hero", "dashes"), pool_spent(table, "focus")) == (1, 2)
    assert monk(11).bonus("dash").field("Hero", "dashes") == 1


def test_uncanny_metabolism_restores_focus_and_hit_points_at_initiative():
    table = monk(5, current_hp=10, spent={"focus": 4}, scene={"dice": [8]})
    assert (table["Hero"].hp, pool_spent(table, "focus")) == (10 + 8 + 5, 0)


@pytest.mark.parametrize(("spent", "left"), [(14, 4), (10, 5)])
def test_perfect_focus_brings_it_up_to_four_points(spent, left):
    table = monk(15, spent={"focus": spent, "uncanny metabolism": 1})
    assert 15 - pool_spent(table, "focus") == left


def test_deflect_attacks_takes_off_a_d10_dexterity_and_the_level():
    table = monk(3).until("Foe").do("attack", item="Sword", dice=[HIT])
    assert choice(table).verb == "deflect_attacks"
    assert table.react("deflect_attacks", dice=[2, 8]).declined() == set()
    assert lost(table, "Hero") == 8 + 3 - (2 + 3 + 3)


@pytest.mark.parametrize(
    ("foe", "save", "damage"), [({}, 11, 14), ({"at": (9, 5), "attacks": [BOW]}, 12, 0)]
)
def test_redirect_attack_for_one_point_if_nothing_got_through(foe, save, damage):
    table = (
        monk(3, foe=foe)
        .until("Foe")
        .do("attack", dice=[HIT])
        .react("deflect_attacks", dice=[10, 1])
    )
    assert choice(table).verb == "redirect_attack"
    table.do("redirect_attack", dice=[save, 5, 6][: 3 if damage else 1])
    assert (lost(table), pool_spent(table, "focus")) == (damage, 1)


@pytest.mark.parametrize(("level", "offered"), [(12, False), (13, True)])
def test_deflect_energy_answers_any_type(level, offered):
    table = monk(level, foe=FIRE_SWORD).until("Foe").do("attack", item="Sword", dice=[HIT, 1])
    assert bool(table.declined()) == offered


def test_slow_fall_takes_off_five_times_the_level():
    table = monk(4, at=(0, 0), foe={"at": (4, 0)}, scene={"map": "8...."})
    table.do("jump_down", dice=[6, 6, 6, 5])
    assert (lost(table, "Hero"), table.field("Hero", "reactions")) == (23 - 20, 0)


@pytest.mark.parametrize(
    ("save", "effects"),
    [(12, {"stunned"}), pytest.param(13, {"half_speed", "off_balance"}, id="off_balance")],
)
def test_stunning_strike_once_a_turn(save, effects):
    table = monk(5).do("attack", payer="action", dice=[HIT])
    assert choice(table).item == "Stunning Strike"
    assert set(take(table, "Stunning Strike", 1, save)["Foe"].effects) == effects
    assert table.do("attack", dice=[1, HIT, 1]).declined() == set()
    assert "off_balance" not in table["Foe"].effects
    assert table.next_round("Hero")["Foe"].effects == ()


def test_stunning_strike_is_not_wasted_on_a_foe_that_the_blow_kills():
    table = monk(5, foe={"hp": 2}).do("attack", payer="action", dice=[HIT])
    assert choice(table).verb == "pass"


def test_empowered_strikes_deal_force_or_bludgeoning():
    warded = {"resistances": ["bludgeoning"]}
    assert monk(6, foe=warded).strike(HIT, 5) == 8
    assert monk(6, foe=warded).strike(HIT, 5, detail="bludgeoning") == 4
    assert monk(5, foe=warded).strike(HIT, 5) == 4


def test_evasion():
    assert lost(hexed(monk(7, foe=forcing("dex", half=True)), 1).settle(), "Hero") == 5


@pytest.mark.parametrize(("level", "cells"), [(8, 4), (9, 9)])
def test_acrobatic_movement_crosses_water(level, cells):
    assert (
        farthest(monk(level, at=(0, 0), foe={"at": (12, 0)}, scene={"map": ".wwwwwwwwww.."}))
        == cells
    )


def test_self_restoration_sheds_one_condition_a_turn():
    ailing = ["poisoned", {"inflict": "frightened", "source": "Foe"}]
    table = monk(10, conditions=ailing).skip().do("self_restoration", item="Poisoned")
    assert table["Hero"].effects == ("frightened",)
    assert table.until("Hero").skip()["Hero"].effects == ()


def test_disciplined_survivor_is_proficient_in_every_save_and_rerolls_for_a_point():
    table = hexed(monk(14, foe=forcing("cha")), 9).do(
        "power", item="Disciplined Survivor", dice=[10]
    )
    assert (table.last("check").amount, lost(table, "Hero"), pool_spent(table, "focus")) == (
        15,
        0,
        1,
    )


def test_superior_defense_resists_all_but_force():
    mixed = forcing("cha", {"damage": "10 fire + 10 force"}, dc=40)
    table = monk(18, foe=mixed)
    assert choice(table).item == "Superior Defense"
    table.do("power", item="Superior Defense")
    assert (lost(hexed(table, 1).settle(), "Hero"), pool_spent(table, "focus")) == (5 + 10, 3)


def test_open_hand_technique_is_one_effect_on_each_hit_of_a_flurry():
    assert on_offer(flurrying()) == ["Addle", "Open Hand Push", "Open Hand Topple"]
    assert take(flurrying(), "Open Hand Push", 1, 11)["Foe"].at == (9, 5)
    assert take(flurrying(), "Open Hand Topple", 1, 11)["Foe"].effects == ("prone",)
    assert take(flurrying(), "Open Hand Topple", 1, 12)["Foe"].effects == ()
    assert take(flurrying(), "Addle", 1).do("move", cell=(2, 5)).declined() == set()
    assert monk(3).bonus("attack", dice=[HIT, 1]).declined() == set()


def test_a_hit_can_both_stun_and_topple():
    table = take(take(flurrying(5), "Stunning Strike"), "Open Hand Topple", 1, 1)
    assert set(table["Foe"].effects) == {"stunned", "prone"}


def test_wholeness_of_body_heals_as_often_as_its_wisdom():
    table = monk(6, current_hp=1, spent={"uncanny metabolism": 1}, foe=FAR)
    table.cast("Wholeness of Body", 8).next_round("Hero").cast("Wholeness of Body", 1)
    assert table["Hero"].hp == 1 + 10 + 3
    assert not table.next_round("Hero").offers("power")


@pytest.mark.parametrize(("save", "damage"), [pytest.param(15, 100, id="vibrations"), (16, 50)])
def test_quivering_palm_ends_for_one_of_its_attacks(save, damage):
    table = take(monk(17).bonus("attack", dice=[HIT]), "Quivering Palm", 1).settle()
    assert choice(table).item == "Quivering Palm (end)"
    table.cast("Quivering Palm (end)", save, *[10] * 10)
    assert (lost(table), pool_spent(table, "focus"), table["Foe"].effects) == (4 + damage, 4, ())
    table.strike(MISS)
    assert not table.offers("attack")
