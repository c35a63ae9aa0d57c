"""What comes with Estoc: its rulesets, scenarios and creatures."""

from __future__ import annotations

from collections.abc import Iterable

from ..kernel.state.catalog import Catalog
from .content import bundled_definitions, day_paths, scenario_paths
from .data.nodes import Node
from .data.values import prose
from .plugins import Plugin
from .reader import reader_for
from .shelves import bundled_file
from .systems import adopt, built_in, find_ruleset, system_ids

RULESETS = tuple(built_in())


def ruleset_id(name: str) -> str:
    return Node(name, "ruleset").read(find_ruleset)


def catalog_of(ruleset: str, plugins: Iterable[Plugin] = ()) -> Catalog:
    given = adopt(plugins)
    return reader_for(ruleset_id(ruleset), given).catalog


def bundled_scenarios(ruleset: str | None = None) -> list[dict[str, str]]:
    return [
        _summary(key, bundled_file(path), each)
        for each in _rulesets(ruleset)
        for key, path in scenario_paths(each).items()
    ]


def bundled_days(ruleset: str | None = None) -> list[dict[str, str]]:
    return [
        _summary(key, bundled_file(path), each)
        for each in _rulesets(ruleset)
        for key, path in day_paths(each).items()
    ]


def bundled_creatures(ruleset: str | None = None) -> list[dict[str, str]]:
    """From the heads of their files, which is much quicker than parsing them."""
    rows = []
    for each in _rulesets(ruleset):
        heads = bundled_definitions(each, "creatures").heads
        for key, facts in creature_facts(each).items():
            own = heads[key].facts
            row = {"id": key, "name": own.get("name", key), "ruleset": each}
            row["description"] = own.get("description", "")
            rows.append(row | {name: facts.get(name, "") for name in ("cr", "type")})
    return rows


def creature_facts(ruleset: str) -> dict[str, dict[str, str]]:
    """Those of each one's head, with what it takes `from` another."""
    heads, found = bundled_definitions(ruleset, "creatures").heads, {}
    for key, head in heads.items():
        facts = head.facts
        while "from" in facts and facts["from"] in heads:
            later = {name: value for name, value in facts.items() if name != "from"}
            facts = heads[facts["from"]].facts | later
        found[key] = facts
    return found


def _rulesets(ruleset: str | None) -> list[str]:
    return system_ids() if ruleset is None else [ruleset_id(ruleset)]


def _summary(key: str, definition: Node, ruleset: str) -> dict[str, str]:
    table = definition.table(key)
    return {
        "id": key,
        "name": table["name"].read(prose) if "name" in table else key,
        "ruleset": ruleset,
        "description": table["description"].read(prose) if "description" in table else "",
    }
