"""The attack actions, and the properties that shape their choices [5, 7, 10-16]."""

import pytest

from support.duels import NIMBLE, STRONG, UNEVEN, hero_turn, lasting
from support.table import hero, npc

DISTANT = {"at": (12, 5)}


def details(table, verb="attack"):
    return [option.detail for option in table.stage(verb)]


def test_attack_deals_the_die_plus_force_for_the_action():
    table = hero_turn("longsword", stats=STRONG)
    assert table.strike(5) == 5 + 3
    assert table["Foe"].hp == 200 - 8
    assert not table.offers("attack")


def test_attack_is_not_offered_on_an_ally_nor_through_a_wall():
    walled = "\n".join(["........#......."] * 8)
    assert not hero_turn("longbow", map=walled, foe=DISTANT, allies=[hero("Ally", (5, 6))]).offers(
        "attack"
    )


@pytest.mark.parametrize("reach", [1, 2, 3])
def test_melee_reach(reach):
    def reaches(weapon, distance):
        table = hero_turn(weapon, foe={"at": (5 + distance, 5)}, rulings={"melee_reach": reach})
        return bool(table.offers("attack"))

    assert reaches("longsword", reach)
    assert not reaches("longsword", reach + 1)
    assert reaches("spear", 3)
    assert not reaches("spear", 4)


def test_second_attack_follows_a_melee_attack_without_the_modifier():
    table = hero_turn("longsword", stats=STRONG)
    assert not table.offers("second_attack")
    table.strike(5)
    assert table.payers("second_attack") == {"bonus_action"}
    assert table.strike(4, verb="second_attack") == 4


def test_second_attack_keeps_the_weapons_bonus_and_can_crit():
    table = hero_turn({"from": "longsword", "bonus": 1}, stats=STRONG)
    table.strike(1)
    assert table.strike(8, 2, verb="second_attack") == 8 + 1 + 2


def test_second_attack_does_not_follow_a_shot():
    table = hero_turn("hand_crossbow", "longsword")
    table.strike(2, 2, 2, item="Hand crossbow")
    assert not table.offers("second_attack")


def test_second_attack_does_not_follow_last_rounds_attack():
    table = hero_turn("longsword")
    table.strike(5)
    assert not table.next_round("Hero").offers("second_attack")


def test_light_weapons_in_both_hands_keep_the_modifier_on_the_second_attack():
    table = hero_turn("handaxe", "scimitar", stats=UNEVEN)
    assert table.strike(4, item="Handaxe") == 4 + 1
    assert table.strike(4, verb="second_attack") == 4 + 2
    assert table.last("attack").rule == "scimitar"


@pytest.mark.parametrize(
    "weapons", [["handaxe"], ["handaxe", "shield"]], ids=["alone", "with_shield"]
)
def test_light_weapon_without_another_loses_the_modifier(weapons):
    table = hero_turn(*weapons, stats=STRONG)
    table.strike(4, item="Handaxe")
    assert table.strike(4, verb="second_attack", item="Handaxe") == 4


@pytest.mark.parametrize(
    ("second", "held"),
    [("dagger", {"Longsword"}), ("shield", {"Longsword", "Shield"})],
    ids=["no", "yes"],
)
def test_off_hand_weapon_alone_joins_one_that_is_not_light(second, held):
    assert {option.item for option in hero_turn("longsword", second).stage("attack")} == held


def test_two_handed_weapon_leaves_no_hand_for_a_shield():
    table = hero_turn("greatsword", "shield")
    assert {option.item for option in table.stage("attack")} == {"Greatsword"}


@pytest.mark.parametrize(
    ("weapon", "grip"),
    [
        ("longsword", "two-handed, slashing"),
        *[(w, "two-handed") for w in ("battleaxe", "warhammer", "spear")],
    ],
)
def test_versatile_weapon_in_two_hands_rolls_a_d10(weapon, grip):
    table = hero_turn(weapon, stats=STRONG)
    assert table.strike(8, detail=grip) == 8 + 3
    assert table.last("attack").sides == 10


def test_versatile_weapon_needs_the_other_hand_free():
    assert "two-handed" not in details(hero_turn("spear", "shield"))


@pytest.mark.parametrize("damage_type", ["slashing", "piercing"])
def test_guard_deals_slashing_or_piercing_as_each_attack_chooses(damage_type):
    table = hero_turn("shortsword", foe={"resistances": [damage_type]})
    other = {"slashing": "piercing", "piercing": "slashing"}[damage_type]
    assert table.strike(4, detail=damage_type) == 2
    assert table.strike(4, verb="second_attack", detail=other) == 4


def test_thrown_weapon_leaves_the_hand():
    table = hero_turn("handaxe", stats=STRONG, foe=DISTANT)
    assert table.strike(4) == 4 + 3
    assert not table.next_round("Hero").offers("attack")
    table.do("move", cell=(11, 5)).strike(2)
    assert table.last("attack").rule == "unarmed"


def test_thrown_weapon_is_a_ranged_attack():
    table = hero_turn("handaxe", "dagger")
    assert table.strike(5, 2, 4, item="Handaxe", detail="thrown") == 2
    assert not table.offers("second_attack")


def test_ranged_weapon_uses_agility_even_when_force_is_better():
    assert (
        hero_turn("longbow", stats={"strength": 20, "agility": 12}, foe=DISTANT).strike(5) == 5 + 1
    )


def test_catalyst_uses_spirit_and_adds_nothing_to_a_critical():
    assert hero_turn("staff", stats=UNEVEN, foe=DISTANT).strike(8, 2) == 8 + 3 + 2


def test_brute_weapon_never_crits():
    assert hero_turn("fist_weapons", stats=STRONG).strike(4) == 4 + 3


