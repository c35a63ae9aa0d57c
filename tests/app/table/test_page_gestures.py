"""One gesture gives one answer, whatever the network and the other screens do.

Each event carries its own time, so that a busy machine cannot stretch a double click.
"""

import time
from contextlib import contextmanager

import pytest

from support.served import PEOPLE, Fight
from support.table_page import place_of, settled, spot, visit

expect = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed").expect
expect.set_options(timeout=30_000)

TWO_FRAMES = "new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))"


def field(*ogre):
    party = [
        {"from": "wizard-5", "name": "Wizard", "at": [1, 1]},
        {"from": "fighter-5", "name": "Fighter", "at": [2, 1]},
    ]
    foes = [{"from": "ogre", "name": "Ogre", "at": list(ogre)}]
    return {"ruleset": "srd52", "map": ["." * 14] * 5, "sides": {"party": party, "foes": foes}}


def turn_of(api, name, document=None):
    fight = Fight(api, document or field(11, 2), seats=PEOPLE)
    while (fight.decision["kind"], fight.decision["actor"]) != ("turn", name):
        fight.take(verb="pass")
    return fight


def played(page, fight):
    settled(page)
    return fight.fetched()["revision"] - fight.state["revision"]


def followed(page, fight):
    expect(page.locator(".fight-page")).to_have_attribute(
        "data-revision", str(fight.state["revision"])
    )


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@contextmanager
def slow_reply(page, action="choices"):
    held, pattern = {}, f"**/api/**/{action}*"
    page.route(pattern, lambda route: held.update(route=route), times=1)
    with page.expect_request(pattern):
        yield
    while not held:
        page.evaluate("0")  # lets Playwright hear of the request
    held["route"].continue_()


class Hand:
    """`after` is the seconds since its last gesture. By default it has had a good look."""

    def __init__(self, page):
        self.page, self.tab, self.time = page, page.context.new_cdp_session(page), 0

    def _send(self, method, events, after, **shared):
        # Chromium may drop input until a new page has had a frame.
        self.page.evaluate(TWO_FRAMES)
        self.time = max(self.time, time.time()) + 1 if after is None else self.time + after
        for event in events:
            self.tab.send(f"Input.{method}", event | shared | {"timestamp": self.time})

    def click(self, point, after=None, count=1):
        events = [{"type": "mousePressed"}, {"type": "mouseReleased"}]
        shared = {"button": "left", "clickCount": count}
        self._send("dispatchMouseEvent", events, after, x=point[0], y=point[1], **shared)

    def tap(self, point, after=None):
        fingers = [{"x": point[0], "y": point[1]}]
        events = [
            {"type": "touchStart", "touchPoints": fingers},
            {"type": "touchEnd", "touchPoints": []},
        ]
        self._send("dispatchTouchEvent", events, after)

    def press(self, key, after=None, repeat=False):
        text = "\r" if key == "Enter" else key
        events = [{"type": "keyDown", "text": text, "autoRepeat": repeat}, {"type": "keyUp"}]
        self._send("dispatchKeyEvent", events, after, key=key)


@pytest.fixture
def hand(page):
    page.goto("about:blank")  # the last test's gestures were dated ahead
    hand = Hand(page)
    yield hand
    hand.tab.detach()


@pytest.mark.parametrize("control", ["End turn", "a die"])
def test_a_reply_between_two_clicks_leaves_the_next_prompt_unanswered(
    page, server, api, hand, control
):
    is_die = control == "a die"
    fight = Fight(api, field(11, 2), seats=PEOPLE, dice="everyone" if is_die else "table")
    visit(page, server, fight)
    point = centre(page.locator(".faces button" if is_die else "[data-verb=pass]").first)
    hand.click(point)
    assert played(page, fight) == 1
    hand.click(point, after=0.15)  # as a browser that does not count them
    hand.click(point, after=0.65, count=2)  # as a system that is set to slow double clicks
    assert played(page, fight) == 1
    hand.click(point)
    assert played(page, fight) == 2


def test_a_held_or_bouncing_key_answers_once_and_another_key_is_not_held_up(
    page, server, api, hand
):
    fight = turn_of(api, "Wizard")
    visit(page, server, fight)
    hand.press("e")
    assert played(page, fight) == 1
    hand.press("e", after=0.1)
    assert played(page, fight) == 1
    hand.press("u", after=0.01)
    assert played(page, fight) == 2
    page.get_by_role("button", name="Fireball").focus()
    hand.press("Enter")
    assert played(page, fight) == 3
    hand.press("Enter", repeat=True)
    assert played(page, fight) == 3


def test_a_second_click_that_is_made_as_a_slow_reply_comes_is_dropped(page, server, api, hand):
    fight = turn_of(api, "Wizard")
    visit(page, server, fight)
    point = centre(page.locator("[data-verb=pass]"))
    with slow_reply(page):
        hand.time = time.time()
        hand.click(point, after=0)
        page.wait_for_timeout(700)  # at least: longer than any double click
    assert played(page, fight) == 1
    hand.click(point, after=0.8)
    assert played(page, fight) == 1


@pytest.mark.parametrize(("action", "name"), [("choices", "3"), ("undo", "Undo")])
def test_clicking_again_while_the_server_is_silent_adds_nothing(
    page, server, api, hand, action, name
):
    fight = Fight(api, "srd52-ogres", seats=PEOPLE, dice="everyone")
    for face in (5, 6) if action == "undo" else ():
        fight.do("choices", option=face)
    visit(page, server, fight)
    point = centre(page.get_by_role("button", name=name, exact=True))
    with slow_reply(page, action):
        hand.click(point)
        hand.click(point)
    assert played(page, fight) == 1


