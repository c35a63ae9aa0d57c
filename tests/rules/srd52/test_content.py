"""Everything bundled loads, and the monsters' own powers do what their stat blocks say."""

from pathlib import Path

import pytest

from estoc.agents import make_agent
from estoc.rules import Battle, load_scenario
from estoc.rules.loading.content import bundled_definitions, content_of, scenario_paths
from estoc.rules.loading.library import creature_facts
from estoc.rules.srd52.files.generating.encounters import encounters
from support.d20_table import D20Table, hero, monster

CREATURES = bundled_definitions("srd52", "creatures")
HIT = 15


def against(key, at=(6, 5), **victim):
    """On the monster's turn."""
    return D20Table([hero(hp=200, **victim)], [monster(base=key, at=at, fixed_initiative=25)])


@pytest.mark.parametrize("key", CREATURES)
def test_every_creature_loads_and_can_attack(key):
    assert against(key).until("Foe").offers("attack")


@pytest.mark.parametrize("key", bundled_definitions("srd52", "attacks"))
def test_every_weapon_adds_ability_and_proficiency(key):
    table = D20Table([hero(level=5, stats={"str": 16, "dex": 16}, attacks=[key])], [monster()])
    weapon = table.battle.scenario.creatures[0].weapons[0]
    assert (weapon.to_hit, weapon.damage[0].dice.bonus) == (6, 1 if key == "blowgun" else 3)


@pytest.mark.parametrize("name", scenario_paths("srd52"))
def test_every_scenario_plays(name):
    battle, agent = Battle(load_scenario(name), seed=1), make_agent("brute", seed=1)
    assert list(battle.scenario.sides) == ["party", "foes"]
    while battle.decision is not None and battle.round < 4:
        battle.choose(agent.choose(battle))
    assert any(creature.damage_taken for creature in battle.roster().values())


def test_four_level_5_heroes_meet_four_ogres_on_12_by_12():
    scenario = load_scenario("srd52-ogres")
    assert (scenario.grid.width, scenario.grid.height) == (12, 12)
    assert [each.level for each in scenario.creatures if each.side == 0] == [5] * 4
    assert [each.max_hp for each in scenario.creatures if each.side == 1] == [68] * 4


def test_the_generator_draws_on_every_monster():
    drawn = {key for tier in encounters().tiers for key in tier.monsters}
    assert drawn == {key for key in CREATURES if "cr" in creature_facts("srd52")[key]}
    assert len(drawn) >= 330


def test_the_page_names_every_scenario():
    page = (Path(__file__).parents[3] / "docs" / "srd52-content.md").read_text("utf-8")
    assert not [name for name in scenario_paths("srd52") if name not in page]


def test_the_attribution_comes_with_the_content():
    text = " ".join((content_of("srd52") / "LICENSE.txt").read_text("utf-8").split())
    assert "Creative Commons Attribution 4.0 International License" in text


@pytest.mark.parametrize(
    ("key", "attack", "dice", "condition"),
    [
        ("ghoul", "Claw", [1, 9], "paralyzed"),
        ("grick", "Tentacles", [1], "grappled"),
        ("merrow", "Bite", [1], "poisoned"),
        ("winter-wolf", "Bite", [1, 1], "prone"),
    ],
)
def test_a_hit_brings_a_condition(key, attack, dice, condition):
    table = against(key)
    table.strike(HIT, *dice, item=attack)
    assert table["Hero"].effects == (condition,)


def test_a_harpoon_pulls_and_a_warhammer_pushes():
    table = against("merrow", at=(9, 5))
    table.strike(HIT, 1, 1, item="Harpoon")
    assert table["Hero"].at[0] == 8
    table = against("tough-boss")
    table.strike(HIT, 1, 1, item="Warhammer")
    assert table["Hero"].at == (3, 5)


@pytest.mark.parametrize(("second_save", "left"), [(11, ("petrified",)), (12, ())])
def test_the_basilisk_petrifies_on_a_second_failure(second_save, left):
    table = against("basilisk").bonus("power", cell=(5, 5), dice=[11])
    assert table["Hero"].effects == ("restrained",)
    assert table.next_round("Foe", dice=[second_save, 1])["Hero"].effects == left


def test_the_pirate_trades_one_stab_for_a_charm():
    table = against("pirate")
    table.strike(1, item="Dagger")
    assert table.do("power", dice=[11])["Hero"].effects == ("charmed",)
    assert not table.offers("attack")


def test_the_azer_burns_its_neighbour_as_its_turn_ends():
    assert against("azer-sentinel").until("Hero", dice=[7])["Hero"].damage_taken == 7


def test_the_mephit_bursts_when_slain():
    table = D20Table(
        [hero()], [monster(base="steam-mephit", current_hp=1), monster("Other", (9, 9))]
    )
    table.strike(HIT, HIT, 1, 9, 4, 4, target="Foe")
    assert table["Hero"].damage_taken == 8


def test_the_vrocks_spores_poison_each_turn_until_a_save():
    table = against("vrock").do("power", item="Spores", dice=[14]).until("Hero", dice=[10])
    assert (table["Hero"].damage_taken, table["Hero"].effects) == (10, ("poisoned",))
    assert table.until("Foe", dice=[15, 1])["Hero"].effects == ()


def test_the_mage_has_three_reactions_and_no_slots():
    table = D20Table([hero()], [monster(base="mage")])
    for _ in range(3):
        table.do("attack", dice=[10]).do("triggered_power", item="Shield").next_round("Hero")
    assert table.strike(10, 1) == 4


def test_the_sphinx_exhausts_once_a_round():
    friend = hero("Friend", (4, 5), fixed_initiative=15)
    table = D20Table([hero(), friend], [monster(base="sphinx-of-lore")]).skip()
    table.do("legendary_action", item="Weight of Years", target="Hero", dice=[15])
    assert table["Hero"].effects == ("exhaustion",)
    assert {option.item for option in table.skip().offers("legendary_action")} == {"Arcane Prowl"}


def test_the_dragon_pounces_from_afar():
    table = D20Table([hero()], [monster(base="adult-red-dragon", at=(11, 5))]).skip()
    table.do("legendary_action", item="Pounce").do("granted_move", cell=(7, 5))
    table.do("legendary_action", target="Hero", dice=[HIT, 10, 4, 4])
    assert table["Hero"].damage_taken == 10 + 8 + 8


def lair():
    table = D20Table([hero()], [monster(base="adult-red-dragon-in-lair", at=(15, 5))])
    return table.until("Foe", "special", "lair")


def test_the_lair_drops_rocks():
    table = lair().do("lair_action", item="Rockfall", cell=(5, 5), dice=[14, 6, 6])
    assert (table["Hero"].damage_taken, table["Hero"].effects) == (12, ("prone",))


def test_the_lair_chokes_with_ash():
    table = lair().do("lair_action", item="Ash Cloud", cell=(5, 5))
    assert table.next_round("Hero", dice=[12])["Hero"].effects == ("poisoned",)


def test_the_lair_brings_a_mephit():
    table = lair().do("lair_action", item="Boiling Spring", cell=(9, 5))
    assert [each.max_hp for each in table.battle.roster().values() if each.at == (9, 5)] == [17]
