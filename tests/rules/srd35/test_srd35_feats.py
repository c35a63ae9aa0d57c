"""Feats, and tripping as an action."""

import pytest

from estoc.agents import make_agent
from support.d20_table import SWORD, hero, monster
from support.srd35_table import BOW, OPPORTUNITY, ZAP, caster, scene

FLAIL = {"name": "Flail", "to_hit": 5, "damage": "1d8 bludgeoning", "tags": ["trips"]}


def feats(*names, **sheet):
    return hero(traits=[*names, {"base_attack": 6}], **sheet)


def advice(table):
    return table.decision.options[make_agent("tactician").choose(table.battle)]


@pytest.mark.parametrize(("tags", "bonus"), [([], 4), (["two_handed"], 8), (["light"], 0)])
def test_power_attack_trades_the_attack_bonus_for_damage(tags, bonus):
    table = scene([feats("power_attack", attacks=[SWORD | {"tags": tags}])]).do("attack")
    assert [option.detail for option in table.decision.options] == list("0123456")
    assert table.strike(9, 2, verb="power_attack", detail="4") == 2 + 3 + bonus
    assert table.last("attack").amount == 9 + 5 - 4


@pytest.mark.parametrize(("ac", "points"), [(1, "6"), (12, "5"), (16, "3"), (22, "0")])
def test_power_attack_is_chosen_for_the_most_damage(ac, points):
    """With +5 and 7.5 + 2n damage, (26 - ac - n)(7.5 + 2n) peaks at n = (22.25 - ac) / 2."""
    blade = SWORD | {"tags": ["two_handed"]}
    foe = monster(ac=ac, traits=["immune_to_critical_hits"])
    table = scene([feats("power_attack", attacks=[blade])], [foe]).do("attack")
    assert advice(table).detail == points


def test_combat_expertise_lasts_until_its_next_turn():
    table = scene([feats("combat_expertise")]).do("attack")
    assert [option.detail for option in table.decision.options] == list("012345")
    table.strike(1, verb="combat_expertise", detail="3")
    assert table.last("attack").amount == 1 + 5 - 3
    assert table.until("Foe").armour() == 13
    assert table.next_round("Foe").armour() == 10


def test_dodge_guards_against_the_one_foe_named():
    table = scene([feats("dodge")], [monster(), monster("Other", (4, 5), fixed_initiative=5)])
    table.skip().do("dodge", target="Other")
    assert (table.until("Foe").armour(), table.until("Other").armour()) == (10, 11)


def test_dodge_is_aimed_at_the_foe_that_can_strike():
    table = scene([feats("dodge")], [monster(at=(22, 14)), monster("Other", (4, 5))])
    assert advice(table.skip()).target == "Other"


@pytest.mark.parametrize(("kind", "armour"), [("giant", 14), ("humanoid", 10)])
def test_dodges_giants_and_nobody_else(kind, armour):
    table = scene([hero(traits={"dodges_giants": 4})], [monster(type=kind)])
    assert table.until("Foe").armour() == armour


def test_mobility_adds_four_against_opportunities_from_movement():
    table = scene([feats("mobility")]).do("move", cell=(2, 5)).do(OPPORTUNITY, dice=[1])
    assert table.last("attack").against == 14


def test_blind_fight_rolls_the_miss_chance_again():
    table = scene([feats("blind_fight")], [monster(conditions=["invisible"], stats={"dex": 10})])
    assert table.strike(15, 50, 51, 4) == 7
    table.until("Foe").strike(1)
    assert table.last("attack").against - table.last("attack").amount == 10 - (1 + 5)


def crowd(feat):
    foes = [monster(f"Foe{n}", at, hp=1) for n, at in enumerate([(6, 5), (6, 6), (4, 5), (4, 4)])]
    return scene([feats(feat)], foes).do("attack", target="Foe0", dice=[15, 8])


def test_cleave_gives_one_more_attack_a_round():
    table = crowd("cleave").do("cleave", target="Foe1", dice=[15, 8])
    assert table["Foe1"].status == "dead"
    assert table.decision.kind == "turn"


def test_great_cleave_goes_on():
    table = crowd("great_cleave").do("cleave", target="Foe1", dice=[15, 8])
    assert advice(table).verb == "cleave"
    assert table.do("cleave", target="Foe2", dice=[15, 8])["Foe2"].status == "dead"


@pytest.mark.parametrize(("save", "at"), [(9, (9, 4)), (10, (7, 5))])
def test_awesome_blow_throws_a_smaller_foe_that_fails_against_the_damage(save, at):
    table = scene([feats("awesome_blow", size="large")], [monster(at=(7, 5))])
    table.act("awesome_blow", 9, 7, save)
    assert table.last("attack").amount == 9 + 5 - 4
    assert (table["Foe"].at, "prone" in table["Foe"].effects) == (at, save == 9)


def test_springing_leaves_its_defender_no_opportunity():
    table = scene([feats("spring_attack")], [monster(at=(8, 5))]).do("spring_attack", dice=[15, 4])
    assert table["Foe"].hp == 193
    assert "springing" in table["Hero"].effects
    assert min(option.cell[0] for option in table.decision.options) == 3
    table.do("granted_move", cell=(3, 5))
    assert table.decision.kind == "turn"
    assert table["Hero"].at == (3, 5)


