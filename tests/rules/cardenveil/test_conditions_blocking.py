"""« Blocages totaux » [23], and what several conditions have in common."""

import pytest

from support.powers import (
    cast,
    harm,
    has,
    knowing,
    next_turn,
    power,
    scene,
    strike,
    under,
    verbs,
)
from support.table import hero, npc

HELPLESS = ["paralysed", "petrified", "frozen", "asleep", "stunned", "hypnotised"]


def against_a_save(condition, skill, *dice):
    """The damage that Foe takes from 7 points that a save at DC 10 would stop."""
    spell = power({"damage": "7 arcane"}, save=skill)
    return harm(cast(scene(knowing(spell), under(condition)), *dice))


@pytest.mark.parametrize("condition", HELPLESS)
def test_condition_takes_the_turn_away(condition):
    table = scene(foe=under(condition))
    # Foe's turn came first, and went by without a decision.
    assert [event.actor for event in table.events("turn")] == ["Foe", "Hero"]
    assert table.battle.decisions == 0


@pytest.mark.parametrize("condition", HELPLESS)
def test_condition_takes_opportunity_attacks_away(condition):
    table = scene(foe=under(condition)).do("move", cell=(1, 5))
    assert (table.decision.actor, table["Hero"].at) == ("Hero", (1, 5))


@pytest.mark.parametrize(
    "condition",
    ["paralysed", "asleep", "stunned", "prone", "blinded", "grappled", "exposed", "levitated"],
)
def test_condition_gives_melee_attackers_advantage(condition):
    table = scene(foe=under(condition, source="Hero"))
    assert harm(strike(table, 2, 6, 3)) == 6


@pytest.mark.parametrize(
    "condition", ["paralysed", "stunned", "prone", "blinded", "grappled", "exposed", "levitated"]
)
def test_condition_gives_shooters_advantage(condition):
    table = scene({"weapons": ["longbow"]}, under(condition, source="Hero", at=(12, 5)))
    assert harm(strike(table, 2, 6, 3)) == 6


def felled_by_foe(own=None):
    ally = hero("Ally", (4, 5))
    table = scene({"current_hp": 3} | (own or {}), allies=[ally], first="Foe")
    return strike(table, 5, target="Hero")


def test_downed():
    table = felled_by_foe()
    assert (table["Hero"].status, table.field("Hero", "fatigue")) == ("down", 1)
    assert {"downed", "prone"} <= set(table["Hero"].effects)


def test_downed_tires_with_each_hit():
    table = felled_by_foe().do("move", cell=(6, 6)).settle()
    next_turn(table, "Ally").skip(dice=[2]).until("Foe")  # Hero fails to wake
    strike(table, 2, 4, 3, target="Hero")
    assert table.field("Hero", "fatigue") == 2


def test_downed_is_helped_up_with_a_bonus_action_then_spends_its_own():
    table = next_turn(felled_by_foe(), "Ally").do("stabilise", payer="bonus_action").settle()
    assert (table["Hero"].status, table["Hero"].hp) == ("standing", 1)
    next_turn(table, "Hero").do("stand_up", payer="bonus_action").settle()
    assert table["Hero"].effects == ()
    assert table.field("Hero", "bonus_actions") == 0


@pytest.mark.parametrize("skill", ["acrobatics", "athletics"])
def test_paralysed_fails_without_a_roll(skill):
    assert against_a_save("paralysed", skill) == 7


def test_paralysed_rolls_other_saves():
    assert against_a_save("paralysed", "arcana", 10) == 0


def test_paralysed_loses_a_shove_without_rolling():
    table = scene(foe=under("paralysed")).do("shove", dice=[1]).settle()
    assert table["Foe"].at == (11, 5)


def test_paralysed_can_still_harmonise_and_alter():
    ally = hero("Ally", (4, 5), **under("paralysed", stats={"spirit": 14}))
    table = scene(knowing(power({"damage": "raw fire"})), under("soaked"), allies=[ally])
    table.do("ability").until("Ally", "reaction")
    assert verbs(table) == {"pass", "harmonisation", "alteration"}


