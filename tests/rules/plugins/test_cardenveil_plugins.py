"""Plug-ins: the shipped example, and each point where one can add a rule."""

import pickle
from pathlib import Path

import gymnasium
import pytest

from estoc.rules import InputError, load_scenario
from support.command import json_of, output_of
from support.table import Table, hero, npc

ENGAGEMENT = Path(__file__).parents[3] / "examples" / "engagement.py"
STRONG = {"strength": 16, "agility": 14}


def duel(weapon, *plugins, foe=None, **scenario):
    party = [hero(weapons=[weapon], stats=STRONG)]
    return Table(party, [foe or npc()], plugins=plugins, **scenario).until("Hero")


def test_engagement_doubles_the_modifier_at_disadvantage_and_exposes():
    table = duel("maul", ENGAGEMENT).do("attack", detail="engagement", dice=[9, 5, 11]).settle()
    assert table["Foe"].damage_taken == 5 + 3 + 3
    assert "exposed" in table["Hero"].effects


def test_engagement_is_the_attackers_choice():
    table = duel("maul", ENGAGEMENT).do("attack", dice=[9]).settle()
    assert table["Foe"].damage_taken == 9 + 3
    assert table["Hero"].effects == ()


def test_engagement_leaves_a_finesse_weapon_on_guard():
    table = duel("rapier", ENGAGEMENT).do("attack", detail="engagement", dice=[4, 5, 6]).settle()
    assert table["Foe"].damage_taken == 4 + 3 + 3
    assert table["Hero"].effects == ()


def test_engagement_is_for_melee_alone():
    table = duel("longbow", ENGAGEMENT, foe=npc(at=(15, 5))).do("attack", dice=[4]).settle()
    assert table["Foe"].damage_taken == 4 + 2
    assert not any("engagement" in dict(event.modifiers) for event in table.battle.events)


def test_engagement_stays_out_of_other_scenarios():
    assert "engagement" in load_scenario("duel", plugins=[ENGAGEMENT]).rules.catalog.rules
    assert "engagement" not in load_scenario("duel").rules.catalog.rules


def test_engagement_appears_in_masks():
    env = gymnasium.make("estoc.envs:estoc/Combat-v0", scenario="duel", plugins=[ENGAGEMENT])
    env.action_space.seed(0)
    _, info = env.reset(seed=0)
    offered = set()
    for _ in range(300):
        offered |= {env.describe_action(slot) for slot in info["action_mask"].nonzero()[0]}
        *_, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
        if over:
            _, info = env.reset()
    assert any("engagement" in words for words in offered)


def test_engagement_appears_in_lists_logs_and_simulations():
    plugin = ["--plugin", str(ENGAGEMENT)]
    assert "engagement" in {rule["id"] for rule in json_of("list", "rules", *plugin)}
    fights = ["simulate", "duel", "--agent", "random"]
    assert "engagement" in output_of(*fights, "--log", "1", *plugin).lower()
    batch = [*fights, "-n", "4"]
    with_it = json_of(*batch, *plugin)
    assert with_it["decisions"] != json_of(*batch)["decisions"]
    assert with_it["decisions"] == json_of(*batch, *plugin, "--jobs", "2")["decisions"]


def test_a_battle_with_a_plugin_can_be_pickled():
    table = duel("maul", ENGAGEMENT)
    table.battle = pickle.loads(pickle.dumps(table.battle))
    table.do("attack", detail="engagement", dice=[9, 5, 11]).settle()
    assert table["Foe"].damage_taken == 11


def test_an_attack_rule_replaces_parade_and_armour():
    def register(rules):
        rules.add_attack_rule("flat", parry=lambda a: 2 - a.value, armour=lambda a: 1 - a.value)

    table = duel("greatsword", register, foe=npc(weapons=["greatsword"], armour=4))
    table.do("attack", dice=[9]).do("parry").settle()
    assert table["Foe"].damage_taken == 9 + 3 - 2 - 1


def test_an_added_action_pays_rolls_and_inflicts_an_added_condition():
    def kick(actor, target):
        target.hurt(actor.roll(2, 4) + actor.modifier("force"), "bludgeoning")
        if not target.check("athletics", 12):
            target.inflict("winded")

    def register(rules):
        rules.add_condition("winded", like=("exposed", "slowed"))
        rules.add_action("kick", cost="bonus_action", effect=kick)

    table = duel("maul", register)
    assert table.payers("kick") == {"bonus_action", "action"}
    table.do("kick", payer="bonus_action", dice=[1, 3, 11]).settle()
    assert table["Foe"].damage_taken == 1 + 3 + 3
    table.do("attack").settle(dice=[2, 7, 3])
    assert table.last("attack").advantage == (("winded", 1),)
    assert table["Foe"].damage_taken == 7 + 7 + 3


def test_a_turn_rule_reads_its_ruling_and_keeps_a_counter():
    def regenerate(creature):
        if creature.is_npc and creature.counter("regrowths") < 2:
            creature.heal(creature.ruling("regrowth"))
            creature.set_counter("regrowths", creature.counter("regrowths") + 1)

    def register(rules):
        rules.add_counter("regrowths")
        rules.add_ruling("regrowth", default=1, values=range(6), summary="PV regained each turn.")
        rules.add_turn_rule("regeneration", begins=regenerate)

    table = duel("maul", register, foe=npc(current_hp=100), rulings={"regrowth": 5})
    for _ in range(3):
        table.skip().until("Hero")
    assert table["Foe"].hp == 100 + 2 * 5


def test_a_plugin_that_catches_everything_cannot_swallow_a_pause():
    def gamble(actor, _):
        try:
            actor.hurt(actor.roll(1, 6), "arcane")
        except Exception:
            pytest.fail("the pause for the die was caught")

    table = duel("maul", lambda rules: rules.add_action("gamble", target="self", effect=gamble))
    assert table.do("gamble", dice=[4])["Hero"].damage_taken == 4


@pytest.mark.parametrize(
    ("register", "cause"),
    [
        (lambda rules: [rules.add_attack_rule("x") for _ in "12"], "already a rule named 'x'"),
        (lambda rules: rules.add_action("x", effect=print, cost="turn"), "cost must be one of"),
        (lambda rules: rules.add_condition("x", like=("sleepy",)), "unknown condition 'sleepy'"),
    ],
)
def test_a_faulty_plugin_is_refused_with_its_cause(register, cause):
    with pytest.raises(InputError, match=cause):
        load_scenario("duel", plugins=[register])
