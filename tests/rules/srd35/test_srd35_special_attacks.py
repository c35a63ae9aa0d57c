"""Aid another, bull rush, feint, grapple, overrun, sunder and turning."""

import pytest

from support.d20_table import SWORD, hero, monster
from support.srd35_table import OPPORTUNITY, ZAP, caster, scene

DAGGER = {"name": "Dagger", "to_hit": 5, "damage": "1d4 piercing", "tags": ["light"]}
NIMBLE = {"ac": 13, "stats": {"dex": 16}}


def with_friend():
    return scene([hero(), hero("Friend", (6, 6), fixed_initiative=15)])


@pytest.mark.parametrize(("face", "total"), [(5, 8), (4, 6)])
def test_aid_another_s_attack_against_armour_class_10(face, total):
    table = with_friend().act("aid_another", face, detail="attack").until("Friend")
    table.strike(1)
    assert table.last("attack").amount == total
    assert "aided" not in table["Friend"].effects


def test_aided_armour_class():
    table = with_friend().act("aid_another", 5, detail="armour class")
    assert table.until("Foe").armour(target="Friend") == 12


@pytest.mark.parametrize(("dice", "effects"), [((7, 10), ("shaken",)), ((6, 10), ())])
def test_use_skill_to_demoralise(dice, effects):
    assert scene([hero(skills={"intimidate": 5})]).act("use_skill", *dice)["Foe"].effects == effects


def test_bull_rush_pushes_5_feet_or_fails_on_a_tie():
    table = scene().act("bull_rush", 11, 10)
    assert (table["Hero"].at, table["Foe"].at) == ((5, 5), (7, 5))
    assert scene().act("bull_rush", 10, 10)["Foe"].at == (6, 5)


def test_bull_rush_drives_5_feet_more_for_each_5_points_and_provokes_only_others():
    table = scene([hero(), hero("Friend", (6, 6), fixed_initiative=1)])
    table.do("bull_rush", dice=[15, 5], detail="following for 15 ft")
    assert table.declined() == {("Friend", OPPORTUNITY)}
    assert (table["Hero"].at, table["Foe"].at) == ((8, 5), (9, 5))


@pytest.mark.parametrize(
    ("rule", "foe"), [("size", {"size": "large"}), ("stability", {"traits": ["stable"]})]
)
def test_a_defender_adds_4(rule, foe):
    table = scene(foes=[monster(**foe)]).act("bull_rush", 14, 10)
    assert table.parts("check") == {rule: 4}
    assert table["Foe"].at == (6, 5)


@pytest.mark.parametrize("verb", ["bull_rush", "overrun", "grapple"])
def test_nothing_two_sizes_larger(verb):
    assert not scene(foes=[monster(size="huge")]).offers(verb)


def test_overrun_knocks_a_blocker_down_and_goes_through():
    table = scene().do("overrun").settle(dice=[11, 10])
    assert (table["Hero"].at, table["Foe"].effects) == ((7, 5), ("prone",))
    assert max(option.cell[0] for option in table.decision.options[1:]) == 11


def test_overrun_that_fails_lets_the_defender_try_back():
    table = scene().do("overrun").settle(dice=[10, 10, 11, 10])
    assert (table["Hero"].at, table["Hero"].effects) == ((5, 5), ("prone",))


def test_avoid_lets_it_by_and_costs_it_no_action():
    table = scene().do("overrun").do("avoid").do("granted_move", cell=(7, 5))
    assert table["Hero"].at == (7, 5)
    assert table.payers("attack") == {"standard_action"}
    assert not table.offers("overrun")


def test_trip_follows_a_bite():
    table = scene([hero(base="worg")], [monster(stats={"dex": 14})])
    table.strike(15, 1, 10, 10)  # +3 against +2
    assert table["Foe"].effects == ("prone",)


@pytest.mark.parametrize(
    ("foe", "face"),
    [
        ({}, 6),
        ({"traits": {"base_attack": 3}}, 9),
        ({"type": "giant"}, 10),
        ({"stats": {"dex": 16, "int": 2}}, 14),
    ],
)
def test_feint_must_beat_sense_motive(foe, face):
    for rolled, armour in ((face, 10), (face - 1, 13)):
        table = scene([hero(skills={"bluff": 5})], [monster(**NIMBLE | foe)])
        assert table.act("feint", rolled, 10).next_round("Hero").armour() == armour


def test_feinting_serves_one_attack_and_not_against_the_mindless():
    table = scene([hero(multiattack=2)], [monster(**NIMBLE)]).act("feint", 15, 5)
    table.next_round("Hero").strike(1, payer="full_round_action")
    assert table.armour() == 13
    assert not scene(foes=[monster(stats={"int": 0})]).offers("feint")


def locked(party=None, foes=None):
    return scene(party, foes).act("grapple", 15, 15, 5, 2, target="Foe")


