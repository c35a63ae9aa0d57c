"""The bundled content and the generator are legal, and between them use every feature."""

import json
from functools import cache

import pytest
import yaml

from estoc.rules import Battle, generate_scenario, load_scenario
from estoc.rules.cardenveil.attacks.armoury import WEAPONS
from estoc.rules.cardenveil.attacks.damage_types import DAMAGE_TYPES
from estoc.rules.cardenveil.book import BOOK
from estoc.rules.cardenveil.cards import ability_data as data
from estoc.rules.cardenveil.conditions.kinds import DOWNED
from estoc.rules.cardenveil.outcomes.attack import WeaponAttack
from estoc.rules.cardenveil.outcomes.damage import Damage
from estoc.rules.cardenveil.outcomes.outcome import Rolled, within
from estoc.rules.cardenveil.outcomes.phase import Phase
from estoc.rules.kernel.space.grid import DIFFICULT, OBSCURED, UNREACHABLE, WALL
from estoc.rules.loading.content import bundled_definitions
from estoc.rules.loading.library import bundled_creatures, bundled_scenarios
from support.scenario_files import play_on, written
from support.totems import totems_scenario

NAMES = [entry["id"] for entry in bundled_scenarios("cardenveil")]


@cache
def bundled():
    return [load_scenario(name) for name in NAMES]


@cache
def generated():
    return [generate_scenario(seed=seed) for seed in range(200)]


def every_ability():
    scholar = {
        "hp": 10,
        "at": [0, 0],
        "abilities": [*bundled_definitions("cardenveil", "abilities")],
    }
    sides = {"party": [{"from": "knight", "at": [1, 0]}], "foes": [scholar | {"name": "Scholar"}]}
    return load_scenario({"map": "..", "sides": sides})


def is_legal_hero(hero):
    scores = list(hero.scores)
    skills = 4 + sum({"human": 2, "half_elf": 1}.get(each.rule.id, 0) for each in hero.bundles)
    return sum(scores) == 52 and max(scores) <= 20 and hero.trained.bit_count() == skills


def test_the_bundled_creatures_all_appear_in_a_scenario():
    sheets = [
        sheet
        for scenario in bundled()
        for side in scenario.document["sides"].values()
        for sheet in side
    ]
    described = json.dumps(sheets, ensure_ascii=False)
    assert [
        each["id"]
        for each in bundled_creatures("cardenveil")
        if each["description"] not in described
    ] == []


def test_the_cast():
    entries = [
        {"from": each["id"], "at": [0, 0], "arrives": 2} for each in bundled_creatures("cardenveil")
    ]
    sides = {"party": entries, "foes": [{"name": "Foe", "at": [0, 0]}]}
    cast = load_scenario({"map": ["...."] * 4, "sides": sides}).creatures[: len(entries)]
    heroes = [each for each in cast if not each.is_npc]
    bosses = [each for each in cast if each.legendary_actions]
    assert len(heroes) >= 8
    assert all(map(is_legal_hero, heroes))
    assert len(bosses) >= 3
    assert len(cast) - len(heroes) - len(bosses) >= 12
    for boss in bosses:
        assert any(ability.use == data.AS_LAIR_ACTION for ability in boss.abilities)
        assert any(isinstance(each, Phase) for own in boss.abilities for each in own.outcomes)
    cards = {each.name: each.suit for hero in heroes for each in hero.abilities if each.suit >= 0}
    assert len(cards) >= 24
    assert set(cards.values()) == {0, 1, 2, 3}


