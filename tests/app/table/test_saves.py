import gzip
import json
import os
from pathlib import Path

import pytest
from fastapi.testclient import TestClient

from estoc.app.cli import main
from estoc.app.table import store
from estoc.app.table.guards import Access
from estoc.app.table.server import create_app
from estoc.rules import InputError, load_battle
from estoc.rules.loading import saves
from support.served import PEOPLE, Fight, client_of

FIXTURE = Path(__file__).with_name("table_save_v1.json.gz")
OLD = "/api/fights/0123456789ab"


def rewritten(folder, change):
    (path,) = folder.glob("*.json")
    save = json.loads(path.read_text("utf-8"))
    change(save)
    path.write_text(json.dumps(save))


def old_save(folder):
    (folder / "0123456789ab.json").write_bytes(gzip.decompress(FIXTURE.read_bytes()))


def story(state):
    return json.dumps([step["parts"] for step in state["view"]["steps"]])


def test_another_server_resumes_inside_a_reaction_and_can_undo(client, tmp_path):
    fight = Fight(client, seats=PEOPLE).until("reaction")
    before = fight.fetched(view=True)
    fight.do("corrections", kind="hp", creature="Brune", hp=20)
    corrected = fight.fetched(view=True)
    fight.client = client_of(tmp_path)
    assert fight.fetched(view=True) == corrected
    fight.do("undo")
    assert fight.fetched(view=True) == before | {"revision": before["revision"] + 2}


def test_a_table_s_save_is_also_a_battle_s(client, tmp_path):
    fight = Fight(client, seats=PEOPLE).until("turn", "Brune")
    (path,) = tmp_path.glob("*.json")
    texts = [option["text"] for option in fight.decision["options"]]
    assert [option.text for option in load_battle(path).decision.options] == texts


def test_a_save_that_fails_leaves_the_fight_and_its_file_as_they_were(
    client, tmp_path, monkeypatch
):
    def full(_):
        raise OSError(28, "No space left on device")

    fight = Fight(client, seats=PEOPLE)
    before, files = fight.fetched(), {path: path.read_bytes() for path in tmp_path.iterdir()}
    monkeypatch.setattr(os, "fsync", full)
    refusal = fight.ask("choices", option=0).json()
    assert refusal["code"] == "not_saved"
    assert "No space left" in refusal["message"]
    assert str(tmp_path) not in refusal["message"]
    assert fight.fetched() == before
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == files


def test_a_save_from_earlier_rules_displays_and_plays_on(client, tmp_path):
    """The fixture is a duel in which the game master set Brune's hit points to 41."""
    old_save(tmp_path)
    state = client.get(OLD, params={"view": True}).json()
    assert "The rules have changed" in state["warnings"][0]
    assert "41" in story(state)
    assert [state["creatures"][0][key] for key in ("name", "hp")] == ["Brune", 41]
    assert (state["read_only"], state["can_undo"]) == (False, False)
    played = client.post(f"{OLD}/choices", json={"revision": state["revision"], "option": 0}).json()
    undone = client.post(f"{OLD}/undo", json={"revision": played["revision"]}).json()
    assert (undone["decision"], undone["creatures"]) == (state["decision"], state["creatures"])


def test_a_save_that_the_rules_cannot_resume_is_still_read(client, tmp_path):
    def withdraw_a_step(save):
        save["state"]["agenda"][-1]["step"] = "a_step_since_removed"
        save["checksum"] = saves._checksum(save)

    old_save(tmp_path)
    rewritten(tmp_path, withdraw_a_step)
    state = client.get(OLD, params={"view": True}).json()
    assert (state["read_only"], state["decision"]) == (True, None)
    assert "41" in story(state)
    assert "Brune" in client.get(f"{OLD}/replay").text
    refusal = client.post(f"{OLD}/undo", json={"revision": state["revision"]})
    assert refusal.json()["code"] == "read_only"


def test_undo_refuses_choices_that_lead_to_another_fight(client, tmp_path):
    fight = Fight(client, seats=PEOPLE).until("turn", "Brune")
    fight.take(verb="pass")
    rewritten(tmp_path, lambda save: save["table"].update(seed=2))
    fight.client = client_of(tmp_path)
    assert "no longer lead to this fight" in fight.ask("undo").json()["message"]


def test_a_later_format_and_a_cut_file_are_listed_with_their_fault(client, tmp_path):
    old_save(tmp_path)
    rewritten(tmp_path, lambda save: save["table"].update(format=2))
    (tmp_path / "cccccccccccc.json").write_text('{"format": 1, "sta')
    sound = Fight(client).state["id"]
    faults = {each["id"]: each["fault"] for each in client.get("/api/fights").json()}
    assert faults[sound] is None
    assert "needs a later Estoc" in faults["0123456789ab"]
    assert "damaged" in faults["cccccccccccc"]
    assert client.get(OLD).json()["code"] == "bad_save"


def test_a_deleted_fight_is_gone(client, tmp_path):
    fight = Fight(client)
    assert client.delete(fight.path).status_code == 204
    assert fight.ask("play").status_code == 404
    assert list(tmp_path.iterdir()) == []


def test_a_folder_has_one_server_and_is_free_once_that_is_killed(server, tmp_path, capsys):
    (tmp_path / "same").symlink_to(server.folder)
    assert main(["serve", "--port", "0", "--saves", str(tmp_path / "same")]) == 2
    said = capsys.readouterr().err
    assert f"{tmp_path / 'same'}: another table" in said
    assert "--saves" in said
    server.kill()
    with TestClient(create_app(server.folder, Access()), "http://127.0.0.1") as client:
        assert client.get("/api/fights").json() == []


def test_an_application_holds_its_folder_until_it_shuts_down(tmp_path):
    with TestClient(create_app(tmp_path, Access()), "http://127.0.0.1") as first:
        fight = Fight(first, seats=PEOPLE)
        with pytest.raises(InputError, match="another table"):
            create_app(tmp_path, Access())
    with TestClient(create_app(tmp_path, Access()), "http://127.0.0.1") as fight.client:
        fight.take(verb="pass")
    with first:
        assert first.get(f"{fight.path}/revision").json() == 1


def test_every_save_is_listed_once_and_a_page_reads_only_its_own(client, tmp_path, monkeypatch):
    ids = [f"{n:012x}" for n in range(230)]
    for n, id in enumerate(ids):
        (tmp_path / f"{id}.json").write_text("{}")
        os.utime(tmp_path / f"{id}.json", (0, n // 7))  # several in one second
    read, reader = [], store.read_save
    monkeypatch.setattr(store, "read_save", lambda path: read.append(path) or reader(path))
    listed = client.get("/api/fights").json()
    assert len(listed) == len(read) == 100
    client.delete(f"/api/fights/{listed[-1]['id']}")
    while more := client.get("/api/fights", params={"after": listed[-1]["cursor"]}).json():
        listed += more
    assert [each["id"] for each in listed] == ids[::-1]
    for query in ({"limit": 101}, {"after": "yesterday"}):
        assert client.get("/api/fights", params=query).json()["code"] == "bad_request"
