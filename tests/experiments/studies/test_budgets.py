import re
from collections import Counter
from pathlib import Path

import pytest

from estoc.experiments.studies.budgets import XP, XP_BUDGETS, Budget, invent_encounter
from estoc.rules.loading.library import bundled_creatures

SRD = Path(__file__).parents[4] / "shared" / "data" / "srd52"
needs_the_book = pytest.mark.skipif(not SRD.is_dir(), reason="the SRD's text is not here")
# For four characters.
BUDGETS = {1: (200, 300, 400), 5: (2000, 3000, 4400), 11: (7600, 11600, 16400)}


@pytest.mark.parametrize("level", BUDGETS)
def test_an_encounter_spends_nearly_all_of_its_budget_and_no_more(level):
    for difficulty, xp in zip(("low", "moderate", "high"), BUDGETS[level], strict=True):
        bands = set()
        for seed in range(30):
            sides = invent_encounter(Budget(level, difficulty), seed)["sides"]
            band = Counter(each["from"] for each in sides["foes"])
            assert 0.9 * xp <= sum(XP[key] * count for key, count in band.items()) <= xp
            assert len(band) <= 3
            assert band.total() <= 8
            assert [each["from"].split("-")[1] for each in sides["party"]] == [str(level)] * 4
            bands.add(frozenset(band.items()))
        assert len(bands) > 12


def test_every_monster_with_a_price_is_bundled():
    assert set(XP) <= {each["id"] for each in bundled_creatures("srd52")}


@needs_the_book
def test_budgets_are_the_books():
    text = (SRD / "10_gameplay_toolbox.md").read_text("utf-8").partition("Table: XP Budget")[2]
    rows = re.findall(r"^\| (\d+) +\| ([\d,]+) +\| ([\d,]+) +\| ([\d,]+) +\|$", text, re.MULTILINE)
    table = {int(level): tuple(int(xp.replace(",", "")) for xp in row) for level, *row in rows[:20]}
    assert {level: table[level] for level in XP_BUDGETS} == XP_BUDGETS


@needs_the_book
def test_prices_are_the_books():
    text = (SRD / "13_monsters_az.md").read_text("utf-8")
    for key, xp in XP.items():
        block = rf"^#+ {key.replace('-', ' ')}\s*$.*?\(XP ([\d,]*\d)"
        found = re.search(block, text, re.IGNORECASE | re.MULTILINE | re.DOTALL)
        assert int(found[1].replace(",", "")) == xp, key
