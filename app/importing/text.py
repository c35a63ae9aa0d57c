"""What an import gave, as data and for the terminal."""

import shlex
from collections.abc import Mapping
from typing import Any

from ...rules.importers.profiles import profile
from ...rules.importers.results import Creature, Imported, Map
from ...rules.language import rendered, tr
from ...rules.naming import local
from ..output import print_table, say, warn

_MOST_DETAILED = 5  # creatures; more are only listed in the table
_MOST_LISTED = 60  # characters of a cell


def import_record(imported: Imported, file: str, output: str | None) -> dict[str, Any]:
    """What `estoc import --json` prints."""
    return {
        "file": file,
        "format": imported.format,
        "ruleset": imported.ruleset,
        "output": output,
        "creatures": [
            profile(each.data, imported.ruleset)
            | {"description": each.data.get("description", "")}
            | _caveats(each)
            for each in imported.creatures
        ],
        "maps": [
            {"name": each.name, "width": len(each.rows[0]), "height": len(each.rows)}
            | {"rows": each.rows}
            | each.lighting
            | _caveats(each)
            for each in imported.maps
        ],
        "failures": [failure._asdict() for failure in imported.failures],
        "warnings": imported.warnings,
    }


def _caveats(part: Creature | Map) -> dict[str, Any]:
    return {
        "not_simulated": list(dict.fromkeys(gap.name for gap in part.gaps)),
        "not_simulated_details": [gap._asdict() for gap in part.gaps],
        "assumed": part.warnings,
    }


def print_import(record: Mapping[str, Any]) -> None:
    creatures, maps = record["creatures"], record["maps"]
    if creatures:
        say(
            tr(
                "{file}: {n:,} creature for {ruleset}.",
                "{file}: {n:,} creatures for {ruleset}.",
                file=record["file"],
                n=len(creatures),
                ruleset=record["ruleset"],
            )
        )
        say()
        _print_creatures(creatures)
    for each in maps:
        say(
            tr(
                "{name}: a map of {width} by {height} cells for {ruleset}.",
                name=each["name"],
                width=each["width"],
                height=each["height"],
                ruleset=record["ruleset"],
            )
        )
    for each in maps + (creatures if len(creatures) <= _MOST_DETAILED else []):
        _print_caveats(each)
    say()
    _print_next_step(record)


def warn_of_failures(record: Mapping[str, Any]) -> None:
    for warning in record["warnings"]:
        warn(tr("Warning: {text}", text=warning))
    for failure in record["failures"]:
        place = tr(" (line {n})", n=failure["line"]) if failure["line"] else ""
        warn(
            tr(
                "Not imported: {name}{place}: {cause}",
                name=failure["name"],
                place=place,
                cause=failure["cause"],
            )
        )


def _print_creatures(creatures: list[dict[str, Any]]) -> None:
    headers = (
        tr("Creature"),
        tr("Attacks"),
        tr("HP"),
        tr("AC"),
        tr("Not simulated"),
        tr("Assumed"),
    )
    rows = []
    for each in creatures:
        attacks = ", ".join(attack["name"] for attack in each["attacks"])
        attacks = attacks if len(attacks) <= _MOST_LISTED else attacks[: _MOST_LISTED - 3] + "..."
        figures = each["hp"], each["ac"] or "-", len(each["not_simulated"]), len(each["assumed"])
        rows.append((each["name"], attacks, *figures))
    print_table(headers, rows, left=2)


def _print_caveats(part: Mapping[str, Any]) -> None:
    if part["not_simulated"]:
        say()
        say(tr("Not simulated in {name}:", name=part["name"]))
    for gap in part["not_simulated_details"]:
        missing = "" if gap["missing"] == "all of it" else f" ({rendered(gap['missing'])})"
        say(f"  {local(gap['name'])}{missing}")
    if part["assumed"]:
        say(tr("Assumed for {name}:", name=part["name"]))
    for text in part["assumed"]:
        say(f"  {rendered(text)}")


def _print_next_step(record: Mapping[str, Any]) -> None:
    if record["output"] is None:
        say(tr("Nothing was written: add -o OUT.yaml."))
        return
    say(
        tr(
            "Wrote {output}, with the text of all that is not simulated. Try: {command}",
            output=record["output"],
            command=shlex.join(["estoc", "simulate", record["output"]]),
        )
    )
