"""A mistake in a plug-in is told with its file and line, wherever it comes out."""

import re

import gymnasium
import pytest

from estoc.agents import make_agent
from estoc.app.table.store import Store
from estoc.rules import Battle, InputError, load_scenario
from support.command import estoc
from support.served import BRUTES, Fight, client_of

both_engines = pytest.mark.parametrize("scenario", ["duel", "srd52-ogres"])
FAILS_LATER = """def register(rules):
    rules.add_turn_rule("frail", begins=begin)

def begin(creature):
    if creature.hp < creature.max_hp:
        creature.hurt(1 // 0, "slashing")
"""


def written(tmp_path, text):
    (tmp_path / "house.py").write_text(text)
    return tmp_path / "house.py"


def registering(tmp_path, *lines):
    return written(tmp_path, "def register(rules):\n" + "".join(f"    {each}\n" for each in lines))


def refusal_of(*arguments):
    """The last line that the command printed, with no traceback before it."""
    run = estoc(*arguments)
    assert (run.status, run.out, "Traceback" in run.err) == (2, "", False)
    return run.err.splitlines()[-1]


def told(plugin, line, cause):
    return f"{re.escape(str(plugin))}, line {line}: the plug-in failed: .*{cause}"


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("x = 1\ndef register(rules)\n    pass\n", 2, "SyntaxError: expected ':'$"),
        ("import os\nimport no_such_module\n", 2, "No module named 'no_such_module'"),
        ("import json\n\njson.loads('{')\n", 3, "JSONDecodeError"),
        ("import sys\nsys.exit(3)\n", 2, "SystemExit"),
        ("\n\ndef register():\n    pass\n", 3, "takes 0 positional arguments"),
        ("def register(rules):\n    more()\n\ndef more():\n    oops\n", 5, "NameError"),
    ],
)
def test_a_file_that_cannot_be_loaded(tmp_path, text, line, cause):
    plugin = written(tmp_path, text)
    assert re.search(told(plugin, line, cause), refusal_of("check", "duel", "--plugin", plugin))


@both_engines
@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("add_feat('x')", "no attribute 'add_feat'"),
        ("add_attack_rule('x', damages=2)", "unexpected keyword argument 'damages'"),
        ("add_attack_rule('x', damage='1d6')", "expected a whole number .* not '1d6'"),
        ("add_attack_rule('x', damage=10**30)", "expected a whole number"),
        ("add_attack_rule('x', applies=False)", "`applies` must be a function of 1 argument$"),
        ("add_attack_rule('x', only_for='proen')", "unknown condition or trait .* 'prone'"),
        ("add_action('x', effect=lambda actor: 0)", "`effect` must be a function of 2 arguments"),
        ("add_action('x', effect=None)", "`effect` must be a function"),
        ("add_action(7, effect=print)", "expected text, not 7"),
        ("add_action('x', effect=print, range='2 m')", "expected a whole number"),
        ("add_reaction('x', effect=print, when='hit')", "when must be one of attacked"),
        ("add_reaction('x', effect=print, when='enemy_leaves', target='ally')", "enemy, self"),
        ("add_cost_rule('x', action='dahs', cost='free')", "unknown action .* 'dash'"),
        ("add_ruling('x', default=3, values=[1], summary='')", "not among its values"),
    ],
)
def test_a_wrong_argument_is_refused_as_the_rule_is_added(tmp_path, scenario, call, cause):
    plugin = registering(tmp_path, "pass", f"rules.{call}")
    with pytest.raises(InputError, match=told(plugin, 3, cause)):
        load_scenario(scenario, plugins=[plugin])


@both_engines
@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("add_attack_rule('x', damage=lambda attack: 1.5)", "expected a whole number .* not 1.5"),
        ("add_attack_rule('x', damage=lambda attack: None)", "not nothing"),
        ("add_attack_rule('x', damage=lambda it: it.attacker.roll(1, 6))", "cannot `roll`"),
        ("add_attack_rule('x', applies=lambda it: it.target.heal(1), bonus=1)", "cannot `heal`"),
        ("add_attack_rule('x', after=lambda it: it.target.hurt(1, 'slahsing'))", "'slashing'"),
        ("add_attack_rule('x', after=lambda it: it.target.counter('n'))", "unknown counter 'n'"),
        ("add_attack_rule('x', after=lambda it: setattr(it.target, 'hp', 0))", "AttributeError"),
        ("add_damage_rule('x', change=lambda it: it.target.save('will', 9))", "cannot `save`"),
        ("add_move_rule('x', speed=lambda it: it.creature.ruling('none'))", "unknown ruling"),
        ("add_action('x', effect=lambda actor, target: actor.roll(0, 6))", "cannot roll 0d6"),
        ("add_action('x', effect=print, applies=lambda it, _: it.cure('prone'))", "cannot `cure`"),
    ],
)
def test_a_function_that_fails_in_a_fight(tmp_path, scenario, call, cause):
    plugin = registering(tmp_path, "pass", f"rules.{call}")
    loaded = load_scenario(scenario, plugins=[plugin])
    with pytest.raises(InputError, match=told(plugin, 3, cause)):
        Battle(loaded).play(dict.fromkeys(loaded.sides, make_agent("brute")))


def test_the_rule_at_fault_is_named_and_not_the_one_that_set_it_off(tmp_path):
    plugin = registering(
        tmp_path,
        "rules.add_turn_rule('x', begins=lambda it: it.hurt(1, 'slashing'))",
        "rules.add_damage_rule('y', change=lambda it: 1 // 0)",
    )
    with pytest.raises(InputError, match=f"^{told(plugin, 3, '')}ZeroDivisionError: integer"):
        Battle(load_scenario("srd52-ogres", plugins=[plugin]))


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_command_prints_one_line_even_from_a_worker(tmp_path, jobs):
    plugin = written(tmp_path, FAILS_LATER)
    arguments = ["simulate", "duel", "--agent", "brute", "-n", 40, "--jobs", jobs]
    message = refusal_of(*arguments, "--plugin", plugin)
    assert re.fullmatch(f"Error: {told(plugin, 6, 'ZeroDivisionError')}.*", message)


def test_a_mistake_is_told_in_french(tmp_path):
    plugin = registering(tmp_path, "rules.add_attack_rule('x', applies=3)")
    message = estoc("--lang", "fr", "check", "duel", "--plugin", plugin).err
    assert "ligne 2" in message
    assert "doit être une fonction" in message


def test_an_environment_raises_the_same_error(tmp_path):
    plugin = written(tmp_path, FAILS_LATER)
    env = gymnasium.make("estoc.envs:estoc/Combat-v0", scenario="duel", plugins=[plugin])

    def play():
        _, info = env.reset(seed=0)
        for _ in range(300):
            *_, info = env.step(info["action_mask"].argmax())

    with pytest.raises(InputError, match=told(plugin, 6, "ZeroDivisionError")):
        play()


def test_the_table_plays_a_plugin_and_refuses_a_step_in_which_it_fails(tmp_path):
    plugin, client = str(written(tmp_path, FAILS_LATER)), client_of(tmp_path)
    client.app.state.store = Store(tmp_path, (plugin,))
    fight = Fight(client, seats=BRUTES)
    client.app.state.store = Store(tmp_path, (plugin,))  # as after a restart
    refusal = fight.ask("play", until="person")
    assert refusal.status_code == 422
    assert re.search(told(plugin, 6, "ZeroDivisionError"), refusal.json()["message"])
    assert client.get(fight.path).json()["revision"] == fight.state["revision"]
