"""« Durée des effets » [4], and concentration."""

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
)
from support.table import hero, npc

EXPOSE = power({"inflict": "exposed"})
FOCUS = power({"inflict": "weakened"}, name="Focus", concentration=True)


def test_duration_on_a_creature_waits_for_the_casters_next_turn():
    table = next_turn(cast(scene(knowing(EXPOSE), others=[npc("Other", (20, 5))])), "Other")
    assert has(table, "Foe", "exposed")  # Foe has had its turn, Hero has not begun
    assert not has(next_turn(table, "Hero"), "Foe", "exposed")


def test_duration_on_a_creature_waits_for_the_end_of_the_targets_next_turn():
    spell = power({"inflict": "exposed"}, target="ally", range=5)
    table = scene(knowing(spell), allies=[hero("Ally", (4, 5))], first="Ally")
    cast(next_turn(table, "Hero"), target="Ally")
    assert has(next_turn(table, "Hero"), "Ally", "exposed")
    assert has(next_turn(table, "Ally"), "Ally", "exposed")
    assert not has(next_turn(table, "Foe"), "Ally", "exposed")


def test_duration_on_oneself_covers_the_whole_next_turn():
    table = cast(scene(knowing(power({"inflict": "exposed", "on_self": True}))))
    assert has(next_turn(table, "Hero"), "Hero", "exposed")
    assert not has(next_turn(table, "Foe"), "Hero", "exposed")


def test_duration_of_two_turns():
    table = cast(scene(knowing(power({"inflict": "exposed", "turns": 2}))))
    assert has(next_turn(table, "Hero"), "Foe", "exposed")
    assert not has(next_turn(table, "Hero"), "Foe", "exposed")


def test_duration_is_refreshed_not_stacked():
    quick = power({"inflict": "exposed"}, name="Quick", use="bonus_action")
    table = cast(cast(scene(knowing(EXPOSE, quick))), verb="quick_ability")
    assert table["Foe"].effects == ("exposed",)
    assert not has(next_turn(table, "Hero"), "Foe", "exposed")


def test_duration_is_refreshed_by_reapplying():
    table = cast(scene(knowing(EXPOSE), allies=[hero("Ally", (7, 5), abilities=[EXPOSE])]))
    next_turn(table, "Foe")
    cast(next_turn(table, "Ally"))
    assert has(next_turn(table, "Hero"), "Foe", "exposed")


def test_duration_is_not_cut_short_by_a_briefer_one():
    long = power({"inflict": "exposed", "turns": 3})
    quick = power({"inflict": "exposed"}, name="Quick", use="bonus_action")
    table = cast(cast(scene(knowing(long, quick))), verb="quick_ability")
    assert has(next_turn(table, "Hero"), "Foe", "exposed")


def test_duration_is_not_advanced_by_an_intervention():
    table = next_turn(cast(scene(knowing(EXPOSE), others=[npc("Other", (20, 5))])), "Other")
    table.do("dodge").do("intervention", dice=[20])
    assert (table.decision.actor, table.decision.trigger) == ("Hero", "intervention")
    assert has(table, "Foe", "exposed")


def test_duration_counts_a_dead_source_at_the_next_rounds_start():
    sides = {"allies": [hero("Ally", (4, 9))], "others": [npc("Other", (20, 5))]}
    table = cast(scene(foe=knowing(EXPOSE, hp=2), first="Foe", **sides))
    strike(next_turn(table, "Hero"), 4)
    assert has(next_turn(table, "Ally"), "Hero", "exposed")
    assert not has(next_turn(table, "Other"), "Hero", "exposed")


