"""Writes docs/omissions.md from the bundled content's `not_simulated`: `make reference`."""

import sys
from collections.abc import Iterator
from pathlib import Path

from ..rules import load_scenario, not_simulated
from ..rules.loading.content import bundled_definitions
from ..rules.loading.library import RULESETS
from ..rules.loading.systems import system
from .listing.rows import item_rows
from .reference import markdown_table

_INTRODUCTION = """\
# What the bundled content leaves out

`make reference` writes this page from the `not_simulated` of each bundled creature, spell and
power. Reports repeat those of the creatures in the fight. Ammunition and
whatever acts only outside a fight are left out everywhere, and each ruleset's page lists the rules
that it lacks."""


def omissions_page() -> str:
    blocks = [_INTRODUCTION]
    for ruleset in RULESETS:
        if "d20" not in system(ruleset).reader_class.built_on:
            continue
        blocks.append(f"## `{ruleset}`")
        creatures, powers = list(_creature_rows(ruleset)), list(_power_rows(ruleset))
        if creatures:
            blocks.append(markdown_table(("Creature", "Left out"), creatures))
        if powers:
            blocks.append(markdown_table(("Spell or power", "Left out"), powers))
        items = [(row["name"], row["not_simulated"]) for row in item_rows(ruleset)]
        if lacking := [row for row in items if row[1]]:
            blocks.append(markdown_table(("Item", "Left out"), lacking))
        if not creatures and not powers:
            blocks.append("Nothing: the book has no stat blocks, so its creatures are Estoc's own.")
    return "\n\n".join(blocks) + "\n"


def _creature_rows(ruleset: str) -> Iterator[tuple[str, str]]:
    """As a scenario sees them: with what they inherit, and the spells that they have in part."""
    powers = {name for name, _ in _power_rows(ruleset)}
    for key in bundled_definitions(ruleset, "creatures"):
        sides = {
            name: [{"from": key, "name": name, "at": [x, 0]}] for name, x in (("A", 0), ("B", 6))
        }
        scenario = load_scenario({"ruleset": ruleset, "map": "............\n" * 6, "sides": sides})
        gaps = [gap for gap in not_simulated(scenario) if gap["creature"] == "A"]
        cells = [
            _cell(gap["name"], "in part" if gap["name"] in powers else gap["missing"])
            for gap in gaps
        ]
        if cells:
            yield f"`{key}`", "; ".join(cells)


def _cell(name: str, missing: str) -> str:
    return f"{name} ({missing})" if missing else name


def _power_rows(ruleset: str) -> Iterator[tuple[str, str]]:
    everything = bundled_definitions(ruleset, "spells") | bundled_definitions(ruleset, "powers")
    for table in sorted(
        (each.value for each in everything.values()), key=lambda t: t["name"].value
    ):
        if "not_simulated" in table:
            yield table["name"].value, table["not_simulated"].value


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(omissions_page(), encoding="utf-8")
