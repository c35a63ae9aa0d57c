"""Narrow spaces, cliffs and falls."""

import pytest

from support import aloft
from support.d20_table import hero, monster
from support.srd35_table import scene

CORRIDOR = "..########..\n............\n..########.."
GUST = {"name": "Gust", "use": "free", "target": "enemy", "range": 60, "effects": {"push": 5}}


def destinations(table, verb="move"):
    return {option.cell for option in table.stage(verb)}


@pytest.mark.parametrize(("floor", "farthest"), [(".", 2 + 8 // 2), ("~", 2 + 8 // 4)])
def test_squeezing_doubles_the_cost(floor, farthest):
    ground = CORRIDOR.replace("." * 12, f"..{floor * 8}..")
    table = scene([hero(at=(2, 1), size="large", speed=40)], [monster(at=(11, 0))], map=ground)
    assert max(destinations(table)) == (farthest, 1)
    assert not table.offers("five_foot_step") + table.offers("charge")


def test_squeezing_takes_4_from_attacks_and_armour_class():
    table = scene([hero(at=(4, 1), size="large")], [monster(at=(5, 1))], map=CORRIDOR)
    assert table.armour() == 10
    assert table.parts()["squeezing"] == -4
    assert table.until("Foe").armour() == 6
    assert "squeezing" not in table.parts()


@pytest.mark.parametrize(
    ("size", "width", "passes"),
    [
        ("huge", 1, False),
        ("huge", 2, True),
        ("gargantuan", 2, True),
        ("colossal", 2, False),
        ("colossal", 3, True),
    ],
)
def test_squeezing_needs_half_its_width(size, width, passes):
    rows = ["." * 18] * width + ["........#........."] * (6 - width)
    giant = hero(at=(0, 0), size=size, speed=100)
    table = scene([giant], [monster(at=(17, 5))], map="\n".join(rows))
    assert ((9, 0) in destinations(table)) is passes


@pytest.mark.parametrize("ground", ["20........", "0222222222"])
def test_climbing_is_at_a_quarter_of_its_speed(ground):
    table = scene([hero(at=(0, 0))], [monster(at=(9, 0))], map=ground)
    assert destinations(table) == {(1, 0), (2, 0)}
    assert not table.offers("run") + table.offers("charge") + table.offers("five_foot_step")


def test_climbing_a_high_cliff_takes_several_move_actions():
    table = scene([hero(at=(0, 0))], [monster(at=(9, 0))], map="3.........")
    assert table.act("move", cell=(1, 0))["Hero"].at == (0, 0)
    assert table.act("move", cell=(4, 0))["Hero"].at == (4, 0)  # 4 + 4 + 4 cells in all


def test_falling_is_1d6_for_every_10_feet():
    table = scene([hero(at=(0, 0), powers=[GUST])], [monster(at=(1, 0))], map="55..")
    assert table.act("power", 3, 4)["Foe"].hp == 193


def test_falling_into_water_spares_20_feet_and_softens_20_more():
    terrain = [{"from": [0, 0], "to": [1, 0], "height": "50 ft"}]
    table = scene(
        [hero(at=(0, 0), powers=[GUST])], map="..w.", terrain=terrain, foes=[monster(at=(1, 0))]
    )
    table.act("power", 3, 2, 6)
    assert (table["Foe"].hp, table.field("Foe", "nonlethal_damage")) == (194, 5)


@pytest.mark.parametrize(("dice", "lethal"), [((12, 2, 5, 6), 11), ((13, 2, 5), 5)])
def test_jump_down_softens_one_die_and_a_check_of_15_spares_one(dice, lethal):
    table = scene([hero(at=(0, 0), skills={"jump": 2})], [monster(at=(9, 0))], map="6.........")
    table.act("jump_down", *dice)
    assert (table["Hero"].hp, table.field("Hero", "nonlethal_damage")) == (50 - lethal, 2)


def test_falling_far_into_water_still_deals_20d6():
    terrain = [{"from": [0, 0], "to": [1, 0], "height": "300 ft"}]
    table = scene(
        [hero(at=(0, 0), powers=[GUST])], map="..w.", terrain=terrain, foes=[monster(at=(1, 0))]
    )
    table.act("power", 3, 2, *[1] * 20)
    assert (table["Foe"].hp, table.field("Foe", "nonlethal_damage")) == (180, 5)


@pytest.mark.parametrize(("feet", "dice"), [(200, 19), (210, 20), (300, 20)])
def test_jump_down_spares_10_feet_before_the_limit_of_20d6(feet, dice):
    terrain = [{"from": [0, 0], "to": [0, 0], "height": f"{feet} ft"}]
    table = scene([hero(at=(0, 0))], [monster(at=(9, 0))], map="." * 10, terrain=terrain)
    table.act("jump_down", 20, *[1] * dice)
    assert (table["Hero"].hp, table.field("Hero", "nonlethal_damage")) == (50 - (dice - 1), 1)


@pytest.mark.parametrize(("traits", "farthest"), [([], 7), (["hover"], 9)])
def test_change_altitude_goes_up_at_half_speed_and_on_with_the_rest(traits, farthest):
    table = aloft.duel({"fly": 30, "traits": traits}, {"at": aloft.FAR}, ruleset="srd35")
    table.do("change_altitude", item="10 ft up")
    assert max(option.cell[0] for option in table.decision.options) == farthest
