"""Scenarios that name other files, and what must never make Estoc read one."""

import json
import os
import pickle

import pytest

from estoc.rules import Battle, InputError, load_battle, load_scenario, not_simulated, save_battle
from estoc.rules.importers.opening.opening import load_upload
from support.foreign_files import KEEP, MARSH, SHEET, zipped


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "in").mkdir()
    files = {"maelle.json": SHEET, "marsh.txt": MARSH, "keep.dd2vtt": json.dumps(KEEP)}
    for name, text in files.items():
        (tmp_path / "in" / name).write_text(text, "utf-8")
    return tmp_path


def fight(hero, ruleset="cardenveil", **keys):
    sides = {"party": [hero | {"at": [1, 1]}], "foes": [{"name": "Foe", "hp": 9, "at": [7, 3]}]}
    return {"ruleset": ruleset, "map": ["." * 9] * 5, "sides": sides} | keys


def loaded(folder, data, name="fight.yaml"):
    (folder / name).write_text(json.dumps(data, indent=1), "utf-8")
    return load_scenario(folder / name)


def test_a_sheet_with_overrides(folder):
    scenario = loaded(folder, fight({"from": "in/maelle.json", "hp": 70, "stats": {"force": 18}}))
    hero = scenario.creatures[0]
    assert (hero.name, hero.max_hp, list(hero.scores)) == ("Maëlle", 70, [18, 16, 14, 10])
    assert [(gap["creature"], gap["name"]) for gap in not_simulated(scenario)] == [
        ("Maëlle", "Totem")
    ]


def test_new_hit_points_replace_the_sheets_wounds(folder):
    (folder / "hurt.json").write_text(SHEET.replace('"pvActuels": ""', '"pvActuels": 100'), "utf-8")
    assert loaded(folder, fight({"from": "hurt.json"})).creatures[0].starting_hp == 100
    assert loaded(folder, fight({"from": "hurt.json", "pv": 70})).creatures[0].starting_hp == 70


@pytest.mark.parametrize(
    ("hero", "keys"),
    [
        ({"from": "in/marsh.txt#elder lurker"}, {}),
        ({"from": "in/marsh.txt", "name": "Elder Lurker"}, {}),
        ({"from": "Boss"}, {"creatures": {"Boss": "in/marsh.txt#Elder Lurker"}}),
    ],
)
def test_one_creature_of_many(folder, hero, keys):
    assert loaded(folder, fight(hero, "srd35", **keys)).creatures[0].max_hp == 68


def test_a_creature_and_the_map_of_another_scenario(folder):
    other = fight({"from": "Cook"}, map="keep.dd2vtt")
    other["creatures"] = {"Cook": {"from": "maelle.json", "weapons": ["Ladle"]}}
    other["weapons"] = {"Ladle": {"die": "d20"}}
    other["sides"]["party"][0]["at"] = [3, 3]
    (folder / "in/other.yaml").write_text(json.dumps(other), "utf-8")
    data = fight({"from": "in/other.yaml#Cook"}, map={"from": "in/other.yaml"})
    data["sides"] = {"party": [data["sides"]["party"][0] | {"at": [3, 3]}], "foes": []}
    data["sides"]["foes"].append({"name": "Foe", "at": [10, 4]})
    scenario = loaded(folder, data)
    assert (scenario.creatures[0].weapons[0].sides, scenario.grid.width) == (20, 17)


def test_a_save_and_a_pickle_need_no_file(folder):
    scenario = loaded(
        folder, fight({"from": "in/marsh.txt#Bog Lurker"}, "srd35", map="in/keep.dd2vtt")
    )
    save_battle(Battle(scenario), folder / "save.json")
    for path in (folder / "in").iterdir():
        path.unlink()
    for again in (load_battle(folder / "save.json").scenario, pickle.loads(pickle.dumps(scenario))):
        assert (again.creatures[0].max_hp, again.grid.width) == (19, 11)
        assert again.creatures[0].trait("darkvision") == 60 // 5


@pytest.mark.parametrize(
    ("reference", "cause"),
    [
        ("in/marsh.txt", "holds 2 creatures; pick one, as in `in/marsh.txt#Bog Lurker`"),
        ("in/marsh.txt#Bog Lurcker", "did you mean 'Bog Lurker'"),
        ("in/none.txt", "no such file"),
        ("in/maelle.json", "for cardenveil, not for srd35"),
        ("in/keep.dd2vtt", "holds no creature"),
        ("fight.yaml#Bob", "without end"),
    ],
)
def test_a_bad_reference_is_reported_at_its_line(folder, reference, cause):
    with pytest.raises(InputError, match=r"fight\.yaml, line \d+: ") as caught:
        loaded(folder, fight({"from": reference}, "srd35"))
    assert cause in str(caught.value)


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_is_not_read(folder):
    os.mkfifo(folder / "pipe.json")
    with pytest.raises(InputError, match="not an ordinary file"):
        loaded(folder, fight({"from": "pipe.json"}))


@pytest.mark.parametrize("place", ["sides", "creatures", "summon", "map"])
@pytest.mark.parametrize("is_absolute", [True, False])
def test_data_never_reads_a_path(folder, monkeypatch, place, is_absolute):
    monkeypatch.chdir(folder / "in")
    prefix = f"{folder}/in/" if is_absolute else ""
    sheet = f"{prefix}maelle.json"
    data = {
        "sides": fight({"from": sheet}),
        "creatures": fight({"from": "Her"}, creatures={"Her": {"from": sheet}}),
        "summon": fight({"name": "A", "abilities": [{"name": "B", "effects": {"summon": sheet}}]}),
        "map": fight({"name": "A"}, map=f"{prefix}keep.dd2vtt"),
    }[place]
    with pytest.raises(InputError, match=r"looks like a file|unknown map sign"):
        load_scenario(data)
    with pytest.raises(InputError, match=r"was not uploaded|looks like a file"):
        load_upload(json.dumps(data).encode(), f"{prefix}fight.yaml")


def test_an_upload_can_name_what_came_with_it():
    data = json.dumps(fight({"from": "sheets/maelle.zip"})).encode()
    attachments = {"maelle.zip": zipped({"maelle.rpsheet.json": SHEET})}
    assert load_upload(data, attachments=attachments).creatures[0].name == "Maëlle"
    assert load_upload(SHEET.encode()).creatures[0].name == "Maëlle"