@pytest.mark.parametrize(
    ("kind", "taken"),
    [
        *[(kind, 4) for kind in ("bludgeoning", "slashing", "piercing", "psychic", "necrotic")],
        *[(kind, 4) for kind in ("force", "fire", "ice", "water", "lightning", "toxic")],
        ("arcane", 9),
        ("radiant", 9),
    ],
)
def test_petrified_resists_all_but_arcane_and_radiant(kind, taken):
    table = scene(knowing(power({"damage": f"9 {kind}"})), under("petrified"))
    assert harm(cast(table)) == taken


def frozen_by_hero(**own):
    spell = power({"inflict": "frozen"}, use="bonus_action")
    table = scene(knowing(spell, stats={"spirit": 14}, **own))
    return cast(table, verb="quick_ability", payer="bonus_action")


def test_frozen():
    # The d8 counts as 8, and its reroll is 3. Then 13 misses the caster's DC of 14.
    table = strike(frozen_by_hero(), 3, 13)
    assert harm(table) == 8 + 3
    assert has(table, "Foe", "frozen")


def test_frozen_breaks_free_by_meeting_the_casters_dc():
    table = strike(frozen_by_hero(), 3, 14)
    assert table.last("check").detail == "Athletics"
    assert not has(table, "Foe", "frozen")


def test_frozen_takes_no_critical_from_a_magical_attack():
    table = frozen_by_hero(weapons=[{"from": "flail", "type": "arcane"}])
    assert harm(strike(table, 3, 1)) == 3


def test_frozen_takes_no_critical_from_a_brute_weapon():
    assert harm(strike(frozen_by_hero(weapons=["club"]), 3, 1)) == 3


def test_asleep_wakes_on_damage():
    table = strike(scene(foe=under("asleep")), 2, 2, 2)
    assert not has(table, "Foe", "asleep")


def test_asleep_sleeps_through_a_miss():
    assert has(strike(scene(foe=under("asleep")), 1, 1, 1), "Foe", "asleep")


def test_asleep_gives_shooters_no_advantage():
    table = scene({"weapons": ["longbow"]}, under("asleep", at=(12, 5)))
    assert harm(strike(table, 4)) == 4


@pytest.mark.parametrize("condition", ["asleep", "hypnotised"])
def test_condition_is_ended_by_an_ally(condition):
    table = scene(allies=[hero("Ally", (4, 5), **under(condition))])
    assert not has(table.do("stabilise", target="Ally").settle(), "Ally", condition)


@pytest.mark.parametrize(("skill", "taken"), [("acrobatics", 7), ("athletics", 7), ("insight", 0)])
def test_stunned_saves_are_settled_without_a_roll(skill, taken):
    assert against_a_save("stunned", skill) == taken


def test_stunned_rolls_other_saves():
    assert against_a_save("stunned", "resilience", 10) == 0


def test_stunned_loses_exactly_one_turn():
    table = cast(scene(knowing(power({"inflict": "stunned"}))))
    assert next_turn(table, "Foe").battle.round == 3


@pytest.mark.parametrize("condition", ["stunned", "frozen", "asleep", "petrified"])
def test_condition_forbids_even_harmonisation(condition):
    ally = hero("Ally", (4, 5), **under(condition, stats={"spirit": 14}))
    table = scene(knowing(power({"damage": "5 fire"})), allies=[ally]).do("ability")
    assert (table.decision.actor, harm(table)) == ("Hero", 5)


@pytest.mark.parametrize("condition", ["amorphous", "eroded"])
def test_condition_takes_armour_and_parade_away(condition):
    table = scene(foe=under(condition, armour=3)).do("attack", dice=[7])
    assert (table.decision.actor, harm(table)) == ("Hero", 7)


def test_amorphous_still_acts():
    table = scene(foe=under("amorphous"), others=[npc("Other", (20, 5))], first="Foe")
    assert harm(strike(table, 5), "Hero") == 5
