"""Soutien, Bastion, Harmonisation, Altération, Ciblage and Dissuasion [6]."""

import pytest

from support.duels import BOLT, HEX, NIMBLE, foe_turn, hero_turn, lasting
from support.table import hero, npc

ARCHER = {"weapons": ["longbow"], "at": (14, 5)}
FLAIL = {"weapons": ["flail"]}
WISE = {"spirit": 16}  # +3
FLAME = {"name": "Flame", "range": 18, "effects": [{"damage": "4 fire"}]}


def ally_turn(*weapons, ally_at=(6, 6), ally=None, **keys):
    return foe_turn(*weapons, allies=[hero("Ally", ally_at, **(ally or {}))], **keys).until("Ally")


def test_support_gives_an_allys_attack_advantage():
    table = ally_turn(ally=FLAIL).do("attack").react("support", dice=[2, 6, 3]).settle()
    assert table["Foe"].damage_taken == 6


@pytest.mark.parametrize(("at", "offered"), [((7, 6), True), ((8, 6), False)])
def test_support_needs_the_ally_in_ones_control_zone(at, offered):
    table = ally_turn(ally_at=at).do("attack", dice=[3])
    assert (("Hero", "support") in table.declined()) == offered


def test_support_is_not_for_oneself_an_enemy_or_a_spell():
    assert ("Hero", "support") not in hero_turn().do("attack", dice=[3]).declined()
    assert ("Hero", "support") not in foe_turn().do("attack", dice=[3]).declined()
    casting = ally_turn(ally={"abilities": [BOLT]}).do("ability", dice=[3])
    assert ("Hero", "support") not in casting.declined()


@pytest.mark.parametrize("distance", [1, 4])
@pytest.mark.parametrize(("margin", "struck"), [(0, "Hero"), (-1, "Ally")])
def test_bastion_takes_the_attack_on_acrobatics_against_three_plus_twice_the_distance(
    distance, margin, struck
):
    table = foe_turn(stats=NIMBLE, allies=[hero("Ally", (5, 5 + distance))], foe=ARCHER)
    face = 3 + 2 * distance - 3 + margin
    table.do("attack", target="Ally").react("bastion", dice=[face, 6]).settle()
    assert [(e.target, e.amount) for e in table.events("damage")] == [(struck, 6)]


def test_bastion_without_a_shield_must_pay_for_its_parade():
    table = foe_turn("flail", allies=[hero("Ally", (5, 6))], foe=ARCHER)
    table.do("attack", target="Ally").react("bastion", dice=[5, 6])
    assert table.until("Hero", "reaction", "damage_roll").payers("parry") == {
        "action",
        "bonus_action",
    }


def test_bastion_is_not_offered_for_oneself_nor_against_an_area():
    sweep = {"name": "Sweep", "area": "aura 2 m", "effects": [{"attack": "1 x weapon"}]}
    keys = {"allies": [hero("Ally", (5, 6))], "foe": {"abilities": [sweep]}}
    assert ("Hero", "bastion") not in foe_turn(**keys).do(
        "attack", target="Hero", dice=[3]
    ).declined()
    assert ("Hero", "bastion") not in foe_turn(**keys).do("ability", dice=[3, 3]).declined()


def test_harmonisation_accentuates_the_raw_value_and_the_dc():
    table = ally_turn(stats=WISE, ally={"abilities": [HEX]}).do("ability")
    table.react("harmonisation", detail="accentuate", dice=[12, 4]).settle()
    assert table.last("check").against == 10 + 3
    assert table["Foe"].damage_taken == 4 + 3


def test_harmonisation_attenuates_the_damage_and_the_dc():
    table = foe_turn(stats=WISE, foe={"abilities": [HEX]}).do("ability")
    table.react("harmonisation", detail="attenuate", dice=[3, 5]).settle()
    assert table.last("check").against == 10 - 3
    assert table["Hero"].damage_taken == 5 - 3


def test_harmonisation_needs_an_ability_that_uses_esprit():
    keys = {"stats": WISE, "foe": {"abilities": [BOLT | {"stat": "strength"}]}}
    for verb in ("ability", "attack"):
        assert ("Hero", "harmonisation") not in foe_turn(**keys).do(verb, dice=[3]).declined()