@pytest.mark.parametrize(("turns", "last_round"), [(1, 4), (2, 5)])
def test_zone_wall_of_fire_laid_in_round_3(turns, last_round):
    wall = power({"zone": {"effects": [{"damage": "5 fire"}]}, "turns": turns}, area="line")
    table = scene(knowing(wall))
    next_turn(next_turn(table, "Hero"), "Hero")
    assert table.battle.round == 3
    cast(table, cell=(6, 5))
    while table.battle.round < last_round:
        next_turn(table, "Hero")
    assert not table.events("effect_end", "zone")  # still there in the round's last turn
    next_turn(table, "Hero")
    assert table.last("effect_end", "zone").round == last_round
    assert [event.round for event in table.events("damage")] == list(range(4, last_round + 1))


def concentrating(attack, **own):
    """Hero sustains Affaibli on Foe, who is about to answer with `attack`."""
    table = scene(knowing(FOCUS, **own), knowing(power(attack)))
    return next_turn(cast(table), "Foe")


def test_concentration_sustains_an_effect():
    table = cast(scene(knowing(FOCUS)))
    for _ in range(3):
        next_turn(table, "Hero")
    assert has(table, "Foe", "weakened")


@pytest.mark.parametrize(
    ("damage", "face", "kept"), [(3, 10, True), (3, 9, False), (31, 15, True), (31, 14, False)]
)
def test_concentration_is_resilience_against_10_or_half_the_damage(damage, face, kept):
    table = cast(concentrating({"damage": f"{damage} arcane"}), face)
    assert table.last("check").detail == "Resilience"
    assert has(table, "Hero", "concentration") is has(table, "Foe", "weakened") is kept


@pytest.mark.parametrize(("face", "kept"), [(5, True), (4, False)])
def test_concentration_adds_force_and_the_helmet(face, kept):
    own = {"stats": {"strength": 14}, "gear": {"helmet": {"will": 3}}}
    table = cast(concentrating({"damage": "3 arcane"}, **own), face)
    assert has(table, "Foe", "weakened") is kept


def test_concentration_is_not_tested_by_harmless_damage():
    table = cast(concentrating({"damage": "9 fire"}, immunities=["fire"]))
    assert (harm(table, "Hero"), has(table, "Foe", "weakened")) == (0, True)


def test_concentration_holds_one_effect():
    other = power({"inflict": "slowed"}, name="Other", concentration=True)
    table = cast(scene(knowing(FOCUS, other)), item="Focus")
    assert cast(next_turn(table, "Hero"), item="Other")["Foe"].effects == ("slowed",)


def test_concentration_ending_leaves_a_permanent_condition():
    table = scene(knowing(FOCUS), under("weakened", abilities=[power({"inflict": "stunned"})]))
    cast(next_turn(cast(table), "Foe"))
    assert has(table, "Foe", "weakened")


@pytest.mark.parametrize("condition", ["petrified", "asleep", "stunned", "disoriented"])
def test_condition_breaks_concentration(condition):
    assert not has(cast(concentrating({"inflict": condition})), "Foe", "weakened")


def test_downed_breaks_concentration():
    table = scene(
        knowing(FOCUS, current_hp=1),
        knowing(power({"damage": "3 arcane"})),
        allies=[hero("Ally", (0, 0))],
    )
    assert not has(cast(next_turn(cast(table), "Foe")), "Foe", "weakened")


@pytest.mark.parametrize("condition", ["paralysed", "frozen"])
def test_condition_spares_concentration(condition):
    table = cast(concentrating({"inflict": condition}))
    assert has(next_turn(table, "Foe"), "Foe", "weakened")


@pytest.mark.parametrize(("face", "kept"), [(10, True), (9, False)])
@pytest.mark.parametrize("condition", ["enraged", "hypnotised", "panicked"])
def test_condition_strains_concentration_as_the_turn_ends(condition, face, kept):
    # Held still and out of reach, Hero has nothing that it must do with its turn.
    focus = FOCUS | {"range": 18, "uses": 1}
    curse = power({"inflict": condition}, {"inflict": "immobilised"}, range=18)
    table = cast(scene(knowing(focus), knowing(curse, at=(15, 5))))
    cast(next_turn(table, "Foe"))
    assert has(table, "Foe", "weakened")
    assert has(next_turn(table, "Foe", face), "Foe", "weakened") is kept
