import copy
import json
from collections import Counter
from pathlib import Path

import pytest

from estoc.app.replay.record import record_of
from estoc.app.replay.record_schema import checked
from estoc.app.replay.supplies import cards_aside, supplies
from estoc.app.replay.view import initials, view_of
from estoc.rules import Battle, InputError, load_battle, load_scenario, save_battle
from estoc.rules.language import speaking
from support.replays import played
from support.scenario_files import play_on

FIXTURE = json.loads((Path(__file__).parent / "fixtures/record-format-1.json").read_text("utf-8"))
ONE_OF_EACH = ["sea-cave", "srd52-ford", "srd35-crypt", "chroniques-ambush"]

# These are shown under their power's name, or with a count.
NAMED_OTHERWISE = [
    "boon",
    "charges",
    "bane",
    "charges",
    "marks",
    "bolstered",
    "hampered",
    "radiating",
    "conjured_weapon",
]


def apply(state, changes):
    state |= {key: value for key, value in changes.items() if key != "creatures"}
    for name, look in changes.get("creatures", {}).items():
        state["creatures"][name] |= look


def moments(record):
    """Each event, with the state that the format says it leaves."""
    state = copy.deepcopy(record["start"])
    for event in record["events"]:
        apply(state, event.get("changes", {}))
        yield event, state
    apply(state, record["now"])
    yield {"kind": "now"}, state


@pytest.mark.parametrize("scenario", ONE_OF_EACH)
def test_the_state_at_each_event_is_the_one_that_the_event_tells(scenario):
    battle = played(scenario, agent="tactician")
    record, checks = record_of(battle), Counter()
    assert checked(json.loads(json.dumps(record)), "file") == json.loads(json.dumps(record))
    for event, state in moments(record):
        looks, kind = state["creatures"], event["kind"]
        checks[kind] += 1
        if kind == "damage":
            assert max(0, looks[event["target"]]["hp"]) == max(0, event["against"])
        elif kind == "move" and looks[event["actor"]]["status"] == "standing":
            assert looks[event["actor"]]["at"] == event["cells"][-1]
        elif kind == "status":
            assert looks[event["actor"]]["status"] == event["detail"]
        elif kind == "effect" and "cells" in event:
            cells = [y * record["map"]["width"] + x for x, y in event["cells"]]
            assert cells in [zone["cells"] for zone in state["zones"]]
        elif kind == "effect" and event["rule"] not in NAMED_OTHERWISE:
            assert event["rule"] in looks[event["target"]]["conditions"]
    assert min(checks[kind] for kind in ("damage", "move", "status")) > 0
    for name, creature in battle.roster().items():
        assert (looks[name]["status"], *looks[name]["at"]) == (creature.status, *creature.at)


def test_a_card_is_in_hand_from_its_draw_to_its_play():
    seen = Counter()
    for event, state in moments(record_of(played("dragon-lair"))):
        if event.get("rule") == "cards" and "no card" not in event["detail"]:
            verb, cards = event["detail"].split(" ", 1)
            seen[verb] += 1
            for rank, _, suit in (card.split() for card in cards.split(" + ")):
                code = (rank if rank.isdigit() else rank[0]) + suit[0].upper()
                assert (code in state["creatures"][event["actor"]]["cards"]) == (verb == "draws")
    assert seen["draws"] > seen["plays"] > 0


def test_spell_slots_run_down_as_they_are_paid():
    left = {"slots_1": 4, "slots_2": 3, "slots_3": 2}  # a level-5 wizard's, in the book
    for event, state in moments(record_of(played("srd52-ogres"))):
        if (event["kind"], event.get("actor")) == ("pay", "Wizard") and event["detail"] in left:
            left[event["detail"]] -= 1
        shown = {name: count for name, count, _ in state["creatures"]["Wizard"]["resources"]}
        assert {name: shown[name] for name in left} == left
    assert sum(left.values()) < 9


def test_a_level_11_fighter_starts_with_the_books_uses():
    record = record_of(Battle(load_scenario("srd52-red-dragon")))
    most = {name: most for name, _, most in record["start"]["creatures"]["Fighter"]["resources"]}
    assert [most[name] for name in ("second_wind", "action_surge", "indomitable")] == [4, 1, 1]


