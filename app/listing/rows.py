"""The engine's registries as rows, for `estoc list` and the reference page."""

from typing import Any

from ...rules.kernel.state.catalog import Catalog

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