def test_flyby_attack_finishes_the_move():
    table = scene([feats("flyby_attack", fly="40 ft")], [monster(at=(9, 5))])
    table.do("move", cell=(8, 5)).do("attack", dice=[1])
    assert max(option.cell[1] for option in table.decision.options) == 5 + 8 - 3


def test_shot_on_the_run_finishes_the_move():
    table = scene([feats("shot_on_the_run", attacks=[BOW])], [monster(at=(15, 5))])
    table.do("move", cell=(7, 5)).do("attack", item="Bow", dice=[1])
    assert min(option.cell[0] for option in table.decision.options) == 7 - 4


@pytest.mark.parametrize(("x", "damage"), [(11, 5), (12, 4)])
def test_point_blank_shot_within_30_feet(x, damage):
    table = scene([feats("point_blank_shot", attacks=[BOW])], [monster(at=(x, 5))])
    assert table.strike(15, 4) == damage
    assert table.parts().get("point_blank_shot", 0) == damage - 4


def test_rapid_shot_is_two_shots_at_minus_two():
    table = scene([feats("rapid_shot", attacks=[BOW])], [monster(at=(8, 5))])
    table.strike(1, payer="full_round_action")
    table.strike(1, payer="free")
    assert [event.amount for event in table.events("attack")] == [4, 4]


def test_quick_draw_is_free():
    table = scene([feats("quick_draw", attacks=[SWORD, BOW])])
    assert table.payers("draw_weapon") == {None}


def test_run_feat_goes_five_times_its_speed_and_stays_on_guard():
    table = scene([feats("run_feat", speed="15 ft")], [monster(at=(5, 12))])
    assert max(option.cell[0] for option in table.stage("run")) == 5 + 15
    assert "running" not in table.do("run", cell=(20, 5))["Hero"].effects


def test_combat_casting_adds_four_on_the_defensive():
    table = scene([caster(ZAP, traits=["combat_casting"])])
    assert table.act("power", 8, detail="level 2 slot, defensively")["Foe"].hp == 195


def test_spell_penetration_adds_to_the_level_check():
    foe = monster(at=(9, 5), traits={"spell_resistance": 17})
    table = scene([caster(ZAP, traits={"spell_penetration": 2})], [foe])
    assert table.act("power", 10)["Foe"].hp == 195


def test_eschew_materials_needs_no_pouch():
    spell = ZAP | {"tags": ["material"]}
    assert scene([caster(spell, traits=["no_pouch", "eschew_materials"])]).offers("power")


def test_diehard_is_stable_and_disabled_below_zero():
    table = scene([hero()], [monster(hp=5, traits=["diehard"]), monster("Other", (15, 5))])
    table.strike(15, 5)
    assert table["Foe"].status == "standing"
    assert {"disabled", "dying"} & set(table["Foe"].effects) == {"disabled"}


@pytest.mark.parametrize(
    ("dice", "fallen"), [((15, 11, 10), "Foe"), ((15, 10, 10, 11, 10), "Hero"), ((1,), None)]
)
def test_trip_is_a_touch_and_a_contest_that_may_turn_around(dice, fallen):
    table = scene()
    assert table.do("trip").declined(dice=dice) == {("Foe", OPPORTUNITY)}
    assert [n for n in ("Hero", "Foe") if "prone" in table[n].effects] == [fallen] * bool(fallen)


def test_trip_with_a_weapon_provokes_nobody():
    assert scene([hero(attacks=[FLAIL])]).do("trip", dice=[1]).declined() == set()


def test_improved_trip_adds_four_and_an_attack():
    table = scene([feats("improved_trip")], [monster(multiattack=2)])
    assert advice(table).verb == "trip"
    table.do("trip", dice=[15, 7, 10]).do("improved_trip", dice=[2, 4])
    assert table["Foe"].hp == 193
    assert table.last("attack").against == 6


def test_improved_bull_rush_adds_four():
    table = scene([feats("improved_bull_rush")]).act("bull_rush", 7, 10)
    assert table["Foe"].at == (7, 5)


def test_improved_overrun_cannot_be_avoided():
    assert "prone" in scene([feats("improved_overrun")]).do("overrun", dice=[7, 10])["Foe"].effects


def test_improved_grapple_adds_four_and_provokes_nobody():
    table = scene([hero(traits=["improved_grapple"])])
    assert table.do("grapple", dice=[15, 7, 10, 1]).declined() == set()
    assert "grappling" in table["Foe"].effects


def test_improved_sunder_adds_four_and_provokes_nobody():
    maul = SWORD | {"damage": "1d8+20 bludgeoning"}
    table = scene([feats("improved_sunder", attacks=[maul])])
    assert table.do("sunder_weapon", dice=[7, 10, 1]).declined() == set()
    assert "broken_gear" in table["Foe"].effects


def test_spring_attack_is_not_for_heavy_armour():
    table = scene([feats("spring_attack", "heavy_armour")], [monster(at=(8, 5))])
    assert not table.offers("spring_attack")