def test_a_click_for_pause_does_not_give_the_next_turn_away(page, server, api, hand):
    fight = turn_of(api, "Ogre")
    fight.do("settings", seats={"Ogre": {"player": "brute"}})
    with slow_reply(page, "play"):
        page.goto(f"{server.url}/#/fights/{fight.state['id']}")
        box = page.get_by_role("button", name="Pause").bounding_box()
        hand.time = time.time()
    assert played(page, fight) == 1
    hand.click((box["x"] + box["width"] - 20, box["y"] + box["height"] / 2), after=0)
    assert played(page, fight) == 1


def test_enter_twice_on_fireball_burns_the_enemy_alone(page, server, api, hand):
    fight = turn_of(api, "Wizard", field(5, 2))
    visit(page, server, fight)
    page.get_by_role("button", name="Fireball").focus()
    hand.press("Enter")
    expect(page.locator(".aim-note")).to_have_text("Catches: Ogre")
    hand.press("Enter")
    assert played(page, fight) == 2
    hurt = [each["name"] for each in fight.fetched()["creatures"] if each["hp"] < each["max_hp"]]
    assert hurt == ["Ogre"]


def test_enter_casts_nothing_where_every_aim_catches_a_friend(page, server, api, hand):
    fight = turn_of(api, "Wizard", field(3, 1) | {"map": ["." * 5] * 3})
    visit(page, server, fight)
    page.get_by_role("button", name="Fireball").focus()
    hand.press("Enter")
    expect(page.locator(".aim-note")).to_contain_text("Catches its own side: Wizard, Fighter")
    hand.press("Enter")
    assert played(page, fight) == 1


def test_a_tap_on_an_enemy_previews_and_a_second_attacks(page, server, api, hand):
    fight = turn_of(api, "Fighter", field(3, 1))
    visit(page, server, fight)
    hand.tap(spot(page, 3, 1))
    expect(page.locator(".aim-note")).to_contain_text("Again to confirm")
    expect(page.locator(".aim-note")).to_contain_text("Ogre")
    assert played(page, fight) == 0
    hand.tap(spot(page, 3, 1))
    expect(page.locator(".fight-page")).not_to_have_attribute(
        "data-revision", str(fight.state["revision"])
    )
    assert played(page, fight) == 1


def test_pick_on_the_map_outlasts_another_screen_s_turn(page, server, api, hand):
    fight = turn_of(api, "Wizard")
    visit(page, server, fight)
    page.keyboard.press("c")
    page.get_by_role("button", name="Pick on the map").click()
    fight.take(verb="pass")
    followed(page, fight)
    expect(page.locator(".aim-note")).to_contain_text("Click where this creature is: Wizard")
    fight.take(verb="pass")  # and one that this screen has not heard of yet
    hand.click(spot(page, 5, 3))
    expect(page.locator(".log")).to_contain_text("Correction: Wizard is at")
    settled(page)
    hand.click(spot(page, 5, 3), after=0.1, count=2)
    assert played(page, fight) == 1
    assert [place_of(fight, name) for name in ("Wizard", "Fighter")] == [[5, 3], [2, 1]]


def test_a_click_for_an_aim_that_was_taken_back_elsewhere_moves_nobody(page, server, api, hand):
    fight = turn_of(api, "Wizard")
    fight.take(label="Fireball")
    visit(page, server, fight)
    fight.do("undo")
    followed(page, fight)
    hand.click(spot(page, 5, 3))
    assert played(page, fight) == 0
    expect(page.locator(".aim-note")).to_contain_text("Again to confirm")


def test_a_typed_die_outlasts_a_correction_and_never_goes_to_another_roll(page, server, api, hand):
    fight = Fight(api, field(11, 2), seats=PEOPLE, dice="everyone")
    visit(page, server, fight)
    page.keyboard.type("1")
    fight.do("corrections", kind="hp", creature="Ogre", hp=9)
    followed(page, fight)
    page.keyboard.type("2")
    expect(page.get_by_label("Face rolled")).to_have_value("12")
    fight.do("choices", option=0)
    followed(page, fight)
    for key in ("7", "Enter"):
        hand.press(key)
    assert played(page, fight) == 0
    expect(page.get_by_label("Face rolled")).to_have_value("")


def test_dice_typed_ahead_of_a_slow_server_are_all_entered(page, server, api, hand):
    """A Champion has advantage on Initiative, so its first roll takes two dice."""
    visit(page, server, Fight(api, "srd52-ogres", seats=PEOPLE, dice="everyone"))
    with slow_reply(page):
        page.keyboard.type("4\n17\n1")
    expect(page.locator(".log .die")).to_have_text(["4", "17"])
    expect(page.get_by_label("Face rolled")).to_have_value("1")


def test_open_forms_keep_what_was_typed_and_undo_nobody_s_change(page, server, api, hand):
    fight = turn_of(api, "Wizard")
    visit(page, server, fight)
    page.keyboard.press("c")
    page.get_by_label("Hit points").fill("7")
    page.get_by_role("button", name="Add").click()
    expect(page.locator("dialog .held")).to_have_count(1)
    expect(page.get_by_label("Hit points")).to_have_value("7")
    page.get_by_role("button", name="Close").click()
    page.get_by_role("button", name="Players").click()
    fight.state = fight.fetched()
    fight.do("settings", seats={"Ogre": {"player": "brute"}})
    page.get_by_label("Fighter", exact=True).select_option("tactician")
    page.get_by_role("button", name="Apply").click()
    expect(page.locator("dialog")).to_have_count(0)
    players = [each["seat"]["player"] for each in fight.fetched()["creatures"]]
    assert players == ["person", "tactician", "brute"]
