"""The barbarian and the Berserker."""

import pytest

from estoc.rules import InputError
from support.d20_table import monster

from ..characters.built import sheet_of
from ..scenes import duel, power
from .fighting import (
    HIT,
    MISS,
    ally,
    bout,
    choice,
    forcing,
    hexed,
    lost,
    on_offer,
    pool_spent,
    take,
)


def raging(level=1, *others, **keys):
    without = ["Instinctive Pounce"] * (level >= 7) + keys.pop("without", [])
    return bout("barbarian", level, *others, subclass="none", without=without, **keys).do("rage")


def berserk(level, **keys):
    return bout("barbarian", level, without=["Instinctive Pounce"] * (level >= 7), **keys)


def brutally(level, *others, **keys):
    """It has just hit with a Brutal Strike."""
    table = bout("barbarian", level, *others, subclass="none", **keys)
    return (
        table.do("attack", target="Foe", item="Greataxe")
        .do("reckless_attack")
        .do("brutal_strike", dice=[HIT])
    )


@pytest.mark.parametrize(("level", "uses", "bonus"), [(1, 2, 2), (9, 4, 3), (16, 5, 4), (17, 6, 4)])
def test_rage_adds_its_damage_to_strength_attacks(level, uses, bonus):
    table = raging(level)
    assert table.strike(HIT, 6, item="Greataxe") == 6 + 3 + bonus
    assert (table.battle.scenario.creatures[0].pools["rage"], pool_spent(table, "rage")) == (
        uses,
        1,
    )


def test_rage_adds_nothing_to_a_bow():
    assert raging(attacks=["shortbow"], foe={"at": (9, 5)}).strike(HIT, 4, item="Shortbow") == 4 + 2


def test_raging_halves_blades_but_not_fire_and_favours_strength():
    table = raging(foe=forcing("str")).until("Foe")
    assert table.strike(19, 6, item="Sword") == 9 // 2
    hexed(table, 2, 3).settle()
    assert (lost(table, "Hero"), table.edges("check")) == (4 + 10, {"raging": 1})


def test_rage_is_kept_up_by_an_attack_or_a_save_and_else_ends():
    table = raging().next_round("Hero")
    table.strike(MISS)
    table.next_round("Hero").do("grapple", dice=[20]).next_round("Hero")
    assert "raging" in table["Hero"].effects
    assert "raging" not in table.skip().skip()["Hero"].effects


def test_extend_rage_takes_the_bonus_action_and_is_what_the_tactician_does():
    table = raging().next_round("Hero").skip()
    assert choice(table).verb == "extend_rage"
    assert "raging" in table.do("extend_rage")["Hero"].effects
    assert table.field("Hero", "bonus_actions") == 0


def test_rage_rules_out_spells_and_heavy_armour():
    caster = {"spellcasting": {"slots": [2]}, "spells": ["bless"]}
    table = bout("barbarian", 1, **caster).do("power", item="Bless").settle().do("rage")
    assert table["Hero"].effects == ("raging",)
    assert not table.next_round("Hero").offers("power")
    assert not bout("barbarian", 1, items=["plate armor"]).offers("rage")


def test_raging_from_the_start_of_a_fight():
    table = bout("barbarian", 1, opening={"special": "raging", "until": "holder_ends"})
    assert table.strike(HIT, 6, item="Greataxe") == 6 + 3 + 2
    assert (table.next_round("Hero")["Hero"].effects, pool_spent(table, "rage")) == (("raging",), 0)


def test_rage_without_its_pool_is_refused():
    with pytest.raises(InputError, match="rage draws on the pool `rage`"):
        duel({"traits": {"rage": 2}})


@pytest.mark.parametrize(
    ("level", "condition", "goes_on"),
    [(14, "stunned", False), (15, "stunned", True), (15, "unconscious", False)],
)
def test_persistent_rage_outlasts_all_but_unconsciousness(level, condition, goes_on):
    table = hexed(raging(level, foe=forcing("wis", {"inflict": condition})), 1).settle()
    assert ("raging" in table["Hero"].effects) == goes_on


