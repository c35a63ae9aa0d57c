"""The French of the bundled content and of the engine's own English."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

from .data.values import prose
from .shelves import bundled_file
from .systems import RULES, System, facts_of

_FOLDER = Path(__file__).with_name("french")


class Glossary(NamedTuple):
    creatures: dict[str, str]
    things: dict[str, str]
    prose: dict[str, str]


def sections(name: str) -> dict[str, dict[str, str]]:
    return _read(_FOLDER / f"{name}.yaml")


@cache
def _read(path: Path) -> dict[str, dict[str, str]]:
    if not path.is_file():
        return {}
    if not path.is_relative_to(RULES):  # slower, but a mistake gets its line
        return {
            section: {key: node.read(prose) for key, node in entries.table(section).items()}
            for section, entries in bundled_file(path).table("a glossary").items()
        }
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    found: dict[str, dict[str, str]] = yaml.load(path.read_text("utf-8"), loader)
    return found


def glossary(*rulesets: str) -> Glossary:
    """Where they disagree, the first ruleset wins."""
    return _merged(*map(facts_of, rulesets))


@cache
def _merged(*systems: System) -> Glossary:
    merged = Glossary({}, {}, {})
    own = [_read(each.content / "french.yaml") for each in reversed(systems)]
    for file in (sections("common"), *own):
        for section, entries in merged._asdict().items():
            entries.update(file.get(section, {}))
    return merged
