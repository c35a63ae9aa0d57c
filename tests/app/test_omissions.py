"""What the bundled content leaves out, in the manual and in reports."""

from pathlib import Path

from estoc.app.gaps_report import warning_lines
from estoc.app.omissions import omissions_page
from estoc.rules import load_scenario, not_simulated


def fight(*party):
    foes = [{"from": "ankheg", "name": name, "at": [x, 0]} for name, x in (("Ur", 3), ("Og", 6))]
    sides = {"party": [each | {"at": [0, 0]} for each in party], "foes": foes}
    return load_scenario({"ruleset": "srd52", "map": "........\n" * 4, "sides": sides})


def test_the_page_is_current():
    page = Path(__file__).parents[2] / "docs" / "omissions.md"
    assert page.read_text("utf-8") == omissions_page(), "run `make reference`"


def test_a_spells_omission_goes_with_the_spell():
    gaps = not_simulated(fight({"from": "wizard-11", "spells": ["mislead", "fireball"]}))
    own = [(gap["name"], gap["missing"]) for gap in gaps if gap["creature"] == "Wizard"]
    assert own == [("Mislead", "the double, and the attacks that it might draw")]


def test_creatures_that_lack_the_same_share_a_line():
    lines = warning_lines(fight({"from": "wizard-1"}))
    assert lines[1:] == ["  Ur, Og: the tunnel that it leaves"]
