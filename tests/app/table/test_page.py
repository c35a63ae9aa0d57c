"""The table in headless Chromium, against `estoc serve`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from support.browser import TABLET
from support.served import PEOPLE, Fight
from support.table_page import place_of, settled, spot, visit

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect
expect.set_options(timeout=30_000)

MARKUP = "<img src=x onerror=alert(1)>"
LAIR = {
    "ruleset": "srd52",
    "name": "A small lair",
    "map": "##########\n#........#\n#........#\n#........#\n#........#\n##########",
    "sides": {
        "party": [{"from": "wizard-11", "name": "Wizard", "at": [3, 2], "current_hp": 50}],
        "foes": [{"from": "adult-red-dragon", "name": "Dragon", "at": [5, 1]}],
    },
}


def upload(page, server, document):
    page.goto(f"{server.url}/#/")
    content = json.dumps(document).encode()
    file = {"name": "a.json", "mimeType": "application/json", "buffer": content}
    page.locator("input[type=file]").set_input_files(file)


def test_a_fight_is_played_to_its_end_through_a_reaction_and_a_legendary_action(page, server):
    upload(page, server, LAIR)
    page.get_by_label("Dragon", exact=True).select_option("person")
    page.get_by_label("Seed").fill("3")
    page.get_by_role("button", name="Start the fight").click()
    taken, attack = set(), page.locator(".menu [data-verb=attack]")
    while (kind := settled(page)) != "over":
        actor = page.locator(".menu h2").inner_text()
        if kind in ("reaction", "special") and kind not in taken:
            taken.add(kind)
            page.locator(".menu .option").first.click()
        elif kind == "turn" and (actor == "Wizard" or "special" not in taken):
            page.keyboard.press("e")
        elif kind == "turn" and "reaction" not in taken and attack.count():
            attack.first.click()
        else:
            page.keyboard.press("l")
    assert taken == {"reaction", "special"}
    expect(page.locator(".menu h2")).to_contain_text("foes", ignore_case=True)
    expect(page.locator(".log .kind-react").first).to_contain_text("Wizard")
    expect(page.locator(".log")).to_contain_text("legendary")


def test_a_click_moves_and_attacks_and_undo_takes_both_back(page, server, api):
    fight = Fight(api, seats=PEOPLE)
    visit(page, server, fight)
    page.locator("[data-group=action] .missing summary").click()
    expect(page.locator("[data-group=action] dl")).to_contain_text("No valid target in range")
    page.mouse.move(*spot(page, 3, 3))
    expect(page.locator(".aim-note")).to_have_text("8 cells")
    page.mouse.click(*spot(page, 3, 3))
    while settled(page) == "reaction":
        page.keyboard.press("e")
    assert place_of(fight, "Duellist") == [3, 3]
    page.mouse.click(*spot(page, 2, 3))
    while settled(page) == "detail":
        page.locator(".menu .option").first.click()
    expect(page.locator(".log")).to_contain_text("Rapier")
    while fight.fetched()["can_undo"]:
        page.keyboard.press("Control+z")
        settled(page)
    assert place_of(fight, "Duellist") == [11, 4]
    expect(page.locator(".log")).not_to_contain_text("declares")


def test_advice_is_shown_and_never_as_a_certainty(page, server, api):
    def after_2000_defeats(route):
        advice = route.fetch(post_data=route.request.post_data_json | {"milliseconds": 50}).json()
        plan = advice["plans"][0] | {"win_chance": 0, "interval": [0, 0.0019]}
        route.fulfill(json=advice | {"plans": [plan], "fights": 2000})

    visit(page, server, Fight(api, seats=PEOPLE))
    page.route("**/api/**/advice*", after_2000_defeats, times=1)  # the page outlives the test
    page.keyboard.press("a")
    expect(page.get_by_text("0\N{EN DASH}1%")).to_be_visible(timeout=30_000)


def test_an_area_is_previewed_and_aimed_by_keyboard(page, server, api):
    fight = Fight(api, LAIR, seats=PEOPLE)
    while (fight.decision["kind"], fight.decision["actor"]) != ("turn", "Wizard"):
        fight.take(verb="pass")
    visit(page, server, fight)
    while "Lightning Bolt" not in page.evaluate("document.activeElement.textContent"):
        page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    assert settled(page) == "detail"
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    assert settled(page) == "area"
    expect(page.locator(".aim-note")).to_have_text("Catches: Dragon")
    expect(page.locator(".highlight-area")).to_have_count(1)
    page.keyboard.press("Space")
    expect(page.locator(".log")).to_contain_text("Lightning Bolt")


def test_a_position_is_asked_again_after_a_wall(page, server, api):
    fight = Fight(api, seats=PEOPLE)
    visit(page, server, fight)
    page.keyboard.press("c")
    page.get_by_role("button", name="Pick on the map").click()
    page.mouse.click(*spot(page, 0, 0))
    expect(page.locator("#toast")).to_have_text("Duellist does not fit there.")
    page.mouse.click(*spot(page, 9, 4))
    expect(page.locator(".log")).to_contain_text("Correction: Duellist is at")


def test_all_pass_goes_on_after_an_agent_s_answer(page, server, api):
    seats = PEOPLE | {"Torvald": {"player": "brute"}}
    fight = Fight(api, "dragon-lair", seats=seats).until("reaction", "Maud")
    asked = fight.decision["prompt"]
    visit(page, server, fight)
    page.keyboard.press("t")
    expect(page.locator(".menu .prompt")).not_to_have_text(asked)
    settled(page)
    assert fight.fetched()["decision"]["prompt"] != asked
    assert fight.fetched()["revision"] > fight.state["revision"] + 2


def test_dice_are_typed_and_taken_back_by_keyboard(page, server, api):
    """A Champion has advantage on Initiative, so its first roll takes two dice."""
    visit(page, server, Fight(api, "srd52-ogres", seats=PEOPLE, dice="everyone"))
    page.keyboard.type("4\n")
    expect(page.locator(".menu .hint")).to_have_text("Just entered: 4")
    for keys, dice in (("17\n", 2), ("l", 3), ("u", 2)):
        page.keyboard.type(keys)
        settled(page)
        expect(page.locator(".log .die")).to_have_count(dice)
    expect(page.locator(".log .die")).to_have_text(["4", "17"])


def test_the_setup_shows_the_zones_and_a_map_s_picture_is_not_sent(page, server):
    page.goto(f"{server.url}/#/scenarios/dragon-lair")
    expect(page.locator(".legend")).to_contain_text("Burning")
    page.goto(f"{server.url}/#/")
    # Made in the page, which spares sending them to it.
    drop = """([name, start, end]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([start, "A".repeat(7e6), end], name));
        document.querySelector(".drop").dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }"""
    size = {"map_origin": {"x": 0, "y": 0}, "map_size": {"x": 12, "y": 9}, "pixels_per_grid": 70}
    drawn = {"format": 0.3, "resolution": size, "line_of_sight": [], "portals": [], "image": "|"}
    around = json.dumps(drawn).split("|")
    page.locator(".drop").wait_for()
    page.evaluate(drop, ["hall.json", *around])
    expect(page.locator(".fault")).to_contain_text("6 MB in all")
    page.evaluate(drop, ["hall.dd2vtt", *around])
    expect(page.locator("h1")).to_have_text("hall", ignore_case=True)


def test_a_die_and_a_correction_are_entered_in_french_on_a_tablet(page, server, api):
    fight = Fight(api, "chroniques-ogre", seats=PEOPLE, dice="everyone").until("roll")
    page.set_viewport_size(TABLET)
    assert visit(page, server, fight, "?lang=fr") == "roll"
    page.get_by_role("button", name="Corriger").click()
    page.get_by_label("Points de vie").fill("7")
    page.get_by_role("button", name="Fixer").click()
    expect(page.locator(".cast .active .hp b")).to_have_text("7")
    page.get_by_role("button", name="Fermer").click()
    page.get_by_role("button", name="3", exact=True).click()
    while settled(page) == "roll":
        page.keyboard.type("3\n")
    assert set(page.locator(".log .die").all_inner_texts()) == {"3"}
    assert page.evaluate("document.documentElement.scrollWidth") <= TABLET["width"]


def test_a_name_made_of_markup_stays_text(page, server):
    hero = LAIR["sides"]["party"][0] | {"name": MARKUP}
    sides = {"<b>us</b>": [hero], "foes": LAIR["sides"]["foes"]}
    upload(page, server, LAIR | {"name": MARKUP, "description": MARKUP, "sides": sides})
    expect(page.locator("h1")).to_have_text(MARKUP)
    expect(page.locator(".seat-name").first).to_have_text(MARKUP)
    page.get_by_label("Seed").fill("3")
    page.get_by_role("button", name="Start the fight").click()
    settled(page)
    for place in (".menu h2", ".cast", ".log"):
        expect(page.locator(place)).to_contain_text(MARKUP)
    expect(page.locator(".cast h2").first).to_have_text("<b>us</b>")
    page.get_by_role("button", name="Correct").click()
    expect(page.locator("dialog")).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0
    page.goto(f"{server.url}/#/")
    expect(page.locator(".saved a").first).to_have_text(MARKUP)
    assert page.locator("img").count() == 0


def test_a_fight_reopens_after_the_server_is_killed(page, server, api):
    fight = Fight(api, seats=PEOPLE).until("turn", "Duellist")
    visit(page, server, fight)
    page.get_by_role("button", name="Dodge").click()
    page.mouse.move(0, 0)  # off the option that takes its place, whose hint would show
    settled(page)
    shown = page.locator("main").inner_text()
    server.kill()
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#toast")).to_contain_text("The server does not answer")
    server.start()
    page.reload()
    settled(page)
    assert page.locator("main").inner_text() == shown
    expect(page.locator(".log")).to_contain_text("Dodge")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".log")).not_to_contain_text("Dodge")


def test_the_example_client_is_told_what_the_npc_does(server):
    example = Path(__file__).parents[3] / "examples" / "npc_client.py"
    direct = os.environ | {"no_proxy": "127.0.0.1"}
    command = [sys.executable, example, server.url]
    printed = subprocess.run(command, capture_output=True, text=True, check=True, env=direct).stdout
    assert "Duellist declares" in printed
    assert "> Brune: End turn" in printed


def test_an_altitude_is_corrected_and_shown(page, server):
    wizard = LAIR["sides"]["party"][0] | {"fly": 30, "fixed_initiative": 40}
    upload(page, server, LAIR | {"sides": LAIR["sides"] | {"party": [wizard]}})
    page.get_by_role("button", name="Start the fight").click()
    settled(page)
    page.get_by_role("button", name="Correct").click()
    page.get_by_label("Feet up").fill("40")
    page.locator("form[name=position]").get_by_role("button", name="Move").click()
    expect(page.locator(".cast .active .tags")).to_contain_text("40 ft up")
    expect(page.locator(".token.aloft .altitude")).to_have_text("↑40")
