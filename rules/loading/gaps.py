"""What a scenario's files say is left out or assumed, to be repeated beside any figure."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ..kernel.state.scenario import Scenario
from ..language import Message, language, rendered
from .data.nodes import Node, from_python
from .scenario.schema import read_gaps, read_remarks, read_translations

_OWNED = ("powers", "spells", "race", "totem", "flaws")


def not_simulated(scenario: Scenario) -> list[dict[str, str]]:
    """Each has a `creature` ("" for the scenario itself), a `name`, its `text` and `missing`."""
    found = dict.fromkeys(
        (owner, gap.name, gap.text, gap.missing)
        for owner, node in _written(scenario, "not_simulated")
        for gap in read_gaps(node)
    )
    return [dict(zip(("creature", "name", "text", "missing"), gap, strict=True)) for gap in found]


def assumed(scenario: Scenario) -> list[dict[str, str]]:
    """What was guessed where a file said nothing. Each has a `creature` and a `text`."""
    found = dict.fromkeys(
        (owner, text)
        for owner, node in _written(scenario, "assumed")
        for text in read_remarks(node)
    )
    return [{"creature": owner, "text": text} for owner, text in found]


def assumed_in_words(scenario: Scenario) -> list[tuple[str, str]]:
    """Each creature and remark of `assumed`, in the language in force."""
    written = _written(scenario, "in_french") if language() == "fr" else ()
    french = dict(pair for _, node in written for pair in read_translations(node))
    return [
        (each["creature"], french.get(each["text"]) or rendered(Message(each["text"])))
        for each in assumed(scenario)
    ]


def _written(scenario: Scenario, key: str) -> Iterator[tuple[str, Node]]:
    yield "", from_python(scenario.document.get(key), key)
    for owner, written in _holders(scenario.document["sides"], key):
        yield owner, from_python(written, key)


def _holders(data: Any, key: str, user: str = "") -> Iterator[tuple[str, Any]]:
    """Summoned creatures are written inside their summoner. A power's gap is its user's."""
    if isinstance(data, dict):
        name = data.get("name")
        if data.get(key) and isinstance(name, str | int):
            yield (user, {"name": name, "missing": data[key]}) if user else (str(name), data[key])
        for part, item in data.items():
            yield from _holders(item, key, str(name) if part in _OWNED else "")
    elif isinstance(data, list):
        for item in data:
            yield from _holders(item, key, user)
