"""The lobby loses no file: neither an upload nor a save."""

import json
import os

import pytest

from support.foreign_files import SHEET, zipped
from support.served import Fight
from support.table_page import settled

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect
expect.set_options(timeout=30_000)

ALICE, BOB = (("fiche.json", SHEET.replace("Maëlle", name)) for name in ("Alice", "Bob"))
PARTY = [{"from": f"{name}/fiche.json", "at": [0, y]} for y, name in enumerate(["alice", "bob"])]
SIDES = {"party": PARTY, "foes": [{"name": "Rat", "hp": 5, "at": [5, 1]}]}
TEXT = json.dumps({"name": "Cave", "map": ["." * 6] * 2, "sides": SIDES}, indent=1)
CAVE = "cave.json", TEXT
FOLDER = {"cave.json": TEXT, "alice/fiche.json": ALICE[1], "bob/fiche.json": BOB[1]}


@pytest.fixture
def lobby(page, server):
    page.goto("about:blank")
    page.goto(server.url)
    return page


def give(page, *files):
    page.locator("input[type=file]").set_input_files(
        [
            {"name": name, "mimeType": "", "buffer": c if isinstance(c, bytes) else c.encode()}
            for name, c in files
        ]
    )


def expect_the_cave(page, title="Cave"):
    expect(page.locator(".seat-name")).to_have_text(["Alice", "Bob", "Rat"])
    expect(page.locator("h1")).to_have_text(title)


def test_the_files_that_are_asked_for_complete_the_upload(lobby):
    give(lobby, CAVE)
    for name, file in (("alice", ALICE), ("bob", BOB)):
        expect(lobby.locator(".fault")).to_contain_text(f"'{name}/fiche.json' was not uploaded")
        give(lobby, file)
    expect_the_cave(lobby)


def test_two_files_of_one_name_are_told_apart_by_adding_one_again(lobby):
    give(lobby, BOB, CAVE, ALICE)
    expect(lobby.locator(".fault")).to_contain_text("'alice/fiche.json' could be any of")
    give(lobby, ALICE)
    expect_the_cave(lobby)


def test_sheets_of_one_name_join_each_other_and_then_a_scenario(lobby):
    give(lobby, ALICE)
    expect(lobby.locator("h1")).to_have_text("Alice")
    give(lobby, BOB)
    expect(lobby.locator(".seat-name").nth(1)).to_have_text("Bob")
    give(lobby, CAVE)
    expect(lobby.get_by_role("button", name="Start the fight")).to_be_disabled()
    give(lobby, ALICE)
    expect_the_cave(lobby)


def test_a_mended_scenario_replaces_the_faulty_one_and_keeps_its_files(lobby):
    sheets = zipped({name: text for name, text in FOLDER.items() if "/" in name})
    give(lobby, ("cave.json", TEXT.replace("sides", "sidse")), ("sheets.zip", sheets))
    expect(lobby.locator(".fault")).to_contain_text("cave.json, line 7: unknown key 'sidse'")
    give(lobby, CAVE)
    expect_the_cave(lobby)
    give(lobby, ("den.json", TEXT.replace("Cave", "Den")))
    expect_the_cave(lobby, "Den")


def test_a_typo_in_a_new_version_is_told_and_the_old_one_not_played(lobby):
    give(lobby, CAVE, ("sheets.zip", zipped({n: t for n, t in FOLDER.items() if "/" in n})))
    expect_the_cave(lobby)
    give(lobby, ("cave.json", TEXT.replace("sides", "sidse")))
    expect(lobby.locator(".fault")).to_contain_text("unknown key 'sidse'")


def test_a_sheet_that_is_given_again_replaces_its_earlier_version(lobby):
    give(
        lobby,
        ("cave.json", TEXT.replace("alice/", "").replace("bob/", "b")),
        ("bfiche.json", BOB[1]),
        BOB,
    )
    expect(lobby.locator(".seat-name").first).to_contain_text("Bob")
    give(lobby, ALICE)
    expect_the_cave(lobby)


def test_one_scenario_of_a_zip_is_picked_and_started(lobby):
    give(lobby, ("all.zip", zipped(FOLDER | {"den.json": TEXT.replace("Cave", "Den")})))
    lobby.get_by_role("button", name="den.json").click()
    expect_the_cave(lobby, "Den")
    expect(lobby.locator(".warning")).to_contain_text("does not name them: cave.json")
    lobby.get_by_role("button", name="Start the fight").click()
    settled(lobby)
    expect(lobby.locator("h1")).to_have_text("Den")


def test_a_zip_outlasts_a_scenario_that_is_added_to_it(lobby):
    give(lobby, ("all.zip", zipped(FOLDER | {"cave.json": TEXT.replace('"hp"', '"hq"')})))
    expect(lobby.locator(".fault")).to_contain_text("unknown key 'hq'")
    give(lobby, CAVE)
    expect_the_cave(lobby)
    give(lobby, ("den.json", TEXT.replace("Cave", "Den")))
    expect_the_cave(lobby, "Den")
    give(lobby, ("notes.txt", "Bring dice."))
    expect(lobby.locator(".warning")).to_contain_text("notes.txt")
    expect_the_cave(lobby, "Den")


def test_a_setup_outlasts_a_new_file_a_reload_and_another_language(lobby, api):
    give(lobby, ("all.zip", zipped(FOLDER)))
    lobby.get_by_label("Rat", exact=True).select_option("person")
    lobby.get_by_label("Dice").select_option("people")
    lobby.get_by_label("Seed").fill("77")
    give(lobby, ("large.bin", b"%PDF" + bytes(5_900_000)))
    expect(lobby.locator(".warning")).to_contain_text("large.bin")
    lobby.reload()
    expect_the_cave(lobby)
    lobby.get_by_role("button", name="Français").click()
    lobby.get_by_role("button", name="Lancer le combat").click()
    settled(lobby)
    fight = api.get(f"/api/fights/{lobby.url.rsplit('/', 1)[1]}").json()
    assert (fight["seed"], fight["dice"]) == (77, "people")
    assert [each["seat"]["player"] for each in fight["creatures"]] == ["person"] * 3
    lobby.get_by_role("button", name="English").click()
    lobby.get_by_role("button", name="Players").wait_for()
    lobby.go_back()
    expect(lobby.locator(".setup-form input[type=number]")).to_have_value("77")


def test_a_folder_is_opened_with_its_paths(lobby, tmp_path):
    for name, text in FOLDER.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, "utf-8")
    with lobby.expect_file_chooser() as chooser:
        lobby.get_by_role("button", name="whole folder").click()
    chooser.value.set_files(tmp_path)
    expect_the_cave(lobby)


def test_a_save_past_the_hundredth_is_reached(page, server, api):
    oldest = Fight(api).state["id"]
    os.utime(server.folder / f"{oldest}.json", (1, 1))
    for n in range(100):
        (server.folder / f"{n:012x}.json").write_text("{}")
    page.goto("about:blank")
    page.goto(server.url)
    page.locator(".saved summary").click()
    page.get_by_role("button", name="Show more").click()
    page.locator(f"a[href$='{oldest}']").click()
    expect(page.locator(".cast")).to_contain_text("Duellist")
