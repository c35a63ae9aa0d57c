"""The spells that monsters most often have. The caster level is 5, and a DC is 10 + the level."""

import pytest

from support.d20_table import monster
from support.srd35_table import caster, scene

FAR = (9, 5)
GOOD, EVIL, LAWFUL = ({"traits": [f"{each}_aligned"]} for each in ("good", "evil", "lawful"))


def cast(spell, *dice, foe=None, **aim):
    mage = caster({"from": spell, "slotted": False})
    foes = [monster(at=FAR, type="humanoid") | (foe or {}), monster("Other", (22, 15))]
    return scene([mage], foes).act("power", *dice, **aim)


@pytest.mark.parametrize(
    ("spell", "dice", "foe", "damage", "effect"),
    [
        ("daze", [9], {}, 0, "dazed"),
        ("doom", [10], {}, 0, "shaken"),
        ("cause_fear", [10, 2], {}, 0, "panicked"),
        ("cause_fear", [11], {}, 0, "shaken"),
        ("charm_person", [5], {}, 0, "charmed"),
        ("charm_person", [6], {}, 0, None),
        ("charm_monster", [8], {"type": "animal"}, 0, "charmed"),
        ("hold_monster", [14], {"type": "animal"}, 0, "paralysed"),
        ("enervation", [15, 3], {"level": 9}, 15, "negative_levels"),
        ("finger_of_death", [17, 1, 2, 3], {}, 11, None),
        ("power_word_stun", [1, 1], {"hp": 100}, 0, "stunned"),
        ("acid_arrow", [15, 1, 2], {}, 3, "bane"),
    ],
)
def test_a_spell_on_one_creature(spell, dice, foe, damage, effect):
    struck = cast(spell, *dice, foe=foe, target="Foe")["Foe"]
    assert (struck.damage_taken, list(struck.effects)) == (damage, [effect] * bool(effect))


@pytest.mark.parametrize(
    ("spell", "dice", "foe", "damage", "effect"),
    [
        ("unholy_blight", [13, 4, 5, 1], GOOD, 9, "sickened"),
        ("unholy_blight", [14, 4, 5], GOOD, 4, None),
        ("unholy_blight", [13, 4, 5], {}, 4, None),
        ("unholy_blight", [14, 4, 5], {}, 2, None),
        ("holy_smite", [13, 1, 2, 3, 4, 5], EVIL | {"type": "outsider"}, 15, "blinded"),
        ("chaos_hammer", [13, 4, 5, 1], LAWFUL, 9, "slowed"),
        ("ice_storm", [1, 2, 3, 4, 5], {}, 15, None),
        ("slow", [12], {}, 0, "slowed"),
    ],
)
def test_a_spell_over_an_area(spell, dice, foe, damage, effect):
    struck = cast(spell, *dice, foe=foe, cell=(11, 5))["Foe"]
    assert (struck.damage_taken, list(struck.effects)) == (damage, [effect] * bool(effect))


@pytest.mark.parametrize(("spell", "effect"), [("fear", "panicked"), ("crushing_despair", "bane")])
def test_a_cone(spell, effect):
    assert effect in cast(spell, 13, cell=(6, 5))["Foe"].effects


def test_stinking_cloud_nauseates_those_in_it():
    table = cast("stinking_cloud", cell=(11, 5)).until("Foe", dice=[12, 1])
    assert "nauseated" in table["Foe"].effects


def test_acid_arrow_burns_for_one_more_round():
    table = cast("acid_arrow", 15, 1, 2, target="Foe").until("Foe", dice=[3, 4])
    assert table.next_round("Other")["Foe"].damage_taken == 10


def test_finger_of_death_kills():
    assert cast("finger_of_death", 16, target="Foe")["Foe"].status == "dead"


def test_ray_of_enfeeblement_lowers_strength():
    table = cast("ray_of_enfeeblement", 15, 2, target="Foe").until("Foe").act("move", cell=(6, 5))
    assert table.strike(15, 4) == 4 + 3 - 2


