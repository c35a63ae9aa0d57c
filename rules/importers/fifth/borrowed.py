"""Traits that an imported creature takes from a bundled one, when their words are the same."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from ...loading.content import bundled_definitions
from ...loading.data.names import fold
from ...loading.data.nodes import to_python
from ...loading.shelves import bundled_file
from ..results import Data
from .accounts import Account

_SMALL_WORDS = frozenset(
    [
        "@",
        "s",
        "a",
        "an",
        "the",
        "it",
        "its",
        "of",
        "on",
        "to",
        "and",
        "has",
        "have",
        "is",
        "that",
        "this",
        "with",
    ]
)


def words_of(account: Account, creature: str) -> set[str]:
    """Those that tell one rule from another, figures included."""
    own_name = re.findall(r"\w+", creature.lower())
    return set(re.findall(r"\w+", account.text)) - _SMALL_WORDS - set(own_name)


@cache
def _models() -> dict[str, dict[str, str]]:
    table = to_python(bundled_file(Path(__file__).with_name("borrowed.yaml")))
    return {fold(name): models for name, models in table.items()}


def borrow_trait(account: Account, data: Data) -> bool:
    name = account.feature.name
    for key, words in _models().get(fold(name), {}).items():
        if words_of(account, str(data["name"])) == set(words.split()):
            traits, powers = parts_called(name, key)
            if all(power.get("uses") == account.limits.get("uses") for power in powers):
                data["traits"] |= traits
                data["powers"] += powers
                account.parts = [*traits, *(power["name"] for power in powers)]
                return True
    return False


def parts_called(name: str, key: str) -> tuple[Data, list[Data]]:
    """The bundled creature's trait and powers of that name."""
    model: dict[str, Any] = to_python(bundled_definitions("srd52", "creatures")[key])
    written, traits = model.get("traits", []), dict[str, object]()
    for each in written if isinstance(written, list) else [written]:
        traits |= each if isinstance(each, dict) else {each: True}
    return (
        {trait: value for trait, value in traits.items() if fold(trait) == fold(name)},
        [each for each in model.get("powers", []) if each["name"].partition(": ")[0] == name],
    )