def test_grapple_is_a_touch_then_a_contest_and_deals_unarmed_damage():
    table = locked(foes=[monster(ac=18)])
    assert table.last("attack").against == 10
    assert table.field("Foe", "nonlethal_damage") == 2
    assert table["Hero"].effects == table["Foe"].effects == ("grappling",)


def test_grapple_fails_if_the_opportunity_attack_wounds():
    table = scene().do("grapple").act(OPPORTUNITY, 15, 1)
    assert table["Foe"].effects == ()


def test_grapple_tie_goes_to_the_higher_modifier_or_is_rolled_again():
    assert scene([hero(traits={"grapple": 2})]).act("grapple", 15, 8, 10, 1)["Foe"].effects
    assert not scene().act("grapple", 15, 10, 10, 4, 5)["Foe"].effects


def test_grappling_limits_movement_weapons_and_armour_class():
    party = [hero(attacks=[SWORD, DAGGER]), hero("Friend", (6, 6), fixed_initiative=15)]
    table = locked(party, [monster(**NIMBLE)])
    assert table.until("Friend").armour() == 10
    assert table.do("move", cell=(9, 9)).declined() == set()
    assert not table.until("Hero").offers("move")
    assert "Sword" not in {option.item for option in table.stage("attack")}
    assert (table.armour(item="Dagger"), table.last("attack").amount) == (13, 2)


def test_grappling_allows_only_spells_without_gestures_at_dc_20():
    waved = ZAP | {"name": "Wave", "tags": ["somatic"]}
    table = locked([caster(ZAP, waved)]).next_round("Hero")
    assert {option.item for option in table.offers("power")} == {"Zap"}
    assert table.act("power", 16)["Foe"].hp == 200
    assert table.last("check").against == 22


def test_wrestle():
    table = locked().next_round("Hero").act("wrestle", 11, 10, 3)
    assert table.field("Foe", "nonlethal_damage") == 5


@pytest.mark.parametrize(("face", "effects"), [(4, ()), (2, ("grappling",))])
def test_escape_grapple_may_use_escape_artist(face, effects):
    table = locked(foes=[monster(skills={"escape_artist": 8})]).until("Foe")
    assert table.act("escape_grapple", face, 11)["Hero"].effects == effects


def test_pin_holds_it_until_it_escapes_into_a_plain_grapple():
    table = locked().next_round("Hero").act("pin", 11, 10).until("Foe")
    assert not table.offers("attack")
    assert not table.offers("wrestle")
    assert table.act("escape_grapple", 11, 10)["Foe"].effects == ("grappling",)


def test_pinned_is_easier_for_others_to_hit():
    table = locked([hero(), hero("Friend", (6, 6), fixed_initiative=15)]).next_round("Hero")
    assert table.act("pin", 11, 10).until("Friend").armour() == 6


def test_improved_grab_needs_no_touch_and_provokes_nothing():
    table = scene([hero(base="owlbear")], [monster(at=(4, 5))])
    assert table.do("attack", item="Claw", dice=[15, 1, 2, 15]).declined() == set()
    assert table["Foe"].effects == ("grappling",)


def smasher(damage, **foe):
    return scene([hero(attacks=[SWORD | {"damage": damage}])], [monster(**foe)])


def test_sunder_weapon_is_an_opposed_attack_roll():
    assert smasher("15 slashing").act("sunder_weapon", 10, 10)["Foe"].effects == ()
    two_handed = SWORD | {"tags": ["two_handed"]}
    assert (
        not smasher("30 slashing", attacks=[two_handed]).act("sunder_weapon", 14, 10)["Foe"].effects
    )
    assert not smasher("15 piercing").offers("sunder_weapon")


@pytest.mark.parametrize(
    ("damage", "effects"), [(10, ()), (14, ("damaged_gear",)), (15, ("broken_gear",))]
)
def test_hardness_of_a_blade_is_10_over_5_hit_points(damage, effects):
    assert smasher(f"{damage} slashing").act("sunder_weapon", 11, 10)["Foe"].effects == effects


def test_damaged_gear_adds_up_and_a_broken_weapon_is_useless():
    table = smasher("13 slashing").act("sunder_weapon", 11, 10)
    table.next_round("Hero").act("sunder_weapon", 11, 10).until("Foe")
    assert {option.item for option in table.stage("attack")} == {"Unarmed strike"}


def test_broken_gear_a_shield_no_longer_protects():
    table = smasher("20 slashing", ac=12, traits={"shield": 2})
    assert table.act("sunder_weapon", 11, 10, detail="shield").next_round("Hero").armour() == 10


@pytest.mark.parametrize(("face", "kept"), [(7, False), (6, True)])
def test_sunder_object_smashes_a_potion(face, kept):
    table = smasher("2 slashing", powers=["potion_of_healing"], current_hp=50)
    assert bool(table.act("sunder_object", face).until("Foe").offers("power")) == kept