@pytest.mark.parametrize("dc", [12, 15])
@pytest.mark.parametrize(("margin", "combines"), [(0, True), (-1, False)])
def test_contextual_dc_decides_an_alteration(dc, margin, combines):
    calm = {"violent_boil": {"radius": 1, "effects": [{"inflict": "slowed"}]}}
    foe = {"at": (12, 5), "conditions": lasting("soaked")}
    rulings = {} if dc == 12 else {"contextual_dc": dc}
    table = hero_turn(stats=WISE, abilities=[FLAME], foe=foe, rulings=rulings, combinations=calm)
    table.do("ability").react("alteration", dice=[dc - 3 + margin]).settle()
    assert ("slowed" in table["Foe"].effects) == combines
    assert "soaked" not in table["Foe"].effects


def test_alteration_is_open_on_an_allys_ability_but_never_an_enemys():
    soaked = lasting("soaked")
    table = ally_turn(ally={"abilities": [FLAME]}, foe={"conditions": soaked})
    assert ("Hero", "alteration") in table.do("ability").declined()
    table = foe_turn(conditions=soaked, foe={"abilities": [FLAME]})
    assert ("Hero", "alteration") not in table.do("ability").declined()


@pytest.mark.parametrize("states", [[], ["burning"]], ids=["none", "same"])
def test_alteration_needs_another_element_on_the_target(states):
    table = hero_turn(abilities=[FLAME], foe={"conditions": lasting(*states)})
    assert ("Hero", "alteration") not in table.do("ability").declined()


def test_alteration_changes_ones_own_range_for_a_reaction():
    bolt = BOLT | {"range": 5, "variants": [{"name": "far", "range": 12}]}
    table = hero_turn(abilities=[bolt], foe={"at": (15, 5)}).do("ability")
    table.react("variant", detail="far", dice=[4]).settle()
    assert table["Foe"].damage_taken == 4
    assert table.field("Hero", "reactions") == 0


def aiming(*weapons, **keys):
    table = foe_turn(*weapons, foe={"at": (12, 5)}, **keys)
    return table.do("move", cell=(13, 5)).react("targeting").until("Hero")


def test_targeting_gives_advantage_to_a_shot_at_the_enemy_that_acted():
    assert aiming("longbow").strike(2, 6, 3) == 6


def test_targeting_needs_a_ranged_weapon_and_an_enemy_acting():
    assert ("Hero", "targeting") in foe_turn("longbow").do("attack", dice=[3]).declined()
    assert ("Hero", "targeting") not in foe_turn("flail").do("attack", dice=[3]).declined()
    assert ("Hero", "targeting") not in ally_turn("longbow").do("attack", dice=[3]).declined()


def test_aiming_serves_one_shot_at_that_enemy():
    table = aiming("hand_crossbow", "focus", others=[npc("Other", (12, 8), initiative=5)])
    assert table.strike(2, target="Other", item="Focus") == 2
    assert table.strike(2, 4, 3, verb="light_fire", target="Foe") == 4
    assert "aiming" not in table["Hero"].effects


def test_aiming_ends_with_ones_next_turn():
    assert aiming("longbow").next_round("Hero").strike(2) == 2


def test_dissuasion_gives_a_melee_attack_disadvantage():
    table = foe_turn(stats={"social": 14}, foe=FLAIL).do("attack")
    table.react("dissuasion", dice=[9, 10, 7, 2, 6]).settle()
    assert table["Hero"].damage_taken == 2


def test_dissuasion_loses_a_tie_to_perspicacite():
    table = foe_turn(foe=FLAIL | {"stats": {"social": 14}}).do("attack")
    assert table.react("dissuasion", dice=[12, 10, 7]).settle()["Hero"].damage_taken == 7


@pytest.mark.parametrize(("at", "offered"), [((16, 5), True), ((17, 5), False)])
def test_dissuasion_protects_an_ally_from_ten_metres(at, offered):
    table = foe_turn(at=at, allies=[hero("Ally", (5, 5))]).do("attack", dice=[3])
    assert (("Hero", "dissuasion") in table.declined()) == offered


def test_dissuasion_is_not_offered_against_a_shot_or_an_ally():
    assert ("Hero", "dissuasion") not in foe_turn(foe=ARCHER).do("attack", dice=[3]).declined()
    assert ("Hero", "dissuasion") not in ally_turn().do("attack", dice=[3]).declined()


def test_resources_allow_one_reaction_to_each_trigger():
    table = foe_turn("rapier", foe=FLAIL).do("attack").react("dissuasion", dice=[1, 20, 7])
    assert ("Hero", "counter_thrust") not in table.declined()
