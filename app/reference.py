"""Writes docs/reference.md from the engine's registries: `make reference`."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from pathlib import Path

from ..rules.cardenveil.attacks.armoury import WEAPONS
from ..rules.cardenveil.attacks.damage_types import DAMAGE_TYPES
from ..rules.cardenveil.attacks.properties import GUARD
from ..rules.cardenveil.attacks.weapons import PROPERTIES, VERSATILE, Weapon
from ..rules.loading.library import RULESETS, catalog_of
from .listing.rows import Row, rule_rows, ruling_rows
from .wording import spelled, spelled_choices

_INTRODUCTION = """\
# Reference

`make reference` writes this page from the registries that the engine runs on, which `estoc list`
also reads. Files accept an identifier or the French name, in any case, with or without accents.
Cardenveil's pages are those of the chapter « Actions & combat »."""

_ABOUT_RULINGS = """\
Set a ruling under `rulings:` in a scenario, or with `--ruling NAME=VALUE`. A default whose origin
is `author` comes from the game's other chapters or its author's later rulings; `project` marks
Estoc's own reading."""


def reference_page() -> str:
    contents = "Rulesets: " + ", ".join(f"[`{each}`](#{each})" for each in RULESETS) + "."
    blocks = [_INTRODUCTION, _ABOUT_RULINGS, contents]
    for ruleset in RULESETS:
        blocks += _chapter(ruleset)
    return "\n\n".join(blocks) + "\n"


def _chapter(ruleset: str) -> Iterator[str]:
    catalog = catalog_of(ruleset)
    yield f"## `{ruleset}`"
    if catalog.rulings:
        yield "### Rulings"
        headers = ("Ruling", "Default", "Values", "Origin", "Meaning")
        yield markdown_table(headers, map(_ruling_cells, ruling_rows(catalog)))
    if ruleset == "cardenveil":
        yield "### Weapon table"
        yield markdown_table(
            ("Weapon", "French", "Die", "Damage", "Range", "Properties"),
            map(_weapon_cells, WEAPONS.values()),
        )
    paged = any(rule.page for rule in catalog.rules.values())
    columns = ("Rule", "French", "Page") if paged else ("Rule", "French")
    for kind, rules in groupby(rule_rows(catalog), key=lambda rule: rule["kind"]):
        rows = [(f"`{rule['id']}`", rule["french"], str(rule["page"] or "")) for rule in rules]
        yield f"### Rules of kind `{kind}` ({len(rows)})"
        yield markdown_table(columns, (row[: len(columns)] for row in rows))


def _ruling_cells(ruling: Row) -> Sequence[str]:
    default, values = spelled(ruling["default"]), spelled_choices(ruling["values"])
    return f"`{ruling['id']}`", default, values, ruling["origin"], ruling["summary"]


def _weapon_cells(weapon: Weapon) -> Sequence[str]:
    die = f"d{weapon.sides}"
    if weapon.has(VERSATILE):
        die += f" (d{weapon.two_handed_sides} in two hands)"
    return (
        f"`{weapon.rule.id}`",
        weapon.rule.french,
        die,
        "slashing or piercing" if weapon.has(GUARD) else DAMAGE_TYPES[weapon.damage_type].id,
        f"{weapon.range} m" if weapon.range else "",
        ", ".join(quality.rule.french for quality in PROPERTIES if weapon.has(quality)),
    )


def markdown_table(headers: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = (headers, ["---"] * len(headers), *rows)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(reference_page(), encoding="utf-8")
