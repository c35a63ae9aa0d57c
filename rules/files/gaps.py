"""What a scenario's files say is not simulated, to be repeated beside any figure."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..kernel.scenario import Scenario
from .nodes import from_python
from .schema import read_gaps


def not_simulated(scenario: Scenario) -> list[dict[str, str]]:
    """Each has a `creature` ("" for the scenario itself), a `name`, its `text` and `missing`."""
    document = scenario.document
    owners = [("", document)] + [(str(each["name"]), each) for each in _owners(document["sides"])]
    found = {
        (owner, gap.name, gap.text, gap.missing): None
        for owner, table in owners
        for gap in read_gaps(from_python(table.get("not_simulated"), owner))
    }
    return [dict(zip(("creature", "name", "text", "missing"), gap, strict=True)) for gap in found]


def _owners(data: Any) -> Iterator[dict[str, Any]]:
    """Summoned creatures are written inside their summoner."""
    if isinstance(data, dict):
        if "not_simulated" in data and "name" in data:
            yield data
        data = list(data.values())
    if isinstance(data, list):
        for item in data:
            yield from _owners(item)
