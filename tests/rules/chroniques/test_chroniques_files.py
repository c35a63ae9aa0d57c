"""The keys that Chroniques adds to a file, and its bundled creatures."""

import re
from pathlib import Path

import pytest

from estoc.rules import InputError, load_scenario
from estoc.rules.loading.library import bundled_creatures, catalog_of
from support.d20_table import SWORD, D20Table, hero, monster

PAGE = Path(__file__).parents[3] / "docs" / "chroniques.md"
PARRY = {"name": "Parry", "when": "hit", "effects": {"reduce": 2}}


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ({"held": ["swrod"]}, "Sword"),
        ({"attacks": ["long bow", "dagger"], "held": ["long bow", "dagger"]}, "too few hands"),
        ({"attacks": ["long bow"], "shield": True}, "Long bow takes two hands"),
        ({"held": ["sword"], "dropped": ["sword"]}, "both held and dropped"),
        ({"attacks": [SWORD | {"critical": 19}]}, "`critical` has no meaning"),
        ({"legendary_actions": 2}, "`legendary_actions` has no meaning"),
        ({"powers": [PARRY]}, "Parry: a power used out of turn"),
    ],
)
def test_a_sheet_that_cannot_be_played_is_refused(sheet, cause):
    with pytest.raises(InputError, match=cause):
        D20Table([hero(**sheet)], [monster()], ruleset="chroniques")


@pytest.mark.parametrize("key", [creature["id"] for creature in bundled_creatures("chroniques")])
def test_a_bundled_creature_starts_able_to_attack(key):
    table = D20Table([hero(base=key, at=(4, 4))], [monster(at=(3, 4))], ruleset="chroniques")
    assert table.offers("attack")


def test_the_page_has_a_working_example_and_names_every_ruling(tmp_path):
    page = PAGE.read_text(encoding="utf-8")
    path = tmp_path / "example.yaml"
    path.write_text(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1], encoding="utf-8")
    assert load_scenario(path).ruleset == "chroniques"
    assert [name for name in catalog_of("chroniques").rulings if f"`{name}`" not in page] == []
