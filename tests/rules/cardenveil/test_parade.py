"""Parade, Feinte, armour and shields [6-7, 10-12, 16-17]."""

import pytest

from estoc.rules import InputError
from support.duels import BOLT, STRONG, UNEVEN, foe_turn, hero_turn, parry
from support.table import hero, npc

# A 10 on its die deals 20, whatever the weapon.
OGRE = {"weapons": ["greatsword"], "stats": {"strength": 30}}
FLAIL = {"weapons": ["flail"]}
FULL_SET = ["breastplate", "helmet", "boots", "gauntlets"]


def parried(*weapons, **keys):
    """What a Parade takes off the ogre's 20."""
    return 20 - parry(foe_turn(*weapons, foe=OGRE, **keys), 10)


def absorbed(*weapons, **keys):
    return 20 - foe_turn(*weapons, foe=OGRE, **keys).strike(10)


def offers_parry(table, *dice, verb="attack"):
    return ("Hero", "parry") in table.do(verb, target="Hero", dice=dice).declined()


@pytest.mark.parametrize(
    ("weapon", "half"), [("handaxe", 3), ("flail", 4), ("katana", 5), ("maul", 6)]
)
def test_parry_is_half_the_weapons_die_plus_agility(weapon, half):
    assert parried(weapon, stats={"strength": 20, "agility": 14}) == half + 2


def test_parry_is_declared_after_the_damage_roll():
    table = foe_turn("flail", foe=OGRE).do("attack", dice=[10])
    assert not table.offers("parry")
    table.until("Hero", "reaction", "damage_roll")
    assert (table.last("attack").amount, table["Hero"].damage_taken) == (20, 0)


def test_parry_comes_before_armour():
    gear = {"breastplate": {"armour": 5, "deflection": 0}}
    table = foe_turn("maul", stats={"strength": 20}, gear=gear, foe=OGRE)
    assert parry(table, 2) == 3  # 12 - 6, and then armour can take only half of that


def test_parry_comes_before_resistance():
    assert parried("flail", resistances=["slashing"]) == 20 - (20 - 4) // 2


def test_parry_stops_a_shot():
    assert parry(foe_turn("flail", foe={"weapons": ["longbow"], "at": (12, 5)}), 7) == 7 - 4


@pytest.mark.parametrize("weapons", [[], ["longbow"], ["staff"]], ids=["bare", "bow", "wand"])
def test_parry_is_not_offered_without_a_melee_weapon(weapons):
    assert not offers_parry(foe_turn(*weapons), 3)


def test_parry_is_not_offered_against_a_miss_a_spell_or_an_area():
    sweep = {"name": "Sweep", "area": "aura 2 m", "effects": [{"attack": "1 x weapon"}]}
    assert not offers_parry(foe_turn("flail"), 1)
    assert not offers_parry(foe_turn("flail", foe={"abilities": [BOLT]}), 3, verb="ability")
    table = foe_turn("flail", foe={"abilities": [sweep]})
    assert not offers_parry(table, 3, verb="ability")
    assert table["Hero"].damage_taken == 3


@pytest.mark.parametrize(
    ("divisor", "axe", "sword"), [(1, 12, 12), (2, 6, 6), (3, 4, 6), (4, 3, 6)]
)
def test_parry_divisor(divisor, axe, sword):
    assert parried("greataxe", rulings={"parry_divisor": divisor}) == axe
    assert parried("greatsword", rulings={"parry_divisor": divisor}) == sword


@pytest.mark.parametrize(("strength", "agility"), [(16, 14), (14, 16)])
@pytest.mark.parametrize(("sums", "modifiers"), [(False, 3), (True, 3 + 2)])
def test_garde_sums_modifiers(sums, modifiers, strength, agility):
    keys = {"stats": {"strength": strength, "agility": agility}}
    assert parried("shortsword", rulings={"garde_sums_modifiers": sums}, **keys) == 3 + modifiers


def test_guard_opening_follows_any_melee_parry_for_one_attack():
    table = foe_turn("shortsword", foe=OGRE)
    assert parry(table, 10) == 17
    assert table.until("Hero").strike(2, 5, 3) == 5
    assert table.strike(2, verb="second_attack") == 2


def test_guard_opening_needs_a_straight_sword_and_a_melee_attack():
    axeman = foe_turn("handaxe", foe=OGRE)
    shot_at = foe_turn("shortsword", foe={"weapons": ["longbow"], "at": (12, 5)})
    assert (parry(axeman, 10), parry(shot_at, 7)) == (17, 4)
    assert axeman["Hero"].effects == shot_at["Hero"].effects == ()


def test_guard_opening_stacks_with_feinte():
    table = foe_turn("greatsword")
    assert parry(table, 3) == 0
    assert table.until("Hero").strike(2, 3, 4, 5, 9) == 9


@pytest.mark.parametrize("weapon", ["flail", "crossbow"])
def test_feint_follows_a_miss_and_gives_advantage_once(weapon):
    table = foe_turn(weapon, foe={"weapons": ["longbow"], "at": (8, 5)})
    table.strike(1)
    table.until("Hero").do("move", cell=(6, 5) if weapon == "flail" else (4, 5))
    assert table.strike(2, 6, 3) == 6
    assert table.next_round("Hero").strike(2) == 2


