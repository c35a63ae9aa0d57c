"""The French of the bundled content and of the engine's own English, from `content/french`."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

import yaml

_FOLDER = Path(__file__).with_name("french")


class Templates:
    """Pairs of an English text, with `{}` for what varies, and its French."""

    def __init__(self, pairs: Mapping[str, str]) -> None:
        self._pairs = [
            (re.compile("(.*?)".join(map(re.escape, english.split("{}"))), re.DOTALL), french)
            for english, french in pairs.items()
        ]

    def fit(self, text: str) -> int:
        """How many of its characters the first template that fits accounts for."""
        for pattern, _ in self._pairs:
            if match := pattern.fullmatch(text):
                return len(text) - sum(map(len, match.groups()))
        return 0

    def translate(self, text: str, inner: Callable[[str], str]) -> str | None:
        """By the first template that fits, with `inner` for the parts that vary."""
        for pattern, french in self._pairs:
            if match := pattern.fullmatch(text):
                return french.format(*map(inner, match.groups()))
        return None


class Glossary(NamedTuple):
    creatures: dict[str, str]
    things: dict[str, str]
    prose: dict[str, str]


@cache
def sections(name: str) -> dict[str, dict[str, str]]:
    """One file of the folder. A ruleset that has none has no bundled content."""
    paths = [path for path in _FOLDER.glob("*.yaml") if path.stem == name]
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load(paths[0].read_text("utf-8"), loader) if paths else {}


@cache
def glossary(*rulesets: str) -> Glossary:
    """Where they disagree, the first ruleset wins."""
    merged = Glossary({}, {}, {})
    for name in ("common", *reversed(rulesets)):
        for section, entries in merged._asdict().items():
            entries.update(sections(name).get(section, {}))
    return merged


@cache
def engine_templates() -> Templates:
    return Templates(sections("common")["templates"])