def test_persistent_rage_needs_no_upkeep_and_comes_back_at_initiative():
    table = raging(15, spent={"rage": 5}).next_round("Hero").next_round("Hero").next_round("Hero")
    assert ("raging" in table["Hero"].effects, pool_spent(table, "rage")) == (True, 1)
    assert not bout("barbarian", 14, spent={"rage": 5}).offers("rage")


def test_unarmored_defense_fast_movement_and_primal_champion():
    stats = {"str": 16, "dex": 14, "con": 18}
    bare = sheet_of("barbarian", 5, stats=stats, items=["no armour", "shield"])
    assert (bare.armour_class, bare.speed) == (10 + 2 + 4 + 2, 8)
    assert sheet_of("barbarian", 5, stats=stats, items=["plate armor"]).speed == 6
    before, after = (sheet_of("barbarian", level).scores for level in (19, 20))
    assert [after[at] for at in (0, 2)] == [min(25, before[at] + 4) for at in (0, 2)]


def test_danger_sense_favours_dexterity_saves():
    assert hexed(bout("barbarian", 2, foe=forcing("dex")), 2, 13).settle()["Hero"].damage_taken == 0
    unable = bout("barbarian", 2, foe=forcing("dex"), conditions=["incapacitated"])
    assert hexed(unable, 2).settle().edges("check") == {}


def test_reckless_attack_gives_advantage_both_ways_until_its_next_turn():
    table = bout("barbarian", 5, subclass="none").do("attack", item="Greataxe")
    table.do("reckless_attack", dice=[1, HIT, 6])
    assert table.do("attack", item="Greataxe", dice=[1, 1]).declined() == set()
    assert table.until("Foe").strike(1, 19, 2, item="Sword") == 5
    assert "reckless" not in table.until("Hero")["Hero"].effects


def test_reckless_is_a_choice_made_at_the_first_attack():
    table = bout("barbarian", 5)
    assert table.do("attack", dice=[MISS]).declined() == {("Hero", "reckless_attack")}
    assert table.do("attack", dice=[MISS]).declined() == set()


def test_the_tactician_rages_first_and_is_reckless_unless_that_would_kill_it():
    table = bout("barbarian", 3, foe={"ac": 15})
    assert choice(table).verb == "rage"
    assert choice(table.do("rage").do("attack", item="Greataxe")).verb == "reckless_attack"
    mob = [monster(f"Other {x}", (x, 4), multiattack=3) for x in (4, 5, 6)]
    cornered = bout("barbarian", 3, foes=mob, current_hp=12)
    assert choice(cornered.do("attack", item="Greataxe")).verb == "pass"


def test_primal_knowledge_makes_stealth_a_strength_check():
    table = raging(3, at=(0, 0), foe={"at": (3, 0)}, scene={"map": "..#."}, items=["no armour"])
    assert table.do("hide", dice=[2, 12]).last("check").amount == 12 + 3


def test_feral_instinct_favours_initiative():
    table = bout("barbarian", 7, fixed_initiative=None, scene={"dice": [3, 17]})
    assert table.last("check", "initiative").amount == 17 + 2


def test_instinctive_pounce_moves_half_its_speed():
    table = bout("barbarian", 7, foe={"at": (20, 5)}).do("rage")
    assert max(option.cell[0] for option in table.decision.options) == 5 + 4


def test_frenzy_adds_a_d6_for_each_point_of_rage_damage_to_the_first_hit():
    table = berserk(5).do("rage").do("attack", item="Greataxe")
    table.do("reckless_attack", dice=[HIT, HIT, 6, 4, 5])
    assert lost(table) == 6 + 3 + 2 + 4 + 5
    assert table.strike(HIT, HIT, 6, item="Greataxe") == 6 + 3 + 2
    assert berserk(5).do("rage").strike(HIT, 6, item="Greataxe") == 6 + 3 + 2


