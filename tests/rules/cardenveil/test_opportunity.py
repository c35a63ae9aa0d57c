"""Opportunity attacks, their chains, and Contre d'Estoc [6-7, 10-11, 13]."""

import pytest

from support.duels import BOLT, NIMBLE, STRONG, foe_turn, hero_turn, lasting
from support.table import hero

STRIKES = ("Hero", "opportunity_attack")
RIPOSTES = ("Hero", "riposte")


def provokes(table, cell):
    return STRIKES in table.do("move", cell=cell).declined()


def leaving(*weapons, **keys):
    """Foe walks east, until Hero may strike."""
    table = foe_turn(*weapons, **keys).do("move", cell=(12, 5))
    return table.until("Hero", "reaction", "leaving_zone")


def seize(table, *dice):
    return table.strike(*dice, verb="opportunity_attack", payer="reaction")


def ally_attacks(*weapons, ally_weapon="flail", dice=(3,), **keys):
    table = foe_turn(*weapons, allies=[hero("Ally", (7, 5), weapons=[ally_weapon])], **keys)
    return table.until("Ally").do("attack", dice=dice)


def test_opportunity_attack_on_leaving_the_zone_comes_before_the_step():
    table = leaving("flail", stats=STRONG)
    assert table["Foe"].at[0] == 5 + 2
    assert seize(table, 5) == 5 + 3
    assert table["Foe"].at == (12, 5)
    assert table.field("Hero", "reactions") == 0


def test_opportunity_attack_that_fells_stops_the_move():
    table = hero_turn(current_hp=2, allies=[hero("Ally", (20, 9))]).do("move", cell=(1, 5))
    seize(table, 3)
    assert (table["Hero"].hp, table["Hero"].at[0]) == (0, 6 - 2)


def test_opportunity_attack_is_an_npcs_too():
    table = hero_turn(foe={"weapons": ["flail"]}).do("move", cell=(1, 5))
    assert seize(table, 6) == 6
    assert table["Hero"].damage_taken == 6


def test_opportunity_attack_is_not_offered_within_the_zone_nor_on_entering_it():
    assert not provokes(foe_turn("flail"), (7, 7))
    assert not provokes(foe_turn("flail", foe={"at": (12, 5)}), (6, 5))


@pytest.mark.parametrize("weapon", ["longbow", "hand_crossbow", "staff"])
def test_opportunity_attack_is_not_offered_with_a_ranged_weapon(weapon):
    assert not provokes(foe_turn(weapon), (12, 5))


def test_opportunity_attack_is_not_offered_to_a_creature_that_cannot_act():
    assert not provokes(foe_turn("flail", conditions=lasting("stunned")), (12, 5))


@pytest.mark.parametrize(("at", "offered"), [((7, 5), True), ((8, 5), False)])
def test_opportunity_attack_on_a_ranged_ability_cast_in_the_zone(at, offered):
    table = foe_turn("flail", foe={"abilities": [BOLT], "at": at})
    assert (STRIKES in table.do("ability", dice=[3]).declined()) == offered


def test_opportunity_attack_is_not_offered_on_a_melee_ability():
    touch = BOLT | {"range": 2}
    assert (
        STRIKES
        not in foe_turn("flail", foe={"abilities": [touch]}).do("ability", dice=[3]).declined()
    )


@pytest.mark.parametrize("face", [1, 3])
def test_opportunity_attack_follows_an_allys_melee_attack_hit_or_miss(face):
    table = ally_attacks("flail", dice=[face]).until("Hero", "reaction", "aftermath")
    assert table.last("attack").actor == "Ally"
    assert seize(table, 5) == 5


def test_opportunity_attack_does_not_follow_an_allys_shot_nor_reach_past_the_zone():
    assert STRIKES not in ally_attacks("flail", ally_weapon="longbow", dice=[3, 3, 3]).declined()
    assert STRIKES not in ally_attacks("flail", at=(3, 5)).declined()


def test_opportunity_attack_with_two_weapons_is_one_with_each():
    table = leaving("handaxe", "handaxe", stats=STRONG)
    assert seize(table, 4, 2) == (4 + 3) + (2 + 3)
    assert table.field("Hero", "bonus_actions") == 1


def test_opportunity_attack_with_weapon_and_shield_is_one_attack():
    assert seize(leaving("flail", "shield"), 5) == 5


def test_opportunity_attack_opens_no_second_attack():
    table = leaving("flail")
    seize(table, 5)
    assert not table.until("Hero").do("move", cell=(11, 5)).offers("second_attack")


