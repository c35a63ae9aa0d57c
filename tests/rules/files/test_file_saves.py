"""Saved battles, and the plug-ins that a scenario or a save is loaded with."""

import json
import pickle
import sys
import types

import pytest

from estoc.rules import Battle, InputError, load_battle, load_scenario, save_battle
from estoc.rules.kernel.state.common import DONE
from support.scenario_files import FIXTURES, document, play_on, refusal, written

PLUGIN = """\
def register(extension):
    extension.catalog.ruling("house_rule", False, [False, True], "table", "A house rule.")
"""


def register(extension):
    extension.catalog.ruling("house_rule", False, [False, True], "table", "A house rule.")


@pytest.fixture
def save(tmp_path):
    path = tmp_path / "battle.json"
    save_battle(play_on(Battle(load_scenario("duel"), seed=3), 12), path)
    return path


@pytest.mark.parametrize("name", ["duel", "dragon-lair", "collapsing-mine"])
@pytest.mark.parametrize("decisions", [0, 23, 61])
def test_a_loaded_battle_goes_on_as_the_original(tmp_path, name, decisions):
    battle = play_on(Battle(load_scenario(name), seed=5, events=True), decisions)
    save_battle(battle, tmp_path / "battle.json")
    loaded = load_battle(tmp_path / "battle.json")
    assert play_on(loaded, 60).events == play_on(battle, 60).events
    assert loaded.roster() == battle.roster()


def test_a_save_of_format_1_resumes_under_todays_rules():
    with pytest.warns(UserWarning, match="other rules"):
        battle = load_battle(FIXTURES / "save-format-1.json")
    stored = json.loads((FIXTURES / "save-format-1.json").read_text("utf-8"))["state"]
    assert list(battle.roster()) == ["Éloïse", "Pillard 1", "Pillard 2"]
    assert battle.round == stored["fight"]["round"] > 1
    assert battle.roster()["Éloïse"].hp == stored["creatures"]["Éloïse"]["hp"] < 130
    assert play_on(battle, 10_000).end_reason is not None


def test_a_field_is_found_under_its_former_name():
    with pytest.warns(UserWarning, match="other rules"):
        battle = load_battle(FIXTURES / "save-format-1.json")
    stored = json.loads((FIXTURES / "save-format-1.json").read_text("utf-8"))["state"]["creatures"]
    marks = [battle.get(creature, DONE) for creature in battle.creatures]
    assert marks == [fields["done_this_round"] for fields in stored.values()] == [0, 1, 1]


def test_under_other_rules_the_tape_is_dropped(tmp_path):
    battle, path = Battle(load_scenario("duel"), seed=3), tmp_path / "battle.json"
    while battle.decision.kind != "destination":
        play_on(battle, 1)
    save_battle(battle, path)
    path.write_text(json.dumps(json.loads(path.read_text("utf-8")) | {"fingerprint": "older"}))
    with pytest.warns(UserWarning, match="start of the action"):
        assert load_battle(path).decisions < battle.decisions


def test_a_save_survives_being_reformatted(save):
    expected = load_battle(save).roster()
    text = json.dumps(json.loads(save.read_text("utf-8")), indent=2, ensure_ascii=False)
    save.write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    assert load_battle(save).roster() == expected


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda text: text[:-200], "line 1: not a saved battle, or a damaged one"),
        (lambda text: text.replace('"x": ', '"x": 9', 1), "changed since it was written"),
        (lambda text: text.replace('"state"', '"etat"'), "no valid `state`"),
        (lambda text: text.replace('"format": 1', '"format": 2', 1), "format 2"),
        (lambda text: "[]", "not a saved battle"),
        (lambda text: "[" * 100_000, "not a saved battle"),
    ],
)
def test_a_damaged_save(save, spoil, cause):
    save.write_text(spoil(save.read_text("utf-8")), "utf-8")
    with pytest.raises(InputError, match=cause):
        load_battle(save)


def test_a_save_is_no_scenario(save):
    assert "a saved battle" in refusal(save)


def test_a_failed_write_leaves_nothing_behind(save):
    folder = save.parent / "folder"
    folder.mkdir()
    with pytest.raises(InputError, match="cannot be written"):
        save_battle(load_battle(save), folder)
    assert sorted(save.parent.iterdir()) == [save, folder]


@pytest.mark.parametrize("form", ["path", "text", "name", "module", "function"])
def test_each_form_of_plugin_survives_pickling(tmp_path, form):
    path = written(tmp_path, PLUGIN, "house.py")
    module = types.ModuleType("house")
    module.__file__ = str(path)
    forms = {"path": path, "text": str(path), "name": __name__, "module": module}
    scenario = load_scenario(
        document(rulings={"house rule": "yes"}), plugins=[forms.get(form, register)]
    )
    assert pickle.loads(pickle.dumps(scenario)).rules.rulings["house_rule"] is True


def test_a_plugin_touches_no_other_scenario():
    load_scenario("duel", plugins=[sys.modules[__name__]])
    assert "unknown ruling" in refusal("duel", rulings={"house_rule": True})


def test_a_save_needs_its_plugins_and_notices_their_changes(tmp_path):
    plugin, path = written(tmp_path, PLUGIN, "house.py"), tmp_path / "battle.json"
    battle = Battle(load_scenario("duel", plugins=[plugin]))
    save_battle(battle, path)
    with pytest.raises(InputError, match=r"must be given again: house\.py"):
        load_battle(path)
    written(tmp_path, PLUGIN.replace("\n", "\r\n"), "house.py")
    assert load_battle(path, plugins=[plugin]).decision.options == battle.decision.options
    written(tmp_path, PLUGIN.replace("A house", "Our house"), "house.py")
    with pytest.warns(UserWarning, match="other rules or plug-ins"):
        load_battle(path, plugins=[plugin])


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("x = 1\n", "needs a function `register(extension)`"),
        ("def register(extension):\n    1 / 0\n", "house.py, line 2: the plug-in failed: Zero"),
        ("\ndef register(:\n", "line 2"),
    ],
)
def test_a_faulty_plugin(tmp_path, source, cause):
    assert cause in refusal("duel", plugins=[written(tmp_path, source, "house.py")])


def test_a_missing_plugin():
    assert "no such plug-in file" in refusal("duel", plugins=["absent.py"])
    assert "no such plug-in" in refusal("duel", plugins=["absent_house_rules"])