@pytest.mark.parametrize("scenarios", [bundled, generated])
def test_every_part_of_an_ability_is_used(scenarios):
    # No bundled scenario needs to have every totem, or every ability.
    totems = [*map(totems_scenario, range(3)), every_ability()]
    abilities = [
        ability
        for scenario in [*scenarios(), *(totems if scenarios is bundled else ())]
        for owned in [scenario.rules.combinations, *(each.abilities for each in scenario.actors)]
        for ability in owned
    ]
    outcomes = [outcome for ability in abilities for outcome in within(ability.outcomes)]
    inflicted = {outcome.inflicts() for outcome in outcomes}
    conditions = [kind for kind in BOOK.effect_kinds.values() if kind.rule.kind == "condition"]
    assert [kind.rule.id for kind in conditions if kind not in inflicted | {DOWNED}] == []
    assert set(map(type, outcomes)) == {wording.make for wording in BOOK.outcomes.values()}
    typed = [outcome for outcome in outcomes if isinstance(outcome, Rolled | WeaponAttack)]
    assert {outcome.damage_type for outcome in typed} >= set(range(len(DAMAGE_TYPES)))
    assert {form.shape for ability in abilities for form in ability.forms} >= set(data.SHAPES)
    assert {ability.use for ability in abilities} >= set(range(data.AS_COMBINATION + 1))
    assert {ability.trigger for ability in abilities} >= set(range(data.WHEN_SLAIN + 1))


@pytest.mark.parametrize("scenarios", [bundled, generated])
def test_every_encounter_feature_is_used(scenarios):
    creatures = [creature for scenario in scenarios() for creature in scenario.creatures]
    goals = {each.rule.id for scenario in scenarios() for each in scenario.objectives}
    assert goals == {"survive", "reach_place", "protect", "fell"}
    assert any(creature.arrives > 0 for creature in creatures)
    assert any(creature.flees_at for creature in creatures)
    assert any(creature.surrenders_at for creature in creatures)
    assert len({reaction for creature in creatures for reaction in creature.reactions}) == 8
    ground = {kind for scenario in scenarios() for kind in scenario.grid.terrain}
    assert ground >= {WALL, DIFFICULT, OBSCURED}
    assert any(max(scenario.grid.heights) >= 5 for scenario in scenarios())
    assert any(scenario.rules.elements for scenario in scenarios())


def test_the_combinations_differ_and_keep_within_the_books_limits():
    effects, boss = set(), bundled()[0].creatures[0]
    for combination in bundled()[0].rules.combinations:
        at_once = [each for each in combination.outcomes if isinstance(each, Damage)]
        assert sum(each.halves for each in at_once) <= 2
        assert combination.forms[0].shape.extent <= 5
        for zone in (each for each in combination.outcomes if each.inner()):
            assert zone.once
            later = sum(each.halves for each in zone.outcomes if isinstance(each, Damage))
            assert 2 * later <= sum(each.halves for each in at_once)
        effects.add(
            tuple(
                (type(each), *each.types_dealt(boss), each.inflicts())
                for each in within(combination.outcomes)
            )
        )
    assert len(effects) == 10


@pytest.mark.parametrize("name", NAMES)
def test_a_bundled_scenario_plays(name):
    scenario = load_scenario(name)
    assert scenario.sides == ("party", "foes")
    assert play_on(Battle(scenario, seed=1), 300).round > 1


def test_there_are_ten_scenarios():
    assert len(NAMES) >= 10


def test_generated_heroes_are_legal_and_carry_every_weapon():
    heroes = [each for scenario in generated() for each in scenario.creatures if not each.is_npc]
    assert all(map(is_legal_hero, heroes))
    assert {hero.weapons[0].rule.id for hero in heroes} == set(WEAPONS)


def test_generated_maps_are_connected():
    for scenario in generated():
        grid = scenario.grid
        steps = grid.steps_to(0, 1)
        floor = [cell for cell, ground in enumerate(grid.terrain) if not ground & WALL]
        assert all(steps[cell] < UNREACHABLE for cell in floor)


def test_a_generated_scenario_follows_from_its_seed_and_can_be_written_out(tmp_path):
    scenario = generate_scenario(seed=7, rulings={"borrow_limit": "2"})
    assert scenario.rules.rulings["borrow_limit"] == 2
    assert scenario.document | {"rulings": {}} == generated()[7].document != generated()[8].document
    path = written(tmp_path, yaml.safe_dump(scenario.document, sort_keys=False))
    assert load_scenario(path).document == scenario.document
