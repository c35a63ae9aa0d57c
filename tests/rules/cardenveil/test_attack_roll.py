"""« Faire un jet d'attaque » [7-9]."""

from fractions import Fraction
from itertools import product

import pytest

from support.duels import NIMBLE, STRONG, hero_turn, lasting
from support.table import npc

EXPOSED = {"conditions": lasting("exposed")}
TWICE_EXPOSED = {"conditions": lasting("exposed", "prone")}
DISTANT = {"at": (12, 5)}


def test_weapon_bonus_is_added_once_even_on_a_critical():
    weapon = {"from": "longsword", "bonus": 2}
    assert hero_turn(weapon, stats=STRONG).strike(5) == 5 + 3 + 2
    assert hero_turn(weapon, stats=STRONG).strike(8, 4) == 8 + 3 + 2 + 4


def test_miss_on_a_one_deals_nothing_whatever_the_bonuses():
    assert hero_turn({"from": "longsword", "bonus": 2}, stats=STRONG).strike(1) == 0


@pytest.mark.parametrize(
    ("agility", "threshold"), [(20, 1), (10, 1), (9, 1), (8, 2), (7, 2), (6, 3), (0, 6)]
)
def test_miss_threshold_rises_for_each_two_points_of_agility_under_ten(agility, threshold):
    stats = {"agility": agility}
    assert hero_turn("greatsword", stats=stats).strike(threshold) == 0
    assert hero_turn("greatsword", stats=stats).strike(threshold + 1) == threshold + 1


def test_miss_beats_a_critical():
    assert hero_turn("dagger", stats={"agility": 4}).strike(4) == 0


def test_critical_rerolls_the_die_and_adds_it_without_the_modifier():
    assert hero_turn("longsword", stats=STRONG).strike(8, 5) == 8 + 3 + 5


def test_critical_reroll_never_misses():
    assert hero_turn("longsword", stats={"agility": 6}).strike(8, 1) == 8 + 1


def test_critical_explodes_while_the_die_shows_its_maximum():
    assert hero_turn("longsword", stats=STRONG).strike(8, 8, 8, 2) == 8 + 3 + 8 + 8 + 2


@pytest.mark.parametrize(("weapon", "reroll"), [("longsword", [8]), ("battleaxe", [4, 4])])
def test_critical_explodes_off_rerolls_once(weapon, reroll):
    assert hero_turn(weapon, rulings={"critical_explodes": False}).strike(8, *reroll) == 8 + 8


def test_attack_with_advantage_keeps_the_best_of_three_dice():
    assert hero_turn("longsword", stats=STRONG, foe=EXPOSED).strike(1, 6, 3) == 6 + 3


def test_attack_advantages_stack_at_two_dice_each():
    assert hero_turn("longsword", foe=TWICE_EXPOSED).strike(1, 2, 3, 4, 7) == 7


def test_attack_with_disadvantage_keeps_the_worst_of_three_dice():
    assert hero_turn("longsword", conditions=lasting("weakened")).strike(8, 2, 7) == 2
    assert hero_turn("longsword", conditions=lasting("weakened")).strike(8, 8, 1) == 0


def test_attack_advantage_and_disadvantage_cancel_one_for_one():
    weakened = lasting("weakened")
    assert hero_turn("longsword", conditions=weakened, foe=EXPOSED).strike(4) == 4
    assert hero_turn("longsword", conditions=weakened, foe=TWICE_EXPOSED).strike(4, 6, 2) == 6


def test_attack_damage_is_never_negative():
    table = hero_turn("longsword", stats={"strength": 2})
    assert table.strike(2) == 0
    assert table["Foe"].hp == 200


def test_critical_reroll_has_no_advantage_unless_one_was_held():
    assert hero_turn("longsword", foe=EXPOSED).strike(2, 8, 3, 4) == 8 + 4


def test_held_advantage_leaves_the_first_roll_for_the_reroll():
    table = hero_turn("longsword", foe=TWICE_EXPOSED).do("attack", dice=[2, 8, 3, 1, 7, 2])
    assert [option.detail for option in table.decision.options] == ["0", "1", "2"]
    assert table.hold(1).settle()["Foe"].damage_taken == 8 + 7


def test_held_advantage_can_wait_for_a_later_reroll():
    table = hero_turn("longsword", foe=EXPOSED).do("attack", dice=[8, 8, 1, 6, 2])
    assert table.hold(1).hold(1).settle()["Foe"].damage_taken == 8 + 8 + 6


