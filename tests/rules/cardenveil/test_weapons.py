"""The weapon table [14-15], row by row, with the ranges that the rulings give."""

from typing import NamedTuple

import pytest

from estoc.rules.cardenveil.attacks.armoury import WEAPONS
from estoc.rules.cardenveil.attacks.weapons import PROPERTIES
from support.duels import UNEVEN, hero_turn

LONG_HALL = "\n".join(["." * 44] * 8)


class Row(NamedTuple):
    sides: int
    damage_type: str
    range: int
    properties: str


TABLE = {
    "dagger": Row(4, "slashing", 10, "finesse light thrown guard"),
    "shortsword": Row(6, "slashing", 2, "finesse guard"),
    "longsword": Row(8, "slashing", 2, "versatile guard"),
    "greatsword": Row(12, "slashing", 2, "two_handed guard"),
    "sickle": Row(4, "slashing", 2, "finesse light fluid"),  # Finesse is on [10]
    "scimitar": Row(6, "slashing", 2, "finesse light fluid"),
    "katana": Row(10, "slashing", 2, "finesse two_handed fluid"),
    "great_sabre": Row(12, "slashing", 2, "two_handed fluid"),
    "handaxe": Row(6, "slashing", 10, "light thrown brutality"),
    "battleaxe": Row(8, "slashing", 2, "versatile brutality"),
    "greataxe": Row(12, "slashing", 2, "two_handed brutality"),
    "club": Row(4, "bludgeoning", 2, "brute impact"),
    "warhammer": Row(8, "bludgeoning", 2, "versatile impact"),
    "maul": Row(12, "bludgeoning", 2, "two_handed impact"),
    "quarterstaff": Row(6, "bludgeoning", 3, "reach"),
    "spear": Row(8, "piercing", 3, "versatile reach"),
    "halberd": Row(12, "slashing", 3, "two_handed reach"),
    "scythe": Row(10, "slashing", 3, "two_handed fluid reach"),
    "twinblade": Row(8, "slashing", 2, "two_handed twin_strike"),
    "rapier": Row(8, "piercing", 2, "finesse countering"),
    "whip": Row(6, "slashing", 3, "finesse entangling reach"),  # Allonge is on [13]
    "fist_weapons": Row(4, "bludgeoning", 2, "brute"),
    "flail": Row(8, "piercing", 2, "unsettling"),
    "shortbow": Row(6, "piercing", 18, "ranged two_handed overhang"),
    "longbow": Row(8, "piercing", 36, "ranged two_handed overhang"),
    "hand_crossbow": Row(4, "piercing", 9, "ranged brute light_fire off_hand penetrating"),
    "crossbow": Row(8, "piercing", 30, "ranged two_handed penetrating"),
    "heavy_crossbow": Row(12, "piercing", 30, "ranged two_handed loading penetrating"),
    "focus": Row(4, "arcane", 18, "ranged brute light_fire off_hand catalyst"),
    "staff": Row(8, "arcane", 18, "ranged two_handed catalyst"),
    "shield": Row(4, "bludgeoning", 2, "brute off_hand bulwark"),
}

each_weapon = pytest.mark.parametrize("weapon", TABLE)


def has(weapon, quality):
    return quality in TABLE[weapon].properties.split()


def modifier(weapon):
    """Of Force 12, Agilité 14 and Esprit 16."""
    if has(weapon, "catalyst"):
        return 3
    return 2 if has(weapon, "ranged") or has(weapon, "finesse") else 1


def facing(weapon, distance):
    return hero_turn(weapon, stats=UNEVEN, map=LONG_HALL, foe={"at": (5 + distance, 5)})


def test_the_table_has_the_books_31_weapons():
    assert len(TABLE) == 31
    assert set(WEAPONS) == set(TABLE)


@each_weapon
def test_properties(weapon):
    listed = {quality.rule.id for quality in PROPERTIES if WEAPONS[weapon].has(quality)}
    assert listed == set(TABLE[weapon].properties.split())


@each_weapon
def test_die_modifier_and_type_at_its_longest_range(weapon):
    row = TABLE[weapon]
    table = facing(weapon, row.range)
    assert table.strike(3) == 3 + modifier(weapon)
    assert table.last("attack").sides == row.sides
    assert table.last("damage").rule == row.damage_type


@each_weapon
def test_no_attack_one_metre_farther(weapon):
    assert not facing(weapon, TABLE[weapon].range + 1).offers("attack")


@each_weapon
def test_maximum_on_the_die(weapon):
    row = TABLE[weapon]
    reroll = [] if has(weapon, "brute") else [2, 3] if has(weapon, "brutality") else [2]
    lost_contest = [1, 20] if reroll and has(weapon, "impact") else []
    expected = row.sides + modifier(weapon) + sum(reroll) + (2 if has(weapon, "finesse") else 0)
    assert facing(weapon, row.range).strike(row.sides, *reroll, *lost_contest) == expected


@each_weapon
def test_hands_left_for_an_off_hand_weapon(weapon):
    table = hero_turn(weapon, {"from": "hand_crossbow", "name": "Spare"}, foe={"at": (13, 5)})
    assert bool(table.offers("light_fire")) == (not has(weapon, "two_handed"))


def test_unarmed_is_a_d4_that_never_crits():
    table = hero_turn(stats=UNEVEN)
    assert table.strike(4) == 4 + 1
    assert (table.last("attack").sides, table.last("damage").rule) == (4, "bludgeoning")


def test_custom_weapon_follows_the_same_rules():
    sting = {
        "name": "Sting",
        "die": "d20",
        "type": "piercing",
        "properties": ["finesse"],
        "reach": 4,
    }
    table = hero_turn(sting, stats=UNEVEN, foe={"at": (9, 5)})
    assert table.strike(20, 7) == (20 + 2) + (7 + 2)
    assert table.last("damage").rule == "piercing"
