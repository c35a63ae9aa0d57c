"""The tactician uses zones and walls from their previews alone."""

import pytest

from estoc.agents import make_agent
from estoc.rules import Battle, load_scenario
from support.area_spells import SPELLS, Scene, caster, foe, scene
from support.d20_table import hero

HALL = "\n".join(["." * 20] * 6)


def fight(spell, foes, rounds, friends=()):
    slots = [0] * (SPELLS[spell].value["level"].value - 1) + [1]
    sides = {
        "party": [caster(spell, slots=slots, at=(1, 2), hp=200, attacks=[]), *friends],
        "foes": foes,
    }
    battle = Battle(
        load_scenario({"ruleset": "srd52", "map": HALL, "sides": sides}), 1, events=True
    )
    agent = make_agent("tactician")
    while battle.decision is not None and battle.round <= rounds:
        battle.choose(agent.choose(battle))
    return battle


def declared(battle, actor="Hero"):
    events = [each for each in battle.events if each.kind == "declare" and each.actor == actor]
    return [each.detail.split(",")[0] if each.rule == "power" else each.rule for each in events]


@pytest.mark.parametrize(
    ("spell", "again"),
    [
        ("spiritual-weapon", "Spiritual Weapon (strike)"),
        ("flaming-sphere", "Flaming Sphere (ram)"),
        ("conjure-animals", "Conjure Animals (move)"),
        ("sunbeam", "Sunbeam (again)"),
        ("delayed-blast-fireball", "end_concentration"),
    ],
)
def test_it_goes_on_using_what_a_spell_has_given_it(spell, again):
    assert again in declared(fight(spell, [foe(at=(12, 2), speed=5)], 2))


def test_it_walls_off_part_of_the_enemy_and_lets_the_rest_out_afterwards():
    foes = [foe(at=(2, 4), hp=20), foe("Second", (16, 2)), foe("Third", (16, 3))]
    done = declared(
        fight("wall-of-force-flat", foes, 8, [hero("Friend", (1, 3), fixed_initiative=1)])
    )
    assert done.index("Wall of Force (flat)") < done.index("end_concentration")


def test_it_raises_no_wall_against_a_lone_enemy():
    assert "Wall of Force (flat)" not in declared(fight("wall-of-force-flat", [foe(at=(16, 2))], 2))


def choice(table):
    """The tactician's, to its last stage."""
    battle, agent = table.battle, make_agent("tactician")
    while True:
        option = battle.decision.options[index := agent.choose(battle)]
        battle.choose(index)
        if battle.decision.kind in ("turn", "roll"):
            return option


def test_one_that_is_walled_off_breaks_through():
    table = scene("wall-of-ice", foes=[foe(at=(10, 5))], map=HALL).cast("wall-of-ice", cell=(9, 5))
    assert choice(table.until("Foe")).verb == "breach"


def test_it_goes_round_spikes():
    table = scene("spike-growth", foes=[foe(at=(17, 5), hp=30)]).cast("spike-growth", cell=(12, 5))
    assert choice(table.until("Foe")).cell not in table.ground("zone")


def test_a_silenced_caster_walks_out():
    mage = caster("fire-bolt", "fireball", name="Foe", at=(12, 5), fixed_initiative=1, attacks=[])
    table = scene("silence", foes=[mage]).cast("silence", cell=(12, 5))
    option = choice(table.until("Foe"))
    assert option.verb == "move"
    assert option.cell not in table.ground("zone")


def test_a_spell_that_takes_a_minute_is_not_offered_in_a_fight():
    necromancer = hero(spells=["animate-dead"], spellcasting={"ability": "int", "slots": [0, 0, 1]})
    assert not Scene([necromancer], [foe()]).can("Animate Dead")


@pytest.mark.parametrize(("immune", "cast"), [([], True), (["charmed"], False)])
def test_it_counts_what_comes_with_a_charm(immune, cast):
    foes = [foe(f"Foe {n}", (15, n), immunities=immune) for n in range(3)]
    assert ("Hypnotic Pattern" in declared(fight("hypnotic-pattern", foes, 1))) == cast
