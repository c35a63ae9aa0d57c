"""« Altérations mentales » [24-25]."""

import pytest

from support.powers import (
    FLAIL,
    apart,
    cast,
    destinations,
    harm,
    has,
    knowing,
    next_stage,
    next_turn,
    power,
    scene,
    strike,
    targets,
    under,
    verbs,
)
from support.table import Table, hero, npc


def confused(face):
    foes = [npc(**under("confused", **FLAIL)), npc("Near", (8, 5)), npc("Far", (12, 5))]
    return Table([hero()], foes, dice=[face]).settle()


@pytest.mark.parametrize("face", [1, 2])
def test_confused_attacks_the_nearest_ally(face):
    table = confused(face)
    assert "pass" not in verbs(table)
    assert targets(table, "attack") == {"Near"}
    assert harm(strike(table, 5), "Near") == 5


@pytest.mark.parametrize("face", [3, 4])
def test_confused_moves_at_random(face):
    table = confused(face)
    assert table.decision.actor == "Near"
    assert 1 <= apart(table["Foe"].at, (6, 5)) <= 10


@pytest.mark.parametrize("face", [5, 6])
def test_confused_does_nothing(face):
    table = confused(face)
    assert (table.decision.actor, table["Foe"].at) == ("Near", (6, 5))
    assert not table.events("declare")


def test_frightened_cannot_come_closer():
    cells = destinations(scene(under("frightened", source="Foe"), {"at": (9, 5)}))
    assert min(apart(cell, (9, 5)) for cell in cells) == 4
    assert (0, 5) in cells


@pytest.mark.parametrize("condition", ["frightened", "charmed"])
def test_condition_forbids_attacking_its_source(condition):
    own = under(condition, source="Foe", abilities=[power({"damage": "5 fire"}, range=9)])
    table = scene(own, others=[npc("Other", (5, 6))])
    assert targets(table, "attack") == targets(table, "ability") == {"Other"}


@pytest.mark.parametrize("condition", ["frightened", "charmed"])
def test_condition_forbids_an_opportunity_attack_on_its_source(condition):
    table = scene(foe=under(condition, source="Hero")).do("move", cell=(1, 5))
    assert (table.decision.actor, table["Hero"].at) == ("Hero", (1, 5))


@pytest.mark.parametrize("verb", ["attack", "ability"])
def test_frightened_rolls_at_disadvantage_while_it_sees_the_source(verb):
    own = under("frightened", source="Foe", abilities=[power({"damage": "raw arcane"})])
    sides = {"foe": {"at": (12, 5)}, "others": [npc("Other", (5, 6))]}
    assert harm(cast(scene(own, **sides), 5, 2, 4, verb=verb), "Other") == 2
    walled = "\n".join(["........#......."] * 8)
    assert harm(cast(scene(own, **sides, map=walled), 5, verb=verb), "Other") == 5


def test_charmed_cannot_catch_the_charmer_in_a_harmful_area():
    blast = power({"damage": "5 fire"}, area="small circle")
    own = under("charmed", source="Foe", abilities=[blast])
    table = scene(own, {"at": (10, 5)}, others=[npc("Other", (12, 5))])
    cells = {option.cell for option in next_stage(table, "ability")}
    assert (12, 5) in cells
    assert min(apart(cell, (10, 5)) for cell in cells) == 2


def test_charmed_does_not_aim_hostile_reactions_at_the_charmer():
    table = scene(
        under("charmed", source="Foe", weapons=["longbow"]),
        allies=[hero("Ally", (7, 5))],
        first="Foe",
    )
    table.do("attack", target="Ally")
    assert table.decision.actor == "Hero"
    assert not verbs(table) & {"dissuasion", "targeting"}


def test_charmed_gives_the_charmer_advantage_on_social_rolls():
    table = scene(foe=under("charmed", source="Hero")).do("taunt", dice=[3, 15, 14]).settle()
    assert has(table, "Foe", "provoked")


@pytest.mark.parametrize(("face", "struck"), [(5, "Hero"), (4, "Foe")])
def test_charmed_shields_the_charmer_with_insight(face, struck):
    # Bastion at 1 m is against 3 + 2. Social 10 adds nothing, where Agilité 20 would add 5.
    own = under("charmed", source="Foe", stats={"agility": 20})
    table = scene(own, allies=[hero("Ally", (7, 5), **FLAIL)], first="Ally")
    table.do("attack").until("Hero", "reaction").do("bastion", dice=[face, 6]).settle()
    assert harm(table, struck) == 6


def test_dominated():
    spell = power({"inflict": "dominated"})
    table = scene(knowing(spell), others=[npc("Other", (8, 5))])
    next_turn(cast(table), "Foe")
    assert table.decision.side == "party"
    assert targets(table, "attack") == {"Other"}
    assert harm(strike(table, 5), "Other") == 5
    assert next_turn(table, "Foe").decision.side == "foes"


def test_dominated_player_is_run_by_the_game_master():
    table = scene(under("dominated", source="Foe"), allies=[hero("Ally", (4, 5))])
    assert table.decision.side == "foes"
    assert targets(table, "attack") == {"Ally"}


def test_enraged_must_attack_the_nearest_creature_even_an_ally():
    table = scene(under("enraged"), {"at": (7, 5)}, allies=[hero("Ally", (4, 5))])
    assert not verbs(table) & {"pass", "dodge"}
    assert targets(table, "attack") == {"Ally"}
    assert "pass" in verbs(strike(table, 5))


def test_enraged_closes_in_on_the_nearest_creature():
    table = scene(under("enraged"), {"at": (12, 5)})
    assert "pass" not in verbs(table)
    assert max(apart(cell, (12, 5)) for cell in destinations(table)) == 6


def test_hypnotised_lasts_until_someone_ends_it():
    table = cast(scene(knowing(power({"inflict": "hypnotised"}))))
    for _ in range(3):
        next_turn(table, "Hero")
    assert has(table, "Foe", "hypnotised")


def test_provoked_must_attack_the_provoker():
    table = scene(under("provoked", source="Foe"), {"at": (7, 5)}, others=[npc("Other", (5, 6))])
    assert not verbs(table) & {"pass", "dodge"}
    assert targets(table, "attack") == {"Foe"}


def test_provoked_moves_only_towards_the_provoker():
    table = scene(under("provoked", source="Foe"), {"at": (12, 5)}, others=[npc("Other", (5, 6))])
    assert "attack" not in verbs(table)
    assert max(apart(cell, (12, 5)) for cell in destinations(table)) == 6


def test_provoked_is_freed_by_the_provokers_death():
    table = scene(under("provoked", source="Foe"), {"hp": 2}, others=[npc("Other", (5, 6))])
    assert targets(strike(table, 4), "second_attack") == {"Other"}


def test_panicked():
    table = cast(scene(knowing(power({"inflict": "panicked"}))))
    assert {"panicked", "frightened"} <= set(table["Foe"].effects)
    table.skip().until("Foe", "destination")
    assert {apart(option.cell, (5, 5)) for option in table.decision.options} == {1 + 10 // 2}
    table.do("move", cell=(11, 5)).settle()
    assert table["Foe"].at == (11, 5)
    assert table.decision.actor == "Hero"  # it got to do nothing else