def test_held_advantage_is_lost_without_a_critical():
    table = hero_turn("longsword", foe=EXPOSED).do("attack", dice=[5])
    assert table.hold(1).settle()["Foe"].damage_taken == 5


@pytest.mark.parametrize(
    ("weapon", "foe"), [("longsword", {}), ("club", EXPOSED)], ids=["level", "no_critical"]
)
def test_held_advantage_is_not_offered(weapon, foe):
    table = hero_turn(weapon, foe=foe).do("attack", dice=[3, 3, 3] if foe else [3])
    assert table.decision.kind == "turn"


def test_finesse_takes_the_better_of_force_and_agility():
    assert hero_turn("rapier", stats={"strength": 12, "agility": 16}).strike(5) == 5 + 3
    assert hero_turn("rapier", stats={"strength": 18, "agility": 12}).strike(5) == 5 + 4


def test_finesse_adds_agility_to_each_critical():
    assert hero_turn("rapier", stats=NIMBLE).strike(8, 8, 2) == (8 + 3) + (8 + 3) + (2 + 3)


@pytest.mark.parametrize(("on", "damage"), [(True, 5 + 3 + 2 * 3), (False, 5 + 3)])
def test_finesse_advantage_bonus(on, damage):
    table = hero_turn(
        "rapier", stats=NIMBLE, foe=TWICE_EXPOSED, rulings={"finesse_advantage_bonus": on}
    )
    assert table.strike(1, 2, 5, 3, 4) == damage


def test_finesse_advantage_bonus_counts_net_advantage_only():
    keys = {"stats": NIMBLE, "conditions": lasting("weakened")}
    assert hero_turn("rapier", foe=EXPOSED, **keys).strike(5) == 5 + 3
    assert hero_turn("rapier", **keys).strike(5, 6, 7) == 5 + 3


@pytest.mark.parametrize("weapon", ["longbow", "staff"])
def test_shooting_in_melee_has_disadvantage_within_two_metres(weapon):
    assert hero_turn(weapon, foe={"at": (7, 5)}).strike(6, 2, 7) == 2
    assert hero_turn(weapon, foe={"at": (8, 5)}).strike(6) == 6


def test_shooting_in_melee_counts_any_enemy_and_a_long_weapons_zone():
    pikeman = npc("Pikeman", (2, 5), weapons=["spear"])
    assert hero_turn("longbow", foe=DISTANT, others=[pikeman]).strike(6, 2, 7, target="Foe") == 2


def test_high_ground_gives_a_shot_advantage():
    table = hero_turn("crossbow", foe=DISTANT, terrain=[{"at": [5, 5], "height": 1}])
    assert table.strike(2, 6, 3) == 6


def test_high_ground_does_nothing_in_melee_nor_from_below():
    assert hero_turn("longsword", terrain=[{"at": [5, 5], "height": 1}]).strike(2) == 2
    assert hero_turn("crossbow", foe=DISTANT, terrain=[{"at": [12, 5], "height": 1}]).strike(2) == 2


@pytest.mark.parametrize(
    ("weapon", "sides", "rerolled", "mean"),
    [
        ("dagger", 4, 1, Fraction(19, 3)),
        ("rapier", 8, 1, Fraction(113, 14)),
        ("greatsword", 12, 1, Fraction(322, 33)),
        ("greataxe", 12, 2, Fraction(683, 66)),
    ],
)
def test_attack_mean_damage_is_the_known_answer(weapon, sides, rerolled, mean):
    """Every first roll and every reroll is played; the endless explosions sum as a series."""

    def damage(*dice):
        return hero_turn(weapon, stats=STRONG | NIMBLE).strike(*dice)

    rerolls = list(product(range(1, sides + 1), repeat=rerolled))
    again = [
        dice for dice in rerolls if (dice[0] == dice[1] if rerolled == 2 else dice[0] == sides)
    ]
    final = [dice for dice in rerolls if dice not in again]
    added_again = sum(damage(sides, *dice, *final[0]) - damage(sides, *final[0]) for dice in again)
    critical = Fraction(sum(damage(sides, *dice) for dice in final) + added_again, len(final))
    assert (sum(damage(face) for face in range(1, sides)) + critical) / sides == mean