@pytest.mark.parametrize(("face", "effects"), [(4, ("feint",)), (5, ())])
def test_feint_follows_a_parry_only_of_all_the_damage(face, effects):
    table = foe_turn("flail", foe=FLAIL)
    assert parry(table, face) == face - 4
    assert table["Hero"].effects == effects


def test_feint_waits_for_an_attack_on_that_attacker():
    table = foe_turn("flail", others=[npc("Other", (4, 5), initiative=5)])
    table.strike(1)
    assert table.until("Hero").strike(2, target="Other") == 2
    assert table.next_round("Hero").next_round("Hero").strike(2, 6, 3, target="Foe") == 6


@pytest.mark.parametrize("piece", FULL_SET)
def test_deflection_of_each_piece_adds_to_parade(piece):
    assert parried("flail", gear={piece: {"deflection": 3}}) == 4 + 3


def test_deflection_adds_up_and_counts_only_in_a_parade():
    assert parried("flail", gear=FULL_SET) == 4 + 4
    assert absorbed("flail", gear=FULL_SET) == 0


@pytest.mark.parametrize(("strength", "armour"), [(10, 0), (12, 1), (16, 3), (20, 4)])
def test_breastplate_armour_is_capped_by_the_force_modifier(strength, armour):
    assert absorbed(stats={"strength": strength}, gear={"breastplate": {"armour": 4}}) == armour


def test_breastplate_needs_ten_in_force():
    with pytest.raises(InputError, match="10"):
        foe_turn(stats={"strength": 9}, gear=["breastplate"])


@pytest.mark.parametrize(("face", "damage"), [(2, 1), (3, 2), (6, 3), (7, 4)])
def test_armour_takes_at_most_half_rounded_down(face, damage):
    table = foe_turn(stats={"strength": 20}, gear={"breastplate": {"armour": 5}}, foe=FLAIL)
    assert table.strike(face) == damage


def test_armour_does_nothing_against_a_spell():
    table = foe_turn(stats=STRONG, gear=["breastplate"], foe={"abilities": [BOLT]})
    assert table.strike(6, verb="ability") == 6


@pytest.mark.parametrize(("face", "kept"), [(7, True), (6, False)])
def test_helmet_adds_to_the_concentration_save(face, kept):
    vigil = {"name": "Vigil", "concentration": True, "effects": [{"extra_reactions": 1}]}
    table = hero_turn(abilities=[vigil], gear={"helmet": {"will": 3}}).do("ability").settle()
    table.next_round("Foe").strike(3, face)
    assert ("concentration" in table["Hero"].effects) == kept


@pytest.mark.parametrize(
    ("weapon", "at"), [("maul", (6, 5)), ("heavy_crossbow", (12, 5))], ids=["impact", "penetrating"]
)
def test_armour_is_ignored_and_parade_halved_by(weapon, at):
    keys = {"stats": STRONG, "gear": {"breastplate": {"deflection": 0}}}
    keys["foe"] = {"weapons": [weapon], "at": at}
    assert foe_turn("shield", **keys).strike(11) == 11
    assert parry(foe_turn("shield", **keys), 11) == 11 - (4 + 3) // 2


def test_bulwark_parries_with_its_own_value_force_and_deflection():
    armour = 1
    assert parried("shield", stats=UNEVEN, gear=["helmet"]) == 4 + 1 + 1 + armour


def test_bulwark_adds_its_weapon_bonus_to_parade():
    assert parried({"from": "shield", "bonus": 2, "armour": 0}) == 4 + 2


def test_bulwark_armour_needs_no_force_and_adds_to_the_breastplate():
    assert absorbed("shield") == 1
    assert absorbed("shield", stats=STRONG, gear=["breastplate"]) == 1 + 2


def test_bulwark_beside_a_weapon_leaves_the_choice_of_parade():
    table = foe_turn("handaxe", "shield", stats=STRONG, foe=OGRE)
    assert parry(table, 10, item="Handaxe") == 20 - 3 - 1
    assert parry(table.next_round("Foe"), 10, item="Shield") == 20 - (4 + 3) - 1


@pytest.mark.parametrize(
    ("foe", "face", "effects"),
    [(FLAIL, 4, ("prone",)), (FLAIL, 5, ()), ({"weapons": ["longbow"], "at": (12, 5)}, 4, ())],
)
def test_bulwark_knocks_down_on_a_perfect_melee_parade(foe, face, effects):
    table = foe_turn("shield", foe=foe)
    parry(table, face)
    assert table["Foe"].effects == effects


def test_bulwark_makes_bastion_parry_for_nothing_more():
    table = foe_turn("shield", stats=STRONG, allies=[hero("Ally", (5, 6))], foe=OGRE)
    table.do("attack", target="Ally").react("bastion", dice=[5, 10]).settle()
    assert table["Hero"].damage_taken == 20 - (4 + 3) - 1
    assert table.field("Hero", "actions") == table.field("Hero", "bonus_actions") == 1


def test_bulwark_needs_ten_in_force():
    with pytest.raises(InputError, match="10"):
        foe_turn("shield", stats={"strength": 9})


def test_bulwark_that_is_stowed_gives_nothing():
    assert absorbed("greatsword", "shield") == 0
