"""Falling, Fatigue, waking and death [17-18, 23]."""

import pytest

from support.duels import BOLT, STRONG, farthest_move, foe_turn, hero_turn
from support.table import hero, npc

SALVE = {"name": "Salve", "use": "consumable", "range": 2, "effects": [{"heal": "1d6+2"}]}
FLURRY = {
    "name": "Flurry",
    "range": 18,
    "use": "free action",
    "uses": 9,
    "effects": [{"damage": "3 arcane"}],
}
PENALTIES = [(0, 0), (1, 1), (2, 2), (3, 4), (4, 6)]


def felled(**keys):
    """Foe has just dealt 3 to Hero, who had 2 PV. Ally keeps the fight going."""
    keys = {"foe": {"abilities": [FLURRY]}} | keys
    table = foe_turn(current_hp=2, allies=[hero("Ally", (4, 5), consumables=[SALVE])], **keys)
    table.strike(3, target="Hero")
    return table


def fatigue(table):
    return table.field("Hero", "fatigue")


def play_first(table, name, *dice):
    return table.skip().do("next_to_play", target=name, dice=dice)


def test_downed_at_zero_pv_with_one_level_of_fatigue():
    table = felled()
    assert (table["Hero"].hp, set(table["Hero"].effects), fatigue(table)) == (
        0,
        {"downed", "prone"},
        1,
    )


def test_downed_creature_gains_fatigue_for_each_hit_but_not_a_miss():
    table = felled(foe={"bonus_action": True})
    table.strike(3, 2, 2, verb="second_attack", target="Hero")  # À terre gives advantage
    assert fatigue(table) == 2
    table.next_round("Foe", dice=[1]).strike(1, 1, 1, target="Hero")
    assert fatigue(table) == 2


def test_downed_creature_gains_no_fatigue_from_a_hit_that_deals_nothing():
    table = felled(
        immunities=["fire"], foe={"abilities": [FLURRY | {"effects": [{"damage": "3 fire"}]}]}
    )
    table.strike(verb="free_ability", target="Hero")
    assert fatigue(table) == 1


def test_downed_creature_neither_acts_nor_reacts():
    table = felled(foe={"at": (7, 5)})
    assert "Hero" not in {name for name, _ in table.do("move", cell=(14, 5)).declined()}
    assert play_first(table, "Hero", 1).decision.actor == "Ally"


def test_death_comes_at_the_fifth_level_of_fatigue():
    table = felled()
    statuses = []
    for _ in range(4):
        table.strike(verb="free_ability", target="Hero")
        statuses.append((fatigue(table), table["Hero"].status))
    assert statuses == [(2, "down"), (3, "down"), (4, "down"), (5, "dead")]
    assert not table.until("Ally").offers("stabilise")


def test_death_can_come_with_the_fall_itself():
    assert felled(fatigue=4)["Hero"].status == "dead"


def test_death_takes_an_npc_at_zero_pv():
    table = hero_turn(foe={"hp": 3}, others=[npc("Other", (20, 5))])
    table.strike(3)
    assert table["Foe"].status == "dead"


@pytest.mark.parametrize(("level", "penalty"), PENALTIES)
def test_fatigue_lowers_attacks_and_checks(level, penalty):
    table = hero_turn("greatsword", fatigue=level)
    assert table.strike(9) == 9 - penalty
    assert table.bonus("analyse", dice=[15]).last("check").amount == 15 - penalty


@pytest.mark.parametrize(("level", "penalty"), PENALTIES)
def test_fatigue_lowers_initiative(level, penalty):
    table = foe_turn(fatigue=level).do("dodge").do("intervention", dice=[18])
    assert table.last("check").amount == 18 - penalty


def test_fatigue_lowers_a_raw_value():
    assert hero_turn(fatigue=2, abilities=[BOLT]).strike(5, verb="ability") == 5 - 2


def test_fatigue_lowers_totals_and_not_natural_faces():
    assert hero_turn("longsword", stats=STRONG, fatigue=1).strike(2) == 2 + 3 - 1
    assert hero_turn("longsword", fatigue=1).strike(8, 3) == 8 + 3 - 1


@pytest.mark.parametrize(("face", "hp"), [(13, 1), (12, 0)])
def test_waking_takes_a_resilience_save_against_fifteen(face, hp):
    assert play_first(felled(stats=STRONG), "Hero", face)["Hero"].hp == hp  # + 3 - 1 of Fatigue


def test_waking_leaves_one_prone_without_that_rounds_action():
    table = play_first(felled(), "Hero", 20)
    assert (table.decision.actor, table["Hero"].effects) == ("Hero", ("prone",))
    assert table.payers("stand_up") == {"bonus_action"}
    assert farthest_move(table.bonus("stand_up")) == 5
    assert not table.offers("attack")
    assert table.next_round("Hero").offers("attack")
    assert fatigue(table) == 1


def test_waking_by_an_allys_help():
    table = play_first(felled(), "Ally").bonus("stabilise")
    assert (table["Hero"].hp, table["Hero"].effects) == (1, ("prone",))
    assert not table.until("Hero").offers("attack")


def test_healing_wakes_with_the_pv_healed():
    table = play_first(felled(), "Ally").bonus("consumable", target="Hero", dice=[4])
    assert (table["Hero"].hp, table["Hero"].effects) == (4 + 2, ("prone",))
    assert not table.until("Hero").offers("attack")


def test_healing_stops_at_sixty_plus_five_times_force():
    table = hero_turn(stats=STRONG, current_hp=138, consumables=[SALVE])
    assert table.bonus("consumable", dice=[6])["Hero"].hp == 60 + 5 * 16
