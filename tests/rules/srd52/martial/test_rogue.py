"""The rogue and the Thief, beyond what `test_srd52_features.py` has."""

import pytest

from support.d20_table import monster

from ..characters.built import character, sheet_of
from ..scenes import Table
from .fighting import HIT, MISS, NIMBLE, ally, bout, choice, forcing, hexed, lost, on_offer, take

CORNER = {"at": (0, 0), "foe": {"at": (3, 0)}, "scene": {"map": "..#."}}


def sneaking(level, **keys):
    """Its save DC is 14 at level 5, 15 at level 11 and 16 at level 14."""
    table = bout("rogue", level, ally((6, 4)), **keys)
    return table.do("attack", item="Rapier", dice=[HIT]).do("sneak_attack")


def test_sneak_attack_expertise_and_slippery_mind_follow_the_table():
    sheets = [sheet_of("rogue", level, stats=NIMBLE) for level in (1, 6, 15, 19)]
    assert [sheet.traits["sneak_attack"] for sheet in sheets] == [1, 3, 8, 10]
    assert [sheet.skills["acrobatics"] for sheet in sheets[:2]] == [3 + 2, 3 + 6]
    assert sheets[0].skills["stealth"] == 3 + 4
    assert sheets[2].saves[4:] == [2 + 5, 0 + 5]


def test_cunning_strike_is_one_effect_and_only_with_sneak_attack():
    table = bout("rogue", 5, ally((6, 4))).do("attack", item="Rapier", dice=[HIT])
    assert on_offer(table) == ["sneak_attack"]
    assert on_offer(table.do("sneak_attack")) == [
        "Cunning Poison",
        "Cunning Trip",
        "Cunning Withdrawal",
    ]
    take(table, "Cunning Trip", 1, 6, 6, 13)
    assert (lost(table), table["Foe"].effects) == (4 + 12, ("prone",))
    assert "Cunning Trip" not in on_offer(sneaking(5, foe={"size": "huge"}))


def test_cunning_poison_lasts_until_a_save():
    table = take(sneaking(5), "Cunning Poison", 1, 1, 1, 13).until("Foe")
    assert table.skip(dice=[13])["Foe"].effects == ("poisoned",)
    assert table.until("Foe").skip(dice=[14])["Foe"].effects == ()


def test_cunning_withdrawal_moves_half_its_speed_unopposed():
    table = take(sneaking(5), "Cunning Withdrawal", 1, 1, 1)
    assert min(option.cell[0] for option in table.decision.options) == 2
    assert table.do("granted_safe_move", cell=(2, 5)).declined() == set()


def test_the_tactician_gives_up_a_die_only_against_a_foe_that_is_worth_it():
    assert choice(sneaking(5, foe={"multiattack": 5})).item == "Cunning Poison"
    assert choice(sneaking(5, foe={"hp": 12})).verb == "pass"


def test_improved_cunning_strike_takes_two_effects():
    table = take(take(sneaking(11), "Cunning Poison"), "Cunning Trip", 1, *[6] * 4, 1, 1)
    assert (lost(table), set(table["Foe"].effects)) == (4 + 24, {"poisoned", "prone"})


def test_devious_strikes_cost_more_dice():
    table = take(sneaking(14), "Cunning Knock-Out")
    assert not {"Cunning Daze", "Cunning Obscure"} & set(on_offer(table))
    assert "unconscious" in table.settle(dice=[1, 1, 15])["Foe"].effects
    table = take(sneaking(14), "Cunning Obscure").settle(dice=[1, *[1] * 4, 15])
    assert (table["Foe"].effects, table.next_round("Hero")["Foe"].effects) == (("blinded",), ())


def test_dazed_it_moves_or_acts():
    table = take(sneaking(14), "Cunning Daze").settle(dice=[1, *[1] * 5, 15]).until("Foe")
    assert table.do("dodge").decision.actor != "Foe"
    table = take(sneaking(14), "Cunning Daze").settle(dice=[1, *[1] * 5, 15]).until("Foe")
    assert table.do("move", cell=(5, 4)).offers("move")
    assert not table.offers("attack")


def test_supreme_sneak_stays_hidden_behind_cover():
    scene = {"map": ".....\n.....\n##...\n.....\n....."}
    table = bout("rogue", 9, at=(0, 0), attacks=["shortbow"], foe={"at": (0, 4)}, scene=scene)
    table.bonus("hide", dice=[10]).do("move", cell=(3, 1)).do("attack", dice=[HIT, HIT]).do(
        "sneak_attack"
    )
    take(table, "Stealth Attack", 1, *[1] * 4).do("move", cell=(0, 0))
    assert "hidden" in table.until("Foe")["Hero"].effects
    assert "Stealth Attack" not in on_offer(sneaking(9))