def test_charmed_spares_its_charmer_until_hurt():
    table = cast("charm_person", 5, target="Foe").until("Foe").act("move", cell=(6, 5))
    assert not table.offers("attack")
    table.next_round("Hero").strike(15, 1)
    assert "charmed" not in table["Foe"].effects


def warded(spell, *dice):
    return (
        scene([caster({"from": spell, "slotted": False})])
        .do("power", target="Hero")
        .settle(dice=dice)
    )


@pytest.mark.parametrize(
    ("spell", "rule", "chance"),
    [
        ("blur", "blurred", 20),
        ("displacement", "displaced", 50),
        ("greater_invisibility", "invisible", 50),
    ],
)
def test_a_miss_chance(spell, rule, chance):
    table = warded(spell).until("Foe")
    assert table.strike(15, chance) == 0
    assert rule in table["Hero"].effects
    assert table.next_round("Foe").strike(15, chance + 1, 1) == 4


def test_mirror_image_draws_blows_until_none_is_left():
    table = warded("mirror_image", 1).until("Foe")
    assert table.strike(15, 1, 1) == 4
    assert [table.next_round("Foe").strike(15, face) for face in (3, 2)] == [0, 0]
    assert table.next_round("Foe").strike(15, 1) == 4


@pytest.mark.parametrize(("spell", "total"), [("bulls_strength", 8), ("heroism", 8)])
def test_a_bonus_to_attacks(spell, total):
    table = warded(spell).next_round("Hero")
    table.strike(1)
    assert table.last("attack").amount == total


def test_cats_grace_raises_armour_class():
    assert warded("cats_grace").until("Foe").armour() == 12


@pytest.mark.parametrize(("spell", "dice"), [("moderate", 2), ("serious", 3), ("critical", 4)])
def test_cure_wounds(spell, dice):
    table = scene([caster(f"cure_{spell}_wounds", current_hp=1)], [monster(at=FAR)])
    assert table.act("power", *[2] * dice, target="Hero")["Hero"].hp == 1 + 2 * dice + 5


def test_greater_teleport_crosses_the_map():
    assert cast("greater_teleport").do("arrival", cell=(23, 0))["Hero"].at == (23, 0)


@pytest.mark.parametrize("spell", ["dispel_magic", "greater_dispel_magic"])
@pytest.mark.parametrize(("face", "lasts"), [(10, True), (11, False)])
def test_dispel_check_is_against_eleven_and_the_caster_level(spell, face, lasts):
    table = scene([caster("blur")], [caster(spell, name="Foe", at=FAR, fixed_initiative=1)])
    table.act("power", target="Hero").until("Foe").act("power", face)
    assert ("blurred" in table["Hero"].effects) == lasts


@pytest.mark.parametrize(
    ("spell", "armour", "total"), [("shield_of_faith", 12, 6), ("divine_favor", 10, 7)]
)
def test_a_prayer(spell, armour, total):
    table = warded(spell)
    assert table.until("Foe").armour() == armour
    table.next_round("Hero").strike(1)
    assert table.last("attack").amount == total


def test_resistance_adds_one_to_saves():
    table = scene([caster("resistance")], [caster("doom", name="Foe", at=FAR, fixed_initiative=1)])
    assert table.act("power", target="Hero").until("Foe").act("power", 10).last("check").success


def test_ray_of_frost():
    assert cast("ray_of_frost", 15, 3, target="Foe")["Foe"].damage_taken == 3


def test_darkness_conceals():
    assert warded("darkness").until("Foe").strike(15, 20) == 0


@pytest.mark.parametrize(
    ("spell", "foe", "light"),
    [
        ("see_invisibility", {"conditions": ["invisible"]}, "bright"),
        ("true_seeing", {"conditions": ["displaced"]}, "bright"),
        ("daylight", {}, "dim"),
    ],
)
def test_a_sight_does_away_with_the_miss_chance(spell, foe, light):
    table = scene([caster(spell)], [monster(**foe)], light=light).act("power", target="Hero")
    assert table.next_round("Hero").strike(15, 1) == 4