@pytest.mark.parametrize(("damage", "hp"), [(15, 50), (14, 46)])
def test_sunder_object_wrecks_a_trap(damage, hp):
    trap = {"name": "Trap", "from": [5, 5], "to": [5, 5], "at_round": 3, "effects": {"damage": 4}}
    table = scene([hero(attacks=[SWORD | {"damage": f"{damage} slashing"}])], hazards=[trap])
    assert table.act("sunder_object", 2).next_round("Hero")["Hero"].hp == hp


def among_undead(*levels, trait="turns_undead", **undead):
    foes = [
        monster(f"Undead {at}", (9 + at, 5), type="undead", level=level, **undead)
        for at, level in enumerate(levels)
    ]
    return scene([hero(traits={trait: 5})], [*foes, monster(at=(20, 14))])


@pytest.mark.parametrize(
    ("face", "strongest"), [(4, 3), (9, 4), (10, 5), (12, 5), (13, 6), (18, 7), (19, 8)]
)
def test_turn_undead_check_sets_the_strongest(face, strongest):
    table = among_undead(strongest + 1, strongest).act("turn_undead", face, 6, 6)
    assert (table["Undead 0"].effects, table["Undead 1"].effects) == ((), ("turned",))


def test_turn_undead_damage_is_spent_on_the_closest():
    table = among_undead(4, 4, 4).act("turn_undead", 10, 2, 2)  # 9 Hit Dice
    assert [bool(table[f"Undead {at}"].effects) for at in range(3)] == [True, True, False]


def test_turn_undead_three_times_a_day_against_turn_resistance():
    table = among_undead(2, traits={"turn_resistance": 4})
    for _ in range(3):
        table.act("turn_undead", 12).next_round("Hero")
    assert not table.offers("turn_undead")


def test_undead_destroyed_at_half_the_cleric_s_level():
    assert among_undead(2).act("turn_undead", 10, 1, 1)["Undead 0"].status == "dead"


def test_undead_commanded_leave_the_fight_and_the_rebuked_cower():
    table = among_undead(2, 3, trait="rebukes_undead").act("turn_undead", 10, 1, 1)
    assert (table["Undead 0"].status, table["Undead 1"].effects) == ("surrendered", ("cowering",))


def test_turned_undead_can_only_flee():
    table = among_undead(3).act("turn_undead", 10, 1, 1).until("Undead 0")
    assert {option.verb for option in table.decision.options} == {"move", "run"}
    assert all(max(abs(o.cell[0] - 5), abs(o.cell[1] - 5)) > 4 for o in table.stage("move"))


@pytest.mark.parametrize(("x", "effects"), [(6, ("turned",)), (7, ())])
def test_turned_undead_are_freed_by_an_approach(x, effects):
    table = among_undead(3).act("turn_undead", 10, 1, 1).act("move", cell=(x, 5))
    assert table["Undead 0"].effects == effects


def test_turned_undead_cower_when_cornered():
    foe = monster(at=(3, 0), type="undead", level=3)
    table = scene([hero(at=(0, 0), traits={"turns_undead": 5})], [foe], map="....")
    assert "cowering" in table.act("turn_undead", 10, 1, 1).next_round("Hero")["Foe"].effects


def test_overrun_leaves_a_square_that_others_threaten():
    table = scene(foes=[monster(), monster("Side", (5, 4))]).do("overrun", target="Foe")
    assert table.declined(dice=[11, 10]) == {("Side", OPPORTUNITY), ("Foe", "avoid")}


def test_bull_rush_cannot_follow_after_a_5_foot_step():
    table = scene([hero(at=(4, 5))]).act("five_foot_step", cell=(5, 5)).act("bull_rush", 20, 1)
    assert (table.decision.kind, table["Foe"].at) == ("turn", (7, 5))


def test_grappling_rules_out_total_defence_and_readying():
    table = locked().next_round("Hero")
    assert not table.offers("total_defence")
    assert not table.offers("ready")


@pytest.mark.parametrize(("face", "hp"), [(15, 197), (13, 200)])
def test_wrestle_for_lethal_damage_at_minus_4(face, hp):
    dice = [face, 10, 3][: 3 if hp < 200 else 2]
    assert locked().next_round("Hero").act("wrestle", *dice, detail="lethal")["Foe"].hp == hp


def test_sunder_weapon_of_the_attacker_s_choice():
    table = smasher("15 slashing", attacks=[SWORD, DAGGER])
    table.act("sunder_weapon", 7, 10, detail="weapon 2").until("Foe")
    assert {option.item for option in table.stage("attack")} == {"Sword", "Unarmed strike"}


def test_sunder_weapon_gains_from_flanking():
    party = [hero(attacks=[SWORD | {"damage": "15 slashing"}]), hero("Friend", (7, 5))]
    assert scene(party).act("sunder_weapon", 9, 10)["Foe"].effects == ("broken_gear",)
