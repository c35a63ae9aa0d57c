"""The round: surprise, actions, movement, full-round actions and readying."""

import pytest

from estoc.agents import make_agent
from support.d20_table import SWORD, hero, monster
from support.srd35_table import OPPORTUNITY, ZAP, Srd35Table, caster, scene

PROVOKED = {("Foe", OPPORTUNITY)}
FAR = [monster(at=(20, 14))]
TWICE = {"multiattack": ["sword", "sword -5"]}


def cells(table, verb):
    return {option.cell for option in table.stage(verb)}


def turns(table):
    return [event.actor for event in table.events("turn")]


def test_surprise_round_gives_the_aware_one_action():
    table = Srd35Table([hero(fixed_initiative=1)], [monster()], surprised="foes")
    assert not table.offers("run")
    table.strike(1)
    assert not table.offers("move")
    assert turns(table.next_round("Hero")) == ["Hero", "Foe", "Hero"]
    assert table.offers("run")


def test_surprise_round_is_skipped_if_everyone_is_surprised():
    assert Srd35Table([hero(surprised=True)], [monster(surprised=True)]).offers("run")


def test_a_tie_in_initiative_goes_to_the_higher_modifier():
    table = Srd35Table([hero(fixed_initiative=10)], [monster(initiative=4)])
    assert table.decision.actor == "Foe"


def test_single_action_is_a_move_or_a_standard_action():
    table = scene([hero(traits=["single_actions"])]).act("move", cell=(5, 6))
    assert not table.offers("attack")
    assert not table.offers("move")


def test_a_standard_action_pays_for_a_second_move():
    table = scene(foes=FAR).act("move", cell=(11, 5))
    assert table.payers("move") == {"standard_action"}


def test_every_second_diagonal_counts_double():
    reached = cells(scene(foes=FAR), "move")
    assert {(11, 5), (9, 9)} <= reached
    assert not {(12, 5), (10, 10), (10, 9)} & reached


def test_any_step_out_of_a_threatened_square_provokes():
    assert scene().do("move", cell=(5, 6)).declined() == PROVOKED


def test_five_foot_step_is_free_safe_and_the_turn_s_only_movement():
    table = scene([hero(**TWICE)])
    assert len(cells(table, "five_foot_step")) == 7
    assert table.do("five_foot_step", cell=(5, 6)).declined() == set()
    assert not any(table.offers(verb) for verb in ("move", "five_foot_step", "run", "withdraw"))
    assert "full_round_action" in table.payers("attack")


def test_five_foot_step_is_lost_by_moving_and_barred_by_difficult_ground():
    assert not scene().act("move", cell=(5, 6)).offers("five_foot_step")
    assert not scene([hero(at=(0, 0))], [monster(at=(3, 0))], map=".~..").offers("five_foot_step")


def test_five_foot_step_is_not_how_a_brute_travels():
    table = scene(foes=FAR)
    assert table.decision.options[make_agent("brute").choose(table.battle)].verb == "move"


def test_drop_prone_is_free_and_a_crawl_is_one_square():
    table = scene(foes=FAR).act("drop_prone")
    assert table.payers("stand_up") == {"move_action"}
    assert cells(table, "move") == {(x, y) for x in (4, 5, 6) for y in (4, 5, 6)} - {(5, 5)}


def test_full_attack_is_the_only_way_to_a_second_attack():
    table = scene([hero(**TWICE)])
    table.strike(1, payer="standard_action")
    assert not table.offers("attack")
    table.next_round("Hero").strike(1, payer="full_round_action")
    table.act("five_foot_step", cell=(5, 6)).strike(1)
    assert [event.amount for event in table.events("attack")] == [6, 6, 1]
    assert table.decision.actor == "Foe" or not table.offers("attack")


def test_break_off_after_the_first_attack_to_move():
    table = scene([hero(**TWICE)])
    table.strike(1, payer="full_round_action")
    table.act("move", cell=(5, 6))
    assert table.fired("break_off")
    assert not table.offers("attack")
    assert not table.offers("move")


def test_withdraw_is_double_speed_and_safe_from_the_first_square():
    assert scene().do("withdraw", cell=(0, 14)).declined() == set()
    long_armed = monster(attacks=[SWORD | {"reach": "10 ft"}])
    assert scene(foes=[long_armed]).do("withdraw", cell=(0, 5)).declined() == PROVOKED


@pytest.mark.parametrize(("traits", "farthest"), [([], 16), (["heavy_armour"], 12)])
def test_run_is_a_straight_line(traits, farthest):
    reached = cells(scene([hero(at=(0, 0), speed="20 ft", traits=traits)], FAR), "run")
    assert max(x for x, _ in reached) == farthest
    assert (3, 1) not in reached


def test_running_loses_dexterity():
    table = scene([hero(at=(0, 5), ac=13, stats={"dex": 16})]).act("run", cell=(5, 5))
    assert table.until("Foe").armour() == 10


def test_charge_adds_2_to_hit_and_charging_takes_2_from_armour():
    table = scene(foes=[monster(at=(18, 5))])
    assert table.strike(3, 4, verb="charge") == 7
    assert table["Hero"].at == (17, 5)
    assert table.until("Foe").armour() == 8


@pytest.mark.parametrize(("row", "foe"), [("....", 2), (".~...", 4), ("." * 15, 14)])
def test_charging_needs_10_feet_of_clear_ground_within_double_speed(row, foe):
    assert not scene([hero(at=(0, 0))], [monster(at=(foe, 0))], map=row).offers("charge")


@pytest.mark.parametrize(("x", "payers"), [(12, {"standard_action"}), (13, set())])
def test_charge_on_a_single_action_goes_only_its_speed(x, payers):
    table = scene([hero(traits=["single_actions"])], [monster(at=(x, 5))])
    assert table.payers("charge") == payers


def begun():
    table = scene([hero(at=(3, 5), **TWICE)], [monster(conditions=["paralysed"])])
    return table.act("move", cell=(5, 5)).act("start_full_round")


def test_start_full_round_does_nothing_yet_and_cannot_split_a_full_attack():
    assert begun()["Foe"].hp == 200
    table = scene([hero(at=(3, 5), **TWICE)]).act("move", cell=(5, 5))
    assert not table.offers("start_full_round")


def test_finish_full_round_takes_the_next_standard_action():
    table = begun().next_round("Hero").act("finish_full_round", 2, 2, 19)
    assert table["Foe"].status == "dead"


def test_underway_lapses_after_a_round():
    table = begun().next_round("Hero")
    assert table.payers("finish_full_round") == {"standard_action"}
    assert not table.next_round("Hero").offers("finish_full_round")


def test_a_readied_attack_can_spoil_a_spell_and_moves_the_initiative():
    foes = [monster("First", (20, 5), fixed_initiative=15), caster(ZAP, name="Foe", at=(6, 5))]
    foes[1]["fixed_initiative"] = 10
    table = scene(foes=foes).act("ready", item="an attack", detail="when an enemy attacks or casts")
    table.until("Foe").do("power").skip().act("readied_attack", 15, 4, 13)
    assert table.last("check", "concentration_check").against == 10 + 7 + 2
    assert table["Hero"].hp == 50
    assert turns(table.next_round("Foe"))[-3:] == ["First", "Hero", "Foe"]
