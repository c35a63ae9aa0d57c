"""`estoc list`: what the engine knows, read from the registries that it runs on."""

from enum import StrEnum
from typing import Annotated, Any

import typer

from ..options import DEFAULT_RULESET, JsonFlag, PluginOptions
from ..output import print_json


class Subject(StrEnum):
    RULES = "rules"
    RULINGS = "rulings"
    SCENARIOS = "scenarios"
    AGENTS = "agents"
    CREATURES = "creatures"
    ITEMS = "items"


_COLUMNS = {
    Subject.RULES: ("kind", "id", "french", "page"),
    Subject.RULINGS: ("id", "default", "values", "origin", "summary"),
    Subject.SCENARIOS: ("id", "ruleset", "description"),
    Subject.AGENTS: ("id", "description"),
    Subject.CREATURES: ("id", "name", "ruleset", "cr", "type", "description"),
    Subject.ITEMS: ("id", "name", "rarity"),
}


def listing(
    subject: Annotated[Subject, typer.Argument(help="What to list.")],
    ruleset: Annotated[
        str | None,
        typer.Option(
            metavar="ID",
            help=f"The rule system.  [default: {DEFAULT_RULESET} for rules and rulings, else all]",
        ),
    ] = None,
    cr: Annotated[
        str | None,
        typer.Option(
            metavar="RATING", help="Only creatures of this challenge rating, or range: 1/4, 3-5."
        ),
    ] = None,
    kind: Annotated[
        str | None, typer.Option("--type", metavar="TYPE", help="Only creatures of this type.")
    ] = None,
    name: Annotated[
        str | None,
        typer.Option(metavar="TEXT", help="Only creatures with these words in their name."),
    ] = None,
    plugin: PluginOptions = None,
    as_json: JsonFlag = False,
) -> None:
    """List rules, rulings, scenarios, agents, creatures or items."""
    rows = _rows(subject, ruleset, plugin or [])
    if (cr, kind, name) != (None, None, None):
        from .sifting import sifted

        rows = sifted(rows, subject == Subject.CREATURES, cr, kind, name)
    if as_json:
        print_json(rows)
        return
    from .text import print_listing

    print_listing(rows, _COLUMNS[subject])


def _rows(subject: Subject, ruleset: str | None, plugins: list[str]) -> list[dict[str, Any]]:
    from ...agents.registry import AGENTS
    from ...rules.loading.library import (
        bundled_creatures,
        bundled_days,
        bundled_scenarios,
        catalog_of,
    )
    from .rows import item_rows, rule_rows, ruling_rows

    # For every subject, so that a wrong ruleset or plug-in is never ignored.
    catalog = catalog_of(DEFAULT_RULESET if ruleset is None else ruleset, plugins)
    match subject:
        case Subject.RULES:
            return rule_rows(catalog)
        case Subject.RULINGS:
            return ruling_rows(catalog)
        case Subject.SCENARIOS:
            return bundled_scenarios(ruleset) + bundled_days(ruleset)
        case Subject.CREATURES:
            return bundled_creatures(ruleset)
        case Subject.ITEMS:
            return item_rows(ruleset)
        case Subject.AGENTS:
            return [
                {"id": name, "name": name.capitalize(), "description": description}
                for name, description in AGENTS.items()
            ]