def test_a_saved_battle_gives_the_record_of_the_battle(tmp_path):
    battle = play_on(Battle(load_scenario("dragon-lair"), 2, events=True), 40)
    save_battle(battle, tmp_path / "save.json")
    assert record_of(load_battle(tmp_path / "save.json")) == record_of(battle)
    assert record_of(battle)["result"] is None


def test_a_battle_without_events_shows_the_present():
    battle = play_on(Battle(load_scenario("duel"), 2), 30)
    ((_, state),) = moments(record_of(battle))
    shown = {name: (*look["at"], look["hp"]) for name, look in state["creatures"].items()}
    assert shown == {name: (*each.at, each.hp) for name, each in battle.roster().items()}


def test_format_1_opens_in_both_languages():
    record = checked(FIXTURE, "fixture")
    assert view_of(record)["result"] == "Won by party: a side had nobody left standing"
    with speaking("fr"):
        view = view_of(record)
    assert view["result"] == "Victoire des héros : un camp n'avait plus personne debout"
    assert [creature["label"] for creature in view["creatures"]] == ["Alix", "Loup"]


def test_a_record_is_shown_without_its_rules():
    gone = json.loads(json.dumps(FIXTURE).replace('"slashing"', '"a_rule_since_removed"'))
    gone |= {"ruleset": "unheard-of", "scenario": {}}
    assert view_of(checked(gone, "file"))["steps"] == view_of(FIXTURE)["steps"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 2}, "in format 2, and this Estoc reads format 1"),
        ({"sides": ["one"]}, "`sides.1`"),
        ({"events": [{"kind": "move", "cells": [["x", 1]]}]}, "`events.0.cells.0.0`"),
        ({"events": [{"kind": "note", "changes": {"creatures": {"Nobody": {}}}}]}, "`events.0"),
        ({"start": FIXTURE["start"] | {"creatures": {"Alix": {}, "Wolf": {}}}}, "`start`"),
        ({"map": FIXTURE["map"] | {"heights": []}}, "`map.heights`"),
    ],
)
def test_a_later_or_damaged_record_is_refused(change, cause):
    with pytest.raises(InputError, match=r"^file: ") as caught:
        checked(FIXTURE | change, "file")
    assert cause in str(caught.value)


def test_no_two_tokens_bear_the_same_letters():
    names = ["Maud", "Mage", "Goblin 1", "Ghoul 1", "Winter wolf", "?", "!", "x"]
    assert initials(names) == ["Ma", "Mg", "G1", "Gh1", "WW", "?", "?2", "X"]


def test_a_record_follows_a_carried_light():
    hero = {"name": "Hero", "at": [0, 0], "hp": 9, "light": "candle", "fixed_initiative": 20}
    sides = {"party": [hero], "foes": [{"name": "Foe", "at": [7, 0], "hp": 9}]}
    document = {"ruleset": "srd52", "map": "........", "sides": sides}
    assert "light" not in record_of(Battle(load_scenario(document), 1, events=True))["start"]
    battle = Battle(load_scenario(document | {"light": "dark"}), 1, events=True)
    for wanted in (lambda option: option.verb == "move", lambda option: option.cell == (3, 0)):
        battle.choose([*map(wanted, battle.decision.options)].index(True))
    record = record_of(battle)
    assert record["start"]["light"] == [["bright", 2], ["dim", 1], ["dark", 5]]
    changes = [event.get("changes", {}) for event in record["events"]] + [record["now"]]
    (*_, latest) = [each["light"] for each in changes if "light" in each]
    assert latest == [["dark", 1], ["dim", 1], ["bright", 3], ["dim", 1], ["dark", 2]]


def test_tokens_and_cards_set_aside_are_shown():
    fields = {"crystallised_cards": 12 | 12 << 6, "stored_cards": 1 << 14, "blocked_cards": 1 << 51}
    assert cards_aside(fields)["cards_aside"] == [
        ["QS", "crystallised"],
        ["QS", "crystallised"],
        ["2H", "stored"],
        ["KC", "blocked"],
    ]
    battle = Battle(load_scenario("duel"))
    fields = {
        field: battle.numbers[address]
        for address, (owner, field) in enumerate(battle.scenario.field_names)
        if owner == "Brune"
    }
    assert ("strength_token", 3, 3) in supplies(battle, battle.creatures[0], fields)