def test_reliable_talent_counts_a_low_roll_as_ten_in_its_skills():
    assert bout("rogue", 7, **CORNER).bonus("hide", dice=[2]).last("check").amount == 10 + 3 + 6
    assert bout("rogue", 7).do("study", dice=[2]).last("check").amount == 2


def test_fast_hands_utilizes_and_uses_an_item_as_a_bonus_action():
    wand = {"name": "Wand", "range": 30, "tags": ["item"], "effects": {"damage": "7 fire"}}
    table = bout("rogue", 3, attacks=["rapier", "shortbow"], powers=[wand])
    assert lost(table.cast("Wand", payer="bonus_action").cast("Wand", payer="action")) == 14
    assert table.events("note", "fast_hands")
    assert "bonus_action" in table.next_round("Hero").do("object_interaction").payers("utilize")


def test_second_story_work_climbs_and_jumps_by_dexterity():
    ledge = {"at": (0, 0), "foe": {"at": (9, 0)}, "scene": {"map": "...ww....."}}
    table = bout("rogue", 3, **ledge).do("move", cell=(2, 0))
    assert table.do("long_jump", cell=(5, 0))["Hero"].at == (5, 0)
    short = bout("rogue", 2, **ledge).do("move", cell=(2, 0)).stage("long_jump")
    assert (5, 0) not in [option.cell for option in short]
    assert sheet_of("rogue", 3).climb_speed == 6


def test_thiefs_reflexes_give_a_second_first_turn_at_ten_less():
    table = bout("rogue", 17, ally(fixed_initiative=9), foe={"fixed_initiative": 11})
    table.next_round("Ally")
    turns = [each.actor for each in table.events("turn")]
    assert turns == ["Hero", "Foe", "Hero", "Ally", "Hero", "Foe", "Ally"]


@pytest.mark.parametrize(("state", "dice"), [("restrained", [MISS]), ("stunned", [MISS, MISS])])
def test_elusive_denies_advantage_unless_incapacitated(state, dice):
    table = bout("rogue", 18, conditions=[state]).until("Foe")
    table.strike(*dice)
    assert len(table.last("attack").dice) == len(dice)


def test_stroke_of_luck_turns_a_failure_into_a_20_once():
    table = bout("rogue", 20, foe=forcing("str")).do("attack", item="Rapier", dice=[MISS])
    assert lost(table.do("power", item="Stroke of Luck", dice=[8, 8])) == 16 + 3
    assert hexed(table, 1).declined() == set()


def test_a_hit_takes_both_sneak_attack_and_a_smite_in_either_order():
    both = character(
        "rogue 1 / paladin 2", None, stats=NIMBLE | {"str": 13, "cha": 13}, attacks=["rapier"]
    )
    for first, then in (("Divine Smite", "sneak_attack"), ("sneak_attack", "Divine Smite")):
        table = Table([both, ally((6, 4))], [monster()]).do("attack", item="Rapier", dice=[HIT])
        table.do("sneak_attack") if first == "sneak_attack" else take(table, first)
        assert then in on_offer(table)


def test_the_tactician_hides_with_cunning_action_and_aims_from_afar():
    assert choice(bout("rogue", 2, **CORNER).do("dodge")).verb == "hide"
    assert choice(bout("rogue", 3, attacks=["shortbow"], foe={"at": (20, 5)})).verb == "steady_aim"


def test_one_that_has_disengaged_leaves_a_giants_space_unopposed():
    corridor = {"map": "##...###\n........\n##...###"}
    table = bout("rogue", 2, at=(1, 1), foe={"at": (2, 0), "size": "huge"}, scene=corridor)
    assert table.bonus("disengage").do("dash").do("move", cell=(7, 1)).declined() == set()


def test_fast_hands_waves_a_bundled_wand():
    table = bout("rogue", 3, items=["wand of magic missiles"])
    assert table.payers("power") == {"action", "bonus_action"}
    assert bout("rogue", 2, items=["wand of magic missiles"]).payers("power") == {"action"}


def test_fast_hands_forces_a_stuck_door():
    room = {"map": "..+..", "terrain": [{"at": [2, 0], "stuck": True}]}
    table = bout("rogue", 3, at=(1, 0), foe={"at": (4, 0)}, scene=room)
    assert table.do("open_door", payer="bonus_action").events("door", "open_door")