def test_light_fire_shoots_for_the_bonus_action_with_the_modifier():
    table = hero_turn("hand_crossbow", stats=NIMBLE, foe=DISTANT)
    assert table.strike(3, verb="light_fire", payer="bonus_action") == 3 + 3
    assert not table.offers("attack")
    assert table.offers("dodge")


def test_light_fire_does_not_follow_the_same_weapons_shot_until_next_round():
    table = hero_turn("hand_crossbow", foe=DISTANT)
    table.strike(3)
    assert not table.offers("light_fire")
    assert table.next_round("Hero").offers("light_fire")


def test_light_fire_is_not_offered_with_other_ranged_weapons():
    assert not hero_turn("crossbow", foe=DISTANT).offers("light_fire")


@pytest.mark.parametrize(("weapon", "ready"), [("heavy_crossbow", False), ("crossbow", True)])
def test_loading_weapon_starts_loaded_and_shoots_once(weapon, ready):
    table = hero_turn(weapon, foe=DISTANT)
    assert table.strike(7) == 7
    assert bool(table.next_round("Hero").offers("attack")) == ready


def test_reload_takes_a_bonus_action_and_only_when_empty():
    table = hero_turn("heavy_crossbow", foe=DISTANT)
    assert not table.offers("reload")
    table.strike(7)
    assert table.next_round("Hero").bonus("reload").strike(9) == 9


def test_twin_strike_spends_both_actions_on_2d8_and_twice_force():
    table = hero_turn("twinblade", stats=STRONG)
    assert table.strike(1, 8, verb="twin_strike") == 1 + 8 + 2 * 3
    assert {option.verb for option in table.decision.options} == {"pass", "move"}


def test_twin_strike_crits_on_a_pair_and_misses_on_a_double_one():
    assert hero_turn("twinblade", stats=STRONG).strike(3, 3, 5, verb="twin_strike") == 6 + 6 + 5
    assert hero_turn("twinblade", stats=STRONG).strike(1, 1, verb="twin_strike") == 0


def test_twin_strike_with_advantage_keeps_the_best_two_of_four():
    table = hero_turn("twinblade", foe={"conditions": lasting("exposed")})
    assert table.strike(2, 7, 2, 5, verb="twin_strike") == 7 + 5


def test_twin_strike_needs_both_actions_and_its_weapon():
    assert not hero_turn("twinblade").bonus("dash").offers("twin_strike")
    assert not hero_turn("greatsword").offers("twin_strike")


def test_brutality_adds_two_dice_and_a_lone_maximum_does_not_explode():
    assert hero_turn("greataxe", stats=STRONG).strike(12, 12, 5) == 12 + 3 + 12 + 5


def test_brutality_adds_two_more_for_each_pair():
    assert hero_turn("greataxe").strike(12, 4, 4, 1, 1, 2, 9) == 12 + 8 + 2 + 11


@pytest.mark.parametrize(("athletics", "cell"), [(8, (11, 5)), (7, (6, 5))], ids=["won", "tied"])
def test_impact_critical_pushes_five_metres_on_an_athletics_contest(athletics, cell):
    table = hero_turn("maul", stats=STRONG)
    assert table.strike(12, 2, athletics, 10) == 12 + 3 + 2
    assert table["Foe"].at == cell


@pytest.mark.parametrize("metres", [3, 4])
def test_impact_push(metres):
    table = hero_turn("maul", rulings={"impact_push": metres})
    table.strike(12, 2, 20, 1)
    assert table["Foe"].at == (6 + metres, 5)


@pytest.mark.parametrize(("height", "dice"), [(4, 3), (5, 5)])
def test_overhang_adds_a_second_advantage_from_five_metres(height, dice):
    table = hero_turn("longbow", foe=DISTANT, terrain=[{"at": [5, 5], "height": height}])
    assert table.strike(*[2] * (dice - 1), 6) == 6


def test_overhang_is_for_bows_alone():
    table = hero_turn("crossbow", foe=DISTANT, terrain=[{"at": [5, 5], "height": 5}])
    assert table.strike(2, 2, 6) == 6


def test_fluid_weapons_alone_offer_the_offensive_dance():
    assert details(hero_turn("katana")) == [None, "offensive dance"]
    assert details(hero_turn("battleaxe")) == [None, "two-handed"]


def test_offensive_dance_trades_disadvantage_for_advantage_on_the_next_attack():
    table = hero_turn("great_sabre", others=[npc("Other", (4, 5))])
    assert table.strike(9, 3, 7, target="Foe", detail="offensive dance") == 3
    assert table.strike(9, 3, 7, verb="second_attack", target="Other") == 9
    assert "offensive_dance" not in table["Hero"].effects


def test_offensive_dance_ends_with_the_round():
    table = hero_turn("great_sabre")
    table.strike(9, 3, 7, detail="offensive dance")
    assert table.next_round("Hero").strike(5) == 5


def test_offensive_dance_helps_only_a_curved_sword():
    table = hero_turn("scimitar", "handaxe")
    table.strike(5, 3, 4, item="Scimitar", detail="offensive dance")
    assert table.strike(2, verb="second_attack", item="Handaxe") == 2


@pytest.mark.parametrize(("dice", "unsettled"), [([8, 2], True), ([7], False)])
def test_unsettling_needs_a_critical(dice, unsettled):
    table = hero_turn("flail")
    table.strike(*dice)
    assert ("off_balance" in table["Foe"].effects) == unsettled


def test_off_balance_gives_disadvantage_to_one_attack():
    table = hero_turn("flail", foe={"bonus_action": True})
    table.strike(8, 2)
    assert table.next_round("Foe").strike(4, 2, 3) == 2
    assert table.strike(3, verb="second_attack") == 3
