from collections import Counter
from pathlib import Path

import pytest

from estoc.app.reference import reference_page
from support.command import json_of, output_of, refusal_of

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("subject", ["rules", "rulings", "scenarios", "agents", "creatures"])
def test_every_entry_has_an_id_and_a_name_and_is_in_the_table(subject):
    rows = json_of("list", subject, "--ruleset", "cardenveil")
    words = output_of("list", subject).split()
    assert len({row["id"] for row in rows}) == len(rows) > 1
    assert all(row["name"] and row["id"] in words for row in rows)


def test_rules_come_in_the_numbers_of_the_book():
    kinds = Counter(rule["kind"] for rule in json_of("list", "rules"))
    book = {
        "action": 2,
        "bonus_action": 12,
        "reaction": 10,
        "weapon": 31,
        "condition": 36,
        "damage_type": 13,
        "area": 6,
        "combination": 10,
        "npc_action": 7,
    }
    assert {kind: kinds[kind] for kind in book} == book


def test_a_ruling_shows_its_default_its_values_and_its_origin():
    rulings = {ruling["id"]: ruling for ruling in json_of("list", "rulings")}
    divisor = rulings["parry_divisor"]
    assert (divisor["default"], divisor["origin"]) == (2, "author")
    assert 3 in divisor["values"]


def test_a_plugin_adds_its_rules_for_that_command_only(tmp_path):
    plugin = tmp_path / "omens.py"
    plugin.write_text("def register(extension):\n    extension.add_condition('doomed')\n")

    def rules(*flags):
        return {rule["id"] for rule in json_of("list", "rules", *flags)}

    assert rules("--plugin", plugin) - rules() == {"doomed"}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("", "rulings"), ("weapons", "rulings"), ("agents --ruleset cardenvale", "cardenveil")],
)
def test_bad_input_is_refused(arguments, cause):
    assert cause in refusal_of("list", *arguments.split())


def test_the_reference_page_is_current():
    page = (ROOT / "docs" / "reference.md").read_text("utf-8")
    assert page == reference_page(), "run `make reference`"
