"""The examples, and the manual's own plug-in."""

import re
from pathlib import Path

import pytest

from estoc.agents import make_agent
from estoc.rules import Battle, load_scenario
from support.d20_table import D20Table, hero, monster
from support.plugged import everywhere, scene, turn_of
from support.plugged import hero as any_hero

ROOT = Path(__file__).parents[3]
FLANKING, POTIONS = (ROOT / "examples" / name for name in ("flanking.py", "slow_potions.py"))
BOW = {"name": "Bow", "to_hit": 5, "damage": "1d8 piercing", "range": "80/320"}


def has_advantage(attacker, ally, target):
    party = [hero(**attacker), hero("Ally", fixed_initiative=1, **ally)]
    table = D20Table(party, [monster(**target)], plugins=[FLANKING]).until("Hero")
    table.do("attack", dice=[1, 1])
    return ("flanking", 1) in table.last("attack").advantage


MEDIUM, LARGE, HUGE = ({"at": (6, 5), "size": size} for size in ("medium", "large", "huge"))


@pytest.mark.parametrize(
    ("attacker", "ally", "target", "flanked"),
    [
        ({"at": (5, 5)}, {"at": (7, 5)}, MEDIUM, True),
        ({"at": (5, 4)}, {"at": (7, 6)}, MEDIUM, True),
        ({"at": (5, 5)}, {"at": (7, 6)}, MEDIUM, False),  # a side and a corner
        ({"at": (5, 5)}, {"at": (6, 4)}, MEDIUM, False),
        ({"at": (5, 5)}, {"at": (8, 5)}, MEDIUM, False),  # too far
        ({"at": (5, 5)}, {"at": (8, 6)}, LARGE, True),
        ({"at": (5, 4)}, {"at": (8, 7)}, LARGE, True),
        ({"at": (5, 4)}, {"at": (8, 6)}, LARGE, False),
        ({"at": (6, 4)}, {"at": (8, 8)}, HUGE, True),
        ({"at": (4, 4), "size": "large"}, {"at": (7, 5)}, MEDIUM, True),
        ({"at": (4, 4), "size": "large"}, {"at": (7, 6)}, MEDIUM, True),
        ({"at": (4, 4), "size": "large"}, {"at": (7, 4)}, MEDIUM, False),
        ({"at": (5, 5)}, {"at": (7, 5), "conditions": ["stunned"]}, MEDIUM, False),
        ({"at": (5, 5), "attacks": [BOW]}, {"at": (7, 5)}, MEDIUM, False),
    ],
)
def test_flanking_needs_an_able_ally_opposite(attacker, ally, target, flanked):
    assert has_advantage(attacker, ally, target) == flanked


@pytest.mark.parametrize("start", [(3, 5), (5, 5)])
def test_the_tactician_walks_round_to_flank(start):
    def strikes_from(*plugins):
        party = [hero(at=start), hero("Ally", (6, 4), fixed_initiative=1)]
        table = scene("srd52", *plugins, party=party, foes=[monster(ac=16)])
        options = turn_of(table, "tactician")
        before = options[: [option.verb for option in options].index("attack")]
        return [start, *(option.cell for option in before if option.cell)][-1]

    assert strikes_from(FLANKING) == (6, 6)
    assert strikes_from() != (6, 6)


def drinker(*plugins):
    party = [any_hero("cardenveil", current_hp=8, consumables=["healing-draught", "fire-flask"])]
    return scene("cardenveil", *plugins, party=party)


def test_a_potion_takes_an_action_and_a_flask_does_not():
    assert drinker().payers("consumable", item="Healing draught") == {"action", "bonus_action"}
    table = drinker(POTIONS)
    assert table.payers("consumable", item="Healing draught") == {"action"}
    assert table.payers("consumable", item="Fire flask") == {"action", "bonus_action"}
    assert not table.do("attack").settle().offers("consumable", item="Healing draught")


def test_the_tactician_pays_an_action_for_its_potion():
    def payers(*plugins):
        options = turn_of(drinker(*plugins), "tactician")
        return {option.payer for option in options if option.item == "Healing draught"}

    assert (payers(), payers(POTIONS)) == ({"bonus_action"}, {"action"})


@everywhere
def test_the_manuals_plugin_is_played_under_every_system(system, tmp_path):
    manual = (ROOT / "docs" / "plugins.md").read_text("utf-8")
    (tmp_path / "gash.py").write_text(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)[0])
    party = [any_hero(system, traits=["butcher"])]
    table = scene(system, tmp_path / "gash.py", party=party, round_limit=6)
    table.battle.play(dict.fromkeys(("party", "foes"), make_agent("tactician")))
    assert {event.actor for event in table.events("declare", "gash")} == {"Hero"}
    assert table.events("effect", "gashed")


def test_a_system_from_outside_takes_the_same_plugins():
    def register(rules):
        rules.add_action("jab", cost="bonus_action", effect=lambda _, it: it.hurt(5, "slashing"))
        rules.add_damage_rule("relish", after=lambda damage: damage.source.heal(1))

    plugins = [ROOT / "examples" / "panache" / "panache.py", register]
    battle = Battle(load_scenario("tavern", plugins=plugins), events=True)
    battle.play(dict.fromkeys(battle.scenario.sides, make_agent("tactician")))
    assert any(event.rule == "jab" for event in battle.events)
    assert any(event.kind == "heal" for event in battle.events)
