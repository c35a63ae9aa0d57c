"""The engine's registries as rows, for `estoc list` and the reference page."""

from typing import Any

from ...rules.kernel.state.catalog import Catalog
from ...rules.loading.content import bundled_definitions
from ...rules.loading.library import RULESETS

Row = dict[str, Any]


def rule_rows(catalog: Catalog) -> list[Row]:
    """Grouped by kind, each kind in the order that its rules were registered."""
    return [
        {
            "id": rule.id,
            "name": rule.name,
            "kind": rule.kind,
            "french": rule.french,
            "page": rule.page or None,
        }
        for rule in sorted(catalog.rules.values(), key=lambda rule: (rule.kind, rule.page, rule.id))
    ]


def ruling_rows(catalog: Catalog) -> list[Row]:
    return [
        {
            "id": ruling.id,
            "name": ruling.name,
            "default": ruling.default,
            "values": ruling.values,
            "origin": ruling.origin,
            "summary": ruling.summary,
        }
        for ruling in catalog.rulings.values()
    ]


def item_rows(ruleset: str | None) -> list[Row]:
    rows = []
    for each in [ruleset] if ruleset else RULESETS:
        for id, node in sorted(bundled_definitions(each, "items").items()):
            facts = {key: part.value for key, part in node.value.items()}
            rows.append(
                {"id": id, "name": facts["name"], "ruleset": each}
                | {key: facts.get(key, "") for key in ("rarity", "not_simulated")}
            )
    return rows
