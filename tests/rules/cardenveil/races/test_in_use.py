"""Races as people write them, and as the tactician plays them."""

import pytest

from estoc.agents import make_agent
from estoc.rules.kernel.encounter import place
from support.races import bolt, scene, taken, zap
from support.table import hero, npc


def verbs_of_its_turn(table):
    agent, verbs = make_agent("tactician"), []
    while table.decision.actor == "Hero" and table.decision.kind != "roll":
        choice = agent.choose(table.battle)
        verbs.append(table.decision.options[choice].verb)
        table.battle.choose(choice)
    return verbs


def test_acide_is_toxique():
    race = {"base": "Drakéide", "élément": "acide"}
    assert taken(scene(race=race, foe={"abilities": [zap("toxic")]}), "toxic") == 8 // 2


@pytest.mark.parametrize(("key", "word"), [("totem", "Aucun"), ("race", "aucune"), ("race", False)])
def test_a_bundled_hero_can_go_without(key, word):
    sheet = {"from": "elementalist", "race": "gnome", "totem": "loaded-die"} | {key: word}
    bundles = scene(**sheet).battle.scenario.creatures[0].bundles
    assert {each.rule.kind for each in bundles} == {"race", "totem"} - {key}


def test_the_tactician_eats_a_brain():
    foes = [npc(hp=1, stats={"spirit": 12}), npc("B", (23, 15))]
    tokens = {"spirit": 3, "strength": 0, "agility": 0, "social": 0}
    table = scene(race="illithid", foes=foes, tokens=tokens, spent={"spirit token": 2})
    table.until("Hero").strike(4, target="Foe")
    assert "eat_brain" in verbs_of_its_turn(table)


@pytest.mark.parametrize(("spent", "gives"), [(2, True), (1, False)])
def test_the_tactician_gives_a_token_to_an_ally_who_has_none(spent, gives):
    ally = hero("Ally", (5, 6), tokens=2, spent={"agility token": spent})
    table = scene(ally, race="hobgoblin", tokens=2).until("Hero")
    assert ("give_token" in verbs_of_its_turn(table)) == gives


def test_an_archer_on_its_enemys_cell_has_no_opportunity_attack():
    table = scene(weapons=["longbow"])
    archer, foe = table.battle.scenario.creatures
    place(table.battle, foe, table.battle.cell(archer))
    verb = next(v for v in table.battle.rules.catalog.verbs if v.rule.id == "opportunity_attack")
    assert table.battle.distance(archer, foe) == 0
    assert not verb.can_target(table.battle, archer, foe)


@pytest.mark.parametrize(("hp", "told"), [(50, True), (110, False)])
def test_a_troll_is_said_to_heal_only_when_wounded(hp, told):
    sheet = {"tokens": {"strength": 1, "agility": 0}, "stats": {"spirit": 14}, "hp": 110}
    table = scene(race="troll", abilities=[bolt()], current_hp=hp, **sheet).until("Hero")
    assert bool(table.do("draw_card").events("note", "troll")) == told