@pytest.mark.parametrize("chains", [True, False])
def test_reaction_attacks_provoke(chains):
    table = ally_attacks("flail", rulings={"reaction_attacks_provoke": chains})
    table.until("Hero", "reaction", "aftermath").react("opportunity_attack", dice=[5])
    assert (("Ally", "opportunity_attack") in table.declined()) == chains


def test_opportunity_attack_chain_runs_until_nothing_is_left_to_pay():
    table = ally_attacks("flail", dice=[2] * 6)
    for name, payer in [
        ("Hero", "reaction"),
        ("Ally", "reaction"),
        ("Hero", "bonus_action"),
        ("Ally", "bonus_action"),
        ("Hero", "action"),
    ]:
        table.until(name, "reaction", "aftermath").do("opportunity_attack", payer=payer)
    assert table.declined() == set()
    assert table["Foe"].damage_taken == 6 * 2


def test_reach_extends_the_zone_to_three_metres():
    assert not provokes(foe_turn("halberd"), (8, 5))
    table = leaving("halberd")
    assert table["Foe"].at[0] == 5 + 3
    assert seize(table, 7) == 7


def test_reach_strikes_a_creature_that_comes_adjacent():
    assert not provokes(foe_turn("halberd", foe={"at": (12, 5)}), (7, 5))
    table = foe_turn("halberd", foe={"at": (12, 5)}).do("move", cell=(6, 5))
    assert seize(table.until("Hero", "reaction", "entering_zone"), 7) == 7


@pytest.mark.parametrize(("sleight", "effects"), [(8, ("prone",)), (7, ())], ids=["won", "tied"])
def test_entangling_has_disadvantage_and_trips_on_a_contest(sleight, effects):
    table = leaving("whip", stats=NIMBLE)
    assert seize(table, 5, 2, 4, sleight, 10) == 2 + 3
    assert table["Foe"].effects == effects
    assert table["Foe"].at[0] == (8 if effects else 12)


def test_entangling_needs_an_opportunity_attack_that_hits():
    assert seize(leaving("whip"), 5, 1, 4) == 0
    assert hero_turn("whip").strike(4) == 4


def test_outdanced_creature_has_disadvantage_on_its_opportunity_attacks():
    table = hero_turn("katana", foe={"weapons": ["flail"]})
    table.strike(5)
    assert seize(table.do("move", cell=(1, 5)), 7, 2, 6) == 2


def test_outdanced_ends_with_the_round():
    table = hero_turn("katana", foe={"weapons": ["flail"]})
    table.strike(5)
    assert seize(table.next_round("Hero").do("move", cell=(1, 5)), 7) == 7


def countering(*dice, **keys):
    table = foe_turn("rapier", stats=NIMBLE, foe={"weapons": ["greataxe"]}, **keys)
    return table.do("attack", target="Hero").react("counter_thrust", dice=dice)


def test_counter_thrust_gives_advantage_and_pays_for_its_parade():
    table = countering(2, 11, 3).settle()
    assert table["Hero"].damage_taken == 11 - (4 + 3)
    assert [table.field("Hero", f) for f in ("actions", "bonus_actions", "reactions")] == [1, 1, 0]


def test_riposte_is_a_free_attack_after_the_parade():
    table = countering(2, 11, 3).until("Hero", "reaction", "aftermath")
    assert table.payers("riposte") == {None}
    assert table.strike(5, verb="riposte") == 5 + 3


def test_riposte_after_a_perfect_parade_has_feinte():
    table = countering(2, 7, 3).until("Hero", "reaction", "aftermath")
    assert table.strike(2, 5, 3, verb="riposte") == 5 + 3 + 3


def test_riposte_does_not_follow_an_ordinary_parade():
    table = foe_turn("rapier").do("attack", dice=[3]).until("Hero", "reaction", "damage_roll")
    assert RIPOSTES not in table.react("parry").declined()


@pytest.mark.parametrize("on", [False, True])
def test_counter_on_miss(on):
    assert (RIPOSTES in countering(1, 1, 1, rulings={"counter_on_miss": on}).declined()) == on


@pytest.mark.parametrize(
    ("weapon", "foe", "target"),
    [
        ("shortsword", {}, "Hero"),
        ("rapier", {"weapons": ["longbow"], "at": (12, 5)}, "Hero"),
        ("rapier", {}, "Ally"),
    ],
    ids=["other_sword", "shot", "other_target"],
)
def test_countering_needs_a_rapier_attacked_in_melee(weapon, foe, target):
    table = foe_turn(weapon, foe=foe, allies=[hero("Ally", (5, 6))])
    assert ("Hero", "counter_thrust") not in table.do("attack", target=target, dice=[3]).declined()
