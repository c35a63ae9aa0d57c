# ruff: noqa: F811
import json
from pathlib import Path

import pytest

from support.browser import TABLET, chromium, page  # noqa: F401
from support.command import output_of
from support.replays import HOSTILE, MARKUP, hostile_file

FIXTURE = Path(__file__).parent / "fixtures/record-format-1.json"
CURRENT = "#log [aria-current]"
WOLF = '#roster [data-creature="1"]'


@pytest.fixture
def replay(page, tmp_path):
    output_of("replay", FIXTURE, "-o", tmp_path / "fight.html")
    page.goto((tmp_path / "fight.html").as_uri())
    return page


def test_stepping_through_a_replay_opened_from_disk(replay):
    events = json.loads(FIXTURE.read_text("utf-8"))["events"]
    wound = next(e for e in events if e["kind"] == "damage" and e["target"] == "Wolf")
    token = replay.locator('.token[data-creature="1"]')
    home = token.bounding_box()
    assert replay.inner_text(f"{WOLF} .hp") == "14/14"

    replay.locator("#log .kind-damage > .line", has_text="Wolf takes").first.click()
    assert replay.inner_text(f"{WOLF} .hp") == f"{wound['against']}/14"
    assert replay.text_content(".map .amount") == f"−{wound['amount']}"
    assert token.bounding_box() != home
    replay.keyboard.press("ArrowLeft")
    assert replay.inner_text(f"{WOLF} .hp") == "14/14"

    replay.keyboard.press("End")
    assert replay.inner_text(CURRENT).startswith("Won by party")
    assert replay.inner_text(f"{WOLF} .status") == "dead"
    replay.locator("#scrubber").fill("0")
    assert token.bounding_box() == home
    replay.keyboard.press("Shift+ArrowRight")
    assert replay.inner_text(CURRENT).endswith("'s turn")

    replay.keyboard.press("End")
    for _ in range(3):
        replay.click("#previous")
    replay.select_option("#speed", "4")
    replay.click("#play")
    replay.locator(CURRENT, has_text="Won by party").wait_for()
    assert replay.inner_text("#play") == "Play"


def test_rolls_show_their_working_and_reactions_sit_in_their_trigger(replay):
    attack = replay.locator(".kind-attack", has_text="Alix attacks").first
    assert "Wolf reacts with Parry" in attack.locator(".kind-react").inner_text()
    assert attack.locator(".roll").inner_text() == (
        "5d10 6 8 7 2 5 advantage +1 Feint advantage +1 Guard opening keeps 8 "
        "+3 Strength Versatile = 11: hit"
    )


def test_the_board_answers_the_keyboard_and_the_pointer(replay):
    replay.evaluate("""() => {
        const view = JSON.parse(document.getElementById("view").textContent);
        window.picked = [];
        const board = new Estoc.Board(document.getElementById("board"), view, {
            onCell: (...cell) => picked.push(cell),
        });
        board.show(new Estoc.Film(view).stateAt(0));
        board.highlight({ reach: [[2, 1]] });
        board.focus(0, 1);
    }""")
    replay.keyboard.press("ArrowRight")
    assert replay.inner_text(".caption").startswith("[1, 1] · Alix (Party), 30/30 hp")
    replay.keyboard.press("Enter")
    replay.click(".highlight-reach .fill")
    assert replay.evaluate("picked") == [[1, 1, 0], [2, 1, None]]
    shapes = replay.eval_on_selector_all(".token .body", "all => all.map(each => each.tagName)")
    assert shapes == ["circle", "path"]


def test_names_are_text_in_a_report_and_in_its_replays(page, tmp_path):
    report = tmp_path / "report.html"
    output_of("simulate", hostile_file(tmp_path), "-n", 3, "--agent", "brute", "--report", report)
    page.set_viewport_size(TABLET)
    page.goto(report.as_uri())
    assert page.inner_text("h1") == HOSTILE["name"]
    assert page.inner_text(".description") == HOSTILE["description"]
    assert page.locator(".figures bdi").all_inner_texts() == [MARKUP, "__proto__"]

    page.locator(".fights a").first.press("Enter")
    page.wait_for_selector("#stage .token")
    page.keyboard.press("End")
    assert page.locator("#roster .name").all_inner_texts() == [MARKUP, "__proto__"]
    assert f"{MARKUP} attacks __proto__ with <u>" in page.inner_text("#log")
    assert page.locator("img, u").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == TABLET["width"]

    page.click(".back")
    page.wait_for_selector("#report")
    assert page.locator("#stage *").count() == 0


def test_a_squeezed_creature_is_drawn_in_the_square_that_it_fills(page, tmp_path):
    party = [{"from": "ogre", "at": [2, 1], "fixed_initiative": 20}]
    foes = [{"from": "ogre", "name": "Other", "at": [7, 0], "speed": 0}]
    rows = ["..###....", ".........", "..###...."]
    document = {"ruleset": "srd52", "map": rows, "sides": {"party": party, "foes": foes}}
    (tmp_path / "corridor.yaml").write_text(json.dumps(document))
    output_of("replay", tmp_path / "corridor.yaml", "-o", tmp_path / "fight.html")
    page.goto((tmp_path / "fight.html").as_uri())
    squeezed, whole = (page.locator(f'.token[data-creature="{n}"] .body') for n in (0, 1))
    assert squeezed.bounding_box()["width"] == pytest.approx(whole.bounding_box()["width"] / 2, 0.1)