def test_mindless_rage_ends_fear_and_keeps_charms_off():
    scared = [{"inflict": "frightened", "source": "Foe"}]
    table = berserk(6, conditions=scared, foe=forcing("wis", {"inflict": "charmed"})).do("rage")
    assert hexed(table, 1).settle()["Hero"].effects == ("raging",)


def test_retaliation_answers_damage_from_within_5_feet():
    table = berserk(10).until("Foe").do("attack", item="Sword", dice=[19, 1])
    table.react("retaliation", item="Greataxe", dice=[HIT, 7])
    assert lost(table) == 7 + 3
    assert hexed(berserk(10, foe=forcing("wis") | {"at": (7, 5)}), 1).declined() == set()


def test_intimidating_presence_frightens_foes_once_and_then_for_a_rage():
    table = berserk(14).cast("Intimidating Presence", 15)
    assert (table.last("check").against, table["Foe"].effects) == (8 + 3 + 5, ("frightened",))
    table.until("Foe").skip(dice=[16])
    assert [each.item for each in table.offers("power")] == ["Intimidating Presence (for a Rage)"]
    assert table["Foe"].effects == ()
    assert pool_spent(table.cast("Intimidating Presence (for a Rage)", 20), "rage") == 1


def test_brutal_strike_trades_advantage_for_a_d10_once_a_turn():
    table = brutally(9)
    assert on_offer(table) == ["Forceful Blow", "Hamstring Blow"]
    take(table, "Hamstring Blow", 6, 10)
    assert lost(table) == 6 + 3 + 10
    assert table.do("attack", item="Greataxe", dice=[1, 1]).declined() == set()
    assert max(x for x, _ in table.until("Foe").reach()) == 6 + 3


def test_brutal_strike_is_not_open_with_disadvantage():
    table = bout("barbarian", 9, conditions=["poisoned"]).do("attack", item="Greataxe")
    assert table.do("reckless_attack", dice=[MISS]).declined() == set()


def test_forceful_blow_pushes_15_feet_and_lets_it_follow_straight():
    table = take(brutally(9), "Forceful Blow", 1, 1)
    assert table["Foe"].at == (9, 5)
    assert {option.cell for option in table.decision.options} == {(x, 5) for x in (5, 6, 7, 8)}


def test_staggered_by_a_blow_it_saves_once_with_disadvantage():
    zap = power("Zap", {"damage": "1 fire"}, save="wis", dc=10)
    table = take(brutally(13, powers=[zap]), "Staggering Blow", 1, 1)
    assert table.cast("Zap", 20, 1).edges("check") == {"staggered": -1}
    assert table.cast("Zap", 20).edges("check") == {}
    assert table.do("move", cell=(2, 5)).declined() == set()


def test_sundered_by_a_blow_it_is_hit_at_5_more_by_one_ally():
    table = take(brutally(13, ally(multiattack=2)), "Sundering Blow", 1, 1)
    table.strike(1, 1, item="Greataxe")
    table.until("Ally").strike(1)
    table.strike(1)
    assert [each.amount for each in table.events("attack")[1:]] == [1 + 8, 1 + 5 + 5, 1 + 5]


def test_improved_brutal_strike_has_two_dice_and_two_different_effects():
    table = take(brutally(17), "Hamstring Blow")
    assert on_offer(table) == ["Forceful Blow", "Staggering Blow", "Sundering Blow"]
    assert lost(take(table, "Sundering Blow", 1, 9, 10)) == 1 + 3 + 9 + 10


def test_relentless_rage_is_harder_each_time():
    blast = {"powers": [power("Zap", {"damage": "30 fire"})]}
    table = raging(11, current_hp=5, foe=blast).until("Foe").cast("Zap", 4)
    assert (table["Hero"].hp, table.last("check").against) == (22, 10)
    table.cast("Zap", 8)
    assert (table["Hero"].status, table.last("check").against) == ("down", 15)


def test_indomitable_might_counts_the_strength_score():
    table = hexed(bout("barbarian", 18, foe=forcing("str", dc=16)), 1).settle()
    assert (table.last("check").amount, lost(table, "Hero")) == (16, 0)
